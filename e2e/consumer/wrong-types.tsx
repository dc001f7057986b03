// Each of these must be refused, or the types say nothing.
import { createGame } from 'snake-arcade';
import { SnakeGame } from 'snake-arcade/react';
import { SnakeGame as VueGame } from 'snake-arcade/vue';
import { h } from 'vue';

// @ts-expect-error
createGame({ preset: 'nokia' });
// @ts-expect-error
createGame().turn('north');
// @ts-expect-error
document.addEventListener('snake-eat', (event) => event.detail.cause);
// @ts-expect-error
export const inReact = <SnakeGame difficulty="mad" />;
// @ts-expect-error
export const inVue = h(VueGame, { difficulty: 'mad' });
