import { html, type TemplateResult } from 'lit-html';
import { parseJson } from '../../formats/document.js';
import { readShared } from '../../formats/shared.js';
import { MAX_BYTES } from '../../formats/text.js';
import { go } from '../activities/places.js';
import type { AllTexts } from '../all-texts.js';
import { openFile } from '../files.js';

/** Opens a level or a replay, whichever the file holds. */
export function openFileButton(text: AllTexts): TemplateResult {
  const open = (): void =>
    openFile(MAX_BYTES, (file) => {
      const data = parseJson(file);
      // A bad file throws here, and leaves the player where they are.
      readShared(data);
      go({ data });
    });
  return html`<button @click=${open}>${text.openFile}</button>`;
}
