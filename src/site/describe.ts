// A game's rules in words.
import {
  gardenFence,
  modeNames,
  type PresetName,
  type Rules,
  resolveRules,
} from '../engine/index.js';
import { fill } from '../text/index.js';
import type { Texts } from './context.js';

export const hasFence = ({ map }: Rules): boolean =>
  map.length === gardenFence.length && map.join() === gardenFence.join();

export const sizeOf = ({ map }: Rules): string => `${map[0].length}×${map.length}`;

/** How the board, the food and the clock differ from the `usual` ones. The game itself names its modes. */
export function describeBoard(usual: Rules, rules: Rules, text: Texts): string[] {
  const hasOwnSpeed =
    rules.speed.length === 1 && JSON.stringify(rules.speed) !== JSON.stringify(usual.speed);
  return [
    sizeOf(rules) !== sizeOf(usual) && sizeOf(rules),
    hasFence(rules) && text.fence,
    rules.edges !== usual.edges && (rules.edges === 'wrap' ? text.wrapping : text.solid),
    rules.foodCount > 1 && fill(text.foodsAtOnce, { count: rules.foodCount }),
    hasOwnSpeed && `${rules.speed[0].ms} ms`,
    rules.timeLimitMs !== undefined && text.timeAttack,
  ].filter((name) => typeof name === 'string');
}

/** The names of whatever makes these rules differ from the `usual` ones. */
export function describeModes(usual: Rules, rules: Rules, text: Texts): string[] {
  const modes = modeNames.filter((name) => rules[name]).map((name) => text[name]);
  return [...describeBoard(usual, rules, text), ...modes];
}

/** A game's name: its preset, its difficulty and its modes. */
export function describeGame(preset: PresetName, rules: Rules, text: Texts): string {
  const modes = describeModes(resolveRules({ preset }), rules, text);
  return [text[preset], text[rules.difficulty], ...modes].join(' · ');
}

export const formatMoment = (at: number, language: string): string =>
  new Date(at).toLocaleString(language, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
  });
