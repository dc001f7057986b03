import { html, nothing, type TemplateResult } from 'lit';
import type { GameView } from '../../engine/index.js';
import { prettyJson } from '../../formats/document.js';
import type { Level } from '../../formats/level.js';
import { encodeLink } from '../../formats/link.js';
import { replayData } from '../../formats/replay.js';
import type { GameRecord } from '../../match/index.js';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';
import { errorMessage } from '../errors.js';
import { download, type PlayedReplay } from '../files.js';

interface Sharable {
  /** A line that goes before the link. */
  readonly words: string;
  /** What stands between `#` and the code. */
  readonly route: string;
  readonly fileName: string;
  data(): object;
}

/** A longer text would make the page crawl, so it is only copied and not shown. */
const MAX_SHOWN = 500_000;

/** A text with buttons to copy it and, on a phone, to send it. */
export function copyableText(site: Site, label: string, message: string): TemplateResult {
  const { text } = site;
  const copy = async (): Promise<void> => {
    document.querySelector('textarea')?.select();
    try {
      await navigator.clipboard.writeText(message);
      site.notify((later) => later.copied);
    } catch {
      // There is no clipboard on a plain http host, but the text is selected.
      site.notify((later) => (message.length > MAX_SHOWN ? later.tooLongToShow : later.copyByHand));
    }
  };
  // Closing the system's sheet without sending is no fault.
  const send = (): unknown => navigator.share({ text: message }).catch(() => {});
  const shown = message.length > MAX_SHOWN ? text.tooLongToShow : message;
  return html`<textarea readonly rows="5" aria-label=${label} .value=${shown}></textarea>
    <div class="actions">
      <button @click=${copy}>${text.copy}</button>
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
      }) => html`${code ? copyableText(site, text.link, message) : html`<p>${text.tooLongForLink}</p>`}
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

/** A replay may be anyone's or a bot's, so the words claim nothing for whoever shares it. */
export function shareReplay(site: Site, replay: PlayedReplay): void {
  const { text } = site;
  const { snakes, status, moves } = replay.game;
  const [{ score }, rival] = snakes;
  const isWonLevel = status === 'won' && replay.record.rules.goal !== undefined;
  const alone = isWonLevel ? text.levelWinBoast : text.boast;
  share(site, {
    words: fill(rival ? text.roundBoast : alone, { score, moves }),
    route: 'replay=',
    data: () => replayData(replay),
    fileName: `snake-replay-${score}`,
  });
}

export function shareDaily(site: Site, date: string, record: GameRecord, game: GameView): void {
  const { score } = game.snakes[0];
  share(site, {
    words: fill(site.text.dailyBoast, { date, score, moves: record.moves }),
    route: `daily=${date}&ghost=`,
    data: () => replayData({ record, preset: 'standard' }),
    fileName: `snake-daily-${date}`,
  });
}
