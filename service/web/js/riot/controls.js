// What the referee and each seat can do in a riot. `move` sends orders or rolls.

import { h } from "../ui/dom.js";
import { button, captioned, field, fields, form, number, select, withButton } from "../ui/forms.js";
import { row, section } from "../ui/layout.js";
import { measureChecks } from "./situation.js";

const ordering = (move, type, details) => (values) =>
  move({ orders: [{ type, ...(details ?? values) }] });

export function stepControls({ state, next_roll: roll }, move) {
  const step = (label, type, details = {}, kind = "") =>
    button(label, ordering(move, type, details), kind);
  if (roll) {
    const thrown = field(
      roll.text,
      number("roll", { min: 0, max: roll.faces - 1, required: true }),
    );
    return form(
      (values) => move({ rolls: [values.roll] }),
      withButton(thrown, h("button.primary", "Enter the roll")),
    );
  }
  if (!state.directing)
    return row(step("Roll", "roll", {}, "primary"), step("Ten steps", "roll", { steps: 10 }));
  const { tries, clusters, results } = state.directing;
  return form(
    ordering(move, "direct"),
    h("p", `The agitators may try to direct a cluster. Tries left: ${tries}.`),
    fields(
      field(
        "Cluster",
        select(
          "cluster",
          clusters.map((n) => [n, n]),
        ),
      ),
      field("Urge it to", select("result", captioned(results))),
    ),
    row(h("button.primary", "Try"), step("Roll", "roll"), step("Pass", "pass")),
  );
}

/** The log tells of every measure that is sent. A response needs at least one. */
function newMeasures(state, values) {
  const isNew = ([name, value]) => String(value) !== String(state[name]); // a field gives text
  const changed = Object.entries(values).filter(isNew);
  return changed.length ? Object.fromEntries(changed) : { guards: state.guards };
}

export const authoritiesControls = (state, move) =>
  section(
    "The authorities",
    form(
      (values) => ordering(move, "respond")(newMeasures(state, values)),
      field("Guards", number("guards", { value: state.guards, min: 0 })),
      h("div", measureChecks(state)),
      h("button", "Respond"),
    ),
  );

export function agitatorsControls({ inciting }, move) {
  const toggle = ordering(move, "incite", { inciting: !inciting });
  return section(
    "The agitators",
    row(button(inciting ? "Stop inciting" : "Start inciting", toggle)),
  );
}
