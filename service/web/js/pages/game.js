// A live game, from one seat or as a spectator.

import { button, fill, h, report, row } from "../dom.js";
import { Command } from "../game/command.js";
import { replayAddress, showBriefing, showLinks, showMenu } from "../game/menu.js";
import { Seat, secretFor } from "../game/seat.js";
import { refresh } from "../parts/account.js";
import { Board } from "../parts/board.js";
import { outcome, sideCards, turnTrack } from "../parts/briefing.js";
import { download } from "../parts/files.js";
import { forceBuilder } from "../parts/force.js";
import { Kit } from "../parts/kit.js";
import { Log } from "../parts/log.js";
import { keep, recall, tokensFor } from "../wallet.js";
import { dotted, timeLeft } from "../words.js";

export async function show({ id, query, signal, fail }) {
  const seat = new Seat(id, await secretFor(id, query), signal, update);
  const kit = new Kit(await seat.get("/kit"), signal);
  const board = new Board(kit, { onPick: (square) => command.pick(square), close: true });
  const command = new Command(seat, kit, board);
  const log = Log.forGame(kit);
  const [standing, status, actions, countdown] = [
    h(".standing"),
    h(".status", { role: "status" }),
    h(".row.actions"),
    h("span.countdown"),
  ];
  const endTurn = () => command.give(seat.legal.find((order) => order.type === "end_turn"));
  const undo = () => seat.act("/undo", { count: 1 });
  const mayEnd = () => seat.legal.some((order) => order.type === "end_turn");
  let stage;

  function update(events) {
    const { game } = seat;
    // The forces are known at last, so the kit is out of date.
    if (stage === "forces" && game.stage !== stage) return refresh();
    const bots = Object.fromEntries(
      game.seats.map((each) => [
        each.side,
        each.side === game.side ? "you" : (each.name ?? (each.bot && "bot")),
      ]),
    );
    fill(
      standing,
      turnTrack(kit, game.state),
      sideCards(kit, { ...game.state, awaiting: game.awaiting }, bots),
    );
    fill(
      status,
      game.result
        ? outcome(kit, game.result)
        : h(`h2.${seat.awaited ? "yours" : ""}`, headline(seat, kit), countdown),
    );
    fill(
      actions,
      game.result
        ? afterwards(seat)
        : [
            mayEnd() && button("End turn", endTurn, "primary"),
            seat.awaited &&
              game.stage === "setup" &&
              button("Ready", () => seat.act("/ready"), "primary"),
            seat.awaited &&
              game.stage !== "forces" && [
                button("Next unit", () => command.next()),
                button("Undo", undo, "", { disabled: !game.undoable }),
              ],
            !seat.awaited &&
              game.awaiting
                .filter((side) => game.side && side !== game.side && tokensFor(id)[side])
                .map((side) =>
                  h(
                    "a.button",
                    { href: `#/games/${id}?seat=${encodeURIComponent(side)}` },
                    `Play ${kit.side(side).name} on this screen`,
                  ),
                ),
          ],
    );
    command.refresh();
    log.add(events);
    if (events.length) board.trace(events.filter((event) => event.turn >= game.turn - 1 && stage));
    stage = game.stage;
    tick();
  }

  function tick() {
    countdown.textContent = seat.game.deadline ? `${timeLeft(seat.game.deadline)} left` : "";
  }

  function onKey(event) {
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.repeat ||
      event.target.closest("dialog, input, select")
    )
      return;
    const step = (by) => (command.next(by), board.frame.focus({ preventScroll: true }));
    const action = {
      n: () => step(1),
      p: () => step(-1),
      Escape: () => command.choose(null),
      u: () => seat.game.undoable && undo(),
      E: () => mayEnd() && event.shiftKey && endTurn(),
    }[event.key];
    Promise.resolve(action?.()).catch(report);
  }

  await seat.catchUp();
  seat.follow().catch(fail);
  addEventListener("keydown", onKey, { signal });
  const ticking = setInterval(tick, 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  const { game } = seat;
  const first = game.state.units.find((unit) => unit.at && unit.side === game.side);
  if (first) board.point(first.at);
  if (recall("invite") === id) (keep("invite", null), showLinks(seat, kit));
  const choosing = game.stage === "forces" && seat.awaited;
  return h(
    ".table",
    h(
      "header.table-head",
      h("h1", game.name ?? game.scenario_name),
      standing,
      row(
        button("Briefing", () => showBriefing(kit, seat.game.state), "small"),
        button("More…", () => showMenu(seat, kit), "small"),
      ),
    ),
    board.element,
    h(
      "aside.desk",
      status,
      actions,
      choosing ? await ownForce(seat, kit) : [command.element, log.element],
    ),
  );
}

function headline(seat, kit) {
  const { game } = seat;
  if (game.paused) return "The game is paused";
  if (!seat.awaited)
    return `Waiting for ${game.awaiting.map((side) => kit.side(side).name).join(" and ")}…`;
  return (
    { forces: "Choose your force", setup: "Set up your units" }[game.stage] ??
    dotted("Your turn", `${game.state.phase} phase`)
  );
}

const afterwards = ({ game, path, options }) => [
  h("a.button.primary", { href: replayAddress(game) }, "Watch the replay"),
  button("Record", () =>
    download(`${path}/record`, options, game.name ?? game.scenario_name, "json"),
  ),
  h(
    "a.button",
    { href: game.parent ? `#/tournaments/${game.parent}` : "#/" },
    game.parent ? "Tournament" : "New game",
  ),
];

async function ownForce(seat, kit) {
  const ready = async (force) => {
    if (force) await seat.set("/force", force);
    await seat.act("/ready");
    refresh();
  };
  return h(
    ".command",
    await forceBuilder(kit, seat.game.side, seat.options.signal, "Bring this force", ready),
    row(button("Keep the scenario's force", () => ready(null))),
  );
}
