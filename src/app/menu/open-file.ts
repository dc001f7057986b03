import { html, type TemplateResult } from 'lit-html';
import { parseJson } from '../../formats/document.js';
import { readShared } from '../../formats/shared.js';
import { MAX_BYTES } from '../../formats/text.js';
import { activityFor } from '../activities/routes.js';
import type { AllTexts } from '../all-texts.js';
import { openFile } from '../files.js';
import { go } from '../route.js';

/** Opens a level or a replay, whichever the file holds. */
export function openFileButton(text: AllTexts): TemplateResult {
  const open = (): void =>
    openFile(MAX_BYTES, (file) => go(activityFor(readShared(parseJson(file)))));
  return html`<button @click=${open}>${text.openFile}</button>`;
}
