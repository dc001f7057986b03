// The host's choice of board and modes.
import { html, type TemplateResult } from 'lit';
import { arenaTwists } from '../../boards/arena.js';
import { difficulties, findClash } from '../../engine/index.js';
import { botLevels, type RoomSettings, roomModes, roomSizes } from '../../online/protocol.js';
import { twistChooser } from '../arena/arena-page.js';
import type { Site } from '../context.js';
import { choiceField, toggle } from '../controls.js';
import { modeTile } from '../menu/modes.js';
import type { RoomClient } from './room-client.js';

export function roomSettingsMenu(site: Site, room: RoomClient): TemplateResult {
  const { text } = site;
  if (!room.lobby) return html``;
  const { size, difficulty, wraps, modes, botLevel } = room.lobby.settings;
  const speed = choiceField('segments', {
    label: text.difficulty,
    values: difficulties,
    chosen: difficulty,
    nameOf: (name) => text[name],
    onChange: (difficulty) => room.changeSettings({ difficulty }),
  });
  const done = html`<div class="actions"><button class="primary" @click=${() => site.closeMenu()}>${text.done}</button></div>`;
  if (room.lobby.isArena) {
    const twist = arenaTwists.find((name) => modes.includes(name));
    const chooser = twistChooser(site, twist, (name) =>
      room.changeSettings({ modes: name ? [name] : [] }),
    );
    return html`${speed}<div class="choice-field twists"><span aria-hidden="true">${text.twist}</span>${chooser}</div>${done}`;
  }
  const chosen = Object.fromEntries(modes.map((name) => [name, true]));
  const tiles = roomModes.map((name) =>
    modeTile(site, name, {
      isChosen: modes.includes(name),
      clash: roomModes.find((other) => other === findClash(name, chosen)),
      onChange: (isOn) =>
        room.changeSettings({
          modes: roomModes.filter((other) => (other === name ? isOn : chosen[other])),
        }),
    }),
  );
  return html`${choiceField('segments', {
    label: text.size,
    values: Object.keys(roomSizes) as RoomSettings['size'][],
    chosen: size,
    nameOf: (name) => `${roomSizes[name].width}×${roomSizes[name].height}`,
    onChange: (size) => room.changeSettings({ size }),
  })}
    ${speed}
    ${choiceField('segments', {
      label: text.botLevel,
      values: botLevels,
      chosen: botLevel,
      nameOf: (name) => text[`${name}Seat`],
      onChange: (botLevel) => room.changeSettings({ botLevel }),
    })}
    ${toggle(text.wrapping, wraps, (wraps) => room.changeSettings({ wraps }))}
    <div class="mode-wall" role="group" aria-label=${text.modes}>${tiles}</div>
    ${done}`;
}
