// What goes on paper: pairings by name, result slips, and a poster.

import { h } from "../ui/dom.js";
import { dotted } from "../words.js";
import { qrCode } from "./links.js";
import { named, seatsByName, sideName } from "./seating.js";

const ENDINGS = ["Marginal", "Substantial", "Decisive", "Did not come"];

const draft = (round) => round.status === "review" && "Draft, not yet approved";
const cells = (tag, contents) =>
  h(
    "tr",
    contents.map((each) => h(tag, each)),
  );

/** The title is in the table's head, so that every page has it. */
export function pairingsByName({ event }, round) {
  const title = h(
    "th.title",
    { colspan: 4 },
    h("b", named(event.name)),
    dotted(`Round ${round.round}`, round.scenario.name, draft(round)),
  );
  const side = event.games_per_match > 1 ? "First side" : "Side";
  const line = (seat) =>
    cells("td", [
      h("b", named(seat.name)),
      h("b", seat.note || seat.table),
      named(seat.opponent),
      !seat.note && seat.side,
    ]);
  return h(
    "table.by-name",
    h("thead", h("tr", title), cells("th", ["Name", "Table", "Opponent", side])),
    h("tbody", seatsByName(round).map(line)),
  );
}

export function slips({ event }, round) {
  const toPlay = ({ games }) => games.some((game) => game.venue === "table" && !game.result);
  const slip = ({ table, games, first, second }) =>
    h(
      "article.slip",
      h(
        "header",
        h("h2", `Round ${round.round} · Table ${table}`),
        h("p", named(event.name), " · ", dotted(round.scenario.name, draft(round))),
      ),
      games.map((game) => gameBoxes(round, game)),
      h(
        "footer",
        [first, second].map((name) => h("p", "Signed, ", named(name))),
      ),
    );
  const wanted = round.pairings.filter(toPlay);
  return wanted.length ? wanted.map(slip) : h("p.empty", "No table has a game left to play.");
}

function gameBoxes(round, game) {
  const box = () => h("span.tick-box");
  const seat = ([side, name], n) =>
    h(
      "tr",
      h("td", h("b", named(name)), " as ", sideName(round, side)),
      ENDINGS.map(() => h("td", box())),
      h("td"),
      n === 0 && h("td", { rowspan: 2 }, box()),
    );
  return h(
    "table",
    h("thead", cells("th", [`Game ${game.id}: tick the winner's grade`, ...ENDINGS, "VP", "Draw"])),
    h("tbody", Object.entries(game.seats).map(seat)),
  );
}

export function poster(desk) {
  const code = qrCode(desk);
  if (!code) return h("p.empty", "Publish the tournament first: until then it has no public page.");
  return h(".poster", h("h2", named(desk.event.name)), h("p", "Pairings and standings"), code);
}
