import { html, type TemplateResult } from 'lit';
import type { GameView } from '../engine/index.js';
import { checkSize, decodeText, MAX_BYTES, parseJson } from '../formats/document.js';
import { readLevelOrReplay } from '../formats/level-or-replay.js';
import { checkPlayed, type Replay } from '../formats/replay.js';
import { playInSlices } from '../storage/slices.js';
import type { Site } from './context.js';
import { errorMessage } from './errors.js';
import { withProgress } from './waiting.js';

export function download(name: string, content: string | Blob): void {
  const type = typeof content === 'string' ? 'application/json' : content.type;
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Asks for a file, or for several. */
export function chooseFiles(
  use: (files: File[]) => unknown,
  { multiple } = { multiple: false },
): void {
  // iOS may drop the choice of an input that is not in the page, and a dialog blocks all outside it.
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    hidden: true,
    multiple,
  });
  document.querySelector('input[type=file]')?.remove();
  (document.querySelector('dialog[open]') ?? document.body).append(input);
  input.onchange = async () => {
    if (input.files?.length) await use([...input.files]);
    input.remove();
  };
  input.click();
}

/** Asks for a file, and hands over its text. What `use` throws is shown to the player. */
export function openFile(site: Site, maxBytes: number, use: (text: string) => unknown): void {
  chooseFiles(async ([file]) => {
    try {
      checkSize(maxBytes, file.size);
      await use(decodeText(await file.arrayBuffer()));
    } catch (error) {
      site.notify(errorMessage(error));
    }
  });
}

/** A replay, and its game as it ended. */
export interface PlayedReplay extends Replay {
  readonly game: GameView;
}

/** Throws if it is too much work, if the game ends sooner than the replay says, or if the player has `left`. */
export async function playReplay(
  site: Site,
  replay: Replay,
  left?: AbortSignal,
): Promise<PlayedReplay> {
  const game = await withProgress(site, (waiter) => playInSlices(replay.record, waiter), left);
  checkPlayed(replay.record, game);
  return { ...replay, game };
}

/** Opens a level or a replay, whichever the file holds. */
export function openFileButton(site: Site): TemplateResult {
  const open = (): void =>
    openFile(site, MAX_BYTES, async (file) => {
      const data = parseJson(file);
      // A bad file throws here, and leaves the player where they are.
      const content = readLevelOrReplay(data);
      if ('replay' in content) await playReplay(site, content.replay);
      site.open({ data });
    });
  return html`<button @click=${open}>${site.text.openFile}</button>`;
}
