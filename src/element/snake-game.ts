import {
  LitElement,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from 'lit';
import { setSoundInUse } from '../audio/sound.js';
import { checkInteger, type Direction, type GameView } from '../engine/index.js';
import type { GameRecord, Standings } from '../match/index.js';
import { drawStars, isWon, starsOf } from '../objective/index.js';
import { isCrowd } from '../render/index.js';
import { type Phase, ReplaySession, type SessionEvent } from '../session/index.js';
import { chooseLanguage, type GameTexts, gameTexts, type Language } from '../text/index.js';
import { ownTexts } from '../text/modes.js';
import { BoardController } from './board-controller.js';
import { hiddenFromDarkReader } from './dark-reader.js';
import { reportError } from './events.js';
import { cueFor, giveFeedback } from './feedback.js';
import { playGuideSounds } from './guide-sounds.js';
import { InputController } from './input-controller.js';
import type { LayoutWishes } from './layout.js';
import { Narrator } from './narrator.js';
import { PageEvents } from './page-events.js';
import {
  ElementWithProps,
  type PropName,
  propDeclarations,
  propNames,
  type SnakeGameProps,
} from './properties.js';
import { SessionHost } from './session-host.js';
import type { CrowdPanel } from './templates/crowd.js';
import { frame, styles } from './templates/frame.js';
import { gaugeOf, snakeLabels } from './templates/hud.js';
import { ThemeController } from './theme-controller.js';
import { keepLiveWhenTranslated } from './translation.js';

/** `<snake-game>`: joins its properties to a session, and renders it. What a page can set is in `SnakeGameProps`. */
export class SnakeGameElement extends ElementWithProps {
  static properties: PropertyDeclarations = propDeclarations;
  static styles = styles.map(({ cssText }) => unsafeCSS(hiddenFromDarkReader(cssText)));
  static shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  readonly #sessions = new SessionHost(
    () => this.#props,
    (event) => this.#handle(event),
  );
  readonly #input = new InputController(this, this.#sessions);
  readonly #events = new PageEvents(this, this.#sessions);
  readonly #narrator = new Narrator();
  readonly #theme = new ThemeController(
    this,
    () => ({
      theme: this.theme ?? this.#sessions.setup.preset,
      skin: this.skin,
      fruit: this.fruit,
      skins: this.skins ?? undefined,
    }),
    (error) => reportError(this, error),
  );
  /** Both exist only while the element is in a page. Aborting leaves no listener or frame behind. */
  #connection: AbortController | undefined;
  #board: BoardController | undefined;
  #crowd: CrowdPanel | 'loading' | undefined;
  #isSettled = false;
  #openingTimer: ReturnType<typeof setTimeout> | undefined;
  #givenBest: SnakeGameProps['best'];

  /** The game as a player sees it. Nothing done to it changes the game. */
  get game(): GameView {
    return this.#sessions.session.game;
  }

  get phase(): Phase {
    return this.#sessions.session.phase;
  }

  /** The game so far: its rules, seed and turns. */
  get record(): GameRecord {
    return this.#sessions.session.record;
  }

  /** The rounds that each player has won, and who has won the match. */
  get match(): Standings {
    return this.#sessions.session.standings;
  }

  /** The best score under the present rules. One that is set counts wherever it is higher. */
  get best(): number {
    return this.#sessions.scorekeeper.best;
  }

  set best(score: SnakeGameProps['best']) {
    this.#givenBest = score;
    this.#sessions.noteChange('best');
    this.requestUpdate();
  }

  /** Starts or resumes, once the element is in a page. A person's game takes the keys. */
  start(): void {
    if (!this.isConnected) return;
    while (this.#sessions.openedShare !== undefined) this.#sessions.openFurther();
    this.#sessions.session.start();
    this.#input.offerKeys();
  }

  pause(): void {
    this.#sessions.session.pause();
  }

  /** Makes a new game, ready to start, with a new seed unless one was given. */
  restart(): void {
    this.#sessions.restart();
  }

  /** Like `restart`, and the rounds that have been won are forgotten. */
  newMatch(): void {
    this.#sessions.newMatch();
  }

  /** Makes one move, and stays paused. */
  step(): void {
    this.#sessions.session.stepOnce();
  }

  /** Shows the game of a record, paused where the record ends. */
  load(record: GameRecord): void {
    this.#sessions.load(record);
  }

  /** Jumps to a move of the `replay`. Without one, it does nothing. */
  seek(move: number | string): void {
    const { session } = this.#sessions;
    const target = checkInteger(
      'move',
      Math.max(0, Math.round(Number(move))),
      0,
      Number.MAX_SAFE_INTEGER,
    );
    if (session instanceof ReplaySession) session.seek(target);
  }

  /** Queues a turn. False if it changes nothing. */
  turn(direction: Direction, player = 0): boolean {
    if (this.game.moves === 0) this.requestUpdate();
    return this.#sessions.session.turn(direction, player);
  }

  /** Holds or lets go of boost, in a preset or a mode that has it. */
  boost(held: boolean): void {
    this.#sessions.session.boost(held);
  }

  /** Lit calls this from each property's setter. */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    if (name !== undefined) this.#sessions.noteChange(name as PropName);
    super.requestUpdate(name, old, options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The first render is at once, so that the element can take the focus, and so that properties
    // that were set before it was defined count from now on.
    if (!this.hasUpdated) this.performUpdate();
    // All else waits for the next, since a framework sets properties just after it adds an element.
    this.#isSettled = true;
    this.requestUpdate();
    this.updateComplete.then(() => {
      if (this.autofocus) this.focus();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#input.interrupt();
    this.#disconnect();
    setSoundInUse(this, false);
    this.#narrator.stop();
  }

  protected override render(): TemplateResult {
    const { session, scorekeeper, controls, setup, settings, result } = this.#sessions;
    const { level } = setup;
    const hasStars = (level?.stars ?? level?.starScores) && isWon(result);
    return frame({
      session,
      result,
      controls,
      language: this.#language,
      text: this.#text,
      best: scorekeeper.best,
      toBeat: scorekeeper.toBeat,
      isNewBest: scorekeeper.isNewBest,
      stars: level && hasStars ? drawStars(starsOf(result, level)) : undefined,
      cannotSave: scorekeeper.store?.canSave === false,
      buttons: this.#buttons,
      openedShare: this.#sessions.openedShare,
      isSwiping: this.#input.isSwiping,
      isAsking: this.#input.isAsking,
      isRefused: this.#input.isRefused,
      isDescribing: this.#input.isDescribing,
      presses: this.#input.presses,
      recentEvents: this.#input.recentEvents,
      looks: settings.looks,
      hasOwnStartCard: this.querySelector(':scope > [slot=ready]') !== null,
      isRelative: settings.isRelative,
      ownsPage: this.capture === 'page',
      skins: this.#theme.theme.skins ?? [],
      hasBackdrop: this.#theme.theme.backdrop !== undefined,
      isLoading: this.#theme.isLoading,
      followed: this.#sessions.followed,
      crowd: this.#crowdPanel,
      onPress: (intent) => this.#input.act(intent),
    });
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.querySelector(':focus') ?? this.shadowRoot?.activeElement;
    super.update(changed);
    // A button that goes away with the card must not take the keys with it.
    const isOnBoard = focused?.classList.contains('frame');
    if (!isOnBoard && focused?.getClientRects().length === 0) this.#input.focusBoard();
  }

  protected override updated(changed: PropertyValues): void {
    if (!this.isConnected || !this.#isSettled) return;
    setSoundInUse(this, this.sound === true && this.phase === 'running');
    if (changed.has('capture') || changed.has('storageKey')) this.#disconnect();
    this.#board ??= this.#connect();
    const { session, settings, followed } = this.#sessions;
    if (isCrowd(session.game)) this.#loadCrowdPanel();
    const guides = {
      followed,
      ghost: settings.ghost,
      showsPlans: this.showPlan === true,
      isCrowned: this.#sessions.scorekeeper.hasPassedBest,
      labels: snakeLabels(session, settings.keyBindings, this.#text, [
        ...session.others,
        followed ?? -1,
      ]),
    };
    const wishes = { buttons: this.#buttons, ownsPage: this.capture === 'page' };
    this.#board.update(this.#theme.theme, settings.looks, guides, wishes);
    const announcement = this.renderRoot.querySelector('.announcement span');
    if (this.speech && announcement) this.#narrator.speak(announcement, this.#language);
    else this.#narrator.stop();
    this.#events.tellOutcome();
    this.#sessions.startIfWatched();
    if (this.#sessions.openedShare !== undefined) this.#openFurtherSoon();
  }

  get #crowdPanel(): CrowdPanel | undefined {
    const isLoaded = typeof this.#crowd === 'object' && isCrowd(this.#sessions.session.game);
    return isLoaded ? (this.#crowd as CrowdPanel) : undefined;
  }

  #loadCrowdPanel(): void {
    if (this.#crowd) return;
    this.#crowd = 'loading';
    const show = ({ CrowdPanel, crowdSheet }: typeof import('./templates/crowd.js')): void => {
      const root = this.shadowRoot as ShadowRoot;
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, crowdSheet];
      this.#crowd = new CrowdPanel();
      this.requestUpdate();
    };
    import('./templates/crowd.js').then(show, (error) => reportError(this, error));
  }

  /** Each slice asks for the next by a render, so the work waits while the element is out of its page. */
  #openFurtherSoon(): void {
    clearTimeout(this.#openingTimer);
    this.#openingTimer = setTimeout(() => {
      this.#sessions.openFurther();
      this.requestUpdate();
    });
  }

  /** Unasked, direction buttons are for a touch screen. People who share one have a part of it each instead. */
  get #buttons(): LayoutWishes['buttons'] {
    const { session, settings, controls } = this.#sessions;
    const buttons = settings.buttons ?? (controls.buttons ? 'always' : 'auto');
    if (session.people.length > 1) return 'never';
    if (buttons !== 'auto') return buttons;
    if (!matchMedia('(pointer: coarse)').matches) return 'never';
    // A screen reader takes the swipes for itself.
    if (session.rules.stepwise) return 'always';
    // They would take a third of what a player sees of a crowd.
    return isCrowd(session.game) ? 'never' : 'auto';
  }

  get #language(): Language {
    const pageLanguage = (this.closest<HTMLElement>('[lang]') ?? document.documentElement).lang;
    return chooseLanguage([pageLanguage, ...navigator.languages]);
  }

  get #text(): GameTexts {
    const language = this.#language;
    const { looks } = this.#sessions.settings;
    if (!this.texts && looks.length === 0) return gameTexts[language];
    return { ...gameTexts[language], ...ownTexts(looks, language), ...this.texts };
  }

  /** The properties as they are set. Frameworks clear one with `null`. */
  get #props(): SnakeGameProps {
    const values = propNames.map((name) => [
      name,
      (name === 'best' ? this.#givenBest : this[name]) ?? undefined,
    ]);
    return Object.fromEntries(values);
  }

  #connect(): BoardController {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#input.listen(signal);
    keepLiveWhenTranslated(this.renderRoot, signal);
    this.#sessions.watchStore(() => this.requestUpdate(), signal);
    this.renderRoot.addEventListener('slotchange', () => this.requestUpdate(), { signal });
    const languages = new MutationObserver(() => this.requestUpdate());
    languages.observe(document, { attributeFilter: ['lang'], subtree: true });
    languages.observe(this, { attributeFilter: ['lang'] });
    signal.addEventListener('abort', () => languages.disconnect());
    return new BoardController(this, this.#sessions.session, () => this.#afterPicture(), signal);
  }

  #disconnect(): void {
    this.#connection?.abort();
    this.#connection = this.#board = undefined;
  }

  /** Every event of the session comes through here. */
  #handle(event: SessionEvent): void {
    const { session, scorekeeper, settings } = this.#sessions;
    this.requestUpdate();
    this.#board?.setSession(session);
    this.#input.handle(event);
    this.#crowdPanel?.handle(event, session, this.#sessions.followed, this.#text);
    const cue = cueFor(event, session, scorekeeper);
    giveFeedback(this, event, cue, session, settings.looks);
    if (cue === 'best') this.#board?.celebrate('passedBest');
    if (event.type === 'over' && scorekeeper.hasPassedBest) this.#board?.celebrate('newBest');
    // Last, since the page's listeners may change anything.
    this.#events.forward(event);
  }

  #afterPicture(): void {
    const hasMoved = this.#events.tellMove();
    if (!hasMoved) return;
    const { session } = this.#sessions;
    this.#input.pauseIfUnseen();
    if (this.guideSounds && this.sound && session.isSteered) playGuideSounds(session);
    if (session.rules.stepwise || isCrowd(session.game) || gaugeOf(this.#sessions) !== 'best')
      this.requestUpdate();
  }
}
