// Completes our names. It goes by what things are usually called, and knows no types.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { directions } from '../../engine/index.js';
import type { Language } from '../../text/index.js';
import { botGame, botMethods, cell, hooks, modeGame, type Names, snake } from './names.js';

const SNAKE = /(?:\b(?:me|snake|rival|other|enemy)|snakes\[[^\]]*\])\??\.\w*$/i;
const CELL = /(?:\b(?:head|cell|food|next|start|item|from|to)|food\[[^\]]*\])\??\.\w*$/i;

const plain = (type: string, ...labels: string[]): Completion[] =>
  labels.map((label) => ({ label, type }));

export function completeOurNames(
  context: CompletionContext,
  isMode: boolean,
  language: Language,
): CompletionResult | null {
  const { name: node } = syntaxTree(context.state).resolveInner(context.pos, -1);
  const word = context.matchBefore(/\w*/) as { from: number; text: string };
  const offer = (options: Completion[]): CompletionResult => ({
    from: word.from,
    options,
    validFor: /^\w*$/,
  });
  const described = (names: Names): Completion[] =>
    Object.entries(names).map(([label, { parameters, meaning }]) => ({
      label,
      type: parameters === undefined ? 'property' : 'method',
      detail: parameters === undefined ? '' : `(${parameters})`,
      info: meaning[language],
    }));

  if (node.includes('Comment')) return null;
  if (node === 'String') {
    const isOpening = !isMode && word.text !== '' && context.matchBefore(/['"]\w+/);
    return isOpening ? offer(plain('text', ...directions)) : null;
  }
  if (context.matchBefore(/\bgame\.\w*/)) return offer(described(isMode ? modeGame : botGame));
  if (context.matchBefore(SNAKE)) return offer(described(snake));
  if (context.matchBefore(CELL)) return offer(described(cell));
  if (context.matchBefore(/\bconsole\.\w*/)) return offer(plain('method', 'log'));
  if (context.matchBefore(/\bMath\.\w*/))
    return offer(plain('method', 'abs', 'min', 'max', 'floor', 'random'));
  if (context.matchBefore(/\.\w*/) || (word.text === '' && !context.explicit)) return null;
  if (node === 'PropertyDefinition') return offer(described(isMode ? hooks : botMethods));
  return offer(plain('variable', 'console', 'Math', 'Infinity'));
}
