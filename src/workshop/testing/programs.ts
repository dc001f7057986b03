import { runInThisContext } from 'node:vm';
import { afterEach } from 'vitest';
import { Program } from '../program.js';

let scripts = 0;

function evaluate(expression) {
  const address = `program-${++scripts}`;
  return { value: runInThisContext(`(${expression})`, { filename: address }), address };
}

export const programOf = (code) => new Program(code, evaluate);

/** A program's games seed it, and test files share their globals. */
export function restoreMathRandom() {
  const { random } = Math;
  afterEach(() => {
    Math.random = random;
  });
}
