// A text box with line numbers, which marks the lines that have faults.

import { fill, h } from "../dom.js";

export class Editor {
  #faulty = new Set();

  constructor(text, onChange) {
    this.gutter = h(".gutter", { "aria-hidden": true });
    this.box = h("textarea", {
      "aria-label": "The scenario, in YAML or JSON",
      spellcheck: "false",
      autocapitalize: "off",
      wrap: "off",
      oninput: () => (this.#number(), onChange()),
      onscroll: () => (this.gutter.scrollTop = this.box.scrollTop),
    });
    this.element = h(".editor", this.gutter, this.box);
    this.box.value = text;
    this.#number();
  }

  get text() {
    return this.box.value;
  }

  /** As if it were typed, so that the browser's undo takes it back. */
  replace(text) {
    this.box.focus({ preventScroll: true });
    this.box.select();
    if (!document.execCommand("insertText", false, text)) {
      this.box.value = text;
      this.box.dispatchEvent(new Event("input"));
    }
    this.box.setSelectionRange(0, 0);
    this.box.scrollTo(0, 0);
  }

  whenShown(action) {
    const watcher = new ResizeObserver(
      () => this.box.isConnected && (watcher.disconnect(), setTimeout(action)),
    );
    watcher.observe(this.box);
  }

  flag(lines) {
    this.#faulty = new Set(lines);
    this.#number();
  }

  goTo(line) {
    const lines = this.text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    this.box.focus();
    this.box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.box.scrollTop = (line - 6) * this.gutter.firstChild.offsetHeight;
  }

  #number() {
    fill(
      this.gutter,
      this.text.split("\n").map((_, n) => h(this.#faulty.has(n + 1) ? "b" : "span", n + 1)),
    );
    this.gutter.scrollTop = this.box.scrollTop;
  }
}
