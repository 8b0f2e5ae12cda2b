// What the owner of a live game, or an official of its tournament, may do to it.

import { ask, closing } from "../ui/dialogs.js";
import { field, fields, input, number, select } from "../ui/forms.js";
import { quiet } from "../ui/layout.js";
import { caption, dotted } from "../words.js";
import { DURATIONS, reasonField } from "./choices.js";
import { askDeadline } from "./deadline.js";

const CONDITIONS = [
  ["", "As it is"],
  ["suppressed", "Suppressed"],
  ["steady", "Not suppressed"],
  ["eliminated", "Eliminated"],
];
const CHANGES = {
  suppressed: { suppressed: true },
  steady: { suppressed: false },
  eliminated: { eliminated: true },
};

/** Items for a menu. `act(route, body)` sends a ruling. A tournament's are all `reasoned`. */
export function refereeItems(game, act, reasoned) {
  const why = () => reasoned && reasonField();
  const item = (label, words, action) => [closing(label, action), words];
  const toggle = (label, route) => () =>
    reasoned ? ask(`${label} the game`, label, (body) => act(route, body), why()) : act(route);
  const extend = () =>
    ask(
      "Extend the deadline",
      "Extend it",
      (body) => act("/extend", body),
      field("By", select("seconds", DURATIONS, "600")),
      why(),
    );
  const amend = (order) => {
    const orders = [{ type: "amend", ...order }];
    return act("/amendments", reasoned ? { orders, reason: order.reason } : { orders });
  };
  const timed = game.deadline || game.clock?.seconds_left != null;
  return [
    game.paused
      ? item("Resume", "The game is paused. Let it go on.", toggle("Resume", "/resume"))
      : item("Pause", "Stop the game, and its clock.", toggle("Pause", "/pause")),
    timed && item("Extend", "Put back the present deadline.", extend),
    timed &&
      item("Set the deadline", "Make it earlier or later.", () =>
        askDeadline(game.paused ? null : game.deadline, (body) => act("/deadline", body), why()),
      ),
    item("Amend a unit", "Move it, suppress it, remove it or bring it back.", () =>
      amendUnit(game.state, amend),
    ),
    item("Amend a score", "Give or take victory points.", () => amendScore(game.state, amend)),
  ];
}

const publicity = () =>
  quiet("Everybody sees an amendment and its reason, and the record keeps them.");

function amendUnit({ units }, amend) {
  const label = ({ id, at, suppressed, eliminated }) =>
    dotted(id, at, suppressed && "suppressed", eliminated && "eliminated");
  const submit = ({ unit, at, condition, reason }) => {
    const { side } = units.find((each) => each.id === unit);
    return amend({ side, unit, at, reason, ...CHANGES[condition] });
  };
  ask(
    "Amend a unit",
    "Amend it",
    submit,
    field(
      "Unit",
      select(
        "unit",
        units.map((unit) => [unit.id, label(unit)]),
      ),
    ),
    fields(
      field("Put it in", input("at", { placeholder: "A square, as C4" })),
      field("Condition", select("condition", CONDITIONS)),
    ),
    reasonField(),
    publicity(),
  );
}

function amendScore({ sides }, amend) {
  const choices = sides.map(({ id, vp }) => [id, dotted(caption(id), `${vp} VP`)]);
  ask(
    "Amend a score",
    "Amend it",
    amend,
    fields(
      field("Side", select("side", choices)),
      field("Points to add", number("vp", { required: true })),
    ),
    reasonField(),
    publicity(),
  );
}
