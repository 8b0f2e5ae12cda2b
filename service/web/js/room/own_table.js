// The first thing on an entrant's page: where to sit, or why there is nowhere.

import { h } from "../ui/dom.js";
import { ownCheckIn } from "./check_in.js";
import { clockFace } from "./clock.js";
import {
  defeatOf,
  isWalkover,
  named,
  opponentOf,
  ownEntry,
  pairingOf,
  sidesOf,
} from "./seating.js";

const card = (kind, title, ...more) =>
  h(`section.own-table.${kind}`, { "aria-live": "polite" }, h("h2", title), more);

export function ownTable(desk) {
  if (desk.event.you.role !== "entrant") return null;
  const me = ownEntry(desk);
  return departure(desk, me) ?? finish(desk, me) ?? seat(desk, me);
}

function departure(desk, me) {
  const out = (...words) => card("out", "You are out", h("p", words));
  if (me.missed_check_in) return out("You did not check in. If you are here, tell an official.");
  if (me.withdrawn)
    return out("You are withdrawn. The log says why. If it is wrong, tell an official.");
  const { round, pairing } = defeatOf(desk, me) ?? {};
  if (!pairing) return null;
  const where =
    round === desk.event.rounds && isFinal(desk, round) ? "the final" : `round ${round}`;
  return pairing.result.winner
    ? out("You lost to ", named(pairing.result.winner), ` in ${where}.`)
    : out(`Nobody went through from your match in ${where}.`);
}

/** An event that was ended early has fewer rounds than its bracket. */
function isFinal({ rounds }, round) {
  return Math.max(...rounds[0].pairings.map((each) => each.slot)) < 2 ** (round - 1);
}

function finish({ event, standings }, me) {
  if (event.status !== "finished") return null;
  const line = standings.items.find((each) => each.id === me.id);
  const title = standings.winners.includes(me.name) ? "You won" : "It is over";
  return card(
    "over",
    title,
    line && h("p", `Your place is ${line.rank} of ${standings.items.length}.`),
  );
}

function seat(desk, me) {
  const round = desk.rounds.at(-1);
  if (!round || round.status === "review") {
    const checkIn = ownCheckIn(desk, me);
    const title = `Round ${round?.round ?? 1} is not out yet`;
    return (round || checkIn) && card("waiting", title, checkIn);
  }
  const pairing = pairingOf(round, me.id);
  const when = `Round ${round.round}`;
  if (!pairing)
    return card("waiting", "No table", h("p", `You are not paired in round ${round.round}.`));
  if (!pairing.second) return card("waiting", "You have a bye", h("p", when));
  if (isWalkover(pairing))
    return card("waiting", "No game", h("p", `${when}: ${pairing.result.text}`));
  return card(
    "seated",
    [`Table ${pairing.table}`, !pairing.result && clockFace(round)],
    h("p", `${when}, against `, h("b", named(opponentOf(pairing, me.id)))),
    h("p", pairing.result?.text ?? `You are ${sidesOf(round, pairing, me.id).join(", then ")}`),
  );
}
