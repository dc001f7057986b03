// What a room's server and its clients tell each other.
import * as v from 'valibot';
import {
  type ActionName,
  type Direction,
  difficulties,
  directions,
  fixNames,
  type GameOptions,
  type GameView,
  MAX_PLAYERS,
  matchMode,
  modeNames,
  type Rules,
  type Start,
  withoutOnePlayerModes,
} from '../engine/index.js';

export const MAX_SNAKES = 8;
/** The others watch. */
export const MAX_PEOPLE = 16;
/** An arena seats `MAX_PLAYERS`. The others wait for a seat, or are screens. */
export const MAX_ARENA_PEOPLE = MAX_PLAYERS + 8;
export const MAX_NAME_LENGTH = 20;
export const PING_MS = 1000;

/** No two of its signs look alike. */
export const CODE_SIGNS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
export const CODE_LENGTH = 8;

/** Why the server refused something, in words for a log. The site has its own, in each language. */
export const refusals = {
  malformed: 'the message makes no sense',
  tooLarge: 'the message is too large',
  tooMany: 'too many requests: wait a minute',
  otherRelease: 'the server runs another release: reload the page',
  noRoom: 'there is no such room',
  roomFull: 'the room is full',
  tooManyRooms: 'too many rooms are open from this address',
  busy: 'the server is busy',
  idle: 'nobody has played in this room for a long time',
  roomLocked: 'the host has locked the room',
  removed: 'the host has removed this player from the room',
  otherTab: 'this player has come to the room on another connection',
  notHost: 'only the host changes the room',
  badSettings: 'these settings make no game',
  outOfTurn: 'this player has no snake to steer on that move',
  badName: `a name has 1 to ${MAX_NAME_LENGTH} characters`,
  rudeName: 'this name is not allowed',
  nameFixed: 'the operator has given this player a name, which they cannot change',
  banned: 'the operator has banned this player',
  notJoined: 'this player has not joined the leaderboards, or has left them',
  noBoard: 'there is no such leaderboard',
  noEntry: 'there is no such entry',
  pruned: 'this leaderboard closed long ago, and keeps only its best replays',
  boardClosed: 'this leaderboard is not open',
  otherGame: "the replay's rules or seed are not the leaderboard's",
  tooLong: 'the replay has too many moves',
  forged: 'the replay does not play as it says',
  noResult: 'the game has no result for this leaderboard',
  duplicate: 'another player has sent this replay already',
};

export type Refusal = keyof typeof refusals;

/** The close code of a connection that was refused. Its reason is a `Refusal`. */
export const REFUSED = 4100;
/** WebSocket's own code for a server that will be back. */
export const RESTARTING = 1012;

/** Emoji need the joiner and the variation selectors. The blank of Braille shows as nothing too. */
const invisible = /(?!\u200d|\p{Variation_Selector})[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const visible = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** Without what cannot be seen, what a terminal would obey, or what would turn the words around it. It may be empty. */
export const nameSchema = v.pipe(
  v.string(),
  v.transform((typed) => {
    const name = typed
      .normalize('NFC')
      .replace(/[\p{Cc}\p{Bidi_Control}\p{Cs}]/gu, ' ')
      .replace(invisible, '')
      .replace(/\s+/gu, ' ')
      // A field that is full may have cut an emoji at its joiner.
      .replace(/\u200d$/, '')
      .trim();
    return visible.test(name) ? name : '';
  }),
  v.maxLength(MAX_NAME_LENGTH),
);

/** Empty if it is no name. */
export const tidyName = (typed: unknown): string => v.parse(v.fallback(nameSchema, ''), typed);

export const profileSchema = v.object({
  name: nameSchema,
  /** A client shows a skin that it does not know as none. */
  skin: v.pipe(v.string(), v.regex(/^[a-z]{0,20}$/)),
});

export type Profile = v.InferOutput<typeof profileSchema>;

export const roomSizes = {
  small: { width: 16, height: 16 },
  medium: { width: 20, height: 20 },
  tall: { width: 16, height: 24 },
  large: { width: 26, height: 26 },
};

/** The walls always close in, so that every round ends. */
export const roomModes = modeNames.filter(
  (name) => name !== matchMode && withoutOnePlayerModes({ [name]: true })[name],
);

/**
 * What a page must have to play in a server's rooms. Raise `protocol` when a message changes its
 * meaning. A rule changes only by a new fix, so the names cover the rules.
 */
export const release = { protocol: 2, rules: [...fixNames, ...roomModes, 'arena'] as string[] };

const releaseSchema = v.object({ protocol: v.number(), rules: v.array(v.string()) });

export const canPlayWith = (page: unknown): boolean =>
  v.is(releaseSchema, page) &&
  page.protocol === release.protocol &&
  release.rules.every((name) => page.rules.includes(name));

export const botLevels = ['easy', 'normal', 'hard'] as const;

export const settingsSchema = v.object({
  size: v.picklist(Object.keys(roomSizes) as (keyof typeof roomSizes)[]),
  difficulty: v.picklist(difficulties),
  wraps: v.boolean(),
  modes: v.pipe(v.array(v.picklist(roomModes)), v.maxLength(roomModes.length)),
  /** They give up their seats to people. */
  bots: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SNAKES - 1)),
  botLevel: v.picklist(botLevels),
});

export type RoomSettings = v.InferOutput<typeof settingsSchema>;

/** Two rings of four, each snake behind the next. The engine's own starts would put some side by side. */
function crowdStarts({ width, height }: { width: number; height: number }): Start[] {
  const ring = (inset: number, ahead: number): Start[] => {
    const left = Math.round(width * inset);
    const top = Math.round(height * inset);
    const right = width - 1 - left;
    const bottom = height - 1 - top;
    return [
      { x: left + ahead, y: top, heading: 'right' },
      { x: right - ahead, y: bottom, heading: 'left' },
      { x: right, y: top + ahead, heading: 'down' },
      { x: left, y: bottom - ahead, heading: 'up' },
    ];
  };
  return [...ring(5 / 16, 2), ...ring(1 / 8, 3)];
}

export function roomOptions(
  { size, difficulty, wraps, modes }: RoomSettings,
  players: number,
): GameOptions {
  return {
    ...roomSizes[size],
    ...Object.fromEntries(modes.map((name) => [name, true])),
    difficulty,
    players,
    ...(players > 4 && { starts: crowdStarts(roomSizes[size]).slice(0, players) }),
    edges: wraps ? 'wrap' : 'solid',
    foodCount: Math.ceil(players / 2) + 1,
    wideSeed: true,
    [matchMode]: true,
  };
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A `busy` player has a menu or a replay over the room, and one who is `away` cannot see the page. */
const attentionSchema = v.picklist(['here', 'busy', 'away']);

export type Attention = v.InferOutput<typeof attentionSchema>;

export const codePattern = new RegExp(`^[${CODE_SIGNS}]{${CODE_LENGTH}}$`);

const secretSchema = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/));

/** What a page can ask for in place of a code. Strangers meet in a quick room, and friends make one. */
export const roomKinds = {
  new: { isQuick: false, isArena: false },
  quick: { isQuick: true, isArena: false },
  party: { isQuick: false, isArena: true },
  arena: { isQuick: true, isArena: true },
} as const;

export interface RoomKind {
  readonly isQuick: boolean;
  readonly isArena: boolean;
}

export const roomKindOf = (asked: string): RoomKind | undefined =>
  Object.hasOwn(roomKinds, asked) ? roomKinds[asked as keyof typeof roomKinds] : undefined;

/** The answer to `POST matchmake/` and one of `roomKinds` or a code. With several processes, the room is at `address`. */
export interface FoundRoom {
  readonly code: string;
  readonly address?: string | undefined;
}

/** The first message on a WebSocket to `rooms`. All messages are JSON. */
export const joinSchema = v.object({
  release: v.unknown(),
  code: v.string(),
  /** Whoever has this key is this person: a browser keeps one for all its tabs and visits. */
  key: secretSchema,
  /** Tells a second tab from the same one that has connected again. */
  tab: secretSchema,
  profile: profileSchema,
  attention: attentionSchema,
  /** They have just asked for a quick match, and so are ready for it. */
  wantsMatch: v.boolean(),
  /** They only show an arena to others, and take no seat. */
  isScreen: v.optional(v.boolean()),
});

export type JoinMessage = v.InferOutput<typeof joinSchema>;

export const clientMessageSchema = v.variant('type', [
  v.object({ type: v.literal('ping'), sentAt: v.pipe(v.number(), v.finite()) }),
  /** A key, whether or not it makes a turn. `move` is the game's `moves` as the player saw it. */
  v.object({
    type: v.literal('turn'),
    round: count,
    move: count,
    direction: v.picklist([...directions, 'boost']),
  }),
  /** A bot steers for a player who is not `here`. */
  v.object({ type: v.literal('attention'), attention: attentionSchema }),
  /** They have gone to another page, so nobody waits for them. */
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('remove'), id: count }),
  v.object({ type: v.literal('locked'), isLocked: v.boolean() }),
  v.object({ type: v.literal('ready'), isReady: v.boolean() }),
  v.object({ type: v.literal('screen'), isScreen: v.boolean() }),
  v.object({ type: v.literal('profile'), profile: profileSchema }),
  v.object({ type: v.literal('settings'), settings: settingsSchema }),
]);

export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;

export interface Member extends Profile {
  /** From 1, in the order of arrival. */
  readonly id: number;
  readonly isReady: boolean;
  /** It is also `away` while their connection is down, and their place waits for them. */
  readonly attention: Attention;
  readonly wins: number;
  readonly isScreen?: boolean | undefined;
}

/** Whether they are sent an arena's round. Someone in its lobby sees none, and a round is long. */
export const watchesArena = ({
  isReady,
  isScreen,
}: Pick<Member, 'isReady' | 'isScreen'>): boolean => isReady || isScreen === true;

export interface LobbyMessage extends RoomKind {
  readonly type: 'lobby';
  /** A quick match has no host. */
  readonly host?: number | undefined;
  readonly isLocked: boolean;
  readonly members: readonly Member[];
  readonly settings: RoomSettings;
  readonly isPlaying: boolean;
  /** The players of the round whose snakes a bot is steering for them. */
  readonly standIns: readonly number[];
  /** The server is about to restart, and begins no round until it has. */
  readonly isStopping: boolean;
  /** On the server's clock: when the next round begins without those who are not ready. */
  readonly deadline?: number | undefined;
}

/** Who steers a snake: a member as they were when the round began, or a bot. */
export type Seat =
  (Profile & { readonly id: number }) | { readonly bot: RoomSettings['botLevel'] | 'crowd' };

export interface MoveMessage {
  readonly type: 'move';
  /** Each is a player and their new direction. */
  readonly turns?: readonly (readonly [number, Direction])[];
  /** Each is a player, and what they did beside steering. */
  readonly actions?: readonly (readonly [number, ActionName])[];
  /** Each is a player, and how many more of their keys went into their queue before this move. */
  readonly keys?: readonly (readonly [number, number])[];
  /** The random numbers that the move used. */
  readonly rolls?: readonly number[];
  /** With the last move, for the replay. */
  readonly seed?: number;
}

export interface RoundMessage {
  readonly type: 'round';
  readonly round: number;
  readonly rules: Rules;
  readonly seats: readonly Seat[];
  /** The receiver's snake. Without one they watch. */
  readonly player: number | undefined;
  /** On the server's clock: when the first move is made. */
  readonly startsAt: number;
  /** The random numbers that set up the board, and the moves so far. */
  readonly rolls: readonly number[];
  readonly moves: readonly MoveMessage[];
}

/** The first message on each connection. A `lobby` follows it, and before that the last `round` if it is on, or was theirs. */
export interface WelcomeMessage {
  readonly type: 'welcome';
  /** A quick match that has begun sends a newcomer on to another room. */
  readonly code: string;
  readonly you: number;
  /** How many rounds have begun in this room. */
  readonly rounds: number;
}

/** In an arena that is on, seats have changed hands. Each change is a player, and who has that seat now. */
export interface SeatsMessage {
  readonly type: 'seats';
  readonly changes: readonly (readonly [number, Seat])[];
}

export interface PongMessage {
  readonly type: 'pong';
  readonly sentAt: number;
  readonly serverTime: number;
}

export type ServerMessage =
  | WelcomeMessage
  | LobbyMessage
  | RoundMessage
  | MoveMessage
  | SeatsMessage
  | PongMessage
  | { readonly type: 'refused'; readonly code: Refusal };

/** How much faster a round goes on once only bots are left in it. */
const HURRY = 4;

/** The time from the coming move to the one after it. Both sides keep the same beat by it. */
export function moveMsOf({ snakes, tickMs, respawns }: GameView, seats: readonly Seat[]): number {
  if (respawns) return tickMs;
  const hasPerson = seats.some((seat, player) => 'id' in seat && snakes[player].alive);
  return hasPerson ? tickMs : tickMs / HURRY;
}
