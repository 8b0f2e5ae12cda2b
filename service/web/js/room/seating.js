// Who sits where in a round, and who is out.

import { h } from "../ui/dom.js";

const collator = new Intl.Collator(undefined, { sensitivity: "base", numeric: true });

export const byName = (a, b) => collator.compare(a.name, b.name);

/** Isolated, so that a name written right to left does not reorder the words around it. */
export const named = (name) => h("bdi", name);

export const pairingOf = (round, id) =>
  round?.pairings.find((each) => each.first_id === id || each.second_id === id);

export const opponentOf = (pairing, id) =>
  pairing.first_id === id ? pairing.second : pairing.first;

export const sideName = (round, id) => round.scenario.sides.find((side) => side.id === id).name;

export const sideIn = (game, id) =>
  Object.keys(game.seat_ids).find((side) => game.seat_ids[side] === id);

/** The names of an entrant's sides, game by game. */
export const sidesOf = (round, pairing, id) =>
  pairing.games.map((game) => sideName(round, sideIn(game, id)));

/** A withdrawal settles a match before anyone sits down to it. */
export const isWalkover = ({ games }) =>
  games.length > 0 && games.every((game) => game.result?.source === "withdrawal");

/** The rounds that everyone may see. An official is also given one that is in review. */
export const announced = (desk) => desk.rounds.filter((round) => round.status !== "review");

/** One line for each entrant of a round, by name. A `note` says why there is nobody to play. */
export function seatsByName(round) {
  const seat = (pairing, id, name) => ({
    name,
    table: pairing.table,
    opponent: opponentOf(pairing, id),
    side: sidesOf(round, pairing, id)[0],
    note: pairing.second ? isWalkover(pairing) && "Forfeit" : "Bye",
  });
  const seats = (pairing) => [
    seat(pairing, pairing.first_id, pairing.first),
    pairing.second && seat(pairing, pairing.second_id, pairing.second),
  ];
  return round.pairings.flatMap(seats).filter(Boolean).sort(byName);
}

/** The match of a knockout that put an entrant out, with its round's number. */
export function defeatOf(desk, { id, name }) {
  if (desk.event.system !== "knockout") return null;
  return desk.rounds
    .map((round) => ({ round: round.round, pairing: pairingOf(round, id) }))
    .find(({ pairing }) => pairing?.result && pairing.result.winner !== name);
}

export const ownEntry = (desk) => desk.entrants.find((each) => each.id === desk.event.you.id);

export const isOut = (desk, entrant) => entrant.withdrawn || Boolean(defeatOf(desk, entrant));
