// Rulings, each with its dice and its rule.

import { every } from "../api.js";
import { button, dialog, h, table } from "../dom.js";
import { signed } from "../words.js";

const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"]; // places in a square of nine
let rulebook;

export function die(roll, pipped = true) {
  const label = { role: "img", "aria-label": `Rolled ${roll}` };
  if (!pipped || !PIPS[roll]) return h("span.die.numbered", label, roll);
  return h(
    "span.die",
    label,
    Array.from({ length: 9 }, (_, place) => h(PIPS[roll].includes(place) ? "b" : "i")),
  );
}

async function showRule(number) {
  rulebook ??= await every("/rules", { as: null, query: { limit: null } });
  const rule = rulebook.find((each) => each.rule === number);
  dialog(
    `${number} ${rule?.title ?? ""}`,
    rule?.blocks.map(({ text, points, rows }) => {
      if (rows) return table(rows[0], rows.slice(1));
      return points
        ? h(
            "ul",
            points.map((point) => h("li", point)),
          )
        : h("p", text);
    }) ?? h("p", "The rulebook has no rule of this number."),
  );
}

export const ruleButton = (number) =>
  button(number, () => showRule(number), "rule", { "aria-label": `Read rule ${number}` });

/** A riot's dice have no pips, and its rules are not in the street game's book. */
export function ruling(event, { riot = false, livery = {} } = {}) {
  return h(
    "li.ruling",
    { style: livery },
    event.roll != null && die(event.roll, !riot),
    h(
      "div",
      event.text,
      !riot &&
        event.modifiers?.length > 0 &&
        h(
          ".modifiers",
          event.modifiers.map(({ value, reason, rule }) =>
            button(`${signed(value)} ${reason}`, () => showRule(rule), "rule"),
          ),
        ),
    ),
    riot ? h("span.rule", event.rule) : ruleButton(event.rule),
  );
}

export class Log {
  #chapter;

  /** `chapter` names the heading that an event comes under; `style` gives `ruling` its options. */
  constructor(chapter, style) {
    Object.assign(this, { chapter, style });
    this.list = h("ol");
    this.element = h(".log", { role: "log", "aria-label": "Rulings", tabindex: 0 }, this.list);
    new ResizeObserver(() => this.#toEnd()).observe(this.element);
  }

  static forGame(kit) {
    const owners = new Map(kit.state.units.map((unit) => [unit.id, unit.side]));
    return new Log(
      (event) => `Turn ${event.turn}`,
      (event) => {
        const side = event.side ?? owners.get(event.unit);
        return kit.side(side) ? { livery: kit.livery(side) } : {};
      },
    );
  }

  #toEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }

  clear() {
    this.list.replaceChildren();
    this.#chapter = null;
  }

  add(events) {
    if (!events.length) return;
    for (const old of this.list.querySelectorAll(".fresh")) old.classList.remove("fresh");
    for (const event of events) {
      const chapter = this.chapter(event);
      if (chapter !== this.#chapter) this.list.append(h("li.chapter", (this.#chapter = chapter)));
      this.list.appendChild(ruling(event, this.style(event))).classList.add("fresh");
    }
    this.#toEnd();
  }
}
