// A tournament as it goes on, for the public and for those who have a part in it.

import { changes, every, get } from "../api.js";
import { button, dialog, fill, h, heading, row, section, table } from "../dom.js";
import { takeSeat } from "../parts/account.js";
import { controls } from "../tournament/controls.js";
import { billing, roundSheet } from "../tournament/rounds.js";
import { standingsTable } from "../tournament/standings.js";
import { eventSecret } from "../wallet.js";
import { caption, dotted, when } from "../words.js";

export async function show({ id, query, signal, fail }) {
  const seat = await takeSeat(id, query);
  const path = `/tournaments/${id}`;
  const options = { as: eventSecret(id, seat), signal };
  const [page, pairings] = [h(".page"), h("section.sheet")];
  const unfolded = {}; // what stays open as the page is redrawn
  let chosen = null; // the round on show, or null for the latest

  function showRound(desk) {
    const round = desk.rounds[(chosen ?? desk.rounds.length) - 1];
    const tab = (each) =>
      button(String(each.round), () => ((chosen = each.round), showRound(desk)), "small", {
        "aria-pressed": each === round,
        "aria-label": `Round ${each.round}`,
      });
    fill(
      pairings,
      round
        ? [
            h(".heading", h("h2", `Round ${round.round}`), row(desk.rounds.map(tab))),
            roundSheet(desk, round),
          ]
        : [h("h2", "Pairings"), h("p.empty", "They appear when the tournament starts.")],
    );
  }

  async function showLog() {
    const entries = await every(`${path}/log`, options);
    dialog(
      "The log",
      table(
        ["When", "What"],
        entries
          .reverse()
          .map(({ at, text, reason }) => [when(at), [text, reason && h("small", reason)]]),
      ),
    );
  }

  async function update(event) {
    const [rounds, entrants, standings] = await Promise.all([
      every(`${path}/rounds`, options),
      every(`${path}/entrants`, options),
      get(`${path}/standings`, options),
    ]);
    const desk = { event, path, options, seat, rounds, entrants, unfolded };
    const winners = standings.final
      ? standings.items.filter((line) => line.rank === 1).map((line) => line.name)
      : [];
    showRound(desk);
    fill(
      page,
      heading(
        event.name,
        dotted(billing(event), [...new Set(event.scenarios.map((each) => each.name))].join(", ")),
        button("Log", showLog),
      ),
      event.description && h("p.story", event.description),
      winners.length > 0 && h("p.banner.won", `Won by ${winners.join(" and ")}`),
      event.waiting_for &&
        h(
          "p.banner",
          { role: "status" },
          event.waiting_for.message,
          event.waiting_for.until && ` Until ${when(event.waiting_for.until)}.`,
        ),
      controls(desk),
      h(
        ".split.even",
        event.status === "open"
          ? section(
              "Entrants",
              entrants.length
                ? table(
                    ["Name", "Is", "Rating"],
                    entrants.map((each) => [
                      each.name,
                      each.withdrawn ? "Withdrawn" : caption(each.kind),
                      each.rating,
                    ]),
                  )
                : h("p.empty", "Nobody has entered yet."),
            )
          : section(
              standings.final ? "Final standings" : "Standings",
              standingsTable(standings, event.you),
              h("p.quiet", `Choose a name to see the working. ${standings.unplayed.text}`),
            ),
        pairings,
      ),
    );
  }

  const feed = changes(path, options);
  await update((await feed.next()).value);
  (async () => {
    for await (const event of feed) await update(event);
  })().catch(fail);
  return page;
}
