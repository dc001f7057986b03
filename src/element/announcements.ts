// The game in words, for a screen reader or the browser's own voice.
import { healthOf, isHarmed } from '../bots/advice.js';
import { type Cell, clamp, type GameView, type Item } from '../engine/index.js';
import { looksWith } from '../looks/index.js';
import type { ModeLook } from '../looks/look.js';
import { figureOf, foodsNeeded } from '../objective/index.js';
import { isCrowd } from '../render/index.js';
import { fill } from '../text/index.js';
import { crashReports, formatFigure, headline, modeRules, playerName } from '../text/messages.js';
import { textOf } from '../text/modes.js';
import {
  itemAt,
  type Leg,
  nearestFirst,
  offsetTo,
  targetOf,
  threatTo,
  type Way,
  wallsNear,
  waysOf,
} from './surroundings.js';
import { secondsLeft, type View } from './templates/view.js';

/** Of foods and of walls, a description names so many each, the nearest first. */
const MAX_NAMED = 4;
/** In steps. A rival's head that is nearer than this is told of after each move. */
const NEAR_RIVAL = 5;
/** In moves. So much health or less is told of after each move. */
const LOW_HEALTH = 30;

const sentences = ({ text }: View, parts: readonly (string | false | undefined)[]): string =>
  parts
    .map((part) => (part ? part + (/[!！]$/.test(part) ? ' ' : text.fullStop) : ''))
    .join('')
    .trim();

const thingAt = ({ food, items }: GameView, cell: Cell): Item | undefined =>
  itemAt(food, cell) ?? itemAt(items, cell);

/** The look that knows a thing as one of its pieces, and as which. A plain food has none. */
function pieceOf({ session, looks }: View, thing: Item): { look?: ModeLook; kind?: string } {
  const isFood = session.game.food.includes(thing);
  for (const look of looksWith(looks)) {
    const kind = isFood ? look.pieceOf?.(thing) : thing.kind;
    if (kind && (isFood || kind in (look.items ?? {}))) return { look, kind };
  }
  return isFood ? {} : { kind: thing.kind };
}

/** A piece goes by its name, or else by that of its mode. */
function nameOf(view: View, thing: Item): string {
  const { look, kind } = pieceOf(view, thing);
  if (!kind) return view.text.foodName;
  const words = look ? textOf(look, view.language) : {};
  return words.pieces?.[kind] ?? words.name ?? kind;
}

const stepTexts = {
  left: 'stepsLeft',
  right: 'stepsRight',
  up: 'stepsUp',
  down: 'stepsDown',
} as const;

/** As "Food: 3 right, 2 up". */
function whereIs(view: View, name: string, cell: Cell): string {
  const { session, text } = view;
  const { x, y } = offsetTo(session.game, session.game.snakes[session.people[0]].head, cell);
  const parts = [
    x !== 0 && fill(x > 0 ? text.stepsRight : text.stepsLeft, { steps: Math.abs(x) }),
    y !== 0 && fill(y > 0 ? text.stepsDown : text.stepsUp, { steps: Math.abs(y) }),
  ];
  return fill(text.labelled, {
    name,
    what: parts.filter((part) => part).join(text.comma) || text.here,
  });
}

const firstTurns = ({ text }: View, legs: readonly Leg[]): string =>
  legs
    .slice(0, 2)
    .map(({ direction, steps }) => fill(text[stepTexts[direction]], { steps }))
    .join(text.andThen);

/** What will end the game unless the player acts, in time to act. */
function warningLines(view: View, healthToTell: number): (string | false | undefined)[] {
  const { session, text } = view;
  const [own] = session.people;
  const threat = threatTo(session.game, own);
  const wayOut = firstTurns(view, threat?.wayOut ?? []);
  const health = healthOf(session.game, own);
  return [
    threat && fill(text.dangerIn, { moves: threat.inMoves }),
    wayOut && fill(text.labelled, { name: text.wayOut, what: wayOut }),
    health && health.amount <= healthToTell && fill(text.eatWithin, { moves: health.amount }),
  ];
}

/** Where something is in the way, the first turns of the way round take the place of the straight line. */
function targetLines(view: View): string[] {
  const { session, text } = view;
  const target = targetOf(session.game, session.people[0]);
  if (!target) return [];
  const thing = thingAt(session.game, target.cell);
  const name = thing ? nameOf(view, thing) : text.foodName;
  const legs = firstTurns(view, target.detour);
  const way = legs ? fill(text.wayRound, { name, legs }) : whereIs(view, name, target.cell);
  return thing ? [way, ...companionLine(view, thing)] : [way];
}

/** A food that is a mode's piece is told of with the nearest other piece of that mode, such as where to push it. */
function companionLine(view: View, thing: Item): string[] {
  const { game } = view.session;
  const look = game.food.includes(thing) ? pieceOf(view, thing).look : undefined;
  const others = game.items.filter(({ kind }) => kind in (look?.items ?? {}));
  const nearest = nearestFirst(game, thing, others).slice(0, 1);
  return nearest.map((item) => whereIs(view, nameOf(view, item), item));
}

/** As "Up: 4 clear", or "Up: wall". */
function wayLine(view: View, { direction, clear, end, passes, threatAt }: Way): string {
  const { session, text } = view;
  const name = text[direction];
  if (clear > 0) {
    const item =
      passes && fill(text.itemAt, { name: nameOf(view, passes.item), steps: passes.steps });
    const threat = threatAt && fill(text.dangerAt, { steps: threatAt });
    const what = [fill(text.stepsClear, { steps: clear }), threat, item]
      .filter((part) => part)
      .join(text.comma);
    return fill(text.labelled, { name, what });
  }
  const content = end ? session.game.at(end) : 'edge';
  const thing = end && thingAt(session.game, end);
  const solid =
    thing?.isSolid && !session.game.food.includes(thing) ? nameOf(view, thing) : undefined;
  const names: Partial<Record<typeof content, string>> = {
    edge: text.edgeName,
    wall: text.wallName,
    snake: text.bodyName,
  };
  return fill(text.labelled, { name, what: solid ?? names[content] ?? text.danger });
}

function scoreLine({ result, text }: View): string {
  const goal = foodsNeeded(result.objective);
  const { meals, score } = result;
  const place = result.place ? text.comma + fill(text.placeAmong, { ...result.place }) : '';
  return goal > 0 ? fill(text.eatenOf, { meals, goal }) : `${text.score} ${score}${place}`;
}

function headLine({ session: { game, people }, text }: View): string {
  const { head, heading, length } = game.snakes[people[0]];
  const place = { column: head.x + 1, row: head.y + 1 };
  return fill(text.headAt, { ...place, heading: text[heading].toLowerCase(), length });
}

/** The heads of rivals that are within so many steps. */
function rivalLines(view: View, reach: number): string[] {
  const { session, text } = view;
  const [own] = session.people;
  return session.game.snakes.flatMap(({ head, heading, alive }, player) => {
    const { x, y } = offsetTo(session.game, session.game.snakes[own].head, head);
    if (player === own || !alive || Math.abs(x) + Math.abs(y) > reach) return [];
    const place = whereIs(view, playerName(session, player, text), head);
    return fill(text.rivalAt, { place, heading: text[heading].toLowerCase() });
  });
}

/** `isInFull` also tells of rivals that are far, and of health that is high. */
function nearby(view: View, isInFull = false): (string | false | undefined)[] {
  const { game, people } = view.session;
  const ways = waysOf(game, people[0]).map((way) => wayLine(view, way));
  return [
    isHarmed(game, people[0]) && view.text.notSteering,
    ...warningLines(view, isInFull ? Infinity : LOW_HEALTH),
    ...targetLines(view),
    ...ways,
    ...rivalLines(view, isInFull && !isCrowd(game) ? Infinity : NEAR_RIVAL),
  ];
}

/** What the last key has brought about. A mode that has acted is named, or its piece, and may have moved the head. */
function news(view: View): (string | false)[] {
  const { session, text, recentEvents, looks } = view;
  const [own] = session.people;
  const moments = recentEvents.flatMap((event) =>
    event.type === 'moment' && event.player === own ? event.kind : [],
  );
  const named = looksWith(looks).flatMap((look) => {
    const { name, pieces } = textOf(look, view.language);
    const own = moments.filter((kind) => look.moments?.[kind] ?? look.sounds?.[kind]);
    return own.flatMap((kind) => pieces?.[kind] ?? name ?? []);
  });
  const modes = [...new Set(named)];
  const eaters = new Set(
    recentEvents.flatMap((event) =>
      event.type === 'eat' && (event.player === own || !isCrowd(session.game)) ? event.player : [],
    ),
  );
  const meals = [...eaters].map((player) =>
    player === own
      ? scoreLine(view)
      : fill(text.rivalAte, { name: playerName(session, player, text) }),
  );
  const isBack = recentEvents.some((event) => event.type === 'respawn' && event.player === own);
  return [
    isBack && text.isBack,
    ...meals,
    ...modes,
    (isBack || modes.length > 0) && headLine(view),
  ];
}

/** The game's name, which a page may give with its goal, the modes' rules, and the board's size. */
function briefing(view: View): string {
  const { session, result, text } = view;
  const { width, height, edges } = session.game;
  const hints = modeRules(session, result.objective, text).flatMap(({ hint }) => hint ?? []);
  const board = fill(edges === 'wrap' ? text.wrappingBoard : text.solidBoard, { width, height });
  return [
    sentences(view, [text.name.replace(/[.。]$/, '')]),
    ...hints.filter((hint) => hint !== text.stepwiseHint),
    sentences(view, [board]),
  ]
    .join(' ')
    .trim();
}

function wallLines({ session: { game, people }, text }: View): string[] {
  const { head } = game.snakes[people[0]];
  const blocks = wallsNear(game, head).map(([from, to]) => ({
    x: clamp(head.x, from.x, to.x),
    y: clamp(head.y, from.y, to.y),
    from,
    to,
  }));
  const span = (first: number, last: number): string =>
    first === last ? `${first + 1}` : fill(text.fromTo, { first: first + 1, last: last + 1 });
  const lines = nearestFirst(game, head, blocks)
    .slice(0, MAX_NAMED)
    .map(({ from, to }) =>
      fill(text.wallAt, { columns: span(from.x, to.x), rows: span(from.y, to.y) }),
    );
  return blocks.length > MAX_NAMED ? [...lines, text.moreWalls] : lines;
}

/** The whole board, what matters most first. */
function description(view: View): string {
  const { session, text } = view;
  const { game, people, rules, phase } = session;
  const { head } = game.snakes[people[0]];
  if (phase === 'over') return sentences(view, [status(view), headLine(view), text.howToRetry]);
  const target = targetOf(game, people[0])?.cell;
  const others = (things: readonly Item[]): Item[] =>
    nearestFirst(
      game,
      head,
      things.filter(({ x, y }) => x !== target?.x || y !== target.y),
    );
  const items = others(game.items);
  const nearestOfEachKind = [...new Set(items.map(({ kind }) => kind))].flatMap(
    (kind) => items.find((item) => item.kind === kind) ?? [],
  );
  const things = [...others(game.food).slice(0, MAX_NAMED), ...nearestOfEachKind];
  const position = sentences(view, [
    headLine(view),
    ...nearby(view, true),
    scoreLine(view),
    rules.timeLimitMs !== undefined && fill(text.secondsLeft, { seconds: secondsLeft(session) }),
  ]);
  const board = sentences(view, [
    ...things.map((thing) => whereIs(view, nameOf(view, thing), thing)),
    ...game.portals.flatMap((ends, index) =>
      ends.map((end) => whereIs(view, `${text.portalName} ${index + 1}`, end)),
    ),
    ...wallLines(view),
  ]);
  return [position, briefing(view), board].join(' ').trim();
}

/** For a game that stands still, or one whose player sees the board. */
function status({ session, result, text, stars, isNewBest }: View): string {
  const figure = session.phase === 'over' ? figureOf(result) : undefined;
  const score =
    !session.isAlone && !session.game.respawns
      ? [...crashReports(session, text), session.standings.wins.join(' : ')]
      : [figure ? `${text[figure.unit]} ${formatFigure(figure)}` : `${text.score} ${result.score}`];
  const parts = [headline(session, result, text), stars, ...score, isNewBest && text.newBest];
  // The headline may be the story of the player's own crash.
  return [...new Set(parts)]
    .filter((part) => part)
    .join(text.comma)
    .replace(/([!！])[,，]/g, '$1');
}

/** Whether a person here has a snake on the board, or had one until the end. */
export const canBeDescribed = ({ game, people, phase }: View['session']): boolean =>
  people.length > 0 && (phase === 'over' || game.snakes[people[0]].alive);

/** After each step. While a mode makes the snake rest it is empty, so that the news is told once. */
function stepByStep(view: View): string {
  const { session, text, isRefused } = view;
  if (session.phase === 'over') return sentences(view, [status(view), text.howToRetry]);
  if (session.phase === 'running' && !session.waitsForStep) return '';
  if (isRefused) return sentences(view, [text.noReverse, ...nearby(view)]);
  const around = sentences(view, [...news(view), ...nearby(view)]);
  return session.phase === 'ready' ? `${briefing(view)} ${around}` : around;
}

/** What a screen reader hears whenever it changes. */
export function announcement(view: View): string {
  const { session, text } = view;
  const { phase, rules } = session;
  if (view.openedShare !== undefined) return text.opening;
  if (view.isAsking) return text[session.winsNeeded > 1 ? 'askNewMatch' : 'askRestart'];
  if (view.isDescribing && canBeDescribed(session)) return description(view);
  if (rules.stepwise && phase !== 'paused' && canBeDescribed(session)) return stepByStep(view);
  if (view.isRefused) return text.noReverse;
  if (phase === 'ready') return '';
  return session.needsSteering ? text.steerToStart : status(view);
}
