import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInModes } from './index.js';

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`.replaceAll('\\', '/'))
    .filter((file) => /(?<!\.test)\.ts$/.test(file) && !file.includes('/testing/'));

const withoutComments = (file) =>
  readFileSync(file, 'utf8').replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');

test('the built-in modes use nothing of the engine that an outsider has not got', () => {
  const open = /^\.\.\/(mode|mode-game|types|options|geometry|errors|random)\.js$|^\.\//;
  const imports = sourcesIn('src/engine/modes').flatMap((file) =>
    [...withoutComments(file).matchAll(/from '(.*)'/g)].map(([, path]) => path),
  );
  expect(imports.length).toBeGreaterThan(50);
  expect(imports.filter((path) => !open.test(path))).toEqual([]);
});

test('nothing but its rule, its look and the content that is made of it names a mode', () => {
  // The arena is also an address, a kind of challenge and a kind of room.
  const ofObjective = ['goal', 'timeLimitMs', 'escapeAfter', 'exit', 'arena'];
  const names = Object.values(builtInModes)
    .flatMap(({ name, definition: { causes = [], pieces = [] } }) => [
      name,
      ...causes,
      ...pieces.map(({ kind }) => kind),
    ])
    .filter((name) => !ofObjective.includes(name));
  const asText = new RegExp(`'(${names.join('|')})'`);
  const asOption = new RegExp(
    `\\b(rules|options|level)\\.(${Object.keys(builtInModes)
      .filter((name) => names.includes(name))
      .join('|')})\\b`,
  );
  const mayName = /^src\/(engine\/modes|looks|boards|site\/rewards|releases)\//;
  const found = [...sourcesIn('src'), ...sourcesIn('server/src')]
    .filter((file) => !mayName.test(file))
    .flatMap((file) => {
      const code = withoutComments(file);
      const [name] = asText.exec(code) ?? asOption.exec(code) ?? [];
      return name ? `${file} ${name}` : [];
    });
  expect(found.sort()).toEqual([
    // These words mean something else there: a bot that never eats, an icon, a keyboard's key and a skin's mark.
    "src/element/templates/pad.ts 'arrow'",
    // `game.bonus` is a released name for one of the `items`.
    "src/engine/game.ts 'bonus'",
    "src/engine/types.ts 'bonus'",
    "src/engine/view.ts 'bonus'",
    "src/input/keyboard.ts 'key'",
    "src/render/body.ts 'mark'",
    "src/render/rivals.ts 'mark'",
    "src/tournament/job.ts 'starved'",
    "src/tournament/referee.ts 'starved'",
    "src/tournament/tournament.ts 'starved'",
  ]);
});
