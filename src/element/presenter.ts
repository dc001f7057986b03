import type { PlayEvent } from '../play/index.js';
import { loadTheme, standard, type Theme, type ThemeName } from '../render/index.js';
import { chooseLanguage, gameTexts } from '../text/index.js';
import type * as Cues from './cues.js';
import type { CustomTheme } from './custom-theme.js';
import type { Director } from './director.js';
import { report } from './events.js';
import { Lazy } from './lazy.js';
import { Screen } from './screen.js';
import type { Session } from './session.js';
import { Shell } from './shell.js';
import type { SnakeGameElement } from './snake-game.js';
import { Steering } from './steering.js';
import type { Versus } from './versus.js';

/** Shows the director's game, and holds every listener and observer that this takes. */
export class Presenter {
  /** Exists while the element is in a page. Aborting it leaves nothing behind. */
  #wiring: { abort: AbortController; screen: Screen; key: unknown[] } | undefined;
  /** Sound and vibration load after the first move, and do not hold it up. */
  #hasMoved = false;
  readonly #host: SnakeGameElement;
  readonly #director: Director;
  readonly #steering: Steering;
  readonly #shell: Shell;
  readonly #theme: Lazy<Theme>;
  readonly #cues: Lazy<typeof Cues>;
  readonly #sound: Lazy<void>;
  readonly #versus: Lazy<Versus>;
  readonly #textCheck: Lazy<void>;

  constructor(host: SnakeGameElement, director: Director) {
    this.#host = host;
    this.#director = director;
    this.#steering = new Steering(host, () => director.session.play);
    this.#shell = new Shell(host, (intent) => this.#steering.act(intent));
    this.#theme = new Lazy(host);
    this.#cues = new Lazy(host);
    this.#sound = new Lazy(host);
    this.#versus = new Lazy(host);
    this.#textCheck = new Lazy(host);
  }

  update(): void {
    const host = this.#host;
    this.#director.call();
    this.#director.cast();
    const { session, best, keeper, level } = this.#director;
    const { play } = session;
    const theme = this.#wantTheme(host.theme ?? (session.setup.preset satisfies ThemeName));
    const cues = this.#cues.want(
      this.#hasMoved && (host.sound || host.vibrate),
      () => import('./cues.js'),
    );
    if (cues) this.#sound.want(host.sound, cues.loadSound);

    const { texts } = host;
    this.#textCheck.want(texts && `${Object.keys(texts)}`, async () =>
      (await import('./own-texts.js')).checkTextNames(texts as object),
    );
    const language = chooseLanguage([
      (host.closest<HTMLElement>('[lang]') ?? document.documentElement).lang,
      ...navigator.languages,
    ]);
    const buttons = host.buttons ?? (play.controls.buttons ? 'always' : 'auto');
    const rests = buttons === 'auto' && play.phase === 'running' && this.#steering.isSwiping;
    const state = {
      play,
      language,
      text: { ...gameTexts[language], ...texts },
      best,
      award: (play.game.status === 'won' && level?.award(play.game.moves)) || '',
      isNewBest: session.isNewBest,
      cannotSave: keeper?.store.problem === 'cannotSave',
      buttons: rests ? 'auto resting' : buttons,
      ownsPage: host.capture === 'page',
      isUndressed: (this.#theme.isLoading && !theme) || this.#director.isLoadingLevel,
    };
    const isVersus = play.game.snakes.length > 1;
    const versus = this.#versus.want(
      isVersus || Boolean(this.#versus.value),
      async () => new (await import('./versus.js')).Versus(this.#shell),
    );
    const plain = theme ?? standard;
    if (!isVersus) versus?.hide();
    this.#shell.update(isVersus && versus ? versus.narrate(session, state) : state);
    this.#wire().show(session, isVersus && versus ? versus.dress(plain) : plain);
  }

  react(event: PlayEvent, session: Session): void {
    const { sound = false, vibrate = false } = this.#host;
    // At a great pace they would be one long buzz.
    if (session.play.pace <= 4) this.#cues.value?.giveCue(event, session, sound, vibrate);
    if (event.type === 'over' && session.isNewBest && session.toBeat > 0)
      this.#wiring?.screen.stage?.celebrate();
  }

  unwire(): void {
    this.#wiring?.abort.abort();
    this.#wiring = undefined;
  }

  #afterPicture(): void {
    this.#shell.tick();
    if (this.#hasMoved || this.#host.game.moves === 0) return;
    this.#hasMoved = true;
    this.#host.requestUpdate();
  }

  #wantTheme(wish: string | CustomTheme): Theme | undefined {
    if (typeof wish !== 'object') return this.#theme.want(wish !== 'standard' && wish, loadTheme);
    // By content, since a framework may pass an equal object on every render.
    const key = JSON.stringify(wish, (_, value) =>
      typeof value === 'function' ? `${value}` : (value?.src ?? value),
    );
    return this.#theme.want(key, async () =>
      (await import('./custom-theme.js')).loadCustomTheme(wish, (error) =>
        report(this.#host, error),
      ),
    );
  }

  #wire(): Screen {
    const host = this.#host;
    const { keeper } = this.#director;
    const key = [host.capture, keeper];
    if (this.#wiring?.key.some((value, index) => value !== key[index])) this.unwire();
    if (!this.#wiring) {
      const abort = new AbortController();
      const { signal } = abort;
      this.#wiring = {
        abort,
        key,
        screen: new Screen(this.#shell, () => this.#afterPicture(), signal),
      };
      this.#steering.listen(() => this.#cues.value?.unlockSound(), signal);
      const update = (): void => host.requestUpdate();
      keeper?.watch(update, this.#director.catchUp, signal);
      const languages = new MutationObserver(update);
      languages.observe(document, { attributeFilter: ['lang'], subtree: true });
      signal.addEventListener('abort', () => languages.disconnect());
    }
    return this.#wiring.screen;
  }
}
