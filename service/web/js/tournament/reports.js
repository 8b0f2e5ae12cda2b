// Results of games played at a table: reported, corrected, or ruled from their records.

import { Problem } from "../api.js";
import { reasonField } from "../parts/choices.js";
import { ask, closeDialogs } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { button, field, fields, filePicker, form, number, select } from "../ui/forms.js";
import { quiet, row } from "../ui/layout.js";
import { caption } from "../words.js";
import { acceptanceField, base64Of, faultList, RECORDS } from "./records.js";
import { followCorrection, setBack } from "./repairs.js";

const GRADES = ["marginal", "substantial", "decisive"];

/** Each way that a game can end, as its label and its report. */
function endings(game) {
  const names = Object.values(game.seats);
  const wins = (winner) =>
    GRADES.map((grade) => [`${winner} won a ${caption(grade)} victory`, { winner, grade }]);
  return [
    ...names.flatMap(wins),
    ["A draw", { draw: true }],
    ...names.map((name) => [`${name} did not come`, { no_shows: [name] }]),
    ["Neither came", { no_shows: names }],
  ];
}

export function reportResult(desk, game) {
  const route = `/games/${game.id}/${game.result ? "correction" : "result"}`;
  const possible = endings(game);
  const choices = [["", "Choose…"], ...possible.map(([label], n) => [n, label])];
  const seats = Object.entries(game.seats);
  const between = Object.values(game.seats);
  const submit = async ({ ending, reason, ...typed }) => {
    const points = seats.map(([side]) => [side, typed[`vp_${side}`]]).filter(([, vp]) => vp);
    const vp = points.length ? Object.fromEntries(points) : null;
    const answer = await desk.post(route, { ...possible[ending][1], between, vp, reason });
    await followCorrection(desk, answer, reason);
  };
  const vpField = ([side, name]) =>
    field(`VP of ${name}`, number(`vp_${side}`, { placeholder: "Optional" }));
  const asking = ask(
    `${game.result ? "Correct" : "Report"} game ${game.id}`,
    "Send it",
    submit,
    game.result && quiet(`It stands as: ${game.result.text}`),
    field("Result", select("ending", choices, "", { required: true })),
    fields(seats.map(vpField)),
    desk.event.system === "knockout" && quiet("Victory points settle a match that is level."),
    game.result && reasonField(),
  );
  asking.append(h("h3", "Or have it ruled from its record"), recordSender(desk, game, route));
  if (!game.result) return;
  const unplay = button("Set it back to unplayed", () => setBack(desk, game));
  asking.append(h("h3", "Or take the result back"), row(unplay));
}

/** A record that is not taken stays in hand, with its faults, for an official to accept. */
function recordSender(desk, game, route) {
  const outcome = h(".stack.reports", { role: "status" });
  const asked = (label, body, control) =>
    form((values) => send({ ...body, ...values }), control, h("button.primary", label));

  async function send(body) {
    try {
      const answer = await desk.post(route, body);
      closeDialogs();
      await followCorrection(desk, answer, body.reason);
    } catch (error) {
      if (!(error instanceof Problem && error.errors.length)) throw error;
      const last = error.errors.at(-1);
      const acceptance = desk.official
        ? asked("Accept and send", body, acceptanceField())
        : quiet(last.message);
      fill(
        outcome,
        h("p.trouble", "Not taken."),
        faultList(error.errors),
        last.code === "needs_acceptance" && acceptance,
      ).scrollIntoView({ block: "nearest" });
    }
  }

  async function take(chosen) {
    const body = { file: await base64Of(chosen) };
    if (game.result) fill(outcome, quiet(chosen.name), asked("Correct it", body, reasonField()));
    else await send(body);
  }

  return h(".stack", row(filePicker("Send a record…", RECORDS, take)), outcome);
}
