// A tournament's pairings and games, and what each person may do about a game.

import { address } from "../addresses.js";
import { get } from "../api.js";
import { progress } from "../game/summary.js";
import { reasonField } from "../parts/choices.js";
import { refereeItems } from "../parts/referee.js";
import { forcesButton } from "../room/forces.js";
import { sideName } from "../room/seating.js";
import { ask, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { badge, linkButton, menu, quiet, row } from "../ui/layout.js";
import { notify } from "../ui/notices.js";
import { caption, dotted } from "../words.js";
import { actorName } from "./people.js";
import { pairingControls } from "./repairs.js";
import { reportResult } from "./reports.js";

/** `chosen` is a round's number, or null for the latest. */
export function roundSheet(desk, chosen, choose) {
  const round = desk.rounds[(chosen ?? desk.rounds.length) - 1];
  if (!round) return [h("h2", "Pairings"), h("p.empty", "They appear when the tournament starts.")];
  const status = desk.event.paused && round.status === "playing" ? "paused" : round.status;
  const tab = (each) =>
    button(each.round, () => choose(each.round), "small", {
      "aria-pressed": each === round,
      "aria-label": `Round ${each.round}`,
    });
  return [
    h(
      ".heading.level",
      h("h2", `Round ${round.round}`),
      desk.rounds.length > 1 && row(desk.rounds.map(tab)),
    ),
    quiet(dotted(round.scenario.name, status === "review" ? "In review" : caption(status))),
    pairingControls(desk, round),
    round.notes.length > 0 &&
      h(
        "ul.faults",
        round.notes.map((note) => h("li", note)),
      ),
    h(
      "ul.pairings",
      round.pairings.map((pairing) => match(desk, pairing)),
    ),
  ];
}

function match(desk, { table, first, second, result, games }) {
  const score = second ? (result?.score.join(" – ") ?? "v") : "bye";
  const names = { "data-names": `${first}\n${second ?? ""}` };
  return h(
    "li",
    second && h(".table-number", `Table ${table}`),
    h(".match", names, h("b", first), h("span.score", score), h("b", second)),
    ["vp", "seed"].includes(result?.decided_by) && h("p.game-line.verdict", result.text),
    games.map((game) => gameLine(desk, game)),
  );
}

export const playsIn = (desk, game) => Object.values(game.seat_ids).includes(desk.event.you.id);

export function gameLine(desk, game) {
  const vp = game.result?.vp ?? {};
  const round = desk.rounds[game.round - 1];
  const seat = ([side, name]) =>
    `${name} as ${sideName(round, side)}${side in vp ? `, ${vp[side]} VP` : ""}`;
  const seats = Object.entries(game.seats).map(seat);
  const claim = ({ by, result }) => {
    const points = Object.entries(result.vp).map(([side, n]) => `${game.seats[side]} ${n}`);
    return h("small", `${by} reports: ${result.text}`, points[0] && ` VP: ${points.join(", ")}.`);
  };
  const { by, reason } = game.dispute ?? {};
  const replay = address(`${desk.path}/replay`, { game: game.id, seat: desk.seat });
  return h(
    ".game-line",
    h(
      "span",
      game.result?.text ?? caption(game.paused ? "paused" : game.status),
      game.dispute && badge("Disputed"),
      h("small", dotted(game.id, seats)),
      reason && h("small", by && by.role !== "server" && `Disputed by ${actorName(by)}: `, reason),
      !game.result && game.reports.map(claim),
    ),
    row(
      game.has_record && linkButton("Replay", replay, "small"),
      forcesButton(desk, game),
      playsIn(desk, game) && forPlayer(desk, game),
      desk.official && forOfficial(desk, game),
    ),
  );
}

const liveAddress = (desk, game) =>
  address(`/games/${game.game}`, { tournament: desk.event.id, seat: desk.seat });

function forPlayer(desk, game) {
  if (game.status !== "playing")
    return game.result && game.can_dispute && reasoned(desk, game, "Dispute", "dispute");
  if (game.venue === "table") return button("Report", () => reportResult(desk, game), "small");
  if (game.paused) return game.game && linkButton("Look", liveAddress(desk, game), "small");
  return game.game && linkButton("Play", liveAddress(desk, game), "small.primary");
}

function forOfficial(desk, game) {
  const playing = game.status === "playing";
  return [
    playing &&
      game.game && [
        linkButton("Watch", liveAddress(desk, game), "small"),
        button("Referee", () => referee(desk, game), "small"),
      ],
    (playing || game.result) &&
      button(playing ? "Report" : "Correct", () => reportResult(desk, game), "small"),
    game.dispute && reasoned(desk, game, "Close the dispute", "resolution"),
  ];
}

function reasoned(desk, game, label, route) {
  const submit = (reason) => desk.post(`/games/${game.id}/${route}`, reason);
  return button(
    label,
    () => ask(`${label}: game ${game.id}`, label, submit, reasonField()),
    "small",
  );
}

async function referee(desk, game) {
  const live = await get(`/games/${game.game}`, desk.options);
  const act = async (route, body) => {
    await desk.post(`/games/${game.id}${route}`, body);
    notify("Your ruling is made, and is in the log.");
  };
  dialog(`Referee game ${game.id}`, quiet(progress(live)), menu(...refereeItems(live, act, true)));
}
