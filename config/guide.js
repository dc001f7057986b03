// Ships the guide for learners with the site, and with it each source file that it links to.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Marked } from 'marked';

const guides = { en: 'guide', 'zh-CN': 'guide.zh-CN' };

/** Where `npm start` serves the game, which is where the guide's links lead when it is read in a clone. */
const LOCAL_SITE = 'http://127.0.0.1:8420/';

const read = (path) => readFileSync(path, 'utf8');

function pageOf(language, markdown, walkTokens) {
  const heading = function ({ tokens, depth, text }) {
    // A game's part is named after its preset.
    const id = /^\w+$/.test(text) ? ` id="${text.toLowerCase()}"` : '';
    return `<h${depth}${id}>${this.parser.parseInline(tokens)}</h${depth}>`;
  };
  const body = new Marked({ walkTokens, renderer: { heading } }).parse(markdown);
  return `<!doctype html><html lang="${language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>${/^# (.*)/.exec(markdown)[1]}</title>
<link rel="icon" href="../icon.svg"><link rel="stylesheet" href="guide.css">
<nav><a href="../">Snake Arcade 贪吃蛇</a> · <a href="guide.html">Guide</a> ·
<a href="guide.zh-CN.html" lang="zh-CN">学习指南</a> · <a href="../#workshop">Lessons 编程课</a></nav><main>${body}</main></html>`;
}

export const guide = {
  name: 'guide',
  generateBundle() {
    const emit = (name, source) =>
      this.emitFile({ type: 'asset', fileName: `guide/${name}`, source });
    const sources = new Map();
    function addressOf(href) {
      if (href.startsWith('#')) return href;
      if (href.startsWith(LOCAL_SITE)) return href.replace(LOCAL_SITE, '../');
      if (href.startsWith('guide.')) return href.replace(/md$/, 'html');
      const [file, place] = href.split('#');
      const path = posix.join('docs', file);
      sources.set(path, `${path.replaceAll('/', '-')}.html`);
      return sources.get(path) + (place ? `#${place}` : '');
    }
    const relink = (token) => {
      if (token.type === 'link') token.href = addressOf(token.href);
    };
    for (const [language, name] of Object.entries(guides)) {
      emit(`${name}.html`, pageOf(language, read(`docs/${name}.md`), relink));
    }
    emit('index.html', pageOf('en', read(`docs/${guides.en}.md`), relink));
    const fence = '~~~~';
    for (const [path, name] of sources) {
      emit(name, pageOf('en', `# ${path}\n\n${fence}\n${read(path)}${fence}`));
    }
    emit('guide.css', read('src/site/guide.css'));
  },
};
