import { FormatError, refuseOver } from '../formats/document.js';
import { decodeText } from '../formats/text.js';
import { allTexts } from './all-texts.js';
import { notify } from './notice.js';

/** Says in the player's language what kind of fault it is, and then exactly where. */
export function complain(error: unknown): void {
  const fault = error instanceof FormatError ? error.fault : 'damaged';
  notify(() => `${allTexts()[fault]} (${(error as Error).message})`);
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Asks for a file, and hands over its text. What `use` throws is shown to the player. */
export function openFile(maxBytes: number, use: (text: string) => unknown): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    try {
      refuseOver(maxBytes, file.size);
      await use(decodeText(await file.arrayBuffer()));
    } catch (error) {
      complain(error);
    }
  };
  input.click();
}
