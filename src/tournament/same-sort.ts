// Many bots shuffle with `sort(() => Math.random() - 0.5)`. The result depends on which pairs a sort
// compares, and that differs between browsers and versions of Node.js.

/** Longer lists are left to the built-in sort, which is quicker on them. */
const MAX_LENGTH = 16;

type Compare = (a: unknown, b: unknown) => number;

function insertionSort(list: unknown[], compare: Compare): unknown[] {
  for (let next = 1; next < list.length; next++) {
    const item = list[next];
    let at = next;
    for (; at > 0 && compare(item, list[at - 1]) < 0; at--) list[at] = list[at - 1];
    list[at] = item;
  }
  return list;
}

/** Makes short lists sort alike everywhere. Call it only in a thread that is there to run bots. */
export function useSameSort(): void {
  const { sort } = Array.prototype;
  Array.prototype.sort = function (this: unknown[], compare?: Compare) {
    const isShort = Array.isArray(this) && this.length <= MAX_LENGTH && !this.includes(undefined);
    return isShort && typeof compare === 'function'
      ? insertionSort(this, compare)
      : sort.call(this, compare);
  };
}
