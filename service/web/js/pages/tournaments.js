// The tournaments that can be seen from here, and founding one.

import { every, get, post } from "../api.js";
import { button, check, dialog, field, form, h, heading, input, number, select } from "../dom.js";
import { signedIn } from "../parts/account.js";
import { CLOCKS } from "../parts/new_game.js";
import { apiKey, eventSecret, tokenHolders } from "../wallet.js";
import { billing } from "../tournament/rounds.js";

export async function show({ signal }) {
  const [own, published, joined] = await Promise.all([
    apiKey() ? every("/tournaments", { signal }) : [],
    every("/tournaments", { as: null, query: { published: true }, signal }),
    Promise.allSettled(
      tokenHolders()
        .filter((id) => id.startsWith("tournament"))
        .map((id) => get(`/tournaments/${id}`, { as: eventSecret(id), signal })),
    ),
  ]);
  const all = new Map(
    [...published, ...joined.flatMap(({ value }) => value ?? []), ...own].map((each) => [
      each.id,
      each,
    ]),
  );
  const entry = (event) =>
    h(
      "li",
      h(
        "div",
        h(
          "h3",
          h(
            "a",
            { href: `#/tournaments/${event.id}${own.includes(event) ? "?seat=organiser" : ""}` },
            event.name,
          ),
          event.you.role !== "public" && h("span.badge", event.you.role),
        ),
        h("p", billing(event)),
      ),
    );
  return h(
    ".page.narrow",
    heading(
      "Tournaments",
      "Swiss, round robin or knockout; online or at tables; people and bots.",
      button("New tournament", found, "primary"),
    ),
    all.size
      ? h("ul.entries", [...all.values()].sort((a, b) => b.id.localeCompare(a.id)).map(entry))
      : h(
          "p.empty",
          "Nothing is published here yet. If you are entered in an event, open the link that its organiser sent you.",
        ),
  );
}

async function found() {
  if (!(await signedIn())) return;
  const scenarios = await every("/scenarios");
  const submit = async (
    { name, system, rounds, venue, games_per_match, seconds, ...flags },
    element,
  ) => {
    const event = await post("/tournaments", {
      name,
      system,
      venue,
      games_per_match,
      rounds: (system === "swiss" && rounds) || null,
      clock: { seconds: seconds || 0 },
      scenarios: new FormData(element).getAll("scenario"),
      published: "published" in flags,
      advance: "manual" in flags ? "manual" : "automatic",
      forces: "forces" in flags ? {} : null,
    });
    location.hash = `/tournaments/${event.id}?seat=organiser`;
  };
  dialog(
    "New tournament",
    form(
      submit,
      field("Name", input("name", { required: true, maxlength: 100 })),
      h(
        ".fields",
        field(
          "System",
          select("system", [
            ["swiss", "Swiss"],
            ["round_robin", "Round robin"],
            ["knockout", "Knockout"],
          ]),
        ),
        field("Rounds of a Swiss", number("rounds", null, 1)),
        field(
          "A match is",
          select("games_per_match", [
            [2, "Two games"],
            [1, "One game"],
          ]),
        ),
      ),
      h(
        ".fields",
        field(
          "Played",
          select("venue", [
            ["online", "Online"],
            ["table", "At tables"],
          ]),
        ),
        field("Time for a turn", select("seconds", CLOCKS, "86400")),
      ),
      h(
        "fieldset",
        h("legend", "Scenarios, a round each in turn"),
        h(
          ".choices",
          scenarios.map(({ id, name }) => check(name, "scenario", id === "demonstration", id)),
        ),
      ),
      check("Anyone may follow it", "published", true),
      check("Entrants bring their own forces", "forces"),
      check("Each round waits for my word", "manual"),
      h("button.primary", "Create it"),
    ),
  );
}
