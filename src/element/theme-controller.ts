import { Task } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import { loadTheme, standard, type Theme } from '../render/index.js';
import { type CustomTheme, keyOfTheme, loadCustomTheme } from './custom-theme.js';
import { messageOf } from './events.js';

/** Loads the theme that is asked for. The last one stays until the new one has come. */
export class ThemeController {
  readonly #task: Task<[string], Theme>;
  readonly #wanted: () => CustomTheme | string;
  /** A page that passes new painters on every render still hears of each fault only once. */
  readonly #reported = new Set<string>();

  constructor(
    host: ReactiveControllerHost,
    wanted: () => CustomTheme | string,
    onError: (error: unknown) => void,
  ) {
    const reportOnce = (error: unknown): void => {
      if (this.#reported.has(messageOf(error))) return;
      this.#reported.add(messageOf(error));
      onError(error);
    };
    this.#wanted = wanted;
    this.#task = new Task(host, {
      args: (): [string] => [keyOfTheme(wanted())],
      task: () => {
        const theme = wanted();
        if (typeof theme === 'object') return loadCustomTheme(theme, reportOnce);
        this.#reported.clear();
        return loadTheme(theme);
      },
      onError: reportOnce,
    });
  }

  /** `standard` is always there, and stands in for a theme that is on its way or has failed. */
  get theme(): Theme {
    return this.#wanted() === 'standard' ? standard : (this.#task.value ?? standard);
  }

  /** Whether the first theme is still on its way. */
  get isLoading(): boolean {
    return this.#wanted() !== 'standard' && !this.#task.value && !this.#task.error;
  }
}
