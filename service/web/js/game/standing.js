// Standing orders, for one unit or for a whole side.

import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { captioned, field, number, select } from "../ui/forms.js";

const DIRECTIONS = [
  "north",
  "east",
  "south",
  "west",
  "north_east",
  "south_east",
  "south_west",
  "north_west",
];

export function standingOrders(seat, unit) {
  const { state, side } = seat.game;
  const now = (unit ?? state.sides.find((each) => each.id === side)).standing ?? {};
  const submit = (values) =>
    Object.values(values).some(Boolean) &&
    seat.order({ type: "standing", unit: unit?.id, ...values });
  const choice = (name, ids) => select(name, [["", "As before"], ...captioned(ids)], now[name]);
  const odds = number("withdraw_below", {
    min: 0,
    step: "any",
    value: now.withdraw_below,
    placeholder: "As before",
  });
  ask(
    "Standing orders",
    "Give the orders",
    submit,
    h(
      "p",
      `These are secret, and decide for ${unit?.id ?? "all your units"} in other sides' turns.`,
    ),
    field("After a failed check in gas", choice("on_gas", ["stay", "retreat"])),
    field("Withdraw from Shock at odds below (0 is never)", odds),
    field("Drive retreating enemies", choice("drive", ["away", ...DIRECTIONS])),
  );
}
