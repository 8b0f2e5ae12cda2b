// The entrants before the start, and after it the standings, with the working behind each line.

import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { badge, quiet, section, table } from "../ui/layout.js";
import { caption, counted, dotted } from "../words.js";

const TITLES = { sonneborn_berger: "Sonneborn-Berger" };
const SHORT = {
  sonneborn_berger: "S-B",
  head_to_head: "H2H",
  buchholz: "Buch.",
  buchholz_cut_1: "Buch. −1",
};

const title = (name) => TITLES[name] ?? caption(name);
const column = (name) =>
  SHORT[name] ? h("abbr", { title: title(name) }, SHORT[name]) : title(name);

export function entrantsSheet({ entrants }) {
  const line = ({ name, withdrawn, kind, rating }) => [
    [h("span", { "data-names": name }, name), withdrawn && h("small", "withdrawn")],
    caption(kind),
    rating,
  ];
  return section(
    "Entrants",
    entrants.length
      ? table(["Name", "Played by", "Rating"], entrants.map(line))
      : h("p.empty", "Nobody has entered yet."),
  );
}

const remarks = ({ working, byes, withdrawn, left_out }) => [
  working.reached,
  byes && counted(byes, "bye"),
  withdrawn && "withdrawn",
  left_out && "results left out",
];

export function standingsSheet({ standings, event }) {
  const { items, tiebreaks, final } = standings;
  const entrant = (line) => [
    button(line.name, () => showWorking(line), "link", { "data-names": line.name }),
    line.id === event.you.id && badge("You"),
    h("small", dotted(...remarks(line))),
  ];
  const cells = (line) => [
    line.rank,
    entrant(line),
    h("b", line.points),
    h("span.unbroken", `${line.won}-${line.drawn}-${line.lost}`),
    ...tiebreaks.map((name) => line.tiebreaks[name]),
  ];
  return section(
    final ? "Final standings" : "Standings",
    table(["#", "Entrant", "Points", "W-D-L", ...tiebreaks.map(column)], items.map(cells)),
    quiet(`Choose a name to see the working. ${standings.unplayed.text}`),
  );
}

function showWorking({ rank, name, placing, matches, working }) {
  const played = ({ round, opponent, outcome, points }) => [
    round,
    opponent ?? "Nobody",
    caption(outcome),
    points,
  ];
  const sum = ([figure, words]) => [h("dt", title(figure)), h("dd", words)];
  dialog(
    `${rank}. ${name}`,
    h("p", placing),
    matches.length > 0 && table(["Round", "Against", "Outcome", "Points"], matches.map(played)),
    h("dl.working", Object.entries(working).map(sum)),
  );
}
