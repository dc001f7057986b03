// The program in the editor, and where it is stored.
import { isModeCode, type NamedCode } from '../../formats/program.js';
import { hashOf } from '../../storage/ids.js';
import { keyOfProgram, programs, type StoredProgram } from '../../storage/workshop.js';
import { greedyBot } from '../../workshop/lessons/first-steps.js';
import { codeIn, type Lesson } from '../../workshop/lessons/lesson.js';
import { starMode } from '../../workshop/lessons/modes.js';
import type { Site } from '../context.js';
import { workshopTexts } from './words.js';

export const workshopAddress = (id: string): string => `#workshop=${id}`;

export const idOfLesson = ({ id }: Lesson): string => `lesson-${id}`;

export const newId = (kind: 'bot' | 'mode' | 'my'): string =>
  `${kind}-${hashOf([Date.now(), Math.random()]).slice(0, 8)}`;

/** Whether the id is that of a blank bot or mode until it is changed. */
export const isBlankId = (id: string): boolean => /^(bot|mode)(-[\da-f]{8})?$/.test(id);

export type Origin = { id: string; lesson?: Lesson } | { shared: NamedCode };

export class Work {
  readonly lesson: Lesson | undefined;
  readonly #site: Site;
  /** From a link, and not yet the reader's own. */
  #shared: NamedCode | undefined;
  readonly #id: string;
  /** What was last read or written. It stays if another tab deletes the entry. */
  #known: StoredProgram | undefined;

  constructor(site: Site, origin: Origin) {
    this.#site = site;
    this.#id = 'id' in origin ? origin.id : newId('my');
    if ('shared' in origin) this.#shared = origin.shared;
    else this.lesson = origin.lesson;
  }

  get isShared(): boolean {
    return this.#shared !== undefined;
  }

  /** As it is stored now, perhaps by another tab, or else as it begins. */
  get program(): NamedCode {
    this.#known = this.#site.store.read(programs, keyOfProgram(this.#id)) ?? this.#known;
    return this.#known ?? this.#shared ?? this.start;
  }

  get start(): NamedCode {
    const { language } = this.#site;
    const text = workshopTexts(this.#site);
    if (this.lesson)
      return { name: this.lesson.title[language], code: codeIn(this.lesson.start, language) };
    return this.#id.startsWith('mode')
      ? { name: text.myMode, code: codeIn(starMode, language) }
      : { name: text.myBot, code: codeIn(greedyBot, language) };
  }

  get isMode(): boolean {
    return this.lesson ? this.lesson.kind === 'mode' : isModeCode(this.program.code);
  }

  /** A shared program becomes the reader's own copy, with an address of its own. */
  save(change: Partial<NamedCode>): void {
    const site = this.#site;
    this.#known = { ...this.program, ...change, id: this.#id, at: Date.now() };
    site.store.put(programs, this.#known);
    site.protectStorage();
    if (this.#shared || this.lesson) site.renameAddress(workshopAddress(this.#id));
    this.#shared = undefined;
  }
}
