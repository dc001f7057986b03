import { distance } from 'fastest-levenshtein';

const sorted = (word: string): string => [...word].sort().join('');

/** The name that was likely meant: the same but for capitals, one letter, or two letters in the wrong order. */
export function likelyMeant(written: string, names: readonly string[]): string | undefined {
  const word = written.toLowerCase();
  return names.find((name) => {
    const edits = distance(word, name.toLowerCase());
    return edits <= 1 || (edits === 2 && sorted(word) === sorted(name.toLowerCase()));
  });
}
