// A replay holds only its modes' names, so the page needs their code, and what that imports.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { loaderFor } from '../modules.js';

/** The address at which `watch` serves the built package. */
export const ENGINE_FOLDER = '/package/';

/** The entries that a mode and its look are written with, and what the script calls them. */
const ENTRIES = new Map([
  ['snake-arcade', 'snakeArcade'],
  ['snake-arcade/canvas', 'snakeArcadeCanvas'],
]);

/** An ES module that exports the `modes` and the `looks` of these files. Each file becomes a CommonJS function. */
export async function modesScript(files: readonly string[]): Promise<string> {
  if (files.length === 0) return 'export const modes = [], looks = [];';
  const paths = files.map((file) => resolve(file));
  const loader = await loaderFor(paths[0]);
  const definitions: string[] = [];
  /** Its place in `paths`, which grows as imports are found. */
  const numberOf = (id: string, importer: string): number => {
    const url = loader.esmResolve(id, pathToFileURL(importer).href);
    if (!url.startsWith('file:'))
      throw new Error(`${importer} imports ${id}, which no browser has`);
    const path = fileURLToPath(url);
    return paths.includes(path) ? paths.indexOf(path) : paths.push(path) - 1;
  };
  for (const filename of paths) {
    const source = readFileSync(filename, 'utf8');
    const code = filename.endsWith('.json')
      ? `module.exports = ${source};`
      : loader.transform({ source, filename, ts: /\.[cm]?tsx?$/.test(filename) });
    const linked = code.replace(
      /\brequire\((["'])(.+?)\1\)/g,
      (_call, _quote, id) => ENTRIES.get(id) ?? `loadModule(${numberOf(id, filename)})`,
    );
    definitions.push(`(module, exports) => {\n${linked}\n}`);
  }
  return `import * as snakeArcade from '${ENGINE_FOLDER}engine.js';
import * as snakeArcadeCanvas from '${ENGINE_FOLDER}canvas.js';
const definitions = [${definitions.join(',\n')}];
const modules = [];
function loadModule(number) {
  if (!modules[number]) {
    modules[number] = { exports: {} };
    definitions[number](modules[number], modules[number].exports);
  }
  return modules[number].exports;
}
const files = [${[...files.keys()]}].map(loadModule);
export const modes = files.map((exports) => exports.default ?? exports).map((one) => one.mode ?? one);
export const looks = files.flatMap(Object.values).filter((one) => one?.isLook);`;
}
