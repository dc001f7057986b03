// The workshop's texts, and a program's problems in plain words.
import { html } from 'lit';
import { fill } from '../../text/index.js';
import { workshop as en } from '../../text/workshop-en.js';
import { workshop as zh } from '../../text/workshop-zh.js';
import type { Problem } from '../../workshop/problem.js';
import type { Site } from '../context.js';

export type WorkshopTexts = typeof en;

export const workshopTexts = ({ language }: Pick<Site, 'language'>): WorkshopTexts =>
  language === 'en' ? en : zh;

/** Shows what stands between backticks as code. */
export const withCode = (text: string): unknown[] =>
  text
    .split('`')
    .map((part, index) => (index % 2 ? html`<code translate="no">${part}</code>` : part));

/** The common mistakes, as the engine, Chromium, Firefox and WebKit word them. The first match counts, and its group is the name. */
const mistakes: readonly [keyof WorkshopTexts, RegExp][] = [
  ['needsSnake', /^(\w+) needs one of the game's snakes/],
  ['needsWinners', /^end needs a list of the game's snakes, of which there are (\d+)/],
  ['needsCell', /^(\w+) needs a cell/],
  ['needsNumber', /^(\w+): \w+ must be a whole number/],
  ['needsWord', /(\w+) must be a word of up to/],
  ['needsEnglish', /text\.en must be an object/],
  ['cellRefused', /^(\w+): the cell x /],
  ['wrongValue', /^((?:\w+: )?[\w.]+) must be .*, not /],
  ['wideSign', /Unexpected character '([\u2018-\u201d\u3000-\u303f\uff00-\uffef])/],
  ['openQuote', /Unterminated (?:string|template)/],
  ['compares', /Assigning to rvalue/],
  ['strayReturn', /'return' outside of function/],
  ['declaredTwice', /Identifier '(.+)' has already been declared/],
  [
    'sandboxed',
    /\b(window|document|localStorage|sessionStorage|alert|prompt|postMessage|Worker)(?: is not defined|$)/,
  ],
  ['noNetwork', /Failed to fetch|NetworkError|^Load failed/],
  ['notDefined', /^(\S+) is not defined|^Can't find variable: (\S+)|undeclared variable (\S+)/],
  ['tooEarly', /access (?:lexical declaration )?'(.+)' before initialization/],
  ['constant', /Assignment to constant|assignment to const|assign to readonly/],
  ['readOnly', /only a getter|getter-only|read.only|not extensible/],
  ['notFunction', /^(?:\(0\s*,\s*)?([^\s()]+)\)? is not a function/],
  ['tooDeep', /call stack size|too much recursion/],
  [
    'noField',
    /of (?:undefined|null) \((?:reading|setting) '(.+)'\)|access property "(.+?)"|not an object \(evaluating '.*\.(\w+)'/,
  ],
  ['noValue', /Cannot destructure|is undefined$|not iterable|not an object/],
];

export interface Explanation {
  readonly plain: string;
  /** What the browser or the engine said, if the plain words do not hold it. */
  readonly original: string;
}

/** Some mistakes show only in the line itself. */
function mistakeIn(
  source: string,
  { code, detail }: Problem,
  mistake: string | undefined,
): keyof WorkshopTexts | undefined {
  if (code === 'nonsense' && detail === 'undefined') return 'noReturn';
  if (code === 'syntax' && !mistake && /^\s*function\s+\w+\(game\b/.test(source))
    return 'hookAsFunction';
  if (mistake === 'noField' && /\bgame\.state\./.test(source)) return 'noState';
  if (
    ['constant', 'readOnly'].includes(mistake ?? '') &&
    /\bif\s*\([^)]*[^=!<>]=[^=>]/.test(source)
  )
    return 'compares';
  return undefined;
}

/** `source` is the text of the problem's line. */
export function explain(problem: Problem, text: WorkshopTexts, source = ''): Explanation {
  const { code, line, detail = '', meant } = problem;
  const isThrown = ['threw', 'syntax', 'refused'].includes(code);
  const [mistake, pattern] = (isThrown && mistakes.find(([, one]) => one.test(detail))) || [];
  const name = pattern?.exec(detail)?.slice(1).find(Boolean) ?? detail;
  const words = meant
    ? fill(text.misspelt, { written: name, meant })
    : fill(text[mistakeIn(source, problem, mistake) ?? mistake ?? code], { name });
  return {
    plain: line ? fill(text.atLine, { line, problem: words }) : words,
    original: isThrown ? detail : '',
  };
}
