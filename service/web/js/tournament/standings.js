// The standings, and the working behind each line.

import { button, dialog, h, table } from "../dom.js";
import { caption, counted, dotted } from "../words.js";

const TITLES = { sonneborn_berger: "Sonneborn-Berger" };
const SHORT = {
  sonneborn_berger: "S-B",
  head_to_head: "H2H",
  buchholz: "Buch.",
  buchholz_cut_1: "Buch. −1",
};
const title = (name) => TITLES[name] ?? caption(name);

export function standingsTable({ items, tiebreaks }, you) {
  const headings = tiebreaks.map((name) =>
    SHORT[name] ? h("abbr", { title: title(name) }, SHORT[name]) : title(name),
  );
  return table(
    ["#", "Entrant", "Points", "W-D-L", ...headings],
    items.map((line) => [
      line.rank,
      [
        button(line.name, () => working(line), "link"),
        line.id === you.id && h("span.badge", "You"),
        h("small", dotted(line.byes && counted(line.byes, "bye"), line.withdrawn && "withdrawn")),
      ],
      h("b", line.points),
      h("span.unbroken", `${line.won}-${line.drawn}-${line.lost}`),
      ...tiebreaks.map((name) => line.tiebreaks[name]),
    ]),
  );
}

const working = (line) =>
  dialog(
    `${line.rank}. ${line.name}`,
    h("p", line.placing),
    line.matches.length > 0 &&
      table(
        ["Round", "Against", "Outcome", "Points"],
        line.matches.map((match) => [
          match.round,
          match.opponent ?? "Nobody",
          caption(match.outcome),
          match.points,
        ]),
      ),
    h(
      "dl.working",
      Object.entries(line.working).map(([name, sum]) => [h("dt", title(name)), h("dd", sum)]),
    ),
  );
