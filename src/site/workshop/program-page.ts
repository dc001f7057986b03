// Code beside its game: the page of a lesson, of someone's own bot or mode, and of a shared one.
import { html, nothing, type TemplateResult } from 'lit';
import { ClipboardCheck, Dices, Play, Share2 } from 'lucide';
import { randomSeed } from '../../engine/index.js';
import { MAX_CODE_LENGTH } from '../../formats/program.js';
import { passedLessons } from '../../storage/workshop.js';
import { fill } from '../../text/index.js';
import {
  codeIn,
  type Lesson,
  MODE_PLAYER,
  setupOf,
  yourTurn,
} from '../../workshop/lessons/lesson.js';
import type { Problem } from '../../workshop/problem.js';
import { type GameSetup, leagueOptions, type Seat, type Verdict } from '../../workshop/protocol.js';
import type { Page, Site } from '../context.js';
import { choice, icon } from '../controls.js';
import { CodeEditor } from './code-editor.js';
import { GamePanel } from './game-panel.js';
import { workshopLinks } from './my-work.js';
import { problemView, slipsView, verdictView } from './outcome.js';
import { shareProgram } from './program-files.js';
import { Closed, Frozen, type Sandbox, SandboxSupply } from './sandbox.js';
import { lessonPanel, programPanel } from './side-panel.js';
import { findSlips, type Slip } from './slips.js';
import { explain, workshopTexts } from './words.js';
import { type Origin, Work } from './work.js';

/** As in `workshop.css`: such a window shows all parts at once. */
const WIDE_WINDOW = '(width >= 56rem) and (height >= 480px)';

/** Who plays a bot, or a mode. */
const opponents = ['alone', 'easy', 'normal', 'hard', 'me'] as const;
const modePlayers = ['watch', 'me'] as const;
type Company = (typeof opponents)[number] | (typeof modePlayers)[number];

export class ProgramPage {
  readonly #site: Site;
  readonly #work: Work;
  readonly #editor: CodeEditor;
  readonly #panel: GamePanel;
  readonly #sandboxes: SandboxSupply;
  #company: Company;
  /** It stays from one run to the next, so that a change can be tried on the same game. */
  #seed = randomSeed();
  #hasRun = false;
  #problem: Problem | undefined;
  /** The text of its line, as it was then. */
  #problemSource = '';
  #slips: Slip[] = [];
  #verdict: Verdict | undefined;
  #checking: { readonly sandbox: Sandbox; share: number } | undefined;

  constructor(site: Site, origin: Origin, signal: AbortSignal) {
    this.#site = site;
    this.#work = new Work(site, origin);
    this.#company = this.#work.isShared ? 'me' : 'alone';
    this.#sandboxes = new SandboxSupply(signal);
    this.#editor = new CodeEditor(site, this.#work.program.code, {
      isMode: () => this.#work.isMode,
      onEdit: () => this.#work.save({ code: this.#editor.code }),
      onTooLong: () =>
        site.notify(() => fill(workshopTexts(site).codeTooLong, { max: MAX_CODE_LENGTH })),
      onRun: () => this.#run(),
    });
    const owner = {
      nameOf: (seat: Seat) => this.#nameOf(seat),
      onProblem: (problem: Problem) => this.showProblem(problem),
      onPlayAgain: () => this.#run(),
    };
    this.#panel = new GamePanel(site, owner, signal);
    if (matchMedia(WIDE_WINDOW).matches) this.#editor.reveal(codeIn(yourTurn, site.language));
    // A phone that is turned lays the page out anew, and must not lose sight of its game.
    const keepGameInView = (): void => {
      if (this.#panel.isInUse) this.#scrollTo('.game');
    };
    matchMedia('(orientation: portrait)').addEventListener('change', keepGameInView, { signal });
    signal.addEventListener('abort', () => {
      this.#checking?.sandbox.close();
      this.#editor.close();
    });
  }

  readonly render: Page = () => {
    const site = this.#site;
    const text = workshopTexts(site);
    const { lesson, program, isShared } = this.#work;
    // Another tab has changed it, or another language has other comments.
    if (program.code !== this.#editor.code) this.#editor.load(program.code);
    this.#panel.render(this.#setup.options);
    const isSlipLikely =
      !this.#problem || ['threw', 'refused', 'nonsense'].includes(this.#problem.code);
    return {
      title: site.text.workshop,
      preset: 'standard',
      frontDoor: 'none',
      controls: workshopLinks(site, lesson ? 'lessons' : 'own'),
      main: html`<div class="workshop program ${isShared ? 'shared' : ''}">
        <section class="about" tabindex="0" aria-label=${lesson ? text.lessons : text.name}>
          ${lesson ? lessonPanel(site, lesson, (code) => this.#replace(code)) : programPanel(site, this.#work, matchMedia(WIDE_WINDOW).matches)}
        </section>
        ${this.#renderBar()}
        <div class="source">${this.#editor.render()}</div>
        <div class="outcome" role="status">${this.#renderOutcome()}${isSlipLikely ? slipsView(site, this.#slips) : nothing}</div>
        <div class="game">${this.#renderCompany()}${this.#panel.element}</div>
        ${this.#panel.output}
      </div>`,
    };
  };

  get #setup(): GameSetup {
    const { lesson, isMode } = this.#work;
    const seed = this.#seed;
    const company = this.#company;
    if (isMode)
      return {
        options: lesson?.options ?? {},
        seed,
        seats: [company === 'me' ? 'person' : MODE_PLAYER],
      };
    if (lesson) return setupOf(lesson, seed);
    if (company === 'alone' || company === 'watch')
      return { options: {}, seed, seats: ['program'] };
    return {
      options: leagueOptions,
      seed,
      seats: company === 'me' ? ['person', 'program'] : ['program', company],
    };
  }

  #nameOf(seat: Seat): string {
    const text = workshopTexts(this.#site);
    if (seat === 'person') return this.#site.text.you;
    if (seat !== 'program') return text.rival;
    return (!this.#work.lesson && this.#work.program.name) || text.myBot;
  }

  #replace(code: string): void {
    const { start, lesson } = this.#work;
    const ours = [start.code, code, lesson && codeIn(lesson.solution, this.#site.language)];
    if (!ours.includes(this.#editor.code) && !confirm(workshopTexts(this.#site).confirmReplace))
      return;
    this.#clearOutcome();
    this.#editor.replace(code);
  }

  #clearOutcome(): void {
    this.#checking?.sandbox.close();
    this.#checking = this.#problem = this.#verdict = undefined;
    this.#slips = [];
    this.#editor.markLine(undefined, '');
    this.#site.requestUpdate();
  }

  #run(): void {
    this.#clearOutcome();
    // Nobody wants to play the same game twice.
    if (this.#setup.seats.includes('person')) this.#seed = randomSeed();
    this.#hasRun = true;
    if (!this.#work.isShared) this.#slips = findSlips(this.#editor.code);
    this.#panel.run(this.#sandboxes.take(), this.#editor.code, this.#setup);
    this.#scrollTo(this.#slips.length > 0 ? '.outcome' : '.game');
  }

  async #check(lesson: Lesson): Promise<void> {
    this.#clearOutcome();
    this.#panel.stop();
    const { code } = this.#editor;
    const checking = { sandbox: this.#sandboxes.take(), share: 0 };
    this.#checking = checking;
    this.#scrollTo('.outcome');
    try {
      this.#verdict = await checking.sandbox.ask(
        'check',
        { code, lesson: lesson.id },
        ({ share = 0 }) => {
          checking.share = share;
          this.#site.requestUpdate();
        },
      );
    } catch (error) {
      if (error instanceof Closed) return;
      if (!(error instanceof Frozen)) throw error;
    }
    checking.sandbox.close();
    this.#checking = undefined;
    const { isPassed, failure, problem } = this.#verdict ?? { problem: { code: 'frozen' } };
    if (isPassed) passedLessons.add(this.#site.store, { lesson: lesson.id });
    else this.#slips = findSlips(code);
    if (problem) this.showProblem(problem);
    if (failure) {
      this.#seed = failure.setup.seed;
      this.#panel.run(this.#sandboxes.take(), code, failure.setup, failure.move);
    }
    this.#site.requestUpdate();
    this.#scrollTo('.outcome');
  }

  showProblem(problem: Problem): void {
    this.#problem = problem;
    this.#problemSource = this.#editor.code.split('\n')[(problem.line ?? 0) - 1] ?? '';
    this.#editor.markLine(
      problem.line,
      explain(problem, workshopTexts(this.#site), this.#problemSource).plain.replaceAll('`', ''),
    );
    this.#site.requestUpdate();
    this.#scrollTo('.outcome');
  }

  /** In a small window the parts lie one below the other. */
  #scrollTo(selector: string): void {
    if (matchMedia(WIDE_WINDOW).matches) return;
    requestAnimationFrame(() =>
      document.querySelector(`.workshop > ${selector}`)?.scrollIntoView(),
    );
  }

  #renderBar(): TemplateResult {
    const site = this.#site;
    const text = workshopTexts(site);
    const { lesson } = this.#work;
    const runAnother = (): void => {
      this.#seed = randomSeed();
      this.#run();
    };
    const share = (): unknown =>
      shareProgram(site, this.#work.program, (name) => this.#work.save({ name }));
    return html`<div class="run-bar">
      <button class="main" @click=${() => this.#run()}>${icon(Play)}${text.run}</button>
      ${lesson ? html`<button class="check" @click=${() => this.#check(lesson)}>${icon(ClipboardCheck)}${text.check}</button>` : nothing}
      <button class="minor" title=${text.otherGame} ?disabled=${!this.#hasRun} @click=${runAnother}>${icon(Dices)}<span>${text.otherGame}</span></button>
      <button class="minor" title=${site.text.share} @click=${share}>${icon(Share2)}<span>${site.text.share}</span></button>
    </div>`;
  }

  #renderCompany(): unknown {
    const text = workshopTexts(this.#site);
    const { lesson, isMode } = this.#work;
    if (lesson && !isMode) return nothing;
    const values: readonly Company[] = isMode ? modePlayers : opponents;
    return choice('segments', {
      label: isMode ? text.whoPlays : text.opponent,
      values,
      chosen: values.includes(this.#company) ? this.#company : values[0],
      nameOf: (company) => (company === 'me' && isMode ? text.iPlay : text[company]),
      onChange: (company) => {
        this.#company = company;
        // Nothing runs before the first Run.
        if (this.#hasRun) this.#run();
        this.#site.requestUpdate();
      },
    });
  }

  #renderOutcome(): unknown {
    const site = this.#site;
    const { lesson } = this.#work;
    const problem = this.#problem;
    if (problem)
      return problemView(site, problem, this.#problemSource, () =>
        this.#editor.goToLine(problem.line ?? 1),
      );
    if (this.#verdict && lesson) return verdictView(site, lesson, this.#verdict);
    if (!this.#checking) return nothing;
    const { checking } = workshopTexts(site);
    return html`<div class="checking">
      <span>${checking}</span><progress aria-label=${checking} .value=${this.#checking.share}></progress>
      <button @click=${() => this.#clearOutcome()}>${site.text.cancel}</button>
    </div>`;
  }
}
