// The words of the modes' looks, as texts beside the game's own.
import { builtInNames, reservedCauses } from '../engine/index.js';
import { builtInLooks } from '../looks/index.js';
import type { ModeLook, ModeText } from '../looks/look.js';
import type { game } from './en.js';

type Language = keyof NonNullable<ModeLook['text']>;
type Words = Readonly<Record<string, string | undefined>>;

type Looks = typeof builtInLooks;
type Named = {
  [Name in keyof Looks]: Looks[Name]['text'] extends { en: { name: string } } ? Name : never;
}[keyof Looks];
type CausesOf<Look> = Look extends { text: { en: { causes: infer Causes } } }
  ? keyof Causes & string
  : never;
type Cause = CausesOf<Looks[keyof Looks]>;

/** The built-in modes' texts, which a page can replace like any other. */
export type ModeTexts = Record<Named | `${Named}Hint` | Cause, string> &
  Record<`${Named}PiecesHint` | `${Cause}Story`, string>;

/** Keeps the texts of a mode from outside apart from the game's, whatever their names. */
const OWN = 'own:';

/** What a look does not say in this language, it says in English. */
export function textOf({ text }: ModeLook, language: Language): ModeText {
  const [english, translated] = [text?.en, text?.[language]];
  return {
    ...english,
    ...translated,
    causes: { ...english?.causes, ...translated?.causes },
    pieces: { ...english?.pieces, ...translated?.pieces },
  };
}

type Entries = [string, string | undefined][];

function modeEntries(look: ModeLook, language: Language): Entries {
  const { name: mode } = look.mode;
  const { name, hint, piecesHint } = textOf(look, language);
  return [
    [mode, name],
    [`${mode}Hint`, hint],
    [`${mode}PiecesHint`, piecesHint],
  ];
}

function causeEntries(look: ModeLook, language: Language, isWatched = false): Entries {
  return Object.entries(textOf(look, language).causes ?? {}).flatMap(([cause, words]): Entries => {
    if (typeof words === 'string') return [[cause, words]];
    return [
      [cause, (isWatched && words.it) || words.you],
      [`${cause}Story`, words.story],
    ];
  });
}

const builtIn: ModeLook[] = Object.values(builtInLooks);

const wordsOf = (entries: Entries): Words => Object.fromEntries(entries.filter(([, text]) => text));

export const builtInTexts = (language: Language): ModeTexts =>
  wordsOf(
    builtIn.flatMap((look) => [...modeEntries(look, language), ...causeEntries(look, language)]),
  ) as ModeTexts;

/** For someone who only watches. */
export const watchedCauses = (language: Language): Partial<ModeTexts> =>
  wordsOf(builtIn.flatMap((look) => causeEntries(look, language, true)));

/** A mode's own name and its causes are kept apart, since `lava` may be both. */
export function ownTexts(looks: readonly ModeLook[], language: Language, isWatched = false): Words {
  const under = (kind: string, entries: Entries): Entries =>
    entries.map(([key, words]) => [`${OWN}${kind}:${key}`, words]);
  return Object.fromEntries(
    looks.flatMap((look) => [
      ...under('mode', modeEntries(look, language)),
      ...under('cause', causeEntries(look, language, isWatched)),
    ]),
  );
}

/** The names of the editor's tools for the built-in pieces, such as `mineTool`. */
export function toolTexts(language: Language): Words {
  const pieces = builtIn.flatMap((look) => Object.entries(textOf(look, language).pieces ?? {}));
  return Object.fromEntries(pieces.map(([kind, name]) => [`${kind}Tool`, name]));
}

const builtInKeys = Object.keys(builtInTexts('en'));

/** A mode's name, or with a `suffix` another of its texts. One from outside that has no look goes by its own name. */
export function modeText(
  text: Words,
  mode: string,
  suffix: '' | 'Hint' | 'PiecesHint' = '',
): string | undefined {
  if (builtInNames.includes(mode))
    return builtInKeys.includes(mode) ? text[mode + suffix] : undefined;
  return text[`${OWN}mode:${mode}${suffix}`] || (suffix === '' ? mode : undefined);
}

/** How a game ended, or with `Story` how one of several snakes did. */
export function endingText(
  text: Words & typeof game,
  ending: string,
  suffix: '' | 'Story' = '',
): string {
  const isKnown = reservedCauses.includes(ending) || builtInKeys.includes(ending);
  const known = isKnown ? text[ending + suffix] : undefined;
  return text[`${OWN}cause:${ending}${suffix}`] ?? known ?? text[`crashed${suffix}`];
}
