// What a scenario says of itself, and how a game of it stands.

import { h, table } from "../dom.js";
import { caption, counted, dotted, signed, turnsOf } from "../words.js";
import { ruleButton } from "./log.js";

/** Briefings are wrapped as they were typed. A line that begins `Name:` starts a paragraph. */
export const prose = (text = "") =>
  text
    .split(/\n\s*\n|\n(?=[^\n:.,]{1,24}: )/)
    .filter(Boolean)
    .map((part) => h("p", part));

export const facts = (scenario) =>
  dotted(
    scenario.type === "riot" ? "Riot" : "War in the streets",
    scenario.days && counted(scenario.days.length, "day"),
    counted(turnsOf(scenario), "turn"),
    scenario.sides.length > 2 && counted(scenario.sides.length, "side"),
  );

export function objectives(kit, side) {
  const own = kit.objectives.filter((each) => each.side === side);
  return h(
    "ul.aims",
    own.map(({ day, text }) => h("li", day && h("b", `Day ${day}: `), text)),
  );
}

export function story({ scenario }) {
  return h(
    ".story",
    prose(scenario.briefing),
    scenario.days?.map((day, n) =>
      h("details", h("summary", `Day ${n + 1}: ${day.name}`), prose(day.briefing)),
    ),
    scenario.options?.length > 0 &&
      h("p.quiet", `Optional rules: ${scenario.options.map(caption).join(", ")}.`),
  );
}

/** Units alike are shown once, with their number. */
export function roster(kit, units) {
  const kinds = new Map();
  for (const unit of units)
    kinds.set(kit.typeName(unit), [...(kinds.get(kit.typeName(unit)) ?? []), unit]);
  return h(
    "ul.roster",
    [...kinds].map(([name, alike]) => {
      const { side, type, equipment } = alike[0];
      const late = alike.filter((unit) => unit.due).length;
      return h(
        "li",
        kit.counter({ side, type, equipment }),
        h(
          "span",
          h("b", `${alike.length} × `),
          name,
          late > 0 && h("small", `${late} to arrive later`),
        ),
      );
    }),
  );
}

export function turnTrack(kit, state) {
  const turns = turnsOf(kit.scenario);
  const boxes =
    turns <= 14 &&
    Array.from({ length: turns }, (_, n) =>
      h(`span.${n + 1 === state.turn ? "now" : n + 1 < state.turn ? "past" : ""}`, n + 1),
    );
  let elapsed = 0;
  const day = kit.scenario.days?.find((each) => (elapsed += each.turns) >= state.turn);
  return h(
    ".track",
    h("b", dotted(`Turn ${state.turn} of ${turns}`, day?.name)),
    boxes && h(".boxes", { "aria-hidden": true }, boxes),
  );
}

export const sideCards = (kit, state, players = {}) =>
  state.sides.map((side) =>
    h(
      `.side-card.${state.awaiting.includes(side.id) ? "active" : ""}`,
      kit.plate(side.id),
      h(
        "span",
        h("b", `${side.vp} VP`),
        ` · Level ${side.engagement_level}`,
        players[side.id] && h("small", players[side.id]),
      ),
    ),
  );

export const outcome = (kit, result) =>
  h(
    ".outcome",
    h(
      "h2",
      result.winner
        ? `${caption(result.grade)} victory: ${kit.side(result.winner).name}`
        : "A draw",
    ),
    h("p", result.text),
    h(
      "details",
      h("summary", "The score, line by line"),
      result.score.map((score) =>
        table(
          [kit.plate(score.side), `${score.vp} VP`, "Rule"],
          score.lines.map((line) => [line.text, signed(line.vp), ruleButton(line.rule)]),
        ),
      ),
    ),
  );
