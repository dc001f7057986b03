/**
 * Runs in the page, and does to it what Chrome's translation does. Each run of text nodes gives way to
 * two nested `<font>` elements, in open shadow trees too, and so does whatever text comes later.
 * Its language is English in capitals. `showOriginal()` puts new text nodes in place of the translations.
 */
export function translatePage() {
  const originals = new Map();
  let timer;
  const observer = new MutationObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(() => translate(document.body));
  });
  const font = (child) => {
    const element = document.createElement('font');
    element.style.verticalAlign = 'inherit';
    element.append(child);
    return element;
  };
  function translateRun(run) {
    const words = run.map(({ data }) => data).join('');
    if (!words.trim()) return;
    const translation = font(font(words.toUpperCase()));
    originals.set(translation, words);
    run[0].before(translation);
    for (const node of run) node.remove();
  }
  function translate(parent) {
    if (parent.matches?.('font, script, style, noscript, svg, textarea')) return;
    observer.observe(parent, { childList: true, characterData: true, subtree: true });
    if (parent.shadowRoot) translate(parent.shadowRoot);
    let run = [];
    for (const node of [...parent.childNodes, undefined]) {
      if (node instanceof Text) {
        run.push(node);
        continue;
      }
      translateRun(run);
      run = [];
      if (node instanceof Element) translate(node);
    }
  }
  translate(document.body);
  window.showOriginal = () => {
    observer.disconnect();
    clearTimeout(timer);
    for (const [translation, words] of originals) translation.replaceWith(words);
  };
}
