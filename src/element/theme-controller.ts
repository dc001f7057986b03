import { Task } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import {
  applyOutfit,
  applySkins,
  loadTheme,
  type Outfit,
  standard,
  type Theme,
} from '../render/index.js';
import { type CustomTheme, keyOfTheme, loadCustomTheme } from './custom-theme.js';
import { messageOf } from './events.js';
import type { SnakeGameProps } from './properties.js';
import { readList } from './setup.js';

interface Wanted extends Outfit {
  readonly theme: CustomTheme | string;
  readonly skins: SnakeGameProps['skins'];
}

/** Loads the theme that is asked for. The last one stays until the new one has come. */
export class ThemeController {
  readonly #task: Task<unknown[], Theme>;
  readonly #wanted: () => Wanted;
  /** A page that passes new painters on every render still hears of each fault only once. */
  readonly #reported = new Set<string>();

  constructor(
    host: ReactiveControllerHost,
    wanted: () => Wanted,
    onError: (error: unknown) => void,
  ) {
    const reportOnce = (error: unknown): void => {
      if (this.#reported.has(messageOf(error))) return;
      this.#reported.add(messageOf(error));
      onError(error);
    };
    this.#wanted = wanted;
    this.#task = new Task(host, {
      args: (): unknown[] => {
        const { theme, skin, fruit, skins } = wanted();
        return [keyOfTheme(theme), skin, fruit, `${skins}`];
      },
      task: async () => {
        const { theme, skin, fruit, skins } = wanted();
        const isCustom = typeof theme === 'object';
        if (!isCustom) this.#reported.clear();
        let loaded = await (isCustom ? loadCustomTheme(theme, reportOnce) : loadTheme(theme));
        // One by one, so that a bad name costs only its own part.
        for (const part of [{ skin }, { fruit }])
          loaded = (await applyOutfit(loaded, part).catch(reportOnce)) ?? loaded;
        const ifKnown = (name: Outfit['skin']): Promise<Outfit['skin']> =>
          applySkins(loaded, [name]).then(
            () => name,
            (error) => void reportOnce(error),
          );
        const known = await Promise.all(readList('skins', skins, reportOnce).map(ifKnown));
        return applySkins(loaded, known);
      },
      onError: reportOnce,
    });
  }

  /** `standard` is always there, and stands in for a theme that is on its way or has failed. */
  get theme(): Theme {
    return this.#wantsDefault ? standard : (this.#task.value ?? standard);
  }

  /** Whether the first theme is still on its way. */
  get isLoading(): boolean {
    return !this.#wantsDefault && !this.#task.value && !this.#task.error;
  }

  get #wantsDefault(): boolean {
    const { theme, skin, fruit, skins } = this.#wanted();
    return theme === 'standard' && !skin && !fruit && !skins;
  }
}
