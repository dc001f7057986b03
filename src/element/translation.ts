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

/** Call once for each tree that Lit renders into. It does not reach into shadow trees. */
export function keepLiveWhenTranslated(root: Node): void {
  const translated = new WeakMap<Node, Originals>();
  const observer = new MutationObserver((all) => {
    for (const [parent, records] of byParent(all)) {
      if (isTranslation(parent)) continue;
      if (records.some(({ addedNodes }) => [...addedNodes].some(isTranslation))) {
        const originals = translated.get(parent) ?? new Originals(parent);
        translated.set(parent, originals);
        originals.putBack(records);
        // Lit may render into it while it is out of the root.
        observer.observe(parent, CHANGES);
      } else {
        translated.get(parent)?.restore(records);
        translated.delete(parent);
      }
    }
    // Those are our own changes.
    observer.takeRecords();
  });
  observer.observe(root, CHANGES);
}
