import {
  type DefineComponent,
  defineComponent,
  getCurrentInstance,
  h,
  type PropType,
  shallowRef,
  type VNodeArrayChildren,
  watch,
} from 'vue';
import './index.js';
import type { SnakeListeners } from './events.js';
import type { SnakeGameElement, SnakeGameProps } from './index.js';
import { placeholderCss } from './placeholder.js';
import { isFlag, type PropName, propNames } from './properties.js';

export type * from './index.js';

/** Vue turns a bare attribute into `true` only for a prop that is typed as a Boolean. */
function vueTypeOf(name: PropName): PropType<unknown> | null {
  if (name === 'autopilot') return [Boolean, Function];
  return isFlag(name) ? Boolean : null;
}

/** `<snake-game>` for Vue 3. A template ref's `element` is the element. */
export const SnakeGame = defineComponent({
  name: 'SnakeGame',
  props: Object.fromEntries(propNames.map((name) => [name, vueTypeOf(name)])),
  setup(props: SnakeGameProps, { slots, expose }) {
    const element = shallowRef<SnakeGameElement>();
    expose({ element });
    // Set after rendering, so that a server writes no objects into attributes.
    for (const name of propNames) {
      const apply = (): void => {
        if (element.value) Reflect.set(element.value, name, props[name]);
      };
      watch([element, () => props[name]], apply, { deep: true, flush: 'post' });
    }
    const children = (): VNodeArrayChildren =>
      Object.entries(slots).map(([slot, render]) =>
        slot === 'default' ? render?.() : h('div', { slot, key: slot }, render?.()),
      );
    // While a server's page is being hydrated, the component has its node already.
    const isFromServer = typeof document === 'undefined' || Boolean(getCurrentInstance()?.vnode.el);
    const placeholder = (): VNodeArrayChildren =>
      isFromServer ? [h('style', placeholderCss)] : [];
    // Listeners such as `@snake-eat` fall through to the element, as other attributes do.
    return () => h('snake-game', { ref: element }, [...placeholder(), ...children()]);
  },
}) as unknown as DefineComponent<
  SnakeGameProps & SnakeListeners,
  { element: SnakeGameElement | undefined }
>;
