// The furniture of a page.

import { h } from "./dom.js";

export const row = (...children) => h(".row", children);
export const quiet = (...words) => h("p.quiet", words);
export const badge = (words) => h("span.badge", words);
export const section = (title, ...children) => h("section.sheet", h("h2", title), children);
export const linkButton = (label, href, kind = "") => h(`a.button.${kind}`, { href }, label);

export const heading = (title, lead, ...actions) =>
  h("header.heading", h("div", h("h1", title), lead && h("p.lead", lead)), row(actions));

export function table(headings, rows) {
  const head = h(
    "tr",
    headings.map((cell) => h("th", { scope: "col" }, cell)),
  );
  const line = (cells) =>
    h(
      "tr",
      cells.map((cell) => h("td", cell)),
    );
  return h(".scrolls", h("table", h("thead", head), h("tbody", rows.map(line))));
}

/** A list of games, riots or tournaments. */
export const entries = (listed) => h("ul.entries", listed.map(entry));

function entry({ name, href, flag, words, note, actions }) {
  const title = h("h3", h("a", { href }, name), flag && badge(flag));
  return h("li", h("div", title, h("p", words), note && quiet(note)), row(actions));
}

/** Pairs of a thing's words and the button that removes it. */
export function removable(items) {
  const item = ([words, control]) => h("li", h("span", words), control);
  return h("ul.journal.removable", items.map(item));
}

/** Pairs of a button and what it does. Any that is false is left out. */
export function menu(...items) {
  const item = ([control, words]) => h("li", control, h("span", words));
  return h("ul.menu", items.filter(Boolean).map(item));
}
