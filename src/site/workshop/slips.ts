// Mistakes that JavaScript runs without a word: a misspelt field, and `=` in place of `===`.
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { likelyMeant } from '../../workshop/spelling.js';
import { botGame, hooks, modeGame, snake } from './names.js';

export interface Slip {
  readonly line: number;
  readonly written: string;
  readonly meant: string;
}

const MAX_SLIPS = 3;
/** Any short name is one letter from another. */
const MIN_LENGTH = 4;

const itemFields = ['kind', 'isSolid', 'lifetime', 'points', 'growth'];
const ourNames = [...itemFields, ...[botGame, modeGame, snake, hooks].flatMap(Object.keys)];

/** A misspelt call throws by itself, so only fields are looked at. */
export function findSlips(code: string): Slip[] {
  const slips: Slip[] = [];
  const add = (at: number, written: string, meant: string | undefined): void => {
    if (meant && slips.length < MAX_SLIPS)
      slips.push({ line: code.slice(0, at).split('\n').length, written, meant });
  };
  const snakeNames = [...code.matchAll(/(\w+)\s*=\s*game\.snakes\[[^\]]*\]\s*[;\n]/g)].map(
    ([, name]) => name,
  );
  const isSnake = (owner: string): boolean =>
    snakeNames.includes(owner) || /^game\.snakes\[[^\]]*\]$/.test(owner);
  const defined = new Set<string>();
  const read: { at: number; name: string; owner: string }[] = [];
  const cursor = typescriptLanguage.parser.parse(code).cursor();
  while (cursor.next()) {
    const { node, from, to } = cursor;
    const name = code.slice(from, to);
    const { parent } = node;
    if (
      node.name === 'Equals' &&
      parent?.matchContext(['IfStatement', 'ParenthesizedExpression'])
    ) {
      add(from, '=', '===');
    } else if (node.name === 'PropertyDefinition') {
      defined.add(name);
      const isOurs = /\bgame\.\w+\([^()]*$/.test(code.slice(Math.max(0, from - 200), from));
      if (isOurs && !itemFields.includes(name)) add(from, name, likelyMeant(name, itemFields));
    } else if (node.name === 'PropertyName' && parent?.name === 'MemberExpression') {
      if (parent.nextSibling?.name === 'Equals') defined.add(name);
      else if (parent.nextSibling?.name !== 'ArgList')
        read.push({ at: from, name, owner: code.slice(parent.from, from) });
    }
  }
  for (const { at, name, owner } of read) {
    if (['x', 'y'].includes(name) && isSnake(owner.slice(0, -1))) add(at, name, `head.${name}`);
    if (name.length < MIN_LENGTH || defined.has(name) || ourNames.includes(name)) continue;
    add(at, name, likelyMeant(name, [...ourNames, ...defined]));
  }
  return slips.sort((a, b) => a.line - b.line);
}
