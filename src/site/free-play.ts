import { html, type TemplateResult } from 'lit-html';
import type { SnakeGameElement } from '../element/index.js';
import { difficulties, type GameOptions, type PresetName, presetNames } from '../engine/index.js';
import type * as Replays from './activities/replay.js';
import { type Activity, cardButton, gameView, keyHints } from './activity.js';
import { modeOptions, noModes } from './modes.js';
import { orTell } from './notice.js';
import { choices, choose, type Settings, settings, type Texts } from './state.js';
import { gameElement, select } from './widgets.js';

let seed: number | undefined;

async function refuse(name: string, value: string, allowed?: string[]): Promise<void> {
  (await orTell(import('./complaints.js')))?.complainOfQuery(name, value, allowed);
}

/** A link such as `?preset=garden&seed=7` holds for this visit, and changes no stored setting. */
export function followQuery(query: URLSearchParams): void {
  if (query.has('preset') || query.has('seed')) Object.assign(settings, noModes);
  for (const name of ['preset', 'difficulty', 'theme'] as const) {
    const value = query.get(name);
    const allowed = new Set<string>(choices[name]);
    if (value === null) continue;
    if (allowed.has(value)) Object.assign(settings, { [name]: value });
    else refuse(name, value, [...allowed]);
  }
  const value = query.get('seed');
  if (value === null) return;
  if (/^-?\d+$/.test(value) && Number.isSafeInteger(Number(value))) seed = Number(value);
  else refuse('seed', value);
}

/** Leaves the link's game behind, so that a reload comes back to this one. */
export function chooseGame(change: Partial<Settings>): void {
  seed = undefined;
  history.replaceState(history.state, '', location.pathname + location.hash);
  const shown = ['preset', 'difficulty', ...Object.keys(noModes)].map((name) => [
    name,
    settings[name as keyof Settings],
  ]);
  choose({ ...Object.fromEntries(shown), ...change });
}

export function freePlayOptions(): GameOptions {
  return {
    preset: settings.preset,
    difficulty: settings.difficulty,
    seed,
    ...modeOptions(settings),
  };
}

export function presetChooser(text: Texts): TemplateResult {
  return select(
    text.preset,
    presetNames,
    settings.preset,
    (name) => text[name],
    (preset) => chooseGame({ preset }),
  );
}

export function difficultyChooser(text: Texts): TemplateResult {
  return select(
    text.difficulty,
    difficulties,
    settings.difficulty,
    (name) => text[name],
    (difficulty) => chooseGame({ difficulty }),
  );
}

const loadReplays = (): Promise<typeof Replays | undefined> =>
  orTell(import('./activities/replay.js'));

export function watchButton(text: Texts, preset: PresetName = 'standard'): TemplateResult {
  return cardButton(text.watchReplay, async () => {
    // Taken first: another game may have begun by the time the viewer has loaded.
    const { record } = gameElement() as SnakeGameElement;
    (await loadReplays())?.watchResult(record, preset);
  });
}

export const freePlay: Activity = (text) => {
  const { preset } = settings;
  const hasModes = Object.entries(noModes).some(
    ([name, off]) => settings[name as keyof Settings] !== off,
  );
  const onOver = async ({ record }: SnakeGameElement): Promise<unknown> =>
    (await loadReplays())?.keepReplay(record, preset);
  return {
    controls: [presetChooser(text), difficultyChooser(text)],
    main: gameView({ options: freePlayOptions(), onOver }, watchButton(text, preset)),
    footer: html`<p>${text[hasModes ? 'modesOn' : (`${preset}Hint` as const)]}</p>${keyHints(text)}`,
  };
};
