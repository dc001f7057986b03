import { html, type TemplateResult } from 'lit';
import { checkSize, decodeText, MAX_BYTES, parseJson } from '../formats/document.js';
import { readLevelOrReplay } from '../formats/level-or-replay.js';
import type { Site } from './context.js';
import { errorMessage } from './errors.js';

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Asks for a file, and hands over its text. What `use` throws is shown to the player. */
export function openFile(site: Site, maxBytes: number, use: (text: string) => unknown): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    try {
      checkSize(maxBytes, file.size);
      await use(decodeText(await file.arrayBuffer()));
    } catch (error) {
      site.notify(errorMessage(error));
    }
  };
  input.click();
}

/** Opens a level or a replay, whichever the file holds. */
export function openFileButton(site: Site): TemplateResult {
  const open = (): void =>
    openFile(site, MAX_BYTES, (file) => {
      const data = parseJson(file);
      // A bad file throws here, and leaves the player where they are.
      readLevelOrReplay(data);
      site.open({ data });
    });
  return html`<button @click=${open}>${site.text.openFile}</button>`;
}
