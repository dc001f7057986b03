// The menu of someone's own bots and modes, and the ways between the workshop's pages.
import { html, nothing, type TemplateResult } from 'lit';
import { Blocks, Bot, FolderOpen, GraduationCap, type IconNode, Trophy } from 'lucide';
import { isModeCode } from '../../formats/program.js';
import { hashOf } from '../../storage/ids.js';
import { keepProgram, keyOfProgram, programs, type StoredProgram } from '../../storage/workshop.js';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';
import { formatMoment, icon } from '../controls.js';
import { chooseFiles } from '../files.js';
import { describeRefusal, readProgramFile } from './program-files.js';
import { workshopTexts } from './words.js';
import { newId, workshopAddress } from './work.js';

/** The last changed first. The work on lessons is not among them. */
export const ownPrograms = ({ store }: Site): StoredProgram[] =>
  store
    .list(programs)
    .filter(({ id }) => !id.startsWith('lesson-'))
    .sort((a, b) => b.at - a.at);

/** It is kept and shown, and does not run until Run is pressed. */
async function openProgram(site: Site, file: File): Promise<void> {
  const program = await readProgramFile(file);
  if (typeof program === 'string')
    return site.notify(() => describeRefusal(file.name, program, workshopTexts(site)));
  const { id } = await keepProgram(site.store, {
    ...program,
    id: `my-${hashOf(program)}`,
    at: Date.now(),
  });
  site.go(workshopAddress(id));
}

function programRow(site: Site, { id, name, code, at }: StoredProgram): TemplateResult {
  const { text, store, language } = site;
  const shownName = name || text.untitled;
  const remove = async (): Promise<void> => {
    if (!confirm(fill(workshopTexts(site).confirmDelete, { name: shownName }))) return;
    await store.remove(keyOfProgram(id));
    if (location.hash === workshopAddress(id)) site.go('#workshop');
  };
  return html`<li>
    <a class="button" href=${workshopAddress(id)}>${icon(isModeCode(code) ? Blocks : Bot)}<span translate="no">${shownName}</span><small>${formatMoment(at, language)}</small></a>
    <button aria-label="${text.delete}: ${shownName}" @click=${remove}>${text.delete}</button>
  </li>`;
}

function myWorkMenu(site: Site): TemplateResult {
  const text = workshopTexts(site);
  const own = ownPrograms(site);
  const open = (): void => chooseFiles(([file]) => openProgram(site, file));
  return html`<div class="actions">
      <button class="main" @click=${() => site.go(workshopAddress(newId('bot')))}>${icon(Bot)}${text.newBot}</button>
      <button class="main" @click=${() => site.go(workshopAddress(newId('mode')))}>${icon(Blocks)}${text.newMode}</button>
      <button @click=${open}>${site.text.openFile}</button>
    </div>
    ${own.length > 0 ? html`<ul class="my-work">${own.map((program) => programRow(site, program))}</ul>` : nothing}
    <p>${text.savedHint}</p>`;
}

/** For the header. The page that is shown is left out. */
export function workshopLinks(site: Site, shown: 'lessons' | 'league' | 'own'): TemplateResult {
  const text = workshopTexts(site);
  const face = (name: string, node: IconNode): TemplateResult =>
    html`${icon(node)}<span>${name}</span>`;
  const link = (href: string, name: string, node: IconNode): TemplateResult =>
    html`<a class="button workshop-link" href=${href} title=${name}>${face(name, node)}</a>`;
  const showMenu = (): void => site.showMenu({ title: 'workshop', render: myWorkMenu });
  return html`${shown === 'lessons' ? nothing : link('#workshop', text.lessons, GraduationCap)}
    <button class="workshop-link" title=${text.myWork} @click=${showMenu}>${face(text.myWork, FolderOpen)}</button>
    ${shown === 'league' ? nothing : link(workshopAddress('league'), text.league, Trophy)}`;
}
