// Works the site's controls with a gamepad, and its menus with the arrow keys.
import { type Direction, directions, offsets } from '../engine/index.js';
import { type GamepadChange, gamepadPoller } from '../input/gamepad.js';
import type { Site } from './context.js';

const FOCUSABLE = 'button:enabled:not(.play-by-ear),a[href],input:enabled,textarea,[role=grid]';
/** How much worse a step to the side is than a step ahead. */
const SIDEWAYS_COST = 3;

const openDialog = (): Element | null => document.querySelector('dialog[open]');

function controlsIn(scope: ParentNode): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => control.offsetWidth > 0 && !control.closest('[inert]'),
  );
}

const focusedControl = (): HTMLElement | undefined =>
  controlsIn(openDialog() ?? document).find((control) => control === document.activeElement);

/** How far `to` is when going that way from `from`, or `Infinity` if it does not lie that way. */
function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const { x, y } = offsets[direction];
  const across = Math.max(to.left - from.right, from.left - to.right, 0);
  const down = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
  const dx = to.x + to.width / 2 - (from.x + from.width / 2);
  const dy = to.y + to.height / 2 - (from.y + from.height / 2);
  const isAhead = dx * x + dy * y > (x ? from.width : from.height) / 2;
  if (!isAhead) return Infinity;
  // Among those that are equally near, the one whose middle is nearest.
  return (
    (x ? across + down * SIDEWAYS_COST : down + across * SIDEWAYS_COST) + Math.hypot(dx, dy) / 100
  );
}

function moveFocus(direction: Direction): void {
  const scope = openDialog() ?? document;
  const page = openDialog()?.querySelector('.page');
  const from = focusedControl();
  if (!from) {
    (controlsIn(page ?? scope)[0] ?? controlsIn(scope)[0])?.focus();
    return;
  }
  const [nearest] = controlsIn(scope)
    .map((control) => ({
      control,
      away: distance(from.getBoundingClientRect(), control.getBoundingClientRect(), direction),
    }))
    .filter(({ away }) => away < Infinity)
    .sort((a, b) => a.away - b.away);
  if (nearest) nearest.control.focus();
  else page?.scrollBy({ top: offsets[direction].y * 120 });
}

/** Whether the control took the key for itself, as the editor's board does. */
const sendKey = (control: Element | undefined, key: string): boolean =>
  control?.role === 'grid' &&
  !control.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true }));

function steer(direction: Direction): void {
  const control = focusedControl();
  if (sendKey(control, `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`)) return;
  const { x } = offsets[direction];
  if (!(control instanceof HTMLInputElement && x && ['range', 'number'].includes(control.type))) {
    moveFocus(direction);
    return;
  }
  control.stepUp(control.type === 'range' ? x * Math.ceil(Number(control.max) / 50) : x);
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

function goBack(site: Site, leaveMenuPage: () => void): void {
  if (openDialog()) leaveMenuPage();
  else if (site.game && focusedControl()) site.game.focus();
  else {
    const first = [
      '[slot=more] button',
      '.games :checked',
      '.tools input',
      '.side-panel button',
      'header button',
    ];
    const controls = controlsIn(document);
    first
      .flatMap((selector) => controls.filter((control) => control.matches(selector)))[0]
      ?.focus();
  }
}

/** `leaveMenuPage` goes to the page of the menu before this one, or closes it. */
export function watchNavigation(
  site: Site & { isPlaying: boolean },
  leaveMenuPage: () => void,
): void {
  /** Buttons act when they are let go, or the game that gets the focus would take the press as its own. */
  let pressed: GamepadChange['control'] | undefined;
  const onChange = ({ control, isDown }: GamepadChange): void => {
    const isOnControls = openDialog() !== null || focusedControl() !== undefined || !site.game;
    const wasPressed = pressed === control;
    if (isDown && control !== 'boost') pressed = undefined;
    if (site.isPlaying) return;
    // The browser shows the focus only after a key.
    document.documentElement.classList.add('gamepad');
    const direction = directions.find((one) => one === control);
    if (direction) {
      if (isDown && isOnControls) steer(direction);
    } else if (isDown) {
      if (control === 'back' || (control === 'toggle' && isOnControls)) pressed = control;
    } else if (wasPressed && control === 'back') goBack(site, leaveMenuPage);
    else if (wasPressed && !sendKey(focusedControl(), ' ')) focusedControl()?.click();
  };
  const poll = gamepadPoller(() => true, onChange);
  addEventListener('gamepadconnected', () => {
    document.documentElement.classList.add('gamepad');
    poll();
  });
  addEventListener('pointerdown', () => document.documentElement.classList.remove('gamepad'));

  addEventListener('keydown', (event) => {
    const direction = directions.find((one) => event.key?.toLowerCase() === `arrow${one}`);
    const isOnButton = (event.target as Element).matches('dialog :is(button,a,h2,[role=switch])');
    if (!direction || !isOnButton || event.defaultPrevented || event.altKey || event.metaKey)
      return;
    event.preventDefault();
    moveFocus(direction);
  });
}
