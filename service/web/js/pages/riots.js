// Describing a crowd, seeing its odds, and starting to referee it.

import { every, get, post } from "../api.js";
import {
  button,
  check,
  debounced,
  field,
  fill,
  form,
  h,
  heading,
  input,
  number,
  row,
  section,
  select,
} from "../dom.js";
import { offerSignIn, signedIn } from "../parts/account.js";
import { comparison, oddsSheet } from "../parts/riot_odds.js";
import { apiKey, keep, keepTokens } from "../wallet.js";
import { caption, when } from "../words.js";

function described(element) {
  const given = Object.fromEntries(new FormData(element));
  const { cause, crowd, guards, distance, minutes, agitators, skill, name } = given;
  return {
    name: name.trim() || null,
    cause,
    crowd: crowd || null,
    guards: guards || null,
    distance: distance || null,
    minutes: minutes || null,
    agitators: agitators > 0 ? { count: agitators, skill: skill || null } : null,
    ...Object.fromEntries(
      ["mounted", "ordered_to_disperse", "attacked"].map((flag) => [flag, flag in given]),
    ),
  };
}

export async function show({ signal }) {
  const [ruleset, riots] = await Promise.all([
    get("/rulesets/standard", { signal }),
    apiKey() ? every("/riots", { signal }) : [],
  ]);
  const causes = Object.keys(ruleset.riot.crowd_stage.causes).map((cause) => [
    cause,
    caption(cause),
  ]);
  const [odds, choices] = [h(".stack"), h(".stack")];

  async function begin({ dice, seed }, element) {
    if (!(await signedIn())) return;
    const situation = described(element);
    const thrown = dice === "table" ? { rolls: [] } : seed.trim() ? { seed } : null;
    const riot = await post("/riots", { ...situation, dice: thrown, finish: "stop" });
    keepTokens(riot.id, riot.tokens);
    keep(riot.id, situation); // for its odds: the server withholds a seeded riot's record until the end
    location.hash = `/riots/${riot.id}?seat=organiser`;
  }

  const crowd = form(
    begin,
    field("Name", input("name", { placeholder: "Optional", maxlength: 100 })),
    field("Grievance", select("cause", causes, "repressed_liberties")),
    h(
      ".fields",
      field("People", number("crowd", 300, 1)),
      field("Agitators", number("agitators", 2, 0)),
      field("Their skill", number("skill", 4, 0)),
    ),
    h(
      ".fields",
      field("Guards", number("guards", 30, 0)),
      field("Hexes away", number("distance", 50, 1)),
      field("Minutes it stays", number("minutes", 60, 1)),
    ),
    h(
      "fieldset",
      h("legend", "The authorities"),
      check("Have horses or vehicles", "mounted"),
      check("Order the crowd to disperse", "ordered_to_disperse"),
      check("Attack", "attacked"),
    ),
    h(
      ".fields",
      field(
        "Dice",
        select("dice", [
          ["server", "Rolled for me"],
          ["table", "I throw my own"],
        ]),
      ),
      field("Seed", input("seed", { placeholder: "Any" })),
    ),
    h("button.primary", "Referee it"),
  );

  async function reckon(own) {
    const situation = described(crowd);
    const { errors } = await post("/riots/validate", situation, { signal: own });
    if (errors.length)
      return (
        fill(choices),
        fill(
          odds,
          errors.map((fault) =>
            h("p.trouble", `${caption(fault.path.slice(1) || "riot")}: ${fault.message}`),
          ),
        )
      );
    if (!apiKey()) return fill(odds, row(button("Sign in to see them", offerSignIn)));
    const compare = async () =>
      fill(choices, comparison(await post("/riots/comparison", situation, { signal: own })));
    fill(odds, oddsSheet(await post("/riots/odds", situation, { signal: own })));
    fill(choices, row(button("Compare the authorities' choices", compare)));
  }

  crowd.addEventListener("input", debounced(reckon, signal));
  await reckon(signal);
  const entry = (riot) =>
    h(
      "li",
      h(
        "div",
        h("h3", h("a", { href: `#/riots/${riot.id}?seat=organiser` }, riot.name ?? "A riot")),
        h("p", riot.result?.text ?? "In progress"),
        h("p.quiet", when(riot.created_at)),
      ),
    );
  return h(
    ".page",
    heading(
      "Will it riot?",
      "Describe a crowd. The referee gives the exact odds, and then plays it out roll by roll.",
    ),
    h(
      ".split.even",
      h(
        ".stack",
        section("The crowd", crowd),
        riots.length > 0 && [h("h2", "Your riots"), h("ul.entries", riots.reverse().map(entry))],
      ),
      section("Exact odds", odds, choices),
    ),
  );
}
