import {
  _decorator,
  Component,
  type EventKeyboard,
  type EventTouch,
  Game,
  game,
  Input,
  input,
  KeyCode,
  Node,
  Sprite,
  SpriteFrame,
  sys,
  Texture2D,
  UITransform,
} from 'cc';
import { type Direction, opposite } from 'snake-arcade';
import {
  type CanvasGame,
  createCanvasGame,
  gameTexts,
  loadTheme,
  type Theme,
} from 'snake-arcade/canvas';

const { ccclass, property, requireComponent } = _decorator;

const BEST_KEY = 'snake-best';
/** In the design resolution's units: longer than the wobble of a tap. */
const SWIPE_DISTANCE = 30;

const keyDirections: Partial<Record<KeyCode, Direction>> = {
  [KeyCode.ARROW_UP]: 'up',
  [KeyCode.ARROW_DOWN]: 'down',
  [KeyCode.ARROW_LEFT]: 'left',
  [KeyCode.ARROW_RIGHT]: 'right',
};

/** On mini-game platforms, Cocos's adapter provides `document.createElement`. */
function createCanvas(width: number, height: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  return canvas;
}

/** Shows a game on this node's sprite. The node emits `snake-start`, `snake-eat` and so on. */
@ccclass('SnakeArcade')
@requireComponent(Sprite)
export class SnakeArcade extends Component {
  @property({ tooltip: 'Texture pixels for each unit of the node’s size' })
  resolution = 1;

  /** Undefined until the theme has loaded, and after the component is destroyed. */
  snake: CanvasGame | undefined;

  private texture: Texture2D | undefined;
  private spriteFrame: SpriteFrame | undefined;
  /** The canvas, while it has a picture that the texture lacks. */
  private changedCanvas: HTMLCanvasElement | undefined;
  private frameCallback: ((nowMs: number) => void) | undefined;
  private nowMs = 0;
  /** For each finger that has swiped, where its last direction was read. */
  private readonly anchors = new Map<number | null, { x: number; y: number }>();

  override onLoad(): void {
    loadTheme('pocket').then((theme) => {
      if (this.isValid) this.createGame(theme);
    });
  }

  override onEnable(): void {
    this.setListeners('on');
  }

  override onDisable(): void {
    this.setListeners('off');
    this.anchors.clear();
    this.pause();
  }

  override update(seconds: number): void {
    this.nowMs += seconds * 1000;
    const callback = this.frameCallback;
    this.frameCallback = undefined;
    callback?.(this.nowMs);
    if (this.changedCanvas) this.texture?.uploadData(this.changedCanvas);
    this.changedCanvas = undefined;
  }

  override onDestroy(): void {
    this.snake?.close();
    this.snake = undefined;
    // The sprite outlives a component that is removed by itself.
    const sprite = this.getComponent(Sprite);
    if (sprite?.isValid && sprite.spriteFrame === this.spriteFrame) sprite.spriteFrame = null;
    this.spriteFrame?.destroy();
    this.texture?.destroy();
  }

  /** For a Button's click event, with `up`, `down`, `left` or `right` as its CustomEventData. */
  steer(_event: unknown, direction: Direction): void {
    const { snake } = this;
    if (!snake) return;
    if (snake.phase === 'paused') snake.start();
    snake.turn(direction);
    if (snake.phase === 'ready' && direction !== opposite(snake.game.snakes[0].heading))
      snake.start();
  }

  /** Starts, pauses, resumes or plays again. */
  toggle(): void {
    if (this.snake?.phase === 'over') this.snake.restart();
    if (this.snake?.phase === 'running') this.snake.pause();
    else this.snake?.start();
  }

  pause(): void {
    this.snake?.pause();
  }

  restart(): void {
    this.snake?.restart();
  }

  private createGame(theme: Theme): void {
    const size = this.getComponent(UITransform) as UITransform;
    const width = Math.max(1, Math.round(size.width * this.resolution));
    const height = Math.max(1, Math.round(size.height * this.resolution));
    const canvas = createCanvas(width, height);
    this.showTexture(width, height);
    const stored = Number(sys.localStorage.getItem(BEST_KEY));
    this.snake = createCanvasGame({
      canvas,
      createCanvas,
      // The game asks for one frame at a time. `update` gives it, so it stops when the scene does.
      clock: {
        requestFrame: (callback) => {
          this.frameCallback = callback;
          return 1;
        },
        cancelFrame: () => {
          this.frameCallback = undefined;
        },
      },
      options: { preset: 'pocket' },
      theme,
      texts: { ...gameTexts['zh-CN'], start: '点击或滑动开始' },
      best: Number.isSafeInteger(stored) ? Math.max(stored, 0) : 0,
      onEvent: ({ type }) => {
        if (type === 'eat' || type === 'over') this.saveBest();
        this.node.emit(`snake-${type}`, this.snake);
      },
      onDraw: () => {
        this.changedCanvas = canvas;
      },
    });
  }

  private showTexture(width: number, height: number): void {
    this.texture = new Texture2D();
    this.texture.reset({ width, height, format: Texture2D.PixelFormat.RGBA8888 });
    // WebGL 1 cannot repeat a texture whose sides are not powers of two.
    this.texture.setWrapMode(Texture2D.WrapMode.CLAMP_TO_EDGE, Texture2D.WrapMode.CLAMP_TO_EDGE);
    this.spriteFrame = new SpriteFrame();
    this.spriteFrame.texture = this.texture;
    // The dynamic atlas would keep a copy of the first picture.
    this.spriteFrame.packable = false;
    const sprite = this.getComponent(Sprite) as Sprite;
    sprite.sizeMode = Sprite.SizeMode.CUSTOM;
    sprite.spriteFrame = this.spriteFrame;
  }

  private saveBest(): void {
    try {
      sys.localStorage.setItem(BEST_KEY, String(this.snake?.best));
    } catch (error) {
      console.warn('The best score could not be saved.', error);
    }
  }

  /** One list for both ways, so that no listener can be left behind. */
  private setListeners(method: 'on' | 'off'): void {
    this.node[method](Node.EventType.TOUCH_MOVE, this.onTouchMove, this);
    this.node[method](Node.EventType.TOUCH_END, this.onTouchEnd, this);
    this.node[method](Node.EventType.TOUCH_CANCEL, this.onTouchCancel, this);
    input[method](Input.EventType.KEY_DOWN, this.onKeyDown, this);
    input[method](Input.EventType.KEY_UP, this.onKeyUp, this);
    game[method](Game.EVENT_HIDE, this.pause, this);
  }

  private onTouchMove(event: EventTouch): void {
    const from = this.anchors.get(event.getID()) ?? event.getUIStartLocation();
    const to = event.getUILocation();
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    if (Math.hypot(dx, dy) < SWIPE_DISTANCE) return;
    this.anchors.set(event.getID(), to);
    if (Math.abs(dx) > Math.abs(dy)) this.steer(event, dx > 0 ? 'right' : 'left');
    // In Cocos, y grows upward.
    else this.steer(event, dy > 0 ? 'up' : 'down');
  }

  private onTouchEnd(event: EventTouch): void {
    const hasSwiped = this.anchors.delete(event.getID());
    if (!hasSwiped) this.toggle();
  }

  private onTouchCancel(event: EventTouch): void {
    this.anchors.delete(event.getID());
  }

  private onKeyDown(event: EventKeyboard): void {
    const direction = keyDirections[event.keyCode];
    if (direction) this.steer(event, direction);
    else if (event.keyCode === KeyCode.SPACE) this.toggle();
    else if (event.keyCode === KeyCode.KEY_R) this.restart();
    else if (event.keyCode === KeyCode.SHIFT_LEFT) this.snake?.boost(true);
  }

  private onKeyUp({ keyCode }: EventKeyboard): void {
    if (keyCode === KeyCode.SHIFT_LEFT) this.snake?.boost(false);
  }
}
