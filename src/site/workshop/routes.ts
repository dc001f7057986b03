// The workshop's addresses. Nothing of it loads until one of them is opened.
import * as v from 'valibot';
import { parseProgram } from '../../formats/program.js';
import { keyOfProgram, programs } from '../../storage/workshop.js';
import { lessons } from '../../workshop/lessons/index.js';
import { problemSchema } from '../../workshop/problem.js';
import type { HistoryEntry, Page, Site } from '../context.js';
import { AddressError } from '../errors.js';
import { LeaguePage } from './league/league-page.js';
import { ProgramPage } from './program-page.js';
import { isPassed } from './side-panel.js';
import { idOfLesson, isBlankId } from './work.js';
import './workshop.css';

/** With no id, the first lesson that has not been passed. */
export function workshopPage(site: Site, id: string, signal: AbortSignal): Page {
  if (id === 'league') return new LeaguePage(site, signal).render;
  const lesson = id
    ? lessons.find((one) => idOfLesson(one) === id)
    : (lessons.find((one) => !isPassed(site, one)) ?? lessons[0]);
  if (lesson) return new ProgramPage(site, { id: idOfLesson(lesson), lesson }, signal).render;
  if (!isBlankId(id) && !site.store.read(programs, keyOfProgram(id)))
    throw id.startsWith('my-')
      ? new AddressError('privateProgram')
      : new AddressError('unknownAddress', id);
  return new ProgramPage(site, { id }, signal).render;
}

export function sharedProgramPage(
  site: Site,
  { data, problem }: NonNullable<HistoryEntry['program']>,
  signal: AbortSignal,
): Page {
  const page = new ProgramPage(site, { shared: parseProgram(data) }, signal);
  if (v.is(problemSchema, problem)) page.showProblem(problem);
  return page.render;
}
