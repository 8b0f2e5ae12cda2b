// The fields that describe a crowd, and the riot's document that they make.

import { nameField, seedField } from "../parts/choices.js";
import { h } from "../ui/dom.js";
import { captioned, check, field, fields, number, select } from "../ui/forms.js";

const MEASURES = {
  mounted: "Have horses or vehicles",
  ordered_to_disperse: "Order the crowd to disperse",
  attacked: "Attack",
};
const DICE = [
  ["server", "Rolled for me"],
  ["table", "I throw my own"],
];

export const measureChecks = (state = {}) =>
  Object.entries(MEASURES).map(([name, label]) => check(label, name, state[name]));

export function situationFields(ruleset) {
  const causes = captioned(Object.keys(ruleset.riot.crowd_stage.causes));
  const count = (label, name, value, min) => field(label, number(name, { value, min }));
  return [
    nameField({ placeholder: "Optional" }),
    field("Grievance", select("cause", causes, "repressed_liberties")),
    fields(
      count("People", "crowd", 300, 1),
      count("Agitators", "agitators", 2, 0),
      count("Their skill", "skill", 4, 0),
    ),
    fields(
      count("Guards", "guards", 30, 0),
      count("Hexes away", "distance", 50, 1),
      count("Minutes here", "minutes", 60, 1),
    ),
    h("fieldset", h("legend", "The authorities"), measureChecks()),
    fields(field("Dice", select("dice", DICE)), seedField()),
  ];
}

/** The dice are kept apart from the situation, since they play no part in its odds. */
export function riotOf({ agitators, skill, dice, seed, ...rest }) {
  return {
    situation: { ...rest, agitators: agitators > 0 ? { count: agitators, skill } : null },
    dice: dice === "table" ? { rolls: [] } : seed && { seed },
  };
}
