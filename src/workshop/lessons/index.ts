import { firstSteps } from './first-steps.js';
import type { Lesson } from './lesson.js';
import { modeLessons } from './modes.js';
import { searchLessons } from './searches.js';

/** In the order in which they are taken. */
export const lessons: readonly Lesson[] = [...firstSteps, ...searchLessons, ...modeLessons];
