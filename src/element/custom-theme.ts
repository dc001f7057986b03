import { oneOf, refuse } from '../engine/index.js';
import { type Picture, type ThemeImages, withImages } from '../render/image-theme.js';
import { loadTheme, type Palette, standard, type Theme, type ThemeName } from '../render/index.js';
import { colorNames } from './colors.js';

/** A host's own theme: colours, pictures or painters, laid over one of ours. */
export interface CustomTheme extends Partial<Omit<Theme, 'palette'>> {
  /** By default, `standard`. */
  readonly base?: ThemeName;
  readonly palette?: Partial<Palette>;
  /** Addresses, or pictures that are already loaded. */
  readonly images?: ThemeImages<string | Picture>;
}

const partNames = [...Object.keys(standard), 'base', 'images', 'tiled', 'css', 'backdrop', 'tail'];
const imageNames = ['head', 'body', 'corner', 'tail', 'food', 'wall', 'backdrop'];

async function loadPicture(name: string, source: string | Picture): Promise<Picture> {
  oneOf('an image of a theme', name, imageNames);
  if (typeof source !== 'string') return source;
  const image = Object.assign(new Image(), { src: source });
  await image.decode().catch(() => {
    throw new Error(`the theme's ${name} image could not be loaded from ${source.slice(0, 200)}`);
  });
  return image;
}

/** The entries that pass `check`. What it throws for the others is reported. */
function sifted<T extends object>(
  parts: T | undefined,
  check: (name: string, value: unknown) => unknown,
  report: (error: unknown) => void,
): T {
  const passes = ([name, value]: [string, unknown]): boolean => {
    try {
      return value !== undefined && Boolean(check(name, value));
    } catch (error) {
      report(error);
      return false;
    }
  };
  return Object.fromEntries(Object.entries(parts ?? {}).filter(passes)) as T;
}

const checkColor = (name: string, value: unknown): unknown =>
  oneOf('a colour of a theme', name, colorNames as string[]) &&
  (CSS.supports('color', `${value}`) || refuse(`the theme's ${name}`, 'a CSS colour', value));

/** Whatever fails is reported, and the base theme paints that part instead. */
export async function loadCustomTheme(
  custom: CustomTheme,
  report: (error: unknown) => void,
): Promise<Theme> {
  const {
    base: baseName = 'standard',
    images = {},
    ...own
  } = sifted(custom, (name) => oneOf('a part of a theme', name, partNames), report);
  const [palette, dark] = [own.palette, own.dark].map((colors) =>
    sifted(colors, checkColor, report),
  );
  const base = await loadTheme(baseName);
  const pictures = await Promise.all(
    Object.entries(images).map(async ([name, source]) => [
      name,
      source && (await loadPicture(name, source).catch(report)),
    ]),
  );
  const theme: Theme = {
    ...withImages(base, Object.fromEntries(pictures)),
    ...own,
    palette: { ...base.palette, ...palette },
    dark: { ...base.dark, ...palette, ...dark },
    css: (base.css ?? '') + (own.css ?? ''),
  };
  const guarded = Object.entries(theme).map(([name, paint]) => {
    if (typeof paint !== 'function') return [name, paint];
    let hasFailed = false;
    const paintOrFallBack = (...parameters: unknown[]): void => {
      try {
        if (!hasFailed) paint(...parameters);
      } catch (error) {
        hasFailed = true;
        report(new Error(`the theme's ${name} could not be painted: ${(error as Error).message}`));
      }
      if (hasFailed) Reflect.get(base, name)?.(...parameters);
    };
    return [name, paintOrFallBack];
  });
  return Object.fromEntries(guarded);
}
