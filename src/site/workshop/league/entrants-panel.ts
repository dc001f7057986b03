// Who is in the league, and the ways to enter: files, links, one's own bots and ours.
import { html, nothing, type TemplateResult } from 'lit';
import { Upload, X } from 'lucide';
import { decodeLink } from '../../../formats/link.js';
import { isModeCode, type NamedCode, parseProgram } from '../../../formats/program.js';
import { keyOf } from '../../../storage/store.js';
import { type Entrant, entrants, leagueRivals } from '../../../storage/workshop.js';
import { fill } from '../../../text/index.js';
import { lineUp } from '../../../tournament/entrants.js';
import type { Site } from '../../context.js';
import { icon, iconButton } from '../../controls.js';
import { errorMessage } from '../../errors.js';
import { chooseFiles } from '../../files.js';
import { ownPrograms } from '../my-work.js';
import { describeRefusal, readProgramFile } from '../program-files.js';
import { type WorkshopTexts, workshopTexts } from '../words.js';
import type { LeagueBot } from './league.js';
import { openCode } from './standings-view.js';

const MAX_ENTRANTS = 100;

const LINK = /#program=([\w-]*)/g;

/** A function, so that it follows a change of language. */
type Phrase = (text: WorkshopTexts) => string;

export class EntrantsPanel {
  readonly #site: Site;
  /** What could not be taken, and why. It stays until it is closed, as the list of who must send theirs again. */
  #refusals: Phrase[] = [];

  constructor(site: Site) {
    this.#site = site;
  }

  /** Each has a name of its own. */
  get bots(): LeagueBot[] {
    const listed = this.#site.store.list(entrants);
    return lineUp(
      listed.map((entry) => ({ name: this.#nameOf(entry), source: entrants.idOf(entry), entry })),
    );
  }

  async addFiles(files: readonly File[]): Promise<void> {
    // macOS leaves a `._name` beside each file on a memory stick.
    for (const file of files.filter(({ name }) => !name.startsWith('.'))) {
      const program = await readProgramFile(file);
      if (typeof program !== 'string') this.#addProgram(program);
      else this.#refusals.push((text) => describeRefusal(file.name, program, text));
    }
    this.#site.requestUpdate();
  }

  /** Takes the links out of any text, such as a chat. Returns those that could not be read. */
  async addLinks(pasted: string): Promise<string> {
    const unread = new Set<string>();
    const lines = pasted.split('\n');
    for (const [index, line] of lines.entries()) {
      const name = (text: WorkshopTexts): string => fill(text.lineNumber, { line: index + 1 });
      const codes = [...line.matchAll(LINK)].map(([, code]) => code);
      if (codes.length === 0 && /https?:\/\//.test(line)) {
        this.#refuse(name, (text) => text.notProgramLink);
        unread.add(line);
      }
      for (const code of codes) {
        try {
          this.#addProgram(parseProgram(await decodeLink(code)));
        } catch (error) {
          const reason = errorMessage(error);
          this.#refuse(name, () => reason(this.#site.text));
          unread.add(line);
        }
      }
    }
    const hasLinks = unread.size > 0 || pasted.includes('#program=');
    if (!hasLinks) this.#refusals.push((text) => text.noLinks);
    this.#site.requestUpdate();
    return hasLinks ? [...unread].join('\n') : pasted;
  }

  renderAdding(): TemplateResult {
    const site = this.#site;
    const text = workshopTexts(site);
    const addLinks = async (event: Event): Promise<void> => {
      event.preventDefault();
      const field = (event.target as HTMLFormElement).querySelector(
        'textarea',
      ) as HTMLTextAreaElement;
      field.value = await this.addLinks(field.value);
    };
    const dismiss = (): void => {
      this.#refusals = [];
      site.requestUpdate();
    };
    const refusals = new Set(this.#refusals.map((refusal) => refusal(text)));
    return html`<h2>${fill(text.entrants, { count: this.bots.length })}</h2>
      <button class="drop-zone" @click=${() => chooseFiles((files) => this.addFiles(files), { multiple: true })}>${icon(Upload)}${text.addFiles}</button>
      <form @submit=${addLinks}>
        <textarea rows="2" aria-label=${text.pasteLinks} placeholder=${text.pasteLinks}></textarea>
        <button>${text.addLinks}</button>
      </form>
      ${this.#renderChooser()}
      <ul class="refusals problem" tabindex=${refusals.size > 0 ? 0 : nothing} aria-live="polite">${[...refusals].map((refusal) => html`<li>${refusal}</li>`)}</ul>
      ${refusals.size > 0 ? html`<button @click=${dismiss}>${fill(text.clearRefusals, { count: refusals.size })}</button>` : nothing}`;
  }

  renderList(): unknown {
    const site = this.#site;
    const text = workshopTexts(site);
    const byName = new Intl.Collator(site.language, { numeric: true });
    const bots = this.bots.sort((a, b) => byName.compare(a.name, b.name));
    const clear = (): void => {
      if (confirm(text.confirmClear))
        site.store.remove(...bots.map(({ entry }) => keyOf(entrants, entry)));
    };
    if (bots.length === 0) return nothing;
    return html`<ul class="entrants">${bots.map((bot) => this.#renderEntrant(bot))}</ul>
      ${bots.length > 1 ? html`<button @click=${clear}>${text.removeAll}</button>` : nothing}`;
  }

  #nameOf(entrant: Entrant): string {
    if ('builtIn' in entrant) return workshopTexts(this.#site)[`${entrant.builtIn}Rival`];
    return entrant.name || this.#site.text.untitled;
  }

  #refuse(name: Phrase, reason: Phrase): void {
    this.#refusals.push((text) =>
      fill(text.refusedFile, { name: name(text), reason: reason(text) }),
    );
  }

  #addProgram({ name, code }: NamedCode): void {
    if (isModeCode(code))
      this.#refuse(
        () => name,
        (text) => text.isMode,
      );
    else this.#add({ name, code });
  }

  #add(entrant: Entrant): void {
    const site = this.#site;
    const refuse = (reason: Phrase): void => this.#refuse(() => this.#nameOf(entrant), reason);
    if (site.store.read(entrants, keyOf(entrants, entrant))) refuse((text) => text.isEntered);
    else if (site.store.list(entrants).length >= MAX_ENTRANTS)
      refuse((text) => fill(text.leagueFull, { max: MAX_ENTRANTS }));
    else entrants.add(site.store, entrant);
    site.protectStorage();
  }

  #renderChooser(): TemplateResult {
    const site = this.#site;
    const text = workshopTexts(site);
    const own = ownPrograms(site).filter(({ code }) => !isModeCode(code));
    const offered: Entrant[] = [
      ...own.map(({ name, code }) => ({ name, code })),
      ...leagueRivals.map((builtIn) => ({ builtIn })),
    ];
    // With a button of its own, since an arrow key changes a closed list at once.
    const add = (event: SubmitEvent): void => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      this.#add(offered[Number(new FormData(form).get('bot'))]);
      form.reset();
      site.requestUpdate();
    };
    return html`<form @submit=${add}>
      <select class="text-input" name="bot" required aria-label=${text.addBot}>
        <option value="">${text.addBot}</option>${offered.map((entrant, index) => html`<option value=${index}>${this.#nameOf(entrant)}</option>`)}
      </select>
      <button>${text.addChosen}</button>
    </form>`;
  }

  #renderEntrant({ name, entry: entrant }: LeagueBot): TemplateResult {
    const site = this.#site;
    const text = workshopTexts(site);
    const remove = (): void => {
      const isWanted = 'builtIn' in entrant || confirm(fill(text.confirmRemove, { name }));
      if (isWanted) site.store.remove(keyOf(entrants, entrant));
    };
    const label =
      'code' in entrant
        ? html`<button translate="no" title=${text.showCode} @click=${() => openCode(site, entrant)}>${name}</button>`
        : html`<span>${name}</span>`;
    return html`<li>${label}${iconButton(fill(text.remove, { name }), X, remove)}</li>`;
  }
}
