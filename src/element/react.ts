import {
  createElement,
  type ForwardRefExoticComponent,
  forwardRef,
  type HTMLAttributes,
  type RefAttributes,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import './index.js';
import type { SnakeListeners } from './events.js';
import type { SnakeGameElement, SnakeGameProps } from './index.js';
import { propKinds } from './props.js';

export type * from './index.js';

type Props = SnakeGameProps & SnakeListeners & HTMLAttributes<SnakeGameElement>;

// React 18 warns of a layout effect on a server.
const useBeforePaint = globalThis.document ? useLayoutEffect : useEffect;

const isOwn = (name: string): boolean => Object.hasOwn(propKinds, name) || name === 'autofocus';

/** `<snake-game>` for React 18 and 19. Its `ref` is the element. */
export const SnakeGame: ForwardRefExoticComponent<Props & RefAttributes<SnakeGameElement>> =
  forwardRef(function SnakeGame({ className, autoFocus = false, ...others }: Props, ref) {
    const props = Object.entries({ ...others, autofocus: autoFocus });
    const element = useRef<SnakeGameElement>(null);
    const applied = useRef<Record<string, unknown>>({});
    useImperativeHandle(ref, () => element.current as SnakeGameElement, []);
    useBeforePaint(() => {
      const game = element.current as SnakeGameElement;
      const own = Object.fromEntries(props.filter(([name]) => isOwn(name)));
      for (const name of Object.keys({ ...applied.current, ...own })) {
        if (own[name] !== applied.current[name]) Reflect.set(game, name, own[name]);
      }
      applied.current = own;
      const listening = new AbortController();
      for (const [name, listener] of props.filter(([name]) => name.startsWith('onSnake'))) {
        const type = name.replace('onSnake', 'snake-').toLowerCase();
        game.addEventListener(type, listener as EventListener, { signal: listening.signal });
      }
      return () => listening.abort();
    });
    const attributes = props.filter(([name]) => !isOwn(name) && !name.startsWith('onSnake'));
    return createElement('snake-game', {
      ...Object.fromEntries(attributes),
      class: className,
      ref: element,
    });
  });
