import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

/** Shows a peer's game. `snakeCells` tells the benchmark where its snake is. */
export function mount(component, props, snakeCells) {
  createRoot(document.querySelector('main')).render(createElement(component, props));
  window.snakeCells = snakeCells;
}

/** For a board made of 400 elements, in which the snake is black. */
export function blackCells(selector) {
  return () =>
    [...document.querySelectorAll(selector)].flatMap(({ style }, cell) =>
      style.backgroundColor === 'black' ? [{ x: cell % 20, y: Math.floor(cell / 20) }] : [],
    );
}
