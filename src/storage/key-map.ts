/** Keys are grouped by their first two parts: the kind, and then a scoreboard, a level or a date. */
const FIRST_PARTS = /^([^/]*\/)?(?:[^/]*\/)?/;

/** For `a/b/c/d`, the narrowest first: `a/b/`, `a/` and the empty text. A shorter key repeats one. */
function groupsOf(key: string): string[] {
  const [both, kind = ''] = FIRST_PARTS.exec(key) as RegExpExecArray;
  return [both, kind, ''];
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
    const group = this.#groups.get(groupsOf(start)[0]);
    return group ? [...group].filter((key) => key.startsWith(start)) : [];
  }
}
