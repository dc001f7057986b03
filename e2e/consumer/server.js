import { writeFileSync } from 'node:fs';
import { renderToString } from 'react-dom/server';
import { renderToString as renderVue } from 'vue/server-renderer';
import { reactApp, vueApp } from './apps.js';

for (const [name, html] of [
  ['react', renderToString(reactApp)],
  ['vue', await renderVue(vueApp)],
]) {
  const script = '<script type="module" src="client.js"></script>';
  writeFileSync(`out/${name}.html`, `<!doctype html><main id="${name}">${html}</main>${script}`);
}
