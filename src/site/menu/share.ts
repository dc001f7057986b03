import { html, nothing, type TemplateResult } from 'lit';
import { prettyJson } from '../../formats/document.js';
import type { Level } from '../../formats/level.js';
import { encodeLink } from '../../formats/link.js';
import { type Replay, replayData } from '../../formats/replay.js';
import { type GameRecord, gameOf } from '../../match/index.js';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';
import { errorMessage } from '../errors.js';
import { download } from '../files.js';

interface Sharable {
  /** A line that goes before the link. */
  readonly words: string;
  /** What stands between `#` and the code. */
  readonly route: string;
  readonly fileName: string;
  data(): object;
}

async function copy(site: Site, message: string): Promise<void> {
  document.querySelector('textarea')?.select();
  try {
    await navigator.clipboard.writeText(message);
    site.notify((text) => text.copied);
  } catch {
    // There is no clipboard on a plain http host, but the text is selected.
    site.notify((text) => text.copyByHand);
  }
}

function linkView(site: Site, message: string): TemplateResult {
  const { text } = site;
  // Closing the system's sheet without sending is no fault.
  const send = (): unknown => navigator.share({ text: message }).catch(() => {});
  return html`<textarea readonly rows="5" aria-label=${text.link} .value=${message}></textarea>
    <div class="actions">
      <button @click=${() => copy(site, message)}>${text.copy}</button>
      ${'share' in navigator ? html`<button @click=${send}>${text.send}</button>` : nothing}
    </div>`;
}

/** Offers something as a link and as a file. What is too long for a link is still a file. */
async function share(site: Site, { words, route, fileName, data }: Sharable): Promise<void> {
  try {
    const file = prettyJson(data());
    const code = await encodeLink(data()).catch(() => undefined);
    const message = `${words}\n${location.origin}${location.pathname}#${route}${code}`;
    site.showMenu({
      title: 'share',
      render: ({
        text,
      }) => html`${code ? linkView(site, message) : html`<p>${text.tooLongForLink}</p>`}
        <button @click=${() => download(`${fileName}.json`, file)}>${text.saveFile}</button>`,
    });
  } catch (error) {
    site.notify(errorMessage(error));
  }
}

export function shareLevel(site: Site, level: Level): void {
  const name = level.name || site.text.untitled;
  const words = fill(site.text.levelBoast, { name });
  share(site, { words, route: 'level=', data: () => level, fileName: name });
}

export function shareReplay(site: Site, replay: Replay): void {
  const [{ score }, rival] = gameOf(replay.record).snakes;
  share(site, {
    words: fill(rival ? site.text.roundBoast : site.text.boast, { score }),
    route: 'replay=',
    data: () => replayData(replay),
    fileName: `snake-replay-${score}`,
  });
}

export function shareDaily(site: Site, date: string, record: GameRecord): void {
  const { score } = gameOf(record).snakes[0];
  share(site, {
    words: fill(site.text.dailyBoast, { date, score, moves: record.moves }),
    route: `daily=${date}&ghost=`,
    data: () => replayData({ record, preset: 'standard' }),
    fileName: `snake-daily-${date}`,
  });
}
