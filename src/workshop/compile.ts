// Turns a module in JavaScript or TypeScript into a function's body, with every line where it was.
import { tsPlugin } from '@sveltejs/acorn-typescript';
import { type AnyNode, type ForStatement, type Node, type Options, Parser, parse } from 'acorn';
import { findNodeAfter, simple } from 'acorn-walk';
import { transform } from 'sucrase';
import { ProgramError } from './problem.js';

/** The name by which compiled code calls `TimeLimit.tick`. */
export const TICK = '__tick';

const parsing: Options = { ecmaVersion: 'latest', sourceType: 'module', locations: true };

interface Insertion {
  readonly at: number;
  readonly text: string;
}

/** What the parsers throw. */
interface ParseError extends SyntaxError {
  readonly pos?: number;
  readonly loc?: { readonly line: number };
}

function parsed<T>(source: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { message, pos = 0, loc } = error as ParseError;
    const written = source.trimEnd();
    if (pos >= written.length) throw new ProgramError('unclosed', written.split('\n').length);
    throw new ProgramError('syntax', loc?.line, message.replace(/ \(\d+:\d+\)$/, ''));
  }
}

function withoutTypes(source: string): string {
  try {
    return transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true })
      .code;
  } catch (error) {
    // Sucrase puts any mistake inside an arrow function at its arrow. Acorn throws for the true place.
    Parser.extend(tsPlugin()).parse(source, parsing);
    throw error;
  }
}

const namesIn = (expression: AnyNode): string[] => {
  const names: string[] = [];
  simple(expression, { Identifier: ({ name }) => names.push(name) });
  return names;
};

/** Such as `for (let i = 0; i < n; i++)`, with no call in it and nothing else that changes `i` or `n`. */
function isPlainCount({ test, update, body }: ForStatement): boolean {
  if (update?.type !== 'UpdateExpression' || update.operator !== '++') return false;
  if (test?.type !== 'BinaryExpression' || !test.operator.startsWith('<')) return false;
  const { argument: counter } = update;
  if (counter.type !== 'Identifier' || test.left.type !== 'Identifier') return false;
  const tested = namesIn(test);
  if (counter.name !== test.left.name || tested.includes('Infinity')) return false;
  const isTested = (target: AnyNode): boolean =>
    target.type === 'MemberExpression'
      ? isTested(target.object)
      : target.type !== 'Identifier' || tested.includes(target.name);
  const mayGoOn = (_: string, found: Node): boolean => {
    const node = found as AnyNode;
    if (node.type === 'UpdateExpression') return isTested(node.argument);
    if (node.type === 'AssignmentExpression') return isTested(node.left);
    return /^(Call|New|Await)Expression$|^(For|While|DoWhile)/.test(node.type);
  };
  return findNodeAfter(body, body.start, mayGoOn) === undefined;
}

/** A tick in each loop and each function, since recursion can be as endless as a loop. */
function ticksFor(program: Node): Insertion[] {
  const insertions: Insertion[] = [];
  const around = ({ start, end }: Node, before: string, after: string): void => {
    // The walk goes from the inside out. Where two bodies end together, the inner one closes first.
    insertions.unshift({ at: start, text: before });
    insertions.push({ at: end, text: after });
  };
  const loop = ({ body, loc }: Node & { body: Node }): void =>
    around(body, `{${TICK}(${loc?.start.line},true);`, '}');
  simple(program, {
    WhileStatement: loop,
    DoWhileStatement: loop,
    // It ends by itself, and a call in it would make it several times as slow.
    ForStatement: (node) => isPlainCount(node) || loop(node),
    ForInStatement: loop,
    ForOfStatement: loop,
    Function({ body, loc }) {
      const tick = `${TICK}(${loc?.start.line},false)`;
      if (body.type === 'BlockStatement')
        insertions.unshift({ at: body.start + 1, text: `${tick};` });
      else around(body, `(${tick},`, ')');
    },
  });
  return insertions.sort((a, b) => a.at - b.at);
}

/** The result uses `exports`, `require` and `TICK`. Throws a `ProgramError` for a syntax error. */
export function compile(code: string): string {
  const source = code.replace(/^#!/, '//');
  const script = parsed(source, () => withoutTypes(source));
  // Sucrase lets some mistakes through, such as a name that is declared twice.
  const program = parsed(script, () => parse(script, parsing));
  let compiled = '';
  let copied = 0;
  for (const { at, text } of ticksFor(program)) {
    compiled += script.slice(copied, at) + text;
    copied = at;
  }
  return compiled + script.slice(copied);
}
