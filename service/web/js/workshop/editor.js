// A text box with line numbers, and under it the faults of its text.

import { fill, h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { counted } from "../words.js";

const LINES_ABOVE = 5; // in view, over a line that is gone to

export class Editor {
  #faulty = new Set();
  #gutter = h(".gutter", { "aria-hidden": true });
  #verdict = h(".verdict", { role: "status" });
  #box = h("textarea", {
    "aria-label": "The scenario, in YAML or JSON",
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  element = h(".bench", h(".editor", this.#gutter, this.#box), this.#verdict);

  constructor(text, onChange) {
    this.#box.value = text;
    this.#box.addEventListener("scroll", () => (this.#gutter.scrollTop = this.#box.scrollTop));
    this.#box.addEventListener("input", () => this.#number());
    this.#box.addEventListener("input", onChange);
    this.#number();
  }

  get text() {
    return this.#box.value;
  }

  /** As if it were typed, so that the browser's undo takes it back. */
  replace(text) {
    const box = this.#box;
    box.focus({ preventScroll: true });
    box.select();
    // While a dialog is open the box cannot have the focus, and the text must not go elsewhere.
    if (document.activeElement !== box || !document.execCommand("insertText", false, text)) {
      box.value = text;
      box.dispatchEvent(new Event("input"));
    }
    box.setSelectionRange(0, 0);
    box.scrollTo(0, 0);
  }

  whenShown(action) {
    const watcher = new ResizeObserver(() => {
      if (!this.#box.isConnected) return;
      watcher.disconnect();
      setTimeout(action);
    });
    watcher.observe(this.#box);
  }

  /** Shows a validation of the text. */
  judge({ valid, errors, warnings }) {
    const listed =
      (prefix) =>
      ({ line, message }) =>
        h(
          "li",
          line && button(`Line ${line}`, () => this.#goTo(line), "rule"),
          h("span", prefix, message),
        );
    fill(
      this.#verdict,
      valid ? h("h2.sound", "✓ Ready to play") : h("h2.trouble", counted(errors.length, "fault")),
      h("ul", errors.map(listed("")), warnings.map(listed("Warning: "))),
    );
    this.#faulty = new Set(errors.map((fault) => fault.line));
    this.#number();
  }

  #goTo(line) {
    const lines = this.text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    this.#box.focus();
    this.#box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.#box.scrollTop = (line - 1 - LINES_ABOVE) * this.#gutter.firstChild.offsetHeight;
  }

  #number() {
    const numeral = (_, n) => h(this.#faulty.has(n + 1) ? "b" : "span", n + 1);
    fill(this.#gutter, this.text.split("\n").map(numeral));
    this.#gutter.scrollTop = this.#box.scrollTop;
  }
}
