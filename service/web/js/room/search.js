// Finding people by name, in every list of a tournament's page at once.

import { h } from "../ui/dom.js";
import { field, input } from "../ui/forms.js";

// Letters that are typed plain, but have no accent to take off.
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const FEW = 8;

const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’]/gu, "")
    .replace(/./gu, (letter) => PLAIN[letter] ?? letter);

/** Hides each row or item of `page` whose `data-names`, one to a line, do not match. */
export class Search {
  #box = input(null, { type: "search", dir: "auto", oninput: () => this.#filter() });
  #outcome = h("p.quiet", { role: "status" });
  element = h("search.finder", field("Find a name", this.#box), this.#outcome);

  constructor(page) {
    this.page = page;
  }

  /** For after each drawing of the page. */
  update({ entrants }) {
    this.element.hidden = entrants.length <= FEW && !this.#box.value;
    this.#filter();
  }

  #filter() {
    const typed = this.#box.value.trim();
    const words = folded(typed).split(/\s+/);
    const fits = (name) => words.every((word) => name.includes(word));
    let found = false;
    for (const each of this.page.querySelectorAll("[data-names]")) {
      const shown = !typed || folded(each.dataset.names).split("\n").some(fits);
      each.closest("li, tr").hidden = !shown;
      found ||= shown;
    }
    this.#outcome.textContent = typed && !found ? "Nobody here has such a name." : "";
  }
}
