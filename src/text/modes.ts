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
export const textOf = ({ text }: ModeLook, language: Language): ModeText => ({
  ...text?.en,
  ...text?.[language],
});

function entriesOf(look: ModeLook, language: Language): [string, string | undefined][] {
  const { name: mode } = look.mode;
  const { name, hint, piecesHint, causes = {} } = textOf(look, language);
  const ofCauses = Object.entries(causes).flatMap(
    ([cause, words]): [string, string | undefined][] =>
      typeof words === 'string'
        ? [[cause, words]]
        : [
            [cause, words.you],
            [`${cause}Story`, words.story],
          ],
  );
  return [[mode, name], [`${mode}Hint`, hint], [`${mode}PiecesHint`, piecesHint], ...ofCauses];
}

const builtIn: ModeLook[] = Object.values(builtInLooks);

export function builtInTexts(language: Language): ModeTexts {
  const entries = builtIn.flatMap((look) => entriesOf(look, language));
  return Object.fromEntries(entries.filter(([, words]) => words)) as ModeTexts;
}

/** For someone who only watches. */
export function watchedCauses(language: Language): Partial<ModeTexts> {
  const causes = builtIn.flatMap((look) => Object.entries(textOf(look, language).causes ?? {}));
  return Object.fromEntries(
    causes.map(([cause, words]) => [
      cause,
      typeof words === 'string' ? words : (words.it ?? words.you),
    ]),
  );
}

/** A mode's own name and its causes are kept apart, since `lava` may be both. */
export function ownTexts(looks: readonly ModeLook[], language: Language): Words {
  const entries = looks.flatMap((look) =>
    entriesOf(look, language).map(([key, words], index) => [
      `${OWN}${index < 3 ? 'mode' : 'cause'}:${key}`,
      words,
    ]),
  );
  return Object.fromEntries(entries);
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
