import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { challengeOfReplay } from '../../challenges/identify.js';
import { prettyJson } from '../../formats/document.js';
import type { Level } from '../../formats/level.js';
import { encodeLink } from '../../formats/link.js';
import { ownPlayerOf, replayData } from '../../formats/replay.js';
import { figureOf, resultOfGame } from '../../objective/index.js';
import { fill } from '../../text/index.js';
import { formatFigure } from '../../text/messages.js';
import { countedNote, describeDaily, describeResult, looksWon } from '../../text/results.js';
import { siteUrl } from '../addresses.js';
import type { Site, Texts } from '../context.js';
import { errorMessage } from '../errors.js';
import { download, type PlayedReplay } from '../files.js';
import { sharePicture } from './share-picture.js';

interface Sharable {
  /** A line that goes before the link. */
  readonly words: string;
  /** What stands between `#` and the code. */
  readonly route: string;
  readonly fileName: string;
  data(): object;
  /** For a game that was played. */
  readonly picture?: Promise<Blob>;
}

/** A longer text would make the page crawl, so it is only copied and not shown. */
const MAX_SHOWN = 500_000;

/** A plain http host has no clipboard, and can copy only what is selected in the field that shows the text. */
export async function copyText(
  site: Site,
  message: string,
  field: HTMLInputElement | HTMLTextAreaElement | null,
): Promise<void> {
  field?.select();
  try {
    await navigator.clipboard.writeText(message);
    site.notify((text) => text.copied);
  } catch {
    const isCopied = message.length <= MAX_SHOWN && document.execCommand('copy');
    const failure = message.length > MAX_SHOWN ? 'tooLongToShow' : 'copyByHand';
    site.notify((text) => text[isCopied ? 'copied' : failure]);
  }
}

/** Closing the system's sheet without sending is no fault. */
export const openShareSheet = (data: ShareData): Promise<void> =>
  navigator.share(data).catch(() => {});

/** A text with buttons to copy it and, on a phone, to send it. */
export function copyableText(site: Site, label: string, message: string): TemplateResult {
  const { text } = site;
  const copy = (): unknown => copyText(site, message, document.querySelector('textarea'));
  const send = (): unknown => openShareSheet({ text: message });
  const shown = message.length > MAX_SHOWN ? text.tooLongToShow : message;
  return html`<textarea readonly rows="3" aria-label=${label} .value=${shown}></textarea>
    <div class="actions">
      <button class="main" @click=${copy}>${text.copy}</button>
      ${'share' in navigator ? html`<button @click=${send}>${text.send}</button>` : nothing}
    </div>`;
}

export function shareText(site: Site, message: string): void {
  site.showMenu({ title: 'share', render: ({ text }) => copyableText(site, text.link, message) });
}

/** Android's WeChat cannot save a picture whose address is a `blob:`. */
function dataUrlOf(picture: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(picture);
  });
}

/** It is shown as an image, since in-app browsers save one only by a long press. */
async function pictureOffer(picture: Blob, fileName: string, text: Texts): Promise<TemplateResult> {
  const address = await dataUrlOf(picture);
  const files = [new File([picture], `${fileName}.png`, { type: picture.type })];
  const send = (): unknown => openShareSheet({ files });
  return html`<img class="shared-picture" src=${address} alt=${text.picture}>
    <div class="actions">
      <button @click=${() => download(files[0].name, picture)}>${text.savePicture}</button>
      ${navigator.canShare?.({ files }) ? html`<button @click=${send}>${text.sendPicture}</button>` : nothing}
    </div>`;
}

/** Offers something as a link and as a file. What is too long for a link is still a file. */
async function share(
  site: Site,
  { words, route, fileName, data, picture }: Sharable,
): Promise<void> {
  try {
    const file = prettyJson(data());
    const code = await encodeLink(data()).catch(() => undefined);
    const message = `${words}\n${siteUrl()}#${route}${code}`;
    const offer = picture?.then((blob) => pictureOffer(blob, fileName, site.text));
    const room = html`<div class="shared-picture"></div>`;
    site.showMenu({
      title: 'share',
      render: ({ text }) => html`${offer ? until(offer, room) : nothing}
        ${code ? copyableText(site, text.link, message) : html`<p>${text.tooLongForLink}</p>`}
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
  const { text, settings } = site;
  const { game } = replay;
  const { source, title, look, objective, rounds } = challengeOfReplay(replay);
  const result = resultOfGame(game, objective, game.respawns ? (ownPlayerOf(replay) ?? 0) : 0);
  const figure = figureOf(result);
  const name = title(text);
  const isRound = rounds > 1;
  const label = text[isRound ? 'score' : figure.unit];
  const caption = {
    title: text.title,
    subtitle: [name, countedNote(result, text)].filter((part) => part).join(' · '),
    score: isRound ? game.snakes.map(({ score }) => score).join(' : ') : formatFigure(figure),
    scoreLabel: !isRound && looksWon(result) ? fill(text.butNoWin, { result: label }) : label,
  };
  const date = source.kind === 'daily' ? source.date : undefined;
  const boast = date
    ? fill(text.dailyBoast, { date, result: describeDaily(result, text) })
    : fill(game.respawns ? text.crowdBoast : text.boast, {
        name,
        result: describeResult(result, text),
      });
  share(site, {
    words: isRound ? text.roundBoast : boast,
    route: date ? `daily=${date}&ghost=` : 'replay=',
    data: () => replayData(replay),
    fileName: date ? `snake-daily-${date}` : `snake-replay-${figure.value}`,
    picture: sharePicture(game, settings.appearanceOf(look), caption),
  });
}
