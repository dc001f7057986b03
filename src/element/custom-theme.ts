import { checkName, throwInvalid } from '../engine/index.js';
import {
  loadTheme,
  type Palette,
  type Picture,
  standard,
  type Theme,
  type ThemeImages,
  type ThemeName,
  withImages,
} from '../render/index.js';
import { colorNames, type HostTheme } from './colors.js';

/** A host's own theme: colours, pictures or painters, laid over one of ours. */
export interface CustomTheme extends Partial<Omit<Theme, 'palette'>> {
  /** By default, `standard`. */
  readonly base?: ThemeName;
  readonly palette?: Partial<Palette>;
  /** Addresses, or pictures that are already loaded. */
  readonly images?: ThemeImages<string | Picture>;
}

const partNames = [
  ...Object.keys(standard),
  'base',
  'images',
  'foods',
  'skin',
  'tiled',
  'css',
  'backdrop',
  'tail',
];
const imageNames = ['head', 'body', 'corner', 'tail', 'food', 'foods', 'wall', 'backdrop'];

async function loadPicture(name: string, source: string | Picture): Promise<Picture> {
  if (typeof source !== 'string') return source;
  const image = Object.assign(new Image(), { src: source });
  await image.decode().catch(() => {
    throw new Error(`the theme's ${name} image could not be loaded from ${source.slice(0, 200)}`);
  });
  return image;
}

type Report = (error: unknown) => void;

/** One that fails is reported and left out. */
async function loadPictures(sources: object, report: Report): Promise<Record<string, Picture>> {
  const loaded = await Promise.all(
    Object.entries(sources).map(async ([name, source]) => [
      name,
      source && (await loadPicture(name, source).catch(report)),
    ]),
  );
  return Object.fromEntries(loaded.filter(([, picture]) => picture));
}

/** The entries for which `check` does not throw. What it throws for the others is reported. */
function validEntries<T extends object>(
  parts: T | undefined,
  check: (name: string, value: unknown) => void,
  report: Report,
): T {
  const entries = Object.entries(parts ?? {}).filter(([name, value]) => {
    if (value === undefined) return false;
    try {
      check(name, value);
      return true;
    } catch (error) {
      report(error);
      return false;
    }
  });
  return Object.fromEntries(entries) as T;
}

function checkColor(name: string, value: unknown): void {
  checkName('a colour of a theme', name, colorNames);
  if (CSS.supports('color', `${value}`)) return;
  throwInvalid({ code: 'wrongType', option: name }, 'a CSS colour', value, `the theme's ${name}`);
}

type Painter = (...parameters: unknown[]) => void;

/** A painter that throws is reported once, and from then on `fallback` paints in its place. */
function withFallback(
  name: string,
  paint: Painter,
  fallback: Painter | undefined,
  report: Report,
): Painter {
  let hasFailed = false;
  return (...parameters) => {
    try {
      if (!hasFailed) paint(...parameters);
    } catch (error) {
      hasFailed = true;
      report(new Error(`the theme's ${name} could not be painted: ${(error as Error).message}`));
    }
    if (hasFailed) fallback?.(...parameters);
  };
}

/** Whatever fails is reported, and the base theme paints that part instead. */
export async function loadCustomTheme(custom: CustomTheme, report: Report): Promise<HostTheme> {
  const checkPart = (name: string): void => checkName('a part of a theme', name, partNames);
  const {
    base: baseName = 'standard',
    images = {},
    ...own
  } = validEntries(custom, checkPart, report);
  const palette = validEntries(own.palette, checkColor, report);
  const dark = validEntries(own.dark, checkColor, report);
  const base = await loadTheme(baseName);
  const checkImage = (name: string): void => checkName('an image of a theme', name, imageNames);
  const { foods: foodImages = {}, ...partImages } = validEntries(images, checkImage, report);
  const [pictures, foodPictures] = await Promise.all(
    [partImages, foodImages].map((sources) => loadPictures(sources, report)),
  );
  const painted = withImages(base, { ...pictures, foods: foodPictures });
  const foodPainters = Object.entries(own.foods ?? {}).map(([kind, paint]) => [
    kind,
    withFallback(`foods.${kind}`, paint as Painter, painted.food as Painter, report),
  ]);
  // It is shown as the host has painted it.
  const hasOwnBody = own.body !== undefined || images.body !== undefined;
  const theme: Theme = {
    ...painted,
    ...(own.body && { takesSkins: false }),
    ...own,
    foods: { ...painted.foods, ...Object.fromEntries(foodPainters) },
    palette: { ...base.palette, ...(hasOwnBody && { shade: 'transparent' }), ...palette },
    dark: { ...base.dark, ...palette, ...dark },
    css: (base.css ?? '') + (own.css ?? ''),
  };
  const parts = Object.entries(theme).map(([name, part]) => [
    name,
    typeof part === 'function' ? withFallback(name, part, Reflect.get(base, name), report) : part,
  ]);
  return {
    ...Object.fromEntries(parts),
    chosen: { light: palette, dark: { ...palette, ...dark } },
  };
}

const ids = new WeakMap<object, number>();
let lastId = 0;

/**
 * Equal for themes that paint alike, since a framework may pass a new object on every render.
 * Data counts by its content. A painter or a picture counts as itself, whatever its source says.
 */
export function keyOfTheme(theme: CustomTheme | string): string {
  return JSON.stringify(theme, (_, value) => {
    const isData = Object(value) !== value || Object.getPrototypeOf(value) === Object.prototype;
    if (isData) return value;
    if (!ids.has(value)) ids.set(value, ++lastId);
    return ids.get(value);
  });
}
