// How a game stands, and how it ended.

import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { row, table } from "../ui/layout.js";
import { caption, dotted, signed } from "../words.js";
import { turnsOf } from "./briefing.js";
import { ruleButton } from "./rules.js";

const MOST_BOXES = 14;

/** The frame of a game or a replay: a head with the `standing`, the board, and a desk beside it. */
export const gameTable = ({ name, standing, buttons, board, desk }) =>
  h(
    ".table",
    h("header.table-head", h("h1", name), standing, row(buttons)),
    board.element,
    h("aside.desk", desk),
  );

/** `players` has a word for who plays each side. */
export function scoreboard(kit, state, players = new Map()) {
  const card = ({ id, vp, engagement_level: level }) =>
    h(
      ".side-card",
      { classes: { active: state.awaiting.includes(id) } },
      kit.plate(id),
      h(
        "span",
        h("b", `${vp} VP`),
        ` · Level ${level}`,
        players.get(id) && h("small", players.get(id)),
      ),
    );
  return [turnTrack(kit.scenario, state.turn), state.sides.map(card)];
}

function turnTrack(scenario, turn) {
  const turns = turnsOf(scenario);
  const box = (_, n) => h("span", { classes: { past: n + 1 < turn, now: n + 1 === turn } }, n + 1);
  let elapsed = 0;
  const day = scenario.days?.find((each) => (elapsed += each.turns) >= turn);
  return h(
    ".track",
    h("b", dotted(`Turn ${turn} of ${turns}`, day?.name)),
    turns <= MOST_BOXES && h(".boxes", { "aria-hidden": true }, Array.from({ length: turns }, box)),
  );
}

export function outcome(kit, result) {
  const { winner, grade, text } = result;
  return h(
    ".outcome",
    h("h2", winner ? [`${caption(grade)} victory`, kit.plate(winner)] : "A draw"),
    h("p", text),
    row(button("The score, line by line", () => showScore(kit, result), "link")),
  );
}

function showScore(kit, { score }) {
  const line = ({ text, vp, rule }) => [text, signed(vp), ruleButton(rule)];
  const sheet = ({ side, vp, lines }) =>
    table([kit.plate(side), `${vp} VP`, "Rule"], lines.map(line));
  dialog("The score", h(".stack.tallies", score.map(sheet)));
}
