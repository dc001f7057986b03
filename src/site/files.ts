import { refuseOver } from '../formats/document.js';
import { decodeText } from '../formats/text.js';
import { complain } from './complaints.js';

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
