// Programs as files and links, in and out.

import { html } from 'lit';
import { decodeText } from '../../formats/document.js';
import { encodeLink } from '../../formats/link.js';
import {
  isModeCode,
  MAX_CODE_LENGTH,
  MAX_PROGRAM_NAME_LENGTH,
  type NamedCode,
  programData,
  withPlainLineEnds,
} from '../../formats/program.js';
import { fill } from '../../text/index.js';
import { siteUrl } from '../addresses.js';
import type { Site } from '../context.js';
import { download } from '../files.js';
import { copyableText } from '../menu/share.js';
import { isTypeScript } from './code-editor.js';
import { nameField } from './side-panel.js';
import { type WorkshopTexts, withCode, workshopTexts } from './words.js';

/** Notepad adds `.txt` to a name. */
const MODULE_ENDING = /(\.[cm]?[jt]s)?\.([cm]?[jt]s|txt)$/i;

/** A character takes up to three bytes of UTF-8. */
const MAX_FILE_BYTES = 3 * MAX_CODE_LENGTH;

export type Refusal = keyof Pick<
  WorkshopTexts,
  'notCode' | 'pythonFile' | 'tooLong' | 'notUtf8' | 'emptyFile' | 'unreadableFile'
>;

/** A file's program, named after the file, or why it has none. */
export async function readProgramFile(file: File): Promise<NamedCode | Refusal> {
  if (!MODULE_ENDING.test(file.name)) return /\.py$/i.test(file.name) ? 'pythonFile' : 'notCode';
  if (file.size > MAX_FILE_BYTES) return 'tooLong';
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return 'unreadableFile';
  let code: string;
  try {
    code = withPlainLineEnds(decodeText(bytes));
  } catch {
    return 'notUtf8';
  }
  if (code.includes('\0')) return 'notUtf8';
  if (code.trim() === '') return 'emptyFile';
  if (code.length > MAX_CODE_LENGTH) return 'tooLong';
  const name = file.name.replace(MODULE_ENDING, '').normalize().slice(0, MAX_PROGRAM_NAME_LENGTH);
  return { name, code };
}

export const describeRefusal = (name: string, refusal: Refusal, text: WorkshopTexts): string =>
  fill(text.refusedFile, { name, reason: fill(text[refusal], { max: MAX_CODE_LENGTH }) });

const MAX_DROPPED_FILES = 500;

async function filesIn(entry: FileSystemEntry, files: File[]): Promise<void> {
  if (files.length >= MAX_DROPPED_FILES || /^\.|^node_modules$/.test(entry.name)) return;
  if (entry.isFile) {
    files.push(
      await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle)),
    );
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    // It gives a part of a large folder at a time.
    const entries = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (entries.length === 0) return;
    for (const inner of entries) await filesIn(inner, files);
  }
}

/** A folder stands for the files in it. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const files: File[] = [];
  // The items are gone once the event is over.
  const dropped = [...items].map((item) => ({
    file: item.getAsFile(),
    entry: item.webkitGetAsEntry(),
  }));
  for (const { file, entry } of dropped) {
    if (entry?.isDirectory) await filesIn(entry, files);
    else if (file) files.push(file);
  }
  return files;
}

function fileNameOf({ name, code }: NamedCode): string {
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'snake';
  return `${stem}.${isTypeScript(code) ? 'ts' : 'mjs'}`;
}

/** Its name can be changed here, since a lesson has no other field for it and a league goes by it. */
export async function shareProgram(
  site: Site,
  given: NamedCode,
  onRename: (name: string) => void,
): Promise<void> {
  const linkCodeOf = (one: NamedCode): Promise<string | undefined> =>
    encodeLink(programData(one)).catch(() => undefined);
  const isMode = isModeCode(given.code);
  let program = given;
  let linkCode = await linkCodeOf(program);
  const rename = async (name: string): Promise<void> => {
    program = { ...program, name };
    onRename(name);
    const renamed = await linkCodeOf(program);
    if (name === program.name) linkCode = renamed;
    site.requestUpdate();
  };
  site.showMenu({
    title: 'share',
    render({ text }) {
      const own = workshopTexts(site);
      const fileName = fileNameOf(program);
      const save = (): void => download(fileName, new Blob([program.code], { type: 'text/plain' }));
      const command = `npx snake-arcade bench --${isMode ? 'mode' : 'bot'} ${fileName}`;
      return html`${nameField(site, program.name, rename)}
        <p>${fill(isMode ? own.shareMode : own.shareBot, { name: program.name || text.untitled })}</p>
        ${linkCode ? copyableText(site, text.link, `${siteUrl()}#program=${linkCode}`) : html`<p>${text.tooLongForLink}</p>`}
        <button @click=${save}>${text.saveFile}</button>
        <p>${withCode(fill(own.fileRuns, { command }))}</p>`;
    },
  });
}
