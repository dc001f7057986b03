import { html, nothing, type TemplateResult } from 'lit-html';
import { encodeLink } from '../../formats/link.js';
import { prettyJson } from '../../formats/text.js';
import { type AllTexts, allTexts } from '../all-texts.js';
import { complain } from '../complaints.js';
import { download } from '../files.js';
import { notify } from '../notice.js';
import { showPage } from './dialog.js';

interface Sharable {
  /** A line that goes before the link. */
  readonly words: string;
  /** What stands between `#` and the code. */
  readonly route: string;
  readonly fileName: string;
  data(): object;
}

async function copy(message: string): Promise<void> {
  document.querySelector('textarea')?.select();
  try {
    await navigator.clipboard.writeText(message);
    notify(() => allTexts().copied);
  } catch {
    // There is no clipboard on a plain http host, but the text is selected.
    notify(() => allTexts().copyByHand);
  }
}

function linkView(message: string, text: AllTexts): TemplateResult {
  // Closing the system's sheet without sending is no fault.
  const send = (): unknown => navigator.share({ text: message }).catch(() => {});
  return html`<textarea readonly rows="5" aria-label=${text.link} .value=${message}></textarea>
    <div class="actions">
      <button @click=${() => copy(message)}>${text.copy}</button>
      ${'share' in navigator ? html`<button @click=${send}>${text.send}</button>` : nothing}
    </div>`;
}

/** Offers something as a link and as a file. What is too long for a link is still a file. */
export async function share({ words, route, fileName, data }: Sharable): Promise<void> {
  try {
    const file = prettyJson(data());
    const code = await encodeLink(data()).catch(() => undefined);
    const message = `${words}\n${location.origin}${location.pathname}#${route}${code}`;
    showPage({
      title: 'share',
      view: (text) => html`${code ? linkView(message, text) : html`<p>${text.tooLongForLink}</p>`}
        <button @click=${() => download(`${fileName}.json`, file)}>${text.saveFile}</button>`,
    });
  } catch (error) {
    complain(error);
  }
}
