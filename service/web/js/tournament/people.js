// Naming a tournament's people, and asking for one of them.

import { field, select } from "../ui/forms.js";

/** Who did something. Only entrants and referees have names. */
export const actorName = ({ role, name }) =>
  ({ entrant: name, referee: `${name ?? "A referee"} (referee)` })[role] ?? `the ${role}`;

/** A list that opens with nobody chosen, so that haste cannot rule on the wrong person. */
export function entrantField(label, name, entrants, attributes = {}) {
  const choices = entrants.map((each) => [each.id, each.label ?? each.name]);
  choices.sort(([, one], [, other]) => one.localeCompare(other, [], { numeric: true }));
  const all = [["", "Choose…"], ...choices];
  return field(label, select(name, all, "", { required: true, ...attributes }));
}

export const stillIn = (desk) => desk.entrants.filter((each) => !each.withdrawn);
export const entrantOf = (desk, id) => desk.entrants.find((each) => each.id === id);
export const isAt = (pairing, id) => pairing.first_id === id || pairing.second_id === id;
