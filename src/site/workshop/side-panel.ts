// What stands beside the code: a lesson, or a program's name, and our names to look up.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Check } from 'lucide';
import { MAX_PROGRAM_NAME_LENGTH } from '../../formats/program.js';
import { keyOf } from '../../storage/store.js';
import { passedLessons } from '../../storage/workshop.js';
import { fill } from '../../text/index.js';
import { lessons } from '../../workshop/lessons/index.js';
import { codeIn, type Lesson } from '../../workshop/lessons/lesson.js';
import type { Site } from '../context.js';
import { field, icon } from '../controls.js';
import { botGame, botMethods, hooks, modeGame, type Names, signatureOf, snake } from './names.js';
import { withCode, workshopTexts } from './words.js';
import { idOfLesson, type Work, workshopAddress } from './work.js';

export const isPassed = ({ store }: Site, { id }: Lesson): boolean =>
  store.read(passedLessons, keyOf(passedLessons, { lesson: id })) !== undefined;

function namesList(site: Site, isMode: boolean, isOpen: boolean): TemplateResult {
  const groups: [string, Names][] = [
    ['', isMode ? hooks : botMethods],
    ['game.', isMode ? modeGame : botGame],
    [isMode ? 'snake.' : 'me.', snake],
  ];
  const entries = groups.flatMap(([owner, names]) =>
    Object.entries(names).map(
      ([name, about]) =>
        html`<dt><code translate="no">${owner}${signatureOf(name, about)}</code></dt><dd>${about.meaning[site.language]}</dd>`,
    ),
  );
  const text = workshopTexts(site);
  return html`<details ?open=${isOpen}><summary>${text.names}</summary><dl>${entries}</dl><p>${text.editorKeys}</p></details>`;
}

/** The lines of the solution from the first that differs from the start to the last. */
function changedLines(start: string, solution: string): string {
  const before = start.split('\n');
  const after = solution.split('\n');
  const first = after.findIndex((line, index) => line !== before[index]);
  let same = 0;
  while (same < before.length - first && before.at(-1 - same) === after.at(-1 - same)) same++;
  const lines = after.slice(first, after.length - same);
  const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join('\n');
}

function lessonLinks(site: Site, shown: Lesson): TemplateResult {
  const text = workshopTexts(site);
  const links = lessons.map((lesson, index) => {
    const name = fill(text.lessonTitle, { number: index + 1, title: lesson.title[site.language] });
    const isDone = isPassed(site, lesson);
    const label = isDone ? fill(text.passedLesson, { name }) : name;
    return html`<a
      href=${workshopAddress(idOfLesson(lesson))} class=${isDone ? 'passed' : nothing}
      aria-current=${lesson === shown ? 'page' : nothing} aria-label=${label} title=${label}
    >${index + 1}${isDone ? icon(Check) : nothing}</a>`;
  });
  return html`<nav class="lesson-links" aria-label=${text.lessons}>${links}</nav>`;
}

/** `replace` puts other code in the editor. */
export function lessonPanel(
  site: Site,
  lesson: Lesson,
  replace: (code: string) => void,
): TemplateResult {
  const { language } = site;
  const text = workshopTexts(site);
  const start = codeIn(lesson.start, language);
  const solution = codeIn(lesson.solution, language);
  return html`${lessonLinks(site, lesson)}
    <h2>${lesson.title[language]}</h2>
    ${lesson.paragraphs.map((paragraph) => html`<p>${withCode(paragraph[language])}</p>`)}
    <p class="task"><b>${text.task}</b>${withCode(lesson.task[language])}</p>
    <details><summary>${text.hint}</summary><p>${withCode(lesson.hint[language])}</p></details>
    <details>
      <summary>${text.solution}</summary>
      <pre translate="no">${changedLines(start, solution)}</pre>
      <button @click=${() => replace(solution)}>${text.useSolution}</button>
    </details>
    ${namesList(site, lesson.kind === 'mode', false)}
    <button @click=${() => replace(start)}>${text.startAgain}</button>`;
}

export function nameField(
  site: Site,
  name: string,
  onInput: (name: string) => void,
): TemplateResult {
  const rename = ({ target }: Event): void => onInput((target as HTMLInputElement).value);
  return field(
    workshopTexts(site).name,
    html`<input type="text" class="text-input" maxlength=${MAX_PROGRAM_NAME_LENGTH} .value=${live(name)} @input=${rename}>`,
  );
}

export function programPanel(site: Site, work: Work, isWide: boolean): TemplateResult {
  const text = workshopTexts(site);
  const { program, isMode } = work;
  if (work.isShared) {
    return html`<h2 translate="no">${program.name || site.text.untitled}</h2>
      <p>${isMode ? text.sharedMode : text.sharedBot}</p>
      <p>${text.sharedIsSafe}</p>
      <button @click=${() => work.save({})}>${text.keepCopy}</button>`;
  }
  return html`${nameField(site, program.name, (name) => work.save({ name }))}
    <p>${withCode(isMode ? text.aboutMode : text.aboutBot)}</p>
    ${namesList(site, isMode, isWide)}`;
}
