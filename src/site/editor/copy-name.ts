import { MAX_NAME_LENGTH } from '../../formats/level.js';

/** The name itself if it is free, or else the first that is of "Name (2)", "Name (3)" and so on. */
export function nameForCopy(name: string, taken: readonly string[]): string {
  const stem = name.replace(/ \(\d+\)$/, '');
  let free = name;
  for (let number = 2; taken.includes(free); number++) {
    const suffix = ` (${number})`;
    // A cut may fall in the middle of an emoji.
    free = stem.slice(0, MAX_NAME_LENGTH - suffix.length).replace(/\p{Cs}$/u, '') + suffix;
  }
  return free;
}
