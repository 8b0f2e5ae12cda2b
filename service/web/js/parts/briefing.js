// What a scenario says of itself.

import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { quiet } from "../ui/layout.js";
import { caption, counted, dotted } from "../words.js";

export const turnsOf = (scenario) =>
  scenario.turns ?? scenario.days.reduce((sum, day) => sum + day.turns, 0);
export const dateline = (scenario) => [scenario.place, scenario.date].filter(Boolean).join(", ");

export const facts = (scenario) =>
  dotted(
    scenario.type === "riot" ? "Riot" : "War in the streets",
    scenario.days && counted(scenario.days.length, "day"),
    counted(turnsOf(scenario), "turn"),
    scenario.sides.length > 2 && counted(scenario.sides.length, "side"),
  );

/** Briefings are wrapped as they were typed. A line that begins `Name:` starts a paragraph. */
function prose(text = "") {
  const paragraphs = text.split(/\n\s*\n|\n(?=[^\n:.,]{1,24}: )/).filter(Boolean);
  return paragraphs.map((paragraph) => h("p", paragraph));
}

export function story({ briefing, days = [], options = [] }) {
  const day = (each, n) =>
    h("details", h("summary", `Day ${n + 1}: ${each.name}`), prose(each.briefing));
  return h(
    ".story",
    prose(briefing),
    days.map(day),
    options.length > 0 && quiet(`Optional rules: ${options.map(caption).join(", ")}.`),
  );
}

export function objectives(kit, side) {
  const aim = ({ day, text }) => h("li", day && h("b", `Day ${day}: `), text);
  return h("ul.aims", kit.objectives.filter((each) => each.side === side).map(aim));
}

/** Units alike are shown once, with their number. */
export function roster(kit, units) {
  const kinds = Map.groupBy(units, (unit) => kit.typeName(unit));
  const line = ([name, alike]) => {
    const { side, type, equipment } = alike[0];
    const late = alike.filter((unit) => unit.due).length;
    return h(
      "li",
      kit.counter({ side, type, equipment }),
      h(
        "span",
        h("b", `${alike.length} × `),
        name,
        late > 0 && h("small", `${late} to arrive later`),
      ),
    );
  };
  return h("ul.roster", [...kinds].map(line));
}

export function showBriefing(kit, state) {
  const side = ({ id }) => {
    const listed = (title, condition) => {
      const units = state.units.filter((unit) => unit.side === id && unit[condition]);
      return units.length > 0 && [quiet(title), roster(kit, units)];
    };
    return [
      h("h3", kit.plate(id)),
      objectives(kit, id),
      listed("Still to come:", "due"),
      listed("Lost:", "eliminated"),
    ];
  };
  dialog(
    "Briefing",
    story(kit.scenario),
    kit.sides.map(side),
    h("h3", "The map"),
    h(".legend", kit.image(kit.legend, "The key to the map")),
  );
}
