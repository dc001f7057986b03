// How a mode looks, sounds and reads. The built-in modes' looks are written against this file, as anyone's are.
import type { Voice } from '../audio/sounds.js';
import {
  checkFields,
  checkList,
  checkModes,
  checkObject,
  type Item,
  type Mode,
  ModeError,
  throwInvalid,
} from '../engine/index.js';
import { burst } from '../render/effects.js';
import { atHeads, gauge, type ItemArt, leftOf, type ModeArt } from '../render/mode-art.js';
import { polygon, star, words } from '../render/shapes.js';

/** How a crash is told: to its player, to someone who watches, and of one `{name}` among several snakes. */
interface CauseText {
  readonly you: string;
  readonly it?: string;
  readonly story?: string;
}

export interface ModeText {
  readonly name?: string;
  /** The rule in one line. `piecesHint` is for a game that only has the mode's pieces. */
  readonly hint?: string;
  readonly piecesHint?: string;
  readonly causes?: Readonly<Record<string, string | CauseText>>;
  /** By kind: the name of each piece, which makes it a tool of the editor. */
  readonly pieces?: Readonly<Record<string, string>>;
}

export interface LookDefinition extends Omit<ModeArt, 'mode' | 'items' | 'moments'> {
  readonly mode: Mode<never> | Mode;
  /** A language that is left out gets the English. */
  readonly text?: { readonly en: ModeText; readonly 'zh-CN'?: ModeText };
  /** By kind: an emoji or a letter, a painter, or `null` for one that is not drawn. */
  readonly items?: Readonly<Record<string, string | ItemArt['paint'] | ItemArt | null>>;
  /** By the kind of a `moment` event: the colour of a burst of stars, or what `burst` gives. */
  readonly moments?: Readonly<Record<string, string | NonNullable<ModeArt['moments']>[string]>>;
  /** For a food that the mode has made into one of its pieces: that piece's kind, by whose name it is spoken of. */
  pieceOf?(food: Item): string | undefined;
  /** By the kind of a condition: the colour of a ring round the head, which runs down. */
  readonly conditions?: Readonly<Record<string, string>>;
  /** By the kind of a `moment` event. A vibration is milliseconds on, off, on and so on. */
  readonly sounds?: Readonly<Record<string, readonly Voice[]>>;
  readonly vibrations?: Readonly<Record<string, readonly number[]>>;
}

/** What `defineLook` gives. */
export interface ModeLook<Text = LookDefinition['text']>
  extends ModeArt,
    Pick<LookDefinition, 'sounds' | 'vibrations' | 'pieceOf'> {
  readonly mode: Mode;
  readonly text: Text;
  readonly isLook: true;
}

const functionNames = [
  'food',
  'sprites',
  'topSprites',
  'tint',
  'double',
  'shade',
  'pieceOf',
] as const;

const fieldNames = [
  ...[
    'mode',
    'text',
    'items',
    'foods',
    'moments',
    'conditions',
    'sounds',
    'vibrations',
    'withoutImpact',
  ],
  ...functionNames,
];

function symbolArt(symbol: string): ItemArt {
  return {
    glows: true,
    paint(pen, item, { game, colors, font }) {
      if (item.until !== undefined) gauge(pen, 0.66, leftOf(item, game), colors.ink, colors.panel);
      words(pen, symbol, { fill: colors.ink, rim: colors.panel, font, widest: 1.2 });
    },
  };
}

const starsOf = (color: string): ReturnType<typeof burst> =>
  burst({ radius: 2, ring: color }, (pen) => polygon(pen, color, star(0.3, 4)));

const mapValues = <In, Out>(
  record: Readonly<Record<string, In>> | undefined,
  map: (value: In, key: string) => Out,
): Record<string, Out> =>
  Object.fromEntries(Object.entries(record ?? {}).map(([key, value]) => [key, map(value, key)]));

function checkText(text: ModeText, { name, definition }: Mode): void {
  const { causes = {} } = text;
  checkFields(`a text of "${name}"`, text, ['name', 'hint', 'piecesHint', 'causes', 'pieces']);
  checkFields(`a cause of the mode "${name}"`, causes, definition.causes ?? []);
  for (const [cause, words] of Object.entries(causes))
    if (typeof words !== 'string')
      checkFields(`a text of "${cause}"`, words, ['you', 'it', 'story']);
}

/** Makes a mode's look, for the element's `looks` and those of `snake-arcade/canvas`. Throws an `OptionError` if it makes no sense. */
export function defineLook<const Definition extends LookDefinition>(
  definition: Definition,
): ModeLook<Definition extends { text: infer Text } ? Text : undefined> {
  checkFields('a field of a look', checkObject('a look', definition), fieldNames);
  const [mode] = checkModes([checkObject('the mode of a look', definition.mode) as Mode]);
  const { text, items, moments, conditions = {}, sprites, ...rest }: LookDefinition = definition;
  if (text) checkObject(`${mode.name}: text.en`, text.en);
  checkFields('a language', text ?? {}, ['en', 'zh-CN']);
  for (const words of Object.values(text ?? {})) checkText(words, mode);

  /** So that an error names the mode. */
  function guarded<Run extends (...values: never[]) => unknown>(name: string, run: Run): Run {
    if (typeof run !== 'function')
      throwInvalid({ code: 'wrongType', option: `${mode.name}: ${name}` }, 'a function', run);
    return ((...values) => {
      try {
        return run(...values);
      } catch (error) {
        throw error instanceof ModeError
          ? error
          : new ModeError(mode.name, `its look's ${name}`, error);
      }
    }) as Run;
  }
  const itemArt = (art: NonNullable<typeof items>[string], kind: string): ItemArt | null => {
    if (typeof art === 'string') return symbolArt(art);
    const whole = typeof art === 'function' ? { glows: true, paint: art } : art;
    return whole && { ...whole, paint: guarded(`items.${kind}`, whole.paint) };
  };
  const rings = Object.entries(conditions);
  const withRings: ModeArt['sprites'] = (context) =>
    rings
      .flatMap(([kind, color], index) =>
        atHeads(context, kind, 1.5, (pen, { left }) =>
          gauge(pen, 0.82 + index * 0.15, left, color, context.colors.panel),
        ),
      )
      .concat(sprites?.(context) ?? []);
  const art = { ...rest, sprites: rings.length > 0 ? withRings : sprites };
  const functions = functionNames.map((name) => [name, art[name] && guarded(name, art[name])]);
  return Object.freeze({
    ...art,
    ...Object.fromEntries(functions),
    mode,
    text,
    items: mapValues(items, itemArt),
    foods: mapValues(definition.foods, (paint, kind) => guarded(`foods.${kind}`, paint)),
    moments: mapValues(moments, (one, kind) =>
      typeof one === 'string' ? starsOf(one) : guarded(`moments.${kind}`, one),
    ),
    isLook: true,
  });
}

export function checkLooks(looks: readonly ModeLook[] | undefined): ModeLook[] {
  return checkList('looks', looks ?? [], 0, 100, (look, path) =>
    look?.isLook
      ? look
      : throwInvalid({ code: 'wrongType', option: path }, 'what defineLook gives', look),
  );
}
