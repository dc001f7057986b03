// Keeps what Lit renders up to date in a page that the browser translates.
//
// A translator puts `<font>` elements in place of text nodes. Lit needs those nodes, to write to and
// to mark where its parts end. So they go back where they were, empty, beside their translation. When
// Lit next changes their parent, they get their words back and the translation goes, to be made afresh.

const CHANGES = { childList: true, characterData: true, subtree: true };

/** We never render one ourselves. */
const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

/** The parent's children as they were before these changes. */
function childrenBefore(parent: Node, records: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of [...records].reverse()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(
      previousSibling ? children.indexOf(previousSibling) + 1 : 0,
      0,
      ...removedNodes,
    );
  }
  return children;
}

/** The text nodes of one element, while a translation stands in for them. */
class Originals {
  readonly #parent: Node;
  readonly #words = new Map<Text, string>();

  constructor(parent: Node) {
    this.#parent = parent;
  }

  /** Call with the translator's changes. */
  putBack(records: readonly MutationRecord[]): void {
    let previous: Node | undefined;
    for (const node of childrenBefore(this.#parent, records)) {
      if (node instanceof Text && !node.parentNode) {
        if (!this.#words.has(node)) this.#words.set(node, node.data);
        node.data = '';
        this.#parent.insertBefore(node, previous ? previous.nextSibling : this.#parent.firstChild);
      }
      if (node.parentNode === this.#parent) previous = node;
    }
  }

  /** Call with any other changes. A sentence is translated as a whole, so all of it goes. */
  restore(records: readonly MutationRecord[]): void {
    const copies = this.#isUndoneByBrowser(records)
      ? records.flatMap(({ addedNodes }) => [...addedNodes])
      : [];
    for (const node of [...this.#parent.childNodes]) {
      const isCopy = node instanceof Text && copies.includes(node) && !this.#words.has(node);
      if (isCopy || isTranslation(node)) node.remove();
    }
    for (const [node, words] of this.#words) {
      if (!records.some(({ target }) => target === node)) node.data = words;
    }
  }

  /** "Show original" takes a translation away alone. Lit would take the original with it. */
  #isUndoneByBrowser(records: readonly MutationRecord[]): boolean {
    return (
      records.some(({ removedNodes }) => [...removedNodes].some(isTranslation)) &&
      [...this.#words.keys()].every((node) => node.parentNode === this.#parent)
    );
  }
}

function byParent(records: readonly MutationRecord[]): Map<Node, MutationRecord[]> {
  const groups = new Map<Node, MutationRecord[]>();
  for (const record of records) {
    const parent = record.type === 'childList' ? record.target : record.target.parentNode;
    if (!parent) continue;
    if (!groups.has(parent)) groups.set(parent, []);
    groups.get(parent)?.push(record);
  }
  return groups;
}

/** Watches a tree that Lit renders into, but no shadow tree within it, until `signal` aborts. */
export function keepLiveWhenTranslated(root: ParentNode, signal?: AbortSignal): void {
  const translated = new WeakMap<Node, Originals>();
  const restore = (parent: Node, records: readonly MutationRecord[]): void => {
    translated.get(parent)?.restore(records);
    translated.delete(parent);
  };
  const follow = (all: readonly MutationRecord[]): void => {
    for (const [parent, records] of byParent(all)) {
      if (isTranslation(parent)) continue;
      if (records.some(({ addedNodes }) => [...addedNodes].some(isTranslation))) {
        const originals = translated.get(parent) ?? new Originals(parent);
        translated.set(parent, originals);
        originals.putBack(records);
        // Lit may render into it while it is out of the root.
        observer.observe(parent, CHANGES);
      } else restore(parent, records);
    }
    // Those are our own changes.
    observer.takeRecords();
  };
  const observer = new MutationObserver(follow);
  observer.observe(root, CHANGES);
  signal?.addEventListener('abort', () => {
    follow(observer.takeRecords());
    observer.disconnect();
    // Nothing would take these away when their words change.
    for (const { parentNode } of root.querySelectorAll('font')) {
      if (parentNode) restore(parentNode, []);
    }
  });
}
