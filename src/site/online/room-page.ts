// A room: its lobby, or the round that is played in it.

import { html, nothing, type TemplateResult } from 'lit';
import { LogOut, Trophy, Users } from 'lucide';
import * as v from 'valibot';
import { arenaRoomOptions } from '../../boards/arena.js';
import type { SkinName, SnakeGameElement } from '../../element/index.js';
import { resolveRules } from '../../engine/index.js';
import { keyOfRules, packRecord } from '../../formats/record.js';
import {
  type Attention,
  type LobbyMessage,
  type Profile,
  roomKindOf,
  roomOptions,
  type Seat,
} from '../../online/protocol.js';
import type { RemoteSession } from '../../online/remote-session.js';
import { onlineRounds } from '../../storage/online.js';
import { readNote, writeNote } from '../../storage/settings.js';
import { fill } from '../../text/index.js';
import { siteUrl } from '../addresses.js';
import { crowdBotName } from '../arena/names.js';
import { storyView } from '../arena/story-view.js';
import type { Page, Site, Texts } from '../context.js';
import { icon, iconButton } from '../controls.js';
import { gameView } from '../pages/game.js';
import { resultButtons } from '../pages/result.js';
import { knownSkin } from '../settings.js';
import { takeUpdate } from '../updates.js';
import { bigScreen } from './big-screen.js';
import {
  describeRules,
  type Invitation,
  lobbyView,
  nameOf,
  readyView,
  skinsOf,
  waitingFor,
} from './lobby.js';
import type { OnlinePlayer } from './player.js';
import { type OwnLobby, RoomClient } from './room-client.js';
import { ask, type Problem, problemMessage } from './server.js';

/** So that a key that was meant for the round does not ask for another. */
const FOCUS_DELAY_MS = 700;
const CHECK_MS = 200;

/** As people type a code: in small or full-width letters, or in two halves. */
function tidy(asked: string): string {
  const signs = asked
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .slice(0, 40);
  return roomKindOf(signs) ? signs : signs.toUpperCase() || '-';
}

function namesOf(seats: readonly Seat[], { members }: LobbyMessage, text: Texts): string[] {
  const people = [...members, ...seats.filter((seat) => 'id' in seat)];
  return seats.map((seat, player) => {
    if ('id' in seat) return nameOf(seat, people, text);
    return seat.bot === 'crowd'
      ? crowdBotName(player, text)
      : fill(text.bot, { number: player + 1 });
  });
}

const lastRoomSchema = v.fallback(
  v.optional(
    v.pipe(v.string(), v.parseJson(), v.object({ code: v.string(), address: v.string() })),
  ),
  undefined,
);

/** After these there is no way back into this room. */
const finalProblems: readonly Problem[] = ['noRoom', 'idle', 'removed'];

/** In an arena nobody's skin depends on who else is there, since people come and go. */
function seatSkins(seats: readonly Seat[], isArena: boolean): (SkinName | undefined)[] {
  if (isArena) return seats.map((seat) => ('id' in seat ? knownSkin(seat.skin) : undefined));
  const skins = skinsOf(seats.filter((seat) => 'id' in seat));
  return seats.map((seat) => ('id' in seat ? skins.get(seat.id) : undefined));
}

/** The rounds that each has won in this room, most first. */
function tally({ members }: LobbyMessage, text: Texts): TemplateResult {
  const winners = members.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  return html`<p class="tally">${winners.slice(0, 4).map((member) => html`<span><bdi>${nameOf(member, members, text)}</bdi>${icon(Trophy)}${member.wins}</span>`)}</p>`;
}

class RoomPage {
  readonly #site: Site;
  readonly #player: OnlinePlayer;
  readonly #room: RoomClient;
  /** The round from whose result the player has gone back to the lobby. */
  #leftRound: RemoteSession | undefined;
  /** Where other devices reach the site, if this one has it at a loopback address. */
  #networkUrl: string | undefined;
  /** Whether they have been told that a bot steers while their menu is open. */
  #isWarned = false;
  #isScreen = new URLSearchParams(location.hash.slice(1)).has('screen');
  /** This page's own address. It stays behind a replay that is opened from it. */
  #hash = location.hash;

  constructor(site: Site, player: OnlinePlayer, asked: string, signal: AbortSignal) {
    this.#site = site;
    this.#player = player;
    const onChange = (): void => {
      const { code, address } = this.#room?.found ?? {};
      if (address) writeNote(site.store, 'lastRoom', JSON.stringify({ code, address }));
      if (code) this.#followAddress();
      site.requestUpdate();
    };
    // A player who is ready may be in the menu, or watching the last round again.
    const onOwnRound = (): void => site.go(this.#hash);
    const onRefused = (problem: Problem): void => {
      site.notify(problemMessage(problem));
      const { members = [], you } = this.#room.lobby ?? {};
      // Back to the name that the others see.
      if (problem === 'rudeName') player.rename(members.find(({ id }) => id === you)?.name ?? '');
    };
    // The page also waits behind a replay that is opened from it.
    const attention = (): Attention =>
      site.isMenuOpen || location.hash !== this.#hash ? 'busy' : 'here';
    const profile = (): Profile => ({ name: player.name, skin: site.settings.outfit.skin ?? '' });
    const key = player.roomKey;
    const lastRoom = v.parse(lastRoomSchema, readNote(site.store, 'lastRoom'));
    this.#room = new RoomClient(
      tidy(asked),
      {
        key,
        lastRoom,
        profile,
        attention,
        isScreen: () => this.#isScreen,
        onChange,
        onOwnRound,
        onRefused,
      },
      signal,
    );
    const checks = setInterval(() => this.#check(), CHECK_MS);
    signal.addEventListener('abort', () => clearInterval(checks));
    if (isLoopback()) this.#findNetworkUrl();
  }

  view(): ReturnType<Page> {
    const { text } = this.#site;
    const { lobby, session, problem, isConnected } = this.#room;
    const frame = {
      title: lobby?.isArena ? text.arena : lobby?.isQuick ? text.quickMatch : text.room,
      preset: 'standard',
      frontDoor: 'none',
      keepsAwake: !problem,
    } as const;
    if (problem) return { ...frame, main: this.#problemView(problem) };
    if (!lobby)
      return {
        ...frame,
        main: html`<div class="room-panel note"><p role="status">${text.connecting}</p></div>`,
      };

    const trouble = isConnected
      ? nothing
      : html`<p class="reconnecting" role="alert">${text.reconnecting}</p>`;
    if (this.#isScreen && lobby.isArena) {
      const round = session && this.#roundView(session, lobby);
      const onLeave = (): void => this.#setScreen(false);
      const shown = { room: this.#room, lobby, invitation: this.#invitation, round, onLeave };
      return { ...frame, isWatched: true, main: html`${bigScreen(this.#site, shown)}${trouble}` };
    }
    if (!session || session === this.#leftRound)
      return {
        ...frame,
        main: html`${lobbyView(this.#site, this.#player, this.#room, lobby, this.#invitation, () => this.#setScreen(true))}${trouble}`,
      };
    const main = html`${this.#roundView(session, lobby)}${trouble}`;
    if (lobby.isArena) {
      const isWaiting = session.isWatched && session.phase !== 'over';
      return {
        ...frame,
        isWatched: session.isWatched,
        main,
        controls: iconButton(text.leaveRound, LogOut, () => this.#toLobby(session)),
        footer: isWaiting ? html`<p class="essential">${text.waitsForSeat}</p>` : undefined,
      };
    }
    return {
      ...frame,
      isWatched: session.isWatched,
      main,
      tools:
        session.isWatched && session.phase !== 'over'
          ? readyView(this.#site, this.#room, lobby, text.ready)
          : undefined,
      footer: html`<p>${text.versusRule}</p>`,
    };
  }

  #followAddress(): void {
    const wanted = `#room=${this.#room.code}${this.#isScreen ? '&screen' : ''}`;
    if (location.hash !== this.#hash || this.#hash === wanted) return;
    this.#hash = wanted;
    this.#site.renameAddress(wanted);
  }

  #setScreen(isScreen: boolean): void {
    this.#isScreen = isScreen;
    this.#leftRound = isScreen ? undefined : this.#room.session;
    this.#room.send({ type: 'screen', isScreen });
    this.#followAddress();
    this.#site.requestUpdate();
  }

  /** Whoever leaves an arena's round, or its result, gives up their seat. */
  #toLobby(session: RemoteSession): void {
    this.#leftRound = session;
    if (this.#room.lobby?.isArena) this.#room.send({ type: 'ready', isReady: false });
    this.#site.requestUpdate();
  }

  get #invitation(): Invitation {
    const site = this.#networkUrl ?? siteUrl();
    return { link: `${site}#room=${this.#room.code}`, isLocal: isLoopback() && !this.#networkUrl };
  }

  async #findNetworkUrl(): Promise<void> {
    const answer = await ask<{ url?: string }>('GET', 'network-address').catch(() => undefined);
    this.#networkUrl = answer?.url;
    this.#site.requestUpdate();
  }

  #check(): void {
    const site = this.#site;
    const { lobby, session } = this.#room;
    this.#room.tellChanges();
    if (lobby?.deadline) site.requestUpdate();
    const [player] = session?.people ?? [];
    const isBehindMenu =
      site.isMenuOpen &&
      session?.phase === 'running' &&
      (session.game.respawns ? player !== undefined : session.game.snakes[player]?.alive === true);
    if (isBehindMenu !== this.#isWarned)
      site.notify(isBehindMenu ? (text) => text.botSteersForYou : undefined);
    this.#isWarned = isBehindMenu;
  }

  #roundView(session: RemoteSession, lobby: OwnLobby): TemplateResult {
    const site = this.#site;
    const { text } = site;
    const { seats, game } = session;
    const { player } = session.round;
    const names = namesOf(seats, lobby, text);
    const skins = seatSkins(seats, lobby.isArena);
    const skinNames = skins.map((skin) => skin ?? '');
    // A crowd's replay has to know whose it is.
    const about = {
      names,
      skins: skinNames,
      ...(lobby.isArena && {
        seats: seats.map((seat, index) =>
          'bot' in seat ? seat.bot : index === player ? 'person' : '',
        ),
      }),
    };
    const onOver = ({ record }: SnakeGameElement): void => {
      if (!session.isWatched || this.#isScreen)
        onlineRounds.add(site.store, { record: packRecord(record), ...about, at: Date.now() });
      setTimeout(
        () => document.querySelector<HTMLElement>('snake-game .ready')?.focus(),
        FOCUS_DELAY_MS,
      );
    };
    const props = {
      remote: session,
      names: names.map((name, index) => {
        if (lobby.isArena && index === player) return text.you;
        return lobby.standIns.includes(index) ? fill(text.standIn, { name }) : name;
      }),
      skins,
      fillsWindow: lobby.isArena,
      onOver,
    };
    if (this.#isScreen && lobby.isArena) {
      const status = html`<div slot="more" class="rematch">${tally(lobby, text)}<p>${waitingFor(text, this.#room, lobby)}</p></div>`;
      return gameView(site, props, status);
    }
    const next = resolveRules(
      lobby.isArena ? arenaRoomOptions(lobby.settings) : roomOptions(lobby.settings, seats.length),
    );
    const newRules =
      keyOfRules(next) === keyOfRules(session.rules)
        ? nothing
        : html`<p>${fill(text.nextRules, { rules: describeRules(lobby, text) })}</p>`;
    const story =
      lobby.isArena && player !== undefined
        ? storyView(site, game, () => session.record, player, names)
        : nothing;
    const label = lobby.isArena ? text.dropIn : session.isWatched ? text.ready : text.rematch;
    const more = html`${story}<div slot="more" class="rematch">${tally(lobby, text)}${newRules}${readyView(site, this.#room, lobby, label)}</div>
      ${resultButtons(site, ({ record }) => ({ record, preset: 'standard', ...about }))}
      <button slot="more" class="try-next" @click=${() => this.#toLobby(session)}>${icon(Users)}${text.backToRoom}</button>`;
    return gameView(site, props, more);
  }

  #problemView(problem: Problem): TemplateResult {
    const { text } = this.#site;
    const hasGone = finalProblems.includes(problem);
    const retryLabels: Partial<Record<Problem, string>> = {
      otherRelease: text.update,
      otherTab: text.playInThisTab,
    };
    const retry = problem === 'otherRelease' ? takeUpdate : (): unknown => this.#room.connect();
    return html`<div class="room-panel note">
      <p role="alert">${problem === 'noRoom' && this.#room.lobby ? text.roomClosed : problemMessage(problem)(text)}</p>
      <div class="actions">
        ${hasGone ? html`<a class="button primary" href="#room=new">${text.makeRoom}</a>` : html`<button class="primary" @click=${retry}>${retryLabels[problem] ?? text.tryAgain}</button>`}
        <a class="button" href="#">${text.playHere}</a>
      </div>
    </div>`;
  }
}

const isLoopback = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** `asked` is what follows `#room=`. The player leaves the room when `signal` aborts. */
export function roomPage(
  site: Site,
  player: OnlinePlayer,
  asked: string,
  signal: AbortSignal,
): Page {
  const page = new RoomPage(site, player, asked, signal);
  return () => page.view();
}
