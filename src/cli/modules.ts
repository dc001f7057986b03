// The user's own files: bots and modes, in JavaScript or TypeScript.
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Jiti } from 'jiti';
import { builtInNames, checkModes, type Mode, OptionError } from '../engine/index.js';

/** So that a file from the workshop runs in any folder, with no package installed beside it. They lie beside the built command. */
const ownEntries = Object.fromEntries(
  Object.entries({
    'snake-arcade': 'engine',
    'snake-arcade/bot': 'bot',
    'snake-arcade/canvas': 'canvas',
    'snake-arcade/check': 'check',
    'snake-arcade/env': 'env',
    'snake-arcade/replay': 'replay',
  }).map(([name, entry]) => [name, join(dirname(fileURLToPath(import.meta.url)), `${entry}.js`)]),
);

export async function loaderFor(file: string): Promise<Jiti> {
  const { createJiti } = await import('jiti');
  // Its interop wraps each module in a proxy, which would slow every call between a bot's files.
  return createJiti(file, { interopDefault: false, fsCache: false, alias: ownEntries });
}

export async function importDefault(file: string): Promise<unknown> {
  return (await loaderFor(file)).import(file, { default: true });
}

export function importModes(files: readonly string[] = []): Promise<Mode[]> {
  const importOne = async (file: string): Promise<Mode> => {
    if (builtInNames.includes(file))
      throw new Error(
        `--mode takes a file. A built-in mode is an option: --options '{"${file}":true}'`,
      );
    try {
      const exported = (await importDefault(resolve(file))) as Mode & { mode?: Mode };
      // A look stands for its mode.
      const mode = exported?.mode ?? exported;
      if (!mode?.definition)
        throw new Error('its default export must be what defineMode or defineLook gives');
      return checkModes([mode])[0];
    } catch (error) {
      throw new Error(`${file}: ${(error as Error).message.split('\n')[0]}`);
    }
  };
  return Promise.all(files.map(importOne));
}

/** An error's message, with the option that helps if a file needs a mode. */
export function withModeHint({ message, cause }: Error): string {
  const lacksMode = cause instanceof OptionError && cause.code === 'missingMode';
  return lacksMode ? `${message}. Give its file with --mode` : message;
}
