/** Keys are grouped by so many of their first parts: the kind, and then a scoreboard, a level or a date. */
const GROUP_DEPTH = 2;

/** For `a/b/c/d`: the empty text, `a/` and `a/b/`. */
function groupsOf(key: string): string[] {
  const parts = key.split('/').slice(0, -1).slice(0, GROUP_DEPTH);
  return ['', ...parts.map((_, index) => `${parts.slice(0, index + 1).join('/')}/`)];
}

/** A map that lists the keys with one start without going through years of others. */
export class KeyMap<T> extends Map<string, T> {
  readonly #groups = new Map<string, Set<string>>();

  override set(key: string, value: T): this {
    for (const group of this.has(key) ? [] : groupsOf(key))
      this.#groups.set(group, (this.#groups.get(group) ?? new Set<string>()).add(key));
    return super.set(key, value);
  }

  override delete(key: string): boolean {
    for (const group of groupsOf(key)) this.#groups.get(group)?.delete(key);
    return super.delete(key);
  }

  keysFrom(start: string): string[] {
    const group = this.#groups.get(groupsOf(start).pop() ?? '') ?? [];
    return [...group].filter((key) => key.startsWith(start));
  }
}
