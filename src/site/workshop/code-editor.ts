import { acceptCompletion, autocompletion, type CompletionContext } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import {
  javascriptLanguage,
  localCompletionSource,
  typescriptLanguage,
} from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { MAX_CODE_LENGTH } from '../../formats/program.js';
import type { Site } from '../context.js';
import { completeOurNames } from './completion.js';
import { workshopTexts } from './words.js';

/** `workshop.css` colours these, for light and dark. */
const highlighting = HighlightStyle.define([
  { tag: tags.keyword, class: 'code-keyword' },
  { tag: tags.string, class: 'code-string' },
  { tag: [tags.number, tags.bool, tags.null], class: 'code-number' },
  { tag: tags.comment, class: 'code-comment' },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.typeName],
    class: 'code-call',
  },
]);

function errorsIn(language: typeof javascriptLanguage, code: string): number {
  let errors = 0;
  const cursor = language.parser.parse(code).cursor();
  while (cursor.next()) if (cursor.type.isError) errors++;
  return errors;
}

export const isTypeScript = (code: string): boolean =>
  errorsIn(typescriptLanguage, code) < errorsIn(javascriptLanguage, code);

interface Listener {
  isMode(): boolean;
  onEdit(): void;
  onTooLong(): void;
  onRun(): void;
}

export class CodeEditor {
  readonly #view: EditorView;
  readonly #site: Site;
  readonly #labels = new Compartment();
  #language: string;
  #isLoading = false;

  constructor(site: Site, code: string, listener: Listener) {
    this.#site = site;
    this.#language = site.language;
    const run = (): boolean => {
      listener.onRun();
      return true;
    };
    const ours = (context: CompletionContext) =>
      completeOurNames(context, listener.isMode(), site.language);
    this.#view = new EditorView({
      doc: code,
      extensions: [
        lineNumbers(),
        highlightActiveLineGutter(),
        history(),
        indentOnInput(),
        bracketMatching(),
        EditorView.lineWrapping,
        typescriptLanguage,
        syntaxHighlighting(highlighting),
        autocompletion({ override: [ours, localCompletionSource], icons: false }),
        keymap.of([
          { key: 'Mod-Enter', run },
          { key: 'Tab', run: acceptCompletion },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        this.#labels.of(this.#labelsNow()),
        EditorState.changeFilter.of(({ newDoc }) => {
          if (newDoc.length > MAX_CODE_LENGTH) listener.onTooLong();
          return newDoc.length <= MAX_CODE_LENGTH;
        }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (docChanged && !this.#isLoading) listener.onEdit();
        }),
      ],
    });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** As if it were typed, so it can be undone. */
  replace(code: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
    this.markLine(undefined, '');
  }

  /** Shows code that is stored already, or need not be. */
  load(code: string): void {
    this.#isLoading = true;
    this.replace(code);
    this.#isLoading = false;
  }

  /** With no line, takes the mark away. */
  markLine(number: number | undefined, message: string): void {
    const { state } = this.#view;
    const line = number ? state.doc.line(Math.min(number, state.doc.lines)) : undefined;
    const from = line ? line.to - line.text.trimStart().length : 0;
    const marks = line ? [{ from, to: line.to, severity: 'error' as const, message }] : [];
    this.#view.dispatch(setDiagnostics(state, marks));
    if (line) this.#view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 60 }) });
  }

  goToLine(number: number): void {
    const { doc } = this.#view.state;
    const { to } = doc.line(Math.min(number, doc.lines));
    this.#view.focus();
    this.#view.dispatch({
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(to, { y: 'center' }),
    });
  }

  /** Brings the first place with this text into view. */
  reveal(text: string): void {
    const at = this.code.indexOf(text);
    if (at >= 0) this.#view.dispatch({ effects: EditorView.scrollIntoView(at, { y: 'center' }) });
  }

  render(): HTMLElement {
    if (this.#language !== this.#site.language) {
      this.#language = this.#site.language;
      this.#view.dispatch({ effects: this.#labels.reconfigure(this.#labelsNow()) });
    }
    return this.#view.dom;
  }

  close(): void {
    this.#view.destroy();
  }

  #labelsNow(): Extension {
    const text = workshopTexts(this.#site);
    return [
      EditorView.contentAttributes.of({
        'aria-label': text.code,
        'aria-description': text.editorKeys,
        tabindex: '0',
      }),
      EditorState.phrases.of({ Completions: text.names }),
    ];
  }
}
