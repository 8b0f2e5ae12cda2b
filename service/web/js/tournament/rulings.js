// An official's rulings on entrants and pairings. Each goes into the log with its reason.

import { reasonField } from "../parts/choices.js";
import { ask } from "../ui/dialogs.js";
import { button, field, fields, number, select } from "../ui/forms.js";

export function rulingButtons(desk) {
  const { status, system, round } = desk.event;
  if (!desk.entrants.length) return [];
  const ruling = (title, submit, asked) =>
    button(title, () => ask(title, "Confirm", submit, asked(), reasonField()), "small");
  const names = desk.entrants.map(({ id, name }) => [id, name]);
  const entrant = (name) => field("Entrant", select(name, names));
  const pair = () => fields(entrant("first"), field("And", select("second", names, names[1]?.[0])));
  const either = (label, name, yes, no) =>
    field(
      label,
      select(name, [
        ["true", yes],
        ["false", no],
      ]),
    );

  const adjust = ruling(
    "Adjust points",
    (body) => desk.post("/adjustments", body),
    () =>
      fields(
        entrant("entrant"),
        field("Points to add", number("points", { step: "any", required: true })),
      ),
  );
  if (status === "finished") return [adjust];
  const withdraw = ruling(
    "Withdraw or reinstate",
    ({ id, ...change }) => desk.patch(`/entrants/${id}`, change),
    () => fields(entrant("id"), either("Is now", "withdrawn", "Withdrawn", "Playing")),
  );
  if (system !== "swiss") return [adjust, withdraw];
  const forbid = ruling(
    "Keep two apart",
    (body) => desk.post("/forbidden", body),
    () => [pair(), either("They", "forbidden", "Must not meet", "May meet")],
  );
  const arrange = ruling(
    "Pair by hand",
    ({ first, second, ...rest }) =>
      desk.post("/pairings", { pairings: [{ first, second }], ...rest }),
    () => [pair(), field("In round", number("round", { min: 1, value: round + 1 }))],
  );
  return [adjust, withdraw, forbid, arrange];
}
