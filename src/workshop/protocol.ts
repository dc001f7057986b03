// What the page and a sandbox tell each other. A program can tamper with its sandbox, so each reply has a schema.
import * as v from 'valibot';
import type { BotName } from '../bots/by-name.js';
import type { Direction, GameOptions } from '../engine/index.js';
import { count } from '../formats/document.js';
import { recordEntries } from '../formats/record.js';
import type { Language } from '../text/index.js';
import type { Job } from '../tournament/job.js';
import { MAX_LINE_LENGTH } from './printing.js';
import { problemSchema } from './problem.js';

export const MAX_SHOWN_LINES = 200;

/** The board of the command `tournament`. */
export const leagueOptions: GameOptions = { players: 2 };

export type Seat = 'program' | 'person' | BotName;

/** One game of a program. If no seat is the program's, it is a mode. */
export interface GameSetup {
  readonly options: GameOptions;
  readonly seed: number;
  readonly seats: readonly Seat[];
  /** Each move's directions by player, in place of the seats' own. */
  readonly turns?: readonly (readonly Direction[])[] | undefined;
}

export type Command =
  | { readonly type: 'play' | 'pause' }
  | { readonly type: 'seek'; readonly move: number }
  | { readonly type: 'step'; readonly moves: 1 | -1 }
  | { readonly type: 'pace'; readonly pace: number }
  | { readonly type: 'turn'; readonly direction: Direction }
  | { readonly type: 'boost'; readonly held: boolean };

export interface FrameRequest {
  readonly timeMs: number;
  readonly commands: readonly Command[];
  /** The most that the picture may measure each way, in pixels. */
  readonly size: number;
  readonly isDark: boolean;
  readonly reducedMotion: boolean;
  readonly language: Language;
  /** By player. */
  readonly names: readonly string[];
}

/** A league's bot: a module's text, or the name of a built-in one. */
export type Entry = { readonly code: string } | { readonly builtIn: BotName };

export interface Requests {
  open: { code: string; setup: GameSetup };
  frame: FrameRequest;
  check: { code: string; lesson: string };
  enter: { entrant: number; entry: Entry };
  /** One that `isTraced` tells of each bot before asking it, to show which one freezes the sandbox. */
  play: { job: Job; isTraced: boolean };
}

export type Request = {
  [Type in keyof Requests]: { type: Type; data: Requests[Type] };
}[keyof Requests];

const shortText = v.pipe(v.string(), v.maxLength(MAX_LINE_LENGTH));
const listOf = <Item extends v.GenericSchema>(item: Item, max: number) =>
  v.pipe(v.array(item), v.maxLength(max));
const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const voicesSchema = listOf(
  v.object({
    notes: listOf(between(1, 20_000), 16),
    secondsANote: between(0, 1),
    release: between(0, 2),
    slide: v.exactOptional(between(0.01, 100)),
    wave: v.exactOptional(v.picklist(['sine', 'square', 'sawtooth', 'triangle'])),
    loudness: v.exactOptional(between(0, 2)),
  }),
  4,
);

export const MAX_SOUNDS = 2;

const printedSchema = listOf(v.object({ move: count, text: shortText }), MAX_SHOWN_LINES);

const statusSchema = v.object({
  /** The move that is shown, and the last that has been made. */
  move: count,
  lastMove: count,
  isRunning: v.boolean(),
  /** Whether the move that is shown is the game's last. */
  isOver: v.boolean(),
  wantsFrame: v.boolean(),
  hasBoost: v.boolean(),
  scores: listOf(count, 32),
  /** A mode's name and hint, and how the game ended. */
  rule: shortText,
  ending: shortText,
  problem: v.optional(problemSchema),
  /** The last lines up to the move that is shown. */
  printed: printedSchema,
  sounds: listOf(voicesSchema, MAX_SOUNDS),
});

export type Status = v.InferOutput<typeof statusSchema>;

const wordsSchema = v.object({ en: shortText, 'zh-CN': shortText });

const verdictSchema = v.object({
  isPassed: v.boolean(),
  gamesPassed: count,
  /** The first game that was failed. It goes to another sandbox, and is never played on the page. */
  failure: v.optional(
    v.object({
      setup: v.custom<GameSetup>((setup) => v.is(v.object({ seed: count }), setup)),
      move: count,
      reason: v.optional(wordsSchema),
    }),
  ),
  problem: v.optional(problemSchema),
});

export type Verdict = v.InferOutput<typeof verdictSchema>;

const seatSchema = v.picklist([0, 1]);

export const leagueGameSchema = v.object({
  moves: count,
  turns: v.pipe(recordEntries.turns, v.length(2)),
  players: v.pipe(v.array(v.object({ place: count, score: count })), v.length(2)),
  faults: listOf(
    v.object({ player: seatSchema, moves: count, problem: problemSchema, isStall: v.boolean() }),
    2,
  ),
});

export type LeagueGame = v.InferOutput<typeof leagueGameSchema>;

export const replySchemas = {
  open: v.object({ problem: v.optional(problemSchema), printed: v.optional(printedSchema) }),
  frame: v.object({
    status: statusSchema,
    picture: v.optional(v.custom<ImageBitmap>((picture) => picture instanceof ImageBitmap)),
  }),
  check: verdictSchema,
  enter: v.object({ problem: v.optional(problemSchema) }),
  play: leagueGameSchema,
} satisfies Record<keyof Requests, v.GenericSchema>;

export type Replies = { [Type in keyof Requests]: v.InferOutput<(typeof replySchemas)[Type]> };

/** A sign of life during a long request: the share that is done, or whose move it is. */
export const progressSchema = v.object({
  share: v.optional(between(0, 1)),
  player: v.optional(seatSchema),
  moves: v.optional(count),
});

export type SandboxProgress = v.InferOutput<typeof progressSchema>;
