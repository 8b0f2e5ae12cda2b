// What a ruling warns of, and the refusal at which it stops.

import { h } from "../ui/dom.js";
import { counted } from "../words.js";

// These say how a game was played, and cast no doubt on its replay.
const USUAL = ["bot_orders", "timeout", "voided"];

const item = ({ line, message }) => h("li", line && h("b", `Line ${line}: `), message);

export function doubts(refusals, warnings) {
  const stops = refusals
    .filter(({ voided }) => !voided)
    .map(({ line, rule, message }) => ({
      code: "refused",
      line,
      message: `The game stops at an order that is refused by rule ${rule}. ${message}`,
    }));
  const all = [...stops, ...warnings];
  const open = all.some(({ code }) => !USUAL.includes(code));
  const summary = h("summary", counted(all.length, "warning"));
  return all.length > 0 && h("details.doubts", { open }, summary, h("ul", all.map(item)));
}
