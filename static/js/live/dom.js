// What a phone draws by itself, at the door and in the book. Anyone's words only ever go in as text.

/** @typedef {Node | string | false | undefined} Child */

/** @type {(selector: string, ...children: Child[]) => HTMLElement} */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/** @type {(element: HTMLElement, attributes: Record<string, string>) => HTMLElement} */
export function having(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {string} name */
export function icon(name) {
  const holder = h("span");
  holder.innerHTML = `<svg class="icon" aria-hidden="true"><use href="#i-${name}"></use></svg>`;
  return holder.children[0];
}
