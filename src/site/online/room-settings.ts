// The host's choice of board and modes.
import { html, type TemplateResult } from 'lit';
import { difficulties, findClash } from '../../engine/index.js';
import { botLevels, type RoomSettings, roomModes, roomSizes } from '../../online/protocol.js';
import type { Site } from '../context.js';
import { choiceField, toggle } from '../controls.js';
import { modeTile } from '../menu/modes.js';
import type { RoomClient } from './room-client.js';

export function roomSettingsMenu(site: Site, room: RoomClient): TemplateResult {
  const { text } = site;
  if (!room.lobby) return html``;
  const { size, difficulty, wraps, modes, botLevel } = room.lobby.settings;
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
    ${choiceField('segments', {
      label: text.difficulty,
      values: difficulties,
      chosen: difficulty,
      nameOf: (name) => text[name],
      onChange: (difficulty) => room.changeSettings({ difficulty }),
    })}
    ${choiceField('segments', {
      label: text.botLevel,
      values: botLevels,
      chosen: botLevel,
      nameOf: (name) => text[`${name}Seat`],
      onChange: (botLevel) => room.changeSettings({ botLevel }),
    })}
    ${toggle(text.wrapping, wraps, (wraps) => room.changeSettings({ wraps }))}
    <div class="mode-wall" role="group" aria-label=${text.modes}>${tiles}</div>
    <div class="actions"><button class="primary" @click=${() => site.closeMenu()}>${text.done}</button></div>`;
}
