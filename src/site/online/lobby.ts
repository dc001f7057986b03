// A room between its rounds: the way in for friends, who is there, and what they will play.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  Bot,
  Check,
  Copy,
  Crown,
  Minus,
  Palette,
  Plus,
  Send,
  SlidersHorizontal,
  Trophy,
  Tv,
  UserX,
} from 'lucide';
import { encode } from 'uqr';
import { arenaRoomOptions } from '../../boards/arena.js';
import { describeArena, sizeOf } from '../../challenges/describe.js';
import type { SkinName } from '../../element/index.js';
import { resolveRules } from '../../engine/index.js';
import { MAX_SNAKES, type Member, type Profile, roomOptions } from '../../online/protocol.js';
import { fill } from '../../text/index.js';
import type { Site, Texts } from '../context.js';
import { icon, iconButton, toggle } from '../controls.js';
import { copyText, openShareSheet } from '../menu/share.js';
import { styleMenu } from '../menu/style.js';
import { gamePicture, sampleSnake } from '../pictures.js';
import { knownSkin } from '../settings.js';
import { nameField } from './name-field.js';
import type { OnlinePlayer } from './player.js';
import type { OwnLobby, RoomClient } from './room-client.js';
import { roomSettingsMenu } from './room-settings.js';

type Person = Profile & Pick<Member, 'id' | 'isScreen'>;

/** Whoever has the name of someone who came earlier gets their number with it. A screen is nobody. */
export function nameOf({ id, name }: Person, people: readonly Person[], text: Texts): string {
  if (name === '') return fill(text.player, { number: id });
  const isTaken = people.some(
    (other) => other.id < id && !other.isScreen && other.name.toLowerCase() === name.toLowerCase(),
  );
  return isTaken ? `${name} (${id})` : name;
}

/** For those who have chosen none. They differ most from the bots' colours. */
const spareSkins = [
  'candy',
  'bee',
  'panda',
  'melon',
  'rainbow',
  'tiger',
  'frost',
  'coral',
] as const;

/** By id. No two wear the same skin while there are spare ones, so that each can be found at a glance. */
export function skinsOf(people: readonly Person[]): Map<number, SkinName> {
  const skins = new Map<number, SkinName>();
  const give = (id: number, wanted: readonly (SkinName | undefined)[]): void => {
    const skin = wanted.find((name) => name && ![...skins.values()].includes(name));
    if (skin && !skins.has(id)) skins.set(id, skin);
  };
  for (const { id, skin } of people) give(id, [knownSkin(skin)]);
  for (const { id } of people) give(id, [spareSkins[(id - 1) % spareSkins.length], ...spareSkins]);
  return skins;
}

export interface Invitation {
  readonly link: string;
  /** Whether it leads only to this computer. */
  readonly isLocal: boolean;
}

export function qrCode(link: string, label: string): TemplateResult {
  const { data, size } = encode(link, { border: 2 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}><path d=${squares.join('')}></path></svg>`;
}

export const codeView = (code: string): TemplateResult =>
  html`<b class="code">${code.slice(0, 4)}<i></i>${code.slice(4)}</b>`;

function invitationView(site: Site, code: string, { link, isLocal }: Invitation): TemplateResult {
  const { text } = site;
  const send = (): unknown => openShareSheet({ text: text.roomInvitation, url: link });
  const copy = (): unknown => copyText(site, link, document.querySelector('.invitation input'));
  return html`<section class="invitation" aria-label=${text.invite}>
    ${isLocal ? nothing : guard([link, text.qrCode], () => qrCode(link, text.qrCode))}
    <div>
      <small>${text.roomCode}</small>
      ${codeView(code)}
      <input class="text-input" readonly aria-label=${text.link} .value=${link}>
      <div class="actions">
        <button @click=${copy}>${icon(Copy)}${text.copyLink}</button>
        ${'share' in navigator ? iconButton(text.send, Send, send) : nothing}
      </div>
      ${isLocal ? html`<small>${text.localLink}</small>` : nothing}
    </div>
  </section>`;
}

function memberRow(
  { text }: Site,
  room: RoomClient,
  { you, host, members, isArena }: OwnLobby,
  member: Member,
): TemplateResult {
  const { id, isReady, attention, wins } = member;
  const isAway = attention === 'away';
  const state = { here: text.notReady, busy: text.inAMenu, away: text.away }[attention];
  const name = nameOf(member, members, text);
  const remove = (): void => {
    if (confirm(fill(text.confirmRemovePerson, { name }))) room.send({ type: 'remove', id });
  };
  return html`<li class=${id === you ? 'own' : nothing}>
    ${gamePicture(sampleSnake, { look: 'standard', skin: isArena ? knownSkin(member.skin) : skinsOf(members).get(id) })}
    <span class="who">
      <bdi>${name}</bdi>${id === you ? html`<small>${text.you}</small>` : nothing}
      ${id === host ? html`<span role="img" aria-label=${text.host} title=${text.host}>${icon(Crown)}</span>` : nothing}
    </span>
    ${wins > 0 ? html`<span class="wins" role="img" aria-label=${fill(text.roundsWon, { wins })}>${icon(Trophy)}${wins}</span>` : nothing}
    ${isReady && !isAway ? html`<span class="is-ready">${icon(Check)}${text.isReady}</span>` : html`<small>${state}</small>`}
    ${you === host && id > you ? iconButton(fill(text.removePerson, { name }), UserX, remove) : nothing}
  </li>`;
}

function botsRow({ text }: Site, room: RoomClient, lobby: OwnLobby): unknown {
  const { you, host, members, settings } = lobby;
  if (lobby.isArena)
    return html`<li class="bots">${icon(Bot)}<span class="who">${text.arenaBots}</span></li>`;
  const most = Math.max(0, MAX_SNAKES - members.length);
  const bots = Math.min(settings.bots, most);
  if (host === undefined || (you !== host && bots === 0)) return nothing;
  const buttons = [
    iconButton(text.removeBot, Minus, () => room.changeSettings({ bots: bots - 1 }), {
      isDisabled: bots === 0,
    }),
    iconButton(text.addBot, Plus, () => room.changeSettings({ bots: bots + 1 }), {
      isDisabled: bots === most,
    }),
  ];
  return html`<li class="bots">
    ${icon(Bot)}<span class="who">${bots > 0 ? `${text[`${settings.botLevel}Seat`]} × ${bots}` : text.noBots}</span>
    ${you === host ? buttons : nothing}
  </li>`;
}

export function describeRules({ settings, isArena }: OwnLobby, text: Texts): string {
  if (isArena) return describeArena(resolveRules(arenaRoomOptions(settings)), text);
  return [
    sizeOf(resolveRules(roomOptions(settings, 2))),
    text[settings.difficulty],
    ...(settings.wraps ? [text.wrapping] : []),
    ...settings.modes.map((mode) => text[mode]),
  ].join(' · ');
}

function rulesView(site: Site, room: RoomClient, lobby: OwnLobby): unknown {
  const { text } = site;
  const { you, host } = lobby;
  const parts = describeRules(lobby, text);
  if (you !== host) return parts === text.arena ? nothing : html`<p class="rules">${parts}</p>`;
  const show = (): void => {
    // Otherwise a round could begin with half of their changes.
    room.send({ type: 'ready', isReady: false });
    site.showMenu({ title: 'boardAndModes', render: () => roomSettingsMenu(site, room) });
  };
  return html`<button class="rules" @click=${show}>${icon(SlidersHorizontal)}<span>${text.boardAndModes}<small>${parts}</small></span></button>`;
}

function lockView({ text }: Site, room: RoomClient, { you, host, isLocked }: OwnLobby): unknown {
  if (you !== host) return isLocked ? html`<p class="rules">${text.isLocked}</p>` : nothing;
  return toggle(text.lockRoom, isLocked, (isLocked) => room.setLocked(isLocked));
}

/** What the next round waits for. */
export function waitingFor(text: Texts, { clock }: RoomClient, lobby: OwnLobby): string {
  const { host, you, members, settings, deadline, isPlaying } = lobby;
  const ready = members.filter(({ isReady, attention }) => isReady && attention !== 'away').length;
  const all = members.length;
  if (lobby.isStopping) return text.serverRestarts;
  const seconds = Math.max(1, Math.ceil(((deadline ?? 0) - clock.behind) / 1000));
  if (lobby.isArena) {
    if (deadline !== undefined) return fill(text.nextRoundIn, { seconds });
    return isPlaying ? text.dropInNow : text.startsWithFirst;
  }
  if (isPlaying) return text.roundIsOn;
  if (deadline !== undefined) {
    return fill(lobby.isQuick ? text.lookingForOthers : text.startsIn, {
      seconds,
      ready,
      all,
    });
  }
  if (host === you && all + settings.bots < 2) return text.needsAnother;
  if (lobby.isQuick) return text.readyToSearch;
  return ready > 0 ? fill(text.readyCount, { ready, all }) : text.startsWhenReady;
}

/** The button by which a player says that they are ready, under what the round waits for. */
export function readyView(
  { text }: Site,
  room: RoomClient,
  lobby: OwnLobby,
  label: string,
): TemplateResult {
  const isReady = lobby.members.some(({ id, isReady }) => id === lobby.you && isReady);
  const status = html`<p class="waiting-for" role="status">${waitingFor(text, room, lobby)}</p>`;
  // The search is on already, and a second press must not end it.
  if ((lobby.isQuick || lobby.isArena) && isReady)
    return html`${status}<button class="ready" aria-pressed="true" aria-disabled="true">${icon(Check)}${text.isReady}</button>`;
  return html`${status}
    <button class="ready" aria-pressed=${isReady} ?disabled=${!room.isConnected} @click=${() => room.send({ type: 'ready', isReady: !isReady })}>
      ${isReady ? icon(Check) : nothing}${label}
    </button>`;
}

export function lobbyView(
  site: Site,
  player: OnlinePlayer,
  room: RoomClient,
  lobby: OwnLobby,
  invitation: Invitation,
  showScreen: () => void,
): TemplateResult {
  const { text } = site;
  const people = lobby.members.filter(({ isScreen }) => !isScreen);
  const chooseSkin = (): void => site.showMenu({ title: 'style', render: styleMenu });
  const profile = html`<div class="profile">
    ${nameField(site, player)}
    ${iconButton(text.skin, Palette, chooseSkin)}
  </div>`;
  const screenButton = html`<button class="rules" @click=${showScreen}>${icon(Tv)}<span>${text.bigScreen}<small>${text.bigScreenHint}</small></span></button>`;
  return html`<div class="room-panel lobby">
    <div class="scrolls">
      ${lobby.isQuick ? nothing : invitationView(site, room.code ?? '', invitation)}
      ${lobby.isArena ? profile : nothing}
      <ul class="members" aria-label=${text.inTheRoom}>
        ${people.map((member) => memberRow(site, room, lobby, member))}${botsRow(site, room, lobby)}
      </ul>
      ${lobby.isArena ? nothing : profile}
      ${lobby.isArena && !lobby.isQuick ? screenButton : nothing}
      ${rulesView(site, room, lobby)}
      ${lobby.isArena ? html`<p class="rules">${text.arenaHint}</p>` : nothing}
      ${lockView(site, room, lobby)}
    </div>
    <div class="ready-bar">${readyView(site, room, lobby, lobby.isArena ? text.dropIn : text.ready)}</div>
  </div>`;
}
