/** Makes an element. Its name is both its class and the part by which a host styles it. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  name = '',
  ...children: Node[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (name) setAttributes(element, tag === 'slot' ? { name } : { class: name, part: name });
  element.append(...children);
  return element;
}

/** Writes only what differs: an unchanged write still costs a style pass, or a repeated announcement. */
export function setAttributes(element: Element, attributes: Record<string, string>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

export function setText(element: Node, text: string | number): void {
  if (element.textContent !== `${text}`) element.textContent = `${text}`;
}

const SVG = 'http://www.w3.org/2000/svg';

/** Outlines on a 24 by 24 grid. */
export const icons = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M8.5 5v14m7-14v14',
  restart: 'M5 9a7.5 7.5 0 1 1-.4 4.5M4.5 4v5h5',
  arrow: 'M9 5l7 7-7 7',
  boost: 'M5 6l6 6-6 6m8-12l6 6-6 6',
};

export function makeButton(name: string, ...children: Node[]): HTMLButtonElement {
  const icon = document.createElementNS(SVG, 'svg');
  setAttributes(icon, { viewBox: '0 0 24 24', 'aria-hidden': 'true' });
  icon.append(document.createElementNS(SVG, 'path'));
  return make('button', `button ${name}`, icon, ...children);
}

export function dressButton(button: HTMLElement, label: string, icon: string): void {
  setAttributes(button, { 'aria-label': label, title: label });
  setAttributes(button.querySelector('path') as Element, { d: icon });
}
