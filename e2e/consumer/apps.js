// A React app and a Vue app that re-render on every meal, with options that are new each time.
import { createElement, StrictMode, useState } from 'react';
import { SnakeGame as ReactGame } from 'snake-arcade/react';
import { SnakeGame as VueGame } from 'snake-arcade/vue';
import { createSSRApp, h, ref } from 'vue';

const propsFor = (onSnakeEat) => ({
  options: { seed: 7, width: 12 },
  theme: { palette: { body: 'red' } },
  id: 'game',
  onSnakeEat,
});

function ReactApp() {
  const [eaten, setEaten] = useState(0);
  const game = createElement(
    ReactGame,
    {
      ...propsFor(() => setEaten((count) => count + 1)),
      className: 'wide',
      ref: (element) => {
        globalThis.viaRef = element;
      },
    },
    createElement('p', { slot: 'score' }, `${eaten} eaten`),
  );
  return createElement('div', null, game, createElement('output', null, eaten));
}

export const reactApp = createElement(StrictMode, null, createElement(ReactApp));

const goUp = () => ({ next: () => 'up' });

export const vueApp = createSSRApp({
  setup() {
    const eaten = ref(0);
    const keepRef = (component) =>
      Object.defineProperty(globalThis, 'viaRef', {
        get: () => component.element,
        configurable: true,
      });
    return () =>
      h('div', [
        h(
          VueGame,
          { ...propsFor(() => eaten.value++), class: 'wide', ref: keepRef },
          { score: () => `${eaten.value} eaten` },
        ),
        h('output', eaten.value),
        h(VueGame, { autopilot: goUp, hidden: true }),
      ]);
  },
});
