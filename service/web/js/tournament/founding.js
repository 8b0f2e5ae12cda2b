// Founding a tournament.

import { goTo } from "../addresses.js";
import { every, post } from "../api.js";
import { signedIn } from "../parts/account.js";
import { clockField, nameField } from "../parts/choices.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { captioned, check, field, fields, number, select } from "../ui/forms.js";

const SYSTEMS = captioned(["swiss", "round_robin", "knockout"]);
const MATCHES = [
  [2, "Two games"],
  [1, "One game"],
];
const VENUES = [
  ["online", "Online"],
  ["table", "At tables"],
];

async function create({ rounds, seconds, manual, forces, ...settings }) {
  const event = await post("/tournaments", {
    ...settings,
    rounds: settings.system === "swiss" ? rounds : null,
    clock: { seconds: seconds ?? 0 },
    advance: manual ? "manual" : "automatic",
    forces: forces ? {} : null,
  });
  goTo(`/tournaments/${event.id}`, { seat: "organiser" });
}

export async function foundTournament() {
  if (!(await signedIn())) return;
  const choice = ({ id, name }) => check(name, "scenarios", id === "demonstration", id);
  const scenarios = (await every("/scenarios")).map(choice);
  ask(
    "New tournament",
    "Create it",
    create,
    nameField({ required: true }),
    fields(
      field("System", select("system", SYSTEMS)),
      field("Rounds of a Swiss", number("rounds", { min: 1, placeholder: "Enough" })),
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
      check("Anyone may follow it", "published", true),
      check("Entrants bring their own forces", "forces"),
      check("Each round waits for my word", "manual"),
    ),
  );
}
