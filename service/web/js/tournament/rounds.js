// A tournament's pairings and games, and what each person may do about a game.

import { post } from "../api.js";
import { button, dialog, field, filePicker, form, h, input, row, select } from "../dom.js";
import { textOf } from "../parts/files.js";
import { caption, counted, dotted } from "../words.js";

export const isOfficial = (event) => ["organiser", "referee"].includes(event.you.role);
export const reasonField = () => field("Reason, for the log", input("reason", { required: true }));

export const billing = (event) =>
  dotted(
    caption(event.system),
    counted(event.entrants, "entrant"),
    { open: "taking entries", running: `round ${event.round} of ${event.rounds}` }[event.status] ??
      event.status,
  );

/** A body with a record's file in it. Only the server reads YAML, so that is nested as text. */
export async function withRecord(file) {
  const text = await textOf(file);
  try {
    return { record: JSON.parse(text) };
  } catch {
    return `record:\n${text.replace(/^---.*/m, "").replace(/^/gm, "  ")}`;
  }
}

/** `desk` has the tournament as `event`, its `path`, the `options` of a call, and the caller's `seat`. */
export const roundSheet = (desk, round) => [
  h("p.quiet", dotted(round.scenario.name, caption(round.status), round.notes)),
  h(
    "ul.pairings",
    round.pairings.map((pairing) =>
      h(
        "li",
        h(
          ".match",
          h("b", pairing.first),
          h("span.score", pairing.second ? (pairing.result?.score.join(" – ") ?? "v") : "bye"),
          h("b", pairing.second),
        ),
        pairing.games.map((game) => gameLine(desk, game)),
      ),
    ),
  ),
];

function gameLine(desk, game) {
  const { event, seat = "" } = desk;
  const playing = Object.values(game.seat_ids).includes(event.you.id);
  const involved = playing || isOfficial(event);
  const live =
    game.game && game.status === "playing" && (playing || event.you.role === "organiser");
  const address = (path, query) => ({
    href: `#${path}?${new URLSearchParams({ ...query, seat })}`,
  });
  return h(
    ".game-line",
    h(
      "span",
      game.result?.text ?? caption(game.status),
      game.dispute && h("span.badge", "Disputed"),
      h(
        "small",
        dotted(
          game.id,
          Object.entries(game.seats).map(([side, name]) => `${name} as ${side}`),
          game.dispute?.reason,
          !game.result && game.reports.map((each) => `Reported: ${each.result.text}`),
        ),
      ),
    ),
    row(
      live &&
        h(
          "a.button.small.primary",
          address(`/games/${game.game}`, { event: event.id }),
          playing ? "Play" : "Watch",
        ),
      game.has_record &&
        h("a.button.small", address(`${desk.path}/replay`, { game: game.id }), "Replay"),
      involved &&
        game.status === "playing" &&
        (game.venue === "table" || !playing) &&
        button("Report", () => reportResult(desk, game), "small"),
      isOfficial(event) &&
        game.result &&
        button("Correct", () => reportResult(desk, game), "small"),
      playing &&
        game.result &&
        !game.dispute &&
        event.status === "running" &&
        button("Dispute", () => explain(desk, game, "dispute", "Dispute the result"), "small"),
      isOfficial(event) &&
        game.dispute &&
        button("Close", () => explain(desk, game, "resolution", "Close the dispute"), "small"),
    ),
  );
}

function reportResult({ path, options }, game) {
  const names = Object.values(game.seats);
  const outcomes = [
    ...names.flatMap((winner) =>
      ["marginal", "substantial", "decisive"].map((grade) => [
        `${winner} won: ${grade}`,
        { winner, grade },
      ]),
    ),
    ["A draw", { draw: true }],
    ...names.map((name) => [`${name} did not come`, { no_shows: [name] }]),
    ["Neither came", { no_shows: names }],
  ];
  const file = async (body) => {
    await post(`${path}/games/${game.id}/${game.result ? "correction" : "result"}`, body, options);
    asking.close();
  };
  const asking = dialog(
    `${game.result ? "Correct" : "Report"} game ${game.id}`,
    form(
      ({ outcome, reason }) => file({ ...outcomes[outcome][1], reason }),
      field(
        "Result",
        select(
          "outcome",
          outcomes.map(([label], n) => [n, label]),
        ),
      ),
      game.result && reasonField(),
      row(
        h("button.primary", "Send it"),
        !game.result &&
          filePicker("Send a record instead…", ".json,.yaml,.yml", async (record) =>
            file(await withRecord(record)),
          ),
      ),
    ),
  );
}

function explain({ path, options }, game, route, title) {
  const submit = async (reason) => (
    await post(`${path}/games/${game.id}/${route}`, reason, options),
    asking.close()
  );
  const asking = dialog(title, form(submit, reasonField(), h("button.primary", title)));
}
