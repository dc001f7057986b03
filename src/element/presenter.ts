import type { PlayEvent } from '../play/index.js';
import { chooseLanguage, gameTexts } from '../text/index.js';
import { loadTheme, standard, type Theme } from '../view/index.js';
import type * as Cues from './cues.js';
import type { Director } from './director.js';
import { Lazy } from './lazy.js';
import { isOn } from './reactive.js';
import { Screen } from './screen.js';
import type { Session } from './session.js';
import { Shell } from './shell.js';
import type { SnakeGameElement } from './snake-game.js';
import { Steering } from './steering.js';

/** Shows the director's game, and holds every listener and observer that this takes. */
export class Presenter {
  /** Exists while the element is in a page. Aborting it leaves nothing behind. */
  #wiring: { abort: AbortController; screen: Screen; key: unknown[] } | undefined;
  #hasStarted = false;
  readonly #host: SnakeGameElement;
  readonly #director: Director;
  readonly #steering: Steering;
  readonly #shell: Shell;
  readonly #theme: Lazy<Theme>;
  readonly #cues: Lazy<typeof Cues>;
  readonly #sound: Lazy<void>;

  constructor(host: SnakeGameElement, director: Director) {
    this.#host = host;
    this.#director = director;
    this.#steering = new Steering(host);
    this.#shell = new Shell(host, (intent) => this.#steering.act(intent));
    this.#theme = new Lazy(host);
    this.#cues = new Lazy(host);
    this.#sound = new Lazy(host);
  }

  update(): void {
    const host = this.#host;
    const { session, best, keeper } = this.#director;
    const { play } = session;
    const themeName = host.theme ?? session.setup.preset.theme;
    const theme = this.#theme.want(themeName !== 'standard' && themeName, loadTheme);
    const cues = this.#cues.want(isOn(host.sound) || isOn(host.vibrate), () => import('./cues.js'));
    if (cues) this.#sound.want(isOn(host.sound) && this.#hasStarted, cues.loadSound);

    const language = chooseLanguage([
      host.closest<HTMLElement>('[lang]')?.lang ?? '',
      ...navigator.languages,
    ]);
    const buttons = host.buttons ?? (play.controls.buttons ? 'always' : 'auto');
    const rests = buttons === 'auto' && play.phase === 'running' && this.#steering.isSwiping;
    this.#shell.update({
      play,
      language,
      text: gameTexts[language],
      best,
      isNewBest: session.isNewBest,
      cannotSave: keeper?.store.problem === 'cannotSave',
      buttons: rests ? 'auto resting' : buttons,
      ownsPage: host.capture === 'page',
      isUndressed: this.#theme.isLoading && !theme,
    });
    this.#wire().show(play, theme ?? standard);
  }

  react(event: PlayEvent, session: Session): void {
    const { sound, vibrate } = this.#host;
    this.#hasStarted = true;
    this.#cues.value?.giveCue(event, session, isOn(sound), isOn(vibrate));
    if (event.type === 'over' && session.isNewBest && session.toBeat > 0)
      this.#wiring?.screen.stage?.celebrate();
  }

  unwire(): void {
    this.#wiring?.abort.abort();
    this.#wiring = undefined;
  }

  #wire(): Screen {
    const host = this.#host;
    const { keeper } = this.#director;
    const key = [host.capture, keeper];
    if (this.#wiring?.key.some((value, index) => value !== key[index])) this.unwire();
    if (!this.#wiring) {
      const abort = new AbortController();
      const { signal } = abort;
      this.#wiring = { abort, key, screen: new Screen(this.#shell, signal) };
      this.#steering.listen(() => this.#cues.value?.unlockSound(), signal);
      keeper?.watch(() => host.requestUpdate(), signal);
    }
    return this.#wiring.screen;
  }
}
