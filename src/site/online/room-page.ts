// A room: its lobby, or the round that is played in it.
import { html, nothing, type TemplateResult } from 'lit';
import { Trophy, Users } from 'lucide';
import * as v from 'valibot';
import type { SkinName, SnakeGameElement } from '../../element/index.js';
import { resolveRules } from '../../engine/index.js';
import { keyOfRules, packRecord } from '../../formats/record.js';
import {
  type Attention,
  type LobbyMessage,
  type Profile,
  roomOptions,
  type Seat,
} from '../../online/protocol.js';
import type { RemoteSession } from '../../online/remote-session.js';
import { onlineRounds } from '../../storage/online.js';
import { readNote, writeNote } from '../../storage/settings.js';
import { fill } from '../../text/index.js';
import type { Page, Site, Texts } from '../context.js';
import { icon } from '../controls.js';
import { gameView } from '../pages/game.js';
import { resultButtons } from '../pages/result.js';
import { takeUpdate } from '../updates.js';
import { describeRules, type Invitation, lobbyView, nameOf, readyView, skinsOf } from './lobby.js';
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
  return signs === 'new' || signs === 'quick' ? signs : signs.toUpperCase() || '-';
}

const namesOf = (seats: readonly Seat[], text: Texts): string[] =>
  seats.map((seat, player) =>
    'id' in seat
      ? nameOf(
          seat,
          seats.filter((other) => 'id' in other),
          text,
        )
      : fill(text.bot, { number: player + 1 }),
  );

const lastRoomSchema = v.fallback(
  v.optional(
    v.pipe(v.string(), v.parseJson(), v.object({ code: v.string(), address: v.string() })),
  ),
  undefined,
);

/** After these there is no way back into this room. */
const finalProblems: readonly Problem[] = ['noRoom', 'idle', 'removed'];

function seatSkins(seats: readonly Seat[]): (SkinName | undefined)[] {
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
  #leftRound: number | undefined;
  /** Where other devices reach the site, if this one has it at a loopback address. */
  #networkUrl: string | undefined;
  /** Whether they have been told that a bot steers while their menu is open. */
  #isWarned = false;

  constructor(site: Site, player: OnlinePlayer, asked: string, signal: AbortSignal) {
    this.#site = site;
    this.#player = player;
    let hash = location.hash;
    const onChange = (): void => {
      const { code, address } = this.#room?.found ?? {};
      if (address) writeNote(site.store, 'lastRoom', JSON.stringify({ code, address }));
      if (code && location.hash === hash && hash !== `#room=${code}`) {
        hash = `#room=${code}`;
        site.renameAddress(hash);
      }
      site.requestUpdate();
    };
    // A player who is ready may be in the menu, or watching the last round again.
    const onOwnRound = (): void => site.go(`#room=${this.#room.code}`);
    const onRefused = (problem: Problem): void => {
      site.notify(problemMessage(problem));
      const { members = [], you } = this.#room.lobby ?? {};
      // Back to the name that the others see.
      if (problem === 'rudeName') player.rename(members.find(({ id }) => id === you)?.name ?? '');
    };
    // The page also waits behind a replay that is opened from it.
    const attention = (): Attention =>
      site.isMenuOpen || location.hash !== hash ? 'busy' : 'here';
    const profile = (): Profile => ({ name: player.name, skin: site.settings.outfit.skin ?? '' });
    const key = player.roomKey;
    const lastRoom = v.parse(lastRoomSchema, readNote(site.store, 'lastRoom'));
    this.#room = new RoomClient(
      tidy(asked),
      { key, lastRoom, profile, attention, onChange, onOwnRound, onRefused },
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
      title: lobby?.isQuick ? text.quickMatch : text.room,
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
    if (!session || session.round.round === this.#leftRound)
      return {
        ...frame,
        main: html`${lobbyView(this.#site, this.#player, this.#room, lobby, this.#invitation)}${trouble}`,
      };
    return {
      ...frame,
      isWatched: session.isWatched,
      main: html`${this.#roundView(session, lobby)}${trouble}`,
      tools:
        session.isWatched && session.phase !== 'over'
          ? readyView(this.#site, this.#room, lobby, text.ready)
          : undefined,
      footer: html`<p>${text.versusRule}</p>`,
    };
  }

  get #invitation(): Invitation {
    const site = this.#networkUrl ?? location.origin + location.pathname;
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
      session.game.snakes[player]?.alive === true;
    if (isBehindMenu !== this.#isWarned)
      site.notify(isBehindMenu ? (text) => text.botSteersForYou : undefined);
    this.#isWarned = isBehindMenu;
  }

  #roundView(session: RemoteSession, lobby: OwnLobby): TemplateResult {
    const site = this.#site;
    const { text } = site;
    const { seats, round } = session.round;
    const names = namesOf(seats, text);
    const skins = seatSkins(seats);
    const skinNames = skins.map((skin) => skin ?? '');
    const onOver = ({ record }: SnakeGameElement): void => {
      if (!session.isWatched)
        onlineRounds.add(site.store, {
          record: packRecord(record),
          names,
          skins: skinNames,
          at: Date.now(),
        });
      setTimeout(
        () => document.querySelector<HTMLElement>('snake-game .ready')?.focus(),
        FOCUS_DELAY_MS,
      );
    };
    const toLobby = (): void => {
      this.#leftRound = round;
      site.requestUpdate();
    };
    const props = {
      remote: session,
      names: names.map((name, player) =>
        lobby.standIns.includes(player) ? fill(text.standIn, { name }) : name,
      ),
      skins,
      onOver,
    };
    const next = resolveRules(roomOptions(lobby.settings, seats.length));
    const newRules =
      keyOfRules(next) === keyOfRules(session.rules)
        ? nothing
        : html`<p>${fill(text.nextRules, { rules: describeRules(lobby.settings, text) })}</p>`;
    const more = html`<div slot="more" class="rematch">${tally(lobby, text)}${newRules}${readyView(site, this.#room, lobby, session.isWatched ? text.ready : text.rematch)}</div>
      ${resultButtons(site, ({ record }) => ({ record, preset: 'standard', names, skins: skinNames }))}
      <button slot="more" class="try-next" @click=${toLobby}>${icon(Users)}${text.backToRoom}</button>`;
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
