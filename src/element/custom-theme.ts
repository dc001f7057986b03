import { oneOf } from '../engine/index.js';
import { type Picture, type ThemeImages, withImages } from '../view/image-theme.js';
import { loadTheme, type Palette, type Theme, type ThemeName } from '../view/index.js';

/** A host's own theme: colours, pictures or painters, laid over one of ours. */
export interface CustomTheme extends Partial<Omit<Theme, 'palette'>> {
  /** By default, `standard`. */
  readonly base?: ThemeName;
  readonly palette?: Partial<Palette>;
  /** Addresses, or pictures that are already loaded. */
  readonly images?: ThemeImages<string | Picture>;
}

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

/** Whatever fails is reported, and the base theme paints that part instead. */
export async function loadCustomTheme(
  custom: CustomTheme,
  report: (error: unknown) => void,
): Promise<Theme> {
  const { base: baseName = 'standard', images = {}, ...own } = custom;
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
    palette: { ...base.palette, ...own.palette },
    dark: { ...base.dark, ...own.palette, ...own.dark },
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
