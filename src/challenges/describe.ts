// A game's rules in words.

import {
  gardenFence,
  hasObstacles,
  matchMode,
  modeNames,
  type PresetName,
  type Rules,
  resolveRules,
} from '../engine/index.js';
import { fill, type SiteTexts } from '../text/index.js';
import { timeLimitName } from '../text/messages.js';

const hasFence = ({ map }: Rules): boolean =>
  map.length === gardenFence.length && map.join() === gardenFence.join();

export const sizeOf = ({ map }: Rules): string => `${map[0].length}×${map.length}`;

const hasOwnSpeed = (usual: Rules, { speed }: Rules): boolean =>
  speed.length === 1 && JSON.stringify(speed) !== JSON.stringify(usual.speed);

/** How the board, the food and the clock differ from the `usual` ones. The game itself names its modes. */
export function describeBoard(usual: Rules, rules: Rules, text: SiteTexts): string[] {
  return [
    sizeOf(rules) !== sizeOf(usual) && sizeOf(rules),
    hasFence(rules) ? text.fence : hasObstacles(rules.map) && text.ownMap,
    rules.edges !== usual.edges && (rules.edges === 'wrap' ? text.wrapping : text.solidEdges),
    rules.foodCount > 1 && fill(text.foodsAtOnce, { count: rules.foodCount }),
    hasOwnSpeed(usual, rules) && `${rules.speed[0].ms} ms`,
    rules.timeLimitMs !== undefined && timeLimitName(rules.timeLimitMs, text),
  ].filter((name) => typeof name === 'string');
}

/** The names of whatever makes these rules differ from their preset's, but for the difficulty. */
export function describeChanges(preset: PresetName, rules: Rules, text: SiteTexts): string[] {
  const isMatch = rules.starts.length > 1;
  const modes = modeNames.filter((name) => rules[name] && !(isMatch && name === matchMode));
  return [
    ...describeBoard(resolveRules({ preset }), rules, text),
    ...modes.map((name) => text[name]),
    ...(rules.modes ?? []).map(({ name }) => name),
  ];
}

/** Whether Easy, Normal and Hard mean anything in this game. A steady speed of one's own takes their place. */
export const hasDifficulty = (preset: PresetName, rules: Rules): boolean =>
  !hasOwnSpeed(resolveRules({ preset }), rules) || rules.difficulty !== 'normal';

/** A game's name: its preset, its difficulty and its modes. */
export function describeGame(preset: PresetName, rules: Rules, text: SiteTexts): string {
  const difficulty = hasDifficulty(preset, rules) ? [text[rules.difficulty]] : [];
  return [text[preset], ...difficulty, ...describeChanges(preset, rules, text)].join(' · ');
}

/** Its speed if that is not the usual one, and the modes that are blended with it. */
export function describeArena(rules: Rules, text: SiteTexts): string {
  const speed = rules.difficulty === 'normal' ? [] : [text[rules.difficulty]];
  const modes = modeNames.filter((name) => rules[name]).map((name) => text[name]);
  return [text.arena, ...speed, ...modes].join(' · ');
}
