// The rulebook, a rule at a time.

import { get } from "../api.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { table } from "../ui/layout.js";

let rulebook;

export async function showRule(cited) {
  rulebook ??= (await get("/rules", { as: null })).items;
  const rule = rulebook.find((each) => each.rule === cited);
  if (rule) dialog(`${cited} ${rule.title}`, rule.blocks.map(block));
  else dialog(cited, h("p", "The rulebook has no rule of this number."));
}

function block({ text, points, rows }) {
  if (rows) return table(rows[0], rows.slice(1));
  return points
    ? h(
        "ul.aims",
        points.map((point) => h("li", point)),
      )
    : h("p", text);
}

export const ruleButton = (cited) =>
  button(cited, () => showRule(cited), "rule", { "aria-label": `Read rule ${cited}` });
