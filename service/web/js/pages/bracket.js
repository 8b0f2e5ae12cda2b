// A knockout's bracket, with the rounds that are still to be paired.

import { follow } from "../api.js";
import { pageOf } from "../room/links.js";
import { announced, named } from "../room/seating.js";
import { Desk } from "../tournament/desk.js";
import { fill, h } from "../ui/dom.js";
import { heading, linkButton } from "../ui/layout.js";

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

export async function show({ id, query, signal, fail }) {
  const desk = new Desk(id, query.seat, signal);
  const [top, tree] = [h("div"), h(".bracket", { tabindex: 0 })];

  function draw() {
    const rounds = desk.event.system === "knockout" ? announced(desk) : [];
    const scrolled = tree.scrollLeft;
    fill(top, heading(desk.event.name, "The bracket", linkButton("Back", pageOf(desk))));
    fill(tree, rounds.length ? columns(desk, rounds) : h("p.empty", "No bracket has been drawn."));
    tree.scrollLeft = scrolled;
  }

  await follow(desk.path, desk.options, (event) => desk.read(event).then(draw), fail);
  return h(".page", top, tree);
}

function columns(desk, rounds) {
  const lastSlot = Math.max(...rounds[0].pairings.map((each) => each.slot));
  const depth = Math.max(Math.ceil(Math.log2(lastSlot + 1)) + 1, desk.event.rounds);
  const bySlot = rounds.map((round) => new Map(round.pairings.map((each) => [each.slot, each])));
  const gone = new Set(desk.entrants.map((each) => each.withdrawn && each.name));

  /** In a round that is not paired yet, whoever has won through to it. */
  function names(index, slot) {
    const pairing = bySlot[index]?.get(slot);
    const feeders = [0, 1].map((n) => bySlot[index - 1]?.get(2 * slot + n)?.result?.winner);
    if (!pairing) return feeders.map((name) => !bySlot[index] && !gone.has(name) && name);
    const pair = [pairing.first, pairing.second];
    return pairing.second && feeders[1] === pairing.first ? pair.reverse() : pair;
  }

  function tie(index, slot) {
    const pairing = bySlot[index]?.get(slot);
    const { result, second, table } = pairing ?? {};
    const place = (name) => {
      const won = Boolean(name && second) && name === result?.winner;
      const lost = Boolean(name && result) && name !== result.winner;
      const classes = { won, lost, you: name && name === desk.event.you.name };
      const words = name ? named(name) : h("i", pairing ? "Bye" : "—");
      return h("p", { classes, title: name || null }, words, won && h("span", "✓"));
    };
    const caption = second && h("small", result?.text ?? `Table ${table}`);
    return h("li", h(".tie", names(index, slot).map(place), caption));
  }

  return Array.from({ length: depth }, (_, index) => {
    const ties = Array.from({ length: 2 ** (depth - 1 - index) }, (_, slot) => tie(index, slot));
    const title = LAST_ROUNDS[depth - 1 - index] ?? `Round ${index + 1}`;
    return h("section", h("h2", title), h("ol", ties));
  });
}
