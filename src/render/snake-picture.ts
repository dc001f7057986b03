import { type Cell, clamp, type Snake } from '../engine/index.js';
import { Body, type Coloring, PROTECTED_OPACITY, type Steps } from './body.js';
import { type DrawnGame, isCrowd } from './drawn-game.js';
import type { Frame, Look } from './frame.js';
import {
  arrived,
  type EndPose,
  endSprites,
  headPose,
  leaning,
  slidingPose,
  tailPose,
} from './head-and-tail.js';
import { isNear, type Layer, type Sprite } from './layer.js';
import { crown, headMarker } from './markers.js';
import type { BodyTint, Double } from './mode-art.js';
import { skinOf } from './rivals.js';
import { type Patch, TURN } from './shapes.js';
import type { Face, Pen, Skin, Theme } from './theme.js';
import { angleOf } from './trail.js';

/** A snake that is out of a game that goes on: others pass over it. */
const FADED = 'rgba(136,136,136,0.2)';
const WINNER_GOLD = '#f5b91e';
/** After a correction, a head that was at most so many cells off slides to its place. */
const MAX_SLIDE = 3.5;
const SLIDE_MS = 28;
const HEAD_SPILL = { x: 0.5, y: 0.5 };

/** The same angle, from half a turn left to half a turn right. */
const shortest = (angle: number): number => angle - Math.round(angle / TURN) * TURN;

/** One snake on the screen: its body, its face and its colours. */
export class SnakePicture {
  readonly snake: Snake;
  /** The share of the body, from the head, that has turned to a winner's gold. */
  goldShare = 0;
  /** Where the head was last drawn. */
  head: Cell;
  readonly #double: Double | undefined;
  #tint: { color: string; lastSerial: number } | undefined;
  readonly #game: DrawnGame;
  readonly #player: number;
  readonly #body: Body;
  /** The angle that the head turns towards, a few frames behind the player's key. */
  #aimAngle: number;
  /** The game's move on which this snake last moved. */
  #movedOn = -1;
  /** Its distance when it was last drawn, and whether it came there by a dash's two steps. */
  #distance = Number.NaN;
  #hasDashed = false;
  /** It is out of a game that goes on, and lies under the others. */
  isFaded = false;
  /** Where the head was drawn before a correction, and then how far it still is from its place. */
  #slideFrom: Cell | undefined;
  #slide: Cell | undefined;

  /** With a `double`, it shows that in place of the player's own snake. */
  constructor(game: DrawnGame, player: number, double?: Double) {
    this.snake = double?.snake ?? game.snakes[player];
    this.head = this.snake.head;
    this.#double = double;
    this.#game = game;
    this.#player = player;
    this.#body = new Body(this.snake, player, game);
    this.#aimAngle = angleOf(this.snake.facing);
  }

  /** Whether the body no longer lies where it has come, as after it has changed ends. */
  get hasLostTrack(): boolean {
    const { trail } = this.#body;
    const { snake } = this;
    const behind = snake.distance - trail.head;
    if (this.isFaded && snake.alive) return true;
    if (behind === 0 || behind >= snake.length) return false;
    const was = trail.link(trail.head);
    const is = snake.segment(behind);
    return was.x !== is.x || was.y !== is.y || was.heading !== is.heading;
  }

  /** This picture if it still shows the snake as it is, or else a new one that takes over from it. */
  corrected(markDirty: (cell: Cell) => void): SnakePicture {
    const { trail } = this.#body;
    if (trail.leadsTo(this.snake)) return this;
    this.cells.forEach(markDirty);
    const picture = new SnakePicture(this.#game, this.#player, this.#double);
    picture.#aimAngle = this.#aimAngle;
    picture.#slideFrom = this.head;
    return picture;
  }

  /** Those that it was last drawn on. */
  get cells(): Cell[] {
    return this.#body.trail.cells;
  }

  swallow(): void {
    this.#body.swallow();
  }

  setTint(tint: BodyTint | undefined, markDirty: (cell: Cell) => void): void {
    const { distance, length } = this.snake;
    const next = tint && {
      color: tint.color,
      lastSerial: distance - length + (tint.cells ?? Infinity),
    };
    if (next?.color === this.#tint?.color && next?.lastSerial === this.#tint?.lastSerial) return;
    this.#tint = next;
    this.snake.cells().forEach(markDirty);
  }

  /** Moves to this frame, and returns what lies on top of the body, as far as that is in the `view`. */
  update(
    frame: Frame,
    look: Look,
    nowMs: number,
    markDirty: (cell: Cell) => void,
    view?: Patch,
  ): Sprite[] {
    const { snake } = this;
    const { theme } = look;
    const game = this.#game;
    const body = this.#body;
    const { trail } = body;
    body.update(this.#stepsAt(frame.glide), look, markDirty);

    if (!snake.alive && game.status === 'playing' && !this.isFaded) {
      this.isFaded = true;
      snake.cells().forEach(markDirty);
    }

    const asked = frame.nextDirections[this.#player];
    const next = snake.alive ? (this.#double?.turned(asked) ?? asked) : snake.facing;
    // Most of the way within one frame: the player must see at once that the key counted.
    const eased = frame.waiting === 1 ? 1 : 1 - Math.exp(-frame.elapsedMs / 18);
    this.#aimAngle += shortest(angleOf(next) - this.#aimAngle) * eased;
    let pose = slidingPose(trail, trail.head, body.headProgress);
    if (!theme.tiled) {
      pose = headPose(trail, body.headProgress);
      pose = leaning(pose, clamp(shortest(this.#aimAngle - pose.angle) * 0.36, -0.6, 0.6));
    }

    if (!look.reducedMotion) pose = this.#slid(pose, frame.elapsedMs);
    this.head = body.headProgress < 0.5 ? pose : arrived(pose);
    if (
      view &&
      !isNear(this.head, view, 2) &&
      !(theme.tail && isNear(trail.link(trail.tail), view, 2))
    )
      return [];
    const isInDanger = snake.alive && !game.isSafe(asked, this.#player) && frame.waiting === 0;
    const face = this.#face(
      pose,
      isInDanger,
      next !== snake.heading,
      look.reducedMotion ? 0 : nowMs,
    );
    const isOwn = frame.followed === this.#player;
    const sprites = endSprites(game, pose, (pen, layer) => {
      if (snake.protectedMoves > 0) pen.globalAlpha = (1 + PROTECTED_OPACITY) / 2;
      this.#paintHead(layer, look, face, isCrowd(game) && !isOwn);
    });
    if (theme.tail && snake.length > 1) {
      const tail = theme.tiled
        ? slidingPose(trail, trail.tail, body.tailProgress)
        : tailPose(trail, body.tailProgress);
      const paint = (pen: Pen): void =>
        theme.tail?.(pen, this.#coloring(look, trail.tail).colors, face.timeMs);
      sprites.unshift(...endSprites(game, tail, paint));
    }
    if (this.#double) return sprites;
    if (frame.isCrowned && theme.takesSkins) sprites.push(...endSprites(game, pose, crown));
    const hasJustRespawned = snake.restMoves > 0 && snake.protectedMoves > 0 && isOwn;
    if ((hasJustRespawned || frame.waiting > 0) && snake.alive && (isOwn || !isCrowd(game))) {
      sprites.push(
        headMarker(
          arrived(pose),
          angleOf(next),
          look.reducedMotion ? 1 : frame.waiting,
          game.moves > 0 || isCrowd(game),
          look.colors,
        ),
      );
    }
    return sprites;
  }

  /** Paints the pieces of the body that lie on these cells. */
  paintCells(layer: Layer, keys: ReadonlySet<number>, look: Look): void {
    const { trail } = this.#body;
    keys.forEach((key) => {
      for (const link of trail.linksAt(key))
        this.#body.paintLink(layer, link, look, this.#coloring(look, link.serial));
    });
  }

  /** Paints the pieces of the body that lie in this patch. */
  paintWithin(layer: Layer, patch: Patch, look: Look): void {
    for (const link of this.#body.trail.linksWithin(patch))
      this.#body.paintLink(layer, link, look, this.#coloring(look, link.serial));
  }

  /** One of a crowd has only a few faces, so that they can be copied. */
  #paintHead(layer: Layer, look: Look, face: Face, isOneOfCrowd: boolean): void {
    const { theme } = look;
    const { colors } = this.#coloring(look, this.#body.trail.head);
    const headgear = this.isFaded ? undefined : this.#skin(theme)?.headgear;
    if (headgear || !isOneOfCrowd) {
      headgear?.(layer.pen, face);
      theme.head(layer.pen, colors, face);
      return;
    }
    const gaze = Math.round(clamp(face.gaze, -1, 1));
    const mouth = Math.round(face.mouth * 2) / 2;
    const key = `head ${colors.head} ${colors.body} ${face.mood} ${face.blinks} ${gaze} ${mouth}`;
    const plain = { ...face, gaze, mouth, tongue: 0, angle: -TURN / 4, timeMs: 0 };
    layer.stampAtPen(key, (pen) => theme.head(pen, colors, plain), HEAD_SPILL);
  }

  #stepsAt(glide: number): Steps {
    const { distance, alive, length } = this.snake;
    const { moves } = this.#game;
    if (distance !== this.#distance) {
      this.#hasDashed =
        distance === this.#distance + 2 && moves === this.#movedOn + 1 && length > 2;
      this.#distance = distance;
      this.#movedOn = moves;
    }
    if (!alive || this.#movedOn !== moves) return { progress: 1, behind: 0 };
    if (!this.#hasDashed) return { progress: glide, behind: 0 };
    // If frames were dropped, the trail is further back than this dash began, and a short snake no longer has those cells.
    const { head } = this.#body.trail;
    const isFirstStep = glide < 0.5 && head < distance && head >= distance - 2;
    return isFirstStep
      ? { progress: 2 * glide, behind: 1 }
      : { progress: clamp(2 * glide - 1), behind: 0 };
  }

  #slid(pose: EndPose, elapsedMs: number): EndPose {
    const from = this.#slideFrom;
    const slide = from ? { x: from.x - pose.x, y: from.y - pose.y } : this.#slide;
    this.#slideFrom = this.#slide = undefined;
    const distance = slide ? Math.hypot(slide.x, slide.y) : 0;
    if (!slide || distance < 0.05 || distance > MAX_SLIDE) return pose;
    const left = Math.exp(-elapsedMs / SLIDE_MS);
    this.#slide = { x: slide.x * left, y: slide.y * left };
    return { ...pose, x: pose.x + this.#slide.x, y: pose.y + this.#slide.y };
  }

  #skin(theme: Theme): Skin | undefined {
    if (this.#double) return this.#double.skin;
    return skinOf(theme, this.#player, this.#game.snakes.length);
  }

  #coloring({ theme, colors }: Look, serial: number): Coloring {
    const skin = this.#skin(theme);
    const plain = (color: string): Coloring => ({
      colors: { ...colors, body: color, head: color },
    });
    if (this.isFaded) return plain(FADED);
    if (this.#body.trail.head - serial < this.goldShare * this.snake.length)
      return plain(WINNER_GOLD);
    const tint = this.#tint && serial <= this.#tint.lastSerial ? this.#tint.color : undefined;
    // In a crowd a shade would cost as much as the body does.
    const shade = isCrowd(this.#game) ? undefined : (skin?.shade ?? colors.shade);
    if (!skin) return { colors, shade, tint };
    const { head, body, mark } = skin;
    // Serials begin below zero.
    const band = ((serial % body.length) + body.length) % body.length;
    return { colors: { ...colors, head, body: body[band] }, mark, shade, tint };
  }

  #face(pose: EndPose, isInDanger: boolean, isTurning: boolean, nowMs: number): Face {
    const game = this.#game;
    let distance = Infinity;
    let toFood = 0;
    for (const { x, y } of game.food) {
      if (Math.abs(x - pose.x) > distance || Math.abs(y - pose.y) > distance) continue;
      const away = Math.hypot(x - pose.x, y - pose.y);
      if (away > distance) continue;
      distance = away;
      toFood = shortest(Math.atan2(y - pose.y, x - pose.x) - pose.angle);
    }
    let mood: Face['mood'] = isInDanger ? 'alarmed' : 'calm';
    if (game.status !== 'playing') mood = 'happy';
    if (!this.snake.alive) mood = 'crashed';
    const isCalm = mood === 'calm';
    const appetite = isCalm && Math.abs(toFood) < 0.9 ? clamp((3.2 - distance) / 1.6) : 0;
    // It opens as the food nears, and shuts over the rest of the move that takes it.
    const { headProgress, tailProgress } = this.#body;
    const mouth = Math.max(
      appetite,
      tailProgress > headProgress ? clamp(2.5 - 2.5 * headProgress) : 0,
    );
    const beat = nowMs + this.#player * 700;
    return {
      mood,
      gaze: isCalm && !isTurning ? clamp(toFood, -1.2, 1.2) : shortest(this.#aimAngle - pose.angle),
      mouth,
      tongue: isCalm && !mouth ? Math.sin(clamp(((beat % 2900) - 2500) / 400) * Math.PI) : 0,
      blinks: isCalm && beat % 4300 > 4190,
      angle: pose.angle,
      timeMs: nowMs,
    };
  }
}
