// Building elements. Text only ever becomes a text node, so it can never become markup.

const SVG = "http://www.w3.org/2000/svg";

/** `h("p.note", {title: "…"}, "words", child)`. A child that is null or false is left out. */
export const h = (name, ...rest) => build((tag) => document.createElement(tag), name, rest);
export const svg = (name, ...rest) =>
  build((tag) => document.createElementNS(SVG, tag), name, rest);

function build(create, name, rest) {
  const [tag, ...classes] = name.split(".");
  const element = create(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [key, value] of Object.entries(attributes)) setAttribute(element, key, value);
  element.append(...present(rest));
  return element;
}

function setAttribute(element, key, value) {
  if (value == null) return;
  if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
  else if (key === "style") restyle(element, value);
  else if (key === "classes") reclass(element, value);
  else if (typeof value === "boolean" && !key.startsWith("aria-"))
    element.toggleAttribute(key, value);
  else element.setAttribute(key, value);
}

const present = (children) =>
  children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");

export function restyle(element, properties) {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, value);
}

/** `classes` says of each class whether the element has it. */
export function reclass(element, classes) {
  for (const [name, has] of Object.entries(classes)) element.classList.toggle(name, Boolean(has));
}

/** Replaces the children. If one had the focus, its like takes it, or else the element itself. */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const place = element.contains(focused) ? likesOf(focused, element).indexOf(focused) : null;
  element.replaceChildren(...present(children));
  if (place === null || document.activeElement === focused) return element;
  const like = likesOf(focused, element)[place];
  if (!like) element.tabIndex = -1;
  (like ?? element).focus({ preventScroll: true });
  return element;
}

function likesOf(control, within) {
  const name = (each) => each.ariaLabel ?? each.textContent;
  const ofItsKind = within.querySelectorAll(`${control.localName}:not(:disabled)`);
  return [...ofItsKind].filter((each) => name(each) === name(control));
}
