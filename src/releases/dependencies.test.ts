import { readFileSync } from 'node:fs';
import { satisfies } from 'semver';
import { expect, test } from 'vitest';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

test.each(['.', 'server'])(
  'by its own word, each library of %s runs on each Node.js that we name',
  (folder) => {
    const versions = read(`${folder}/package.json`).engines.node.match(/\d+\.\d+\.\d+/g);
    const unfit = Object.entries(read(`${folder}/package-lock.json`).packages).filter(
      ([, { engines, optional }]) =>
        !optional && !versions.every((version) => satisfies(version, engines?.node ?? '*')),
    );
    expect([
      versions.length,
      unfit.map(([name, { engines }]) => `${name}: ${engines.node}`),
    ]).toEqual([3, []]);
  },
);
