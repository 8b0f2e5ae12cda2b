// An official's rulings on points and pairings. Each goes into the log with its reason.

import { reasonField } from "../parts/choices.js";
import { ask, dialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { button, field, fields, form, number } from "../ui/forms.js";
import { quiet, removable } from "../ui/layout.js";
import { entrantField, stillIn } from "./people.js";

const nextToStart = (desk) => desk.nextRound(["review", "awaiting_forces"]);

export function rulingButtons(desk) {
  const { status, system } = desk.event;
  if (!desk.entrants.length) return [];
  const pairs = system === "swiss" && status !== "finished";
  return [
    button("Adjust points", () => adjust(desk), "small"),
    pairs && button("Keep two apart", () => keepApart(desk), "small"),
    pairs && nextToStart(desk) && button("Pair by hand", () => pairByHand(desk), "small"),
  ];
}

function adjust(desk) {
  ask(
    "Adjust points",
    "Confirm",
    (body) => desk.post("/adjustments", body),
    fields(
      entrantField("Entrant", "entrant", desk.entrants),
      field("Points to add", number("points", { step: "any", required: true })),
    ),
    reasonField(),
  );
}

/**
 * A dialog that lists pairs, lifts them and adds more. It stays open, with the warnings of the
 * last change. `listed` gives each pair's words, and the body that lifts it.
 */
function pairsDialog(desk, { title, route, listed, none, label, asked, adding }) {
  const body = h(".stack");

  async function change(request) {
    draw(await desk.ask(route, request));
    body.querySelector(".faults")?.scrollIntoView({ block: "nearest" });
  }

  function draw(event) {
    const lift = ([words, request]) => [
      words,
      button("Lift", () => change(request), "small", { "aria-label": `Lift ${words}` }),
    ];
    const pairs = listed(event).map(lift);
    const warnings = (event.warnings ?? []).map(({ message }) => h("li", message));
    fill(
      body,
      pairs.length ? removable(pairs) : quiet(none),
      warnings.length > 0 && h("ul.faults", { role: "alert" }, warnings),
      form((values) => change(adding(values)), asked(), reasonField(), h("button.primary", label)),
    );
  }

  draw(desk.event);
  dialog(title, body);
}

function keepApart(desk) {
  const lifting = ([first, second]) => [
    `${first} and ${second}`,
    { first, second, forbidden: false },
  ];
  pairsDialog(desk, {
    title: "Keep two apart",
    route: "/forbidden",
    listed: (event) => event.forbidden.map(lifting),
    none: "Anyone may meet anyone.",
    label: "Keep them apart",
    asked: () =>
      fields(
        entrantField("Entrant", "first", stillIn(desk)),
        entrantField("Must not meet", "second", stillIn(desk)),
      ),
    adding: (values) => values,
  });
}

function pairByHand(desk) {
  const [next, { rounds }] = [nextToStart(desk), desk.event];
  let chosen = next;
  const lifting = (pair) => [
    `Round ${pair.round}: ${pair.first} ${pair.second ? `v ${pair.second}` : "has a bye"}`,
    { round: pair.round, lift: [pair.first_id] },
  ];
  const against = () => [{ id: "bye", label: "(A bye)" }, ...stillIn(desk)];
  pairsDialog(desk, {
    title: "Pair by hand",
    route: "/pairings",
    listed: (event) => event.manual_pairings.map(lifting),
    none: "No pair is fixed for a round to come.",
    label: "Fix this pair",
    asked: () =>
      fields(
        entrantField("Entrant", "first", stillIn(desk)),
        entrantField("Plays", "second", against()),
        field("In round", number("round", { min: next, max: rounds, value: chosen, required: true })),
      ),
    adding: ({ first, second, ...rest }) => {
      chosen = rest.round;
      return { pairings: [second === "bye" ? { first } : { first, second }], ...rest };
    },
  });
}
