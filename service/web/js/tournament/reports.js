// Results of games played at a table: reported, corrected, or ruled from their records.

import { Problem } from "../api.js";
import { reasonField } from "../parts/choices.js";
import { DOCUMENTS, textOf } from "../parts/files.js";
import { ask, closeDialogs, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, filePicker, select } from "../ui/forms.js";
import { row } from "../ui/layout.js";
import { caption } from "../words.js";

const GRADES = ["marginal", "substantial", "decisive"];

/** A body with a record's file in it. Only the server reads YAML, so that is nested as text. */
async function withRecord(file) {
  const text = await textOf(file);
  try {
    JSON.parse(text);
    return `{"record": ${text}}`;
  } catch {
    const unmarked = text.replace(/^%.*|^(---|\.\.\.)(?=\s|$)/gm, "");
    return ["record:", ...unmarked.split(/\r\n?|\n/)].join("\n  ");
  }
}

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
  const submit = ({ ending, reason }) => desk.post(route, { ...possible[ending][1], reason });
  const upload = async (file) => {
    await desk.post(route, await withRecord(file));
    closeDialogs();
  };
  const asking = ask(
    `${game.result ? "Correct" : "Report"} game ${game.id}`,
    "Send it",
    submit,
    field("Result", select("ending", choices, "", { required: true })),
    game.result && reasonField(),
  );
  if (game.result) return;
  asking.append(
    h("h3", "Or have it ruled from its record"),
    row(filePicker("Send a record…", DOCUMENTS, upload)),
  );
}

/** A bad file spoils only its own line. */
export async function fileRecords(desk, files) {
  const lines = [];
  for (const file of files) {
    lines.push(h("li", h("small", file.name), await fileRecord(desk, file)));
  }
  dialog("The records", h("ul.journal", lines));
}

async function fileRecord(desk, file) {
  const refused = (why) => [h("span.trouble", "Not taken. "), why];
  const game = /\d+-\d+-\d+/.exec(file.name)?.[0];
  if (!game) return refused("Its name does not say which game it is, as 1-2-1.json does.");
  try {
    return (await desk.post(`/games/${game}/result`, await withRecord(file))).result.text;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return refused(error.message);
  }
}
