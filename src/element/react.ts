import { createComponent } from '@lit/react';
import * as React from 'react';
import type { SnakeListeners } from './events.js';
import { SnakeGameElement, type SnakeGameProps } from './index.js';
import { placeholderCss } from './placeholder.js';

export type * from './index.js';

type Props = SnakeGameProps & SnakeListeners & React.HTMLAttributes<SnakeGameElement>;
type Component = React.ForwardRefExoticComponent<Props & React.RefAttributes<SnakeGameElement>>;

const events: Record<keyof SnakeListeners, string> = {
  onSnakeReady: 'snake-ready',
  onSnakeStart: 'snake-start',
  onSnakeMove: 'snake-move',
  onSnakeEat: 'snake-eat',
  onSnakeCrash: 'snake-crash',
  onSnakePause: 'snake-pause',
  onSnakeAbandon: 'snake-abandon',
  onSnakeOver: 'snake-over',
  onSnakeError: 'snake-error',
};

const Wrapped = createComponent({
  react: React,
  tagName: 'snake-game',
  elementClass: SnakeGameElement,
  events,
}) as React.ElementType;

const neverChanges = () => (): void => {};

/** True on a server, and while its page is being hydrated. */
const useIsFromServer = (): boolean =>
  React.useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );

/** `<snake-game>` for React 18 and 19. Its `ref` is the element. */
export const SnakeGame: Component = React.forwardRef(function SnakeGame(
  { autoFocus, children, ...props }: Props,
  ref,
) {
  // React acts on `autoFocus` only for its built-in elements.
  const autofocus = autoFocus ? { autofocus: true } : {};
  const placeholder = useIsFromServer() && React.createElement('style', null, placeholderCss);
  return React.createElement(Wrapped, { ...props, ...autofocus, ref }, placeholder, children);
});
