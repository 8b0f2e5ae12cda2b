// Founding a tournament.

import { goTo } from "../addresses.js";
import { every, get, post } from "../api.js";
import { signedIn } from "../parts/account.js";
import { clockField, nameField } from "../parts/choices.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { captioned, check, field, fields, number, select } from "../ui/forms.js";
import { MANUAL, PUBLISHED, REVIEW } from "./settings.js";

const SYSTEMS = captioned(["swiss", "round_robin", "knockout"]);
const MATCHES = [
  [2, "Two games"],
  [1, "One game"],
];
const VENUES = [
  ["online", "Online"],
  ["table", "At tables"],
];
const SEEDINGS = [
  ["listed", "As entered"],
  ["lot", "By lot"],
];

async function create({ seconds, manual, forces, win, draw, loss, bye, ...settings }) {
  const event = await post("/tournaments", {
    ...settings,
    scoring: { win, draw, loss, bye },
    clock: { seconds: seconds ?? 0 },
    advance: manual ? "manual" : "automatic",
    forces: forces ? {} : null,
  });
  goTo(`/tournaments/${event.id}`, { seat: "organiser" });
}

/** A tournament pairs two entrants, so its scenarios have two sides. */
async function twoSidedScenarios() {
  const listed = await every("/scenarios");
  const whole = await Promise.all(listed.map(({ id }) => get(`/scenarios/${id}`)));
  return listed.filter((_, n) => whole[n].sides.length === 2);
}

/** Leaves in the form only the fields that its system has, and suits the review to the venue. */
function suit({ currentTarget: { elements }, target }) {
  const system = elements.system.value;
  const offered = {
    rounds: system === "swiss",
    cycles: system === "round_robin",
    bye: system !== "knockout",
  };
  for (const [name, isOffered] of Object.entries(offered)) {
    elements[name].closest(".field").hidden = !isOffered;
    if (!isOffered) elements[name].value = "";
  }
  if (target.name === "venue") elements.review_pairings.checked = target.value === "table";
}

export async function foundTournament() {
  if (!(await signedIn())) return;
  const choice = ({ id, name }) => check(name, "scenarios", id === "demonstration", id);
  const scenarios = (await twoSidedScenarios()).map(choice);
  const points = (label, name, placeholder) =>
    field(label, number(name, { step: "any", placeholder }));
  const asking = ask(
    "New tournament",
    "Create it",
    create,
    nameField({ required: true }),
    fields(
      field("System", select("system", SYSTEMS)),
      field("Rounds", number("rounds", { min: 1, placeholder: "Enough" })),
      field("Times that all meet", number("cycles", { min: 1, placeholder: "1" })),
    ),
    fields(
      field("Played", select("venue", VENUES)),
      field("A match is", select("games_per_match", MATCHES)),
      clockField("86400"),
    ),
    h("fieldset", h("legend", "Scenarios, a round each in turn"), h(".choices", scenarios)),
    h(
      "fieldset",
      h("legend", "Options"),
      check(PUBLISHED, "published", true),
      check("Entrants bring their own forces", "forces"),
      check(REVIEW, "review_pairings"),
      check(MANUAL, "manual"),
    ),
    h(
      "details",
      h("summary", "Points and seeding"),
      fields(
        points("A win", "win", "1"),
        points("A draw", "draw", "Half-way"),
        points("A loss", "loss", "0"),
        points("A bye", "bye", "The usual"),
        field("Equal ratings are seeded", select("seeding", SEEDINGS)),
      ),
    ),
  );
  const form = asking.querySelector("form");
  form.addEventListener("change", suit);
  form.dispatchEvent(new Event("change"));
}
