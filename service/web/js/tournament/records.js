// Files of records, score sheets and VASSAL logs: previewed, and then sent as reports.

import { DOCUMENTS } from "../parts/files.js";
import { dialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { button, field, filePicker, form, input, withButton } from "../ui/forms.js";
import { quiet, row } from "../ui/layout.js";
import { counted, dotted } from "../words.js";

export const RECORDS = `${DOCUMENTS},.txt,.vlog,.zip`;

// What one request may hold.
const MOST_REPORTS = 200;
const MOST_BYTES = 15_000_000;
const MOST_FILE_BYTES = 4 * 1024 * 1024;

// Each status in a preview, and once it has been sent.
const WORDS = {
  taken: ["Ready", "Taken"],
  pending: ["Ready", "Noted"],
  disputed: ["Would be disputed", "In dispute"],
  already_in: ["Already in", "Already in"],
  needs_acceptance: ["Has warnings", "Has warnings"],
  refused: ["Cannot be taken", "Not taken"],
};
const SENDABLE = ["taken", "pending", "disputed"];
const TROUBLED = ["needs_acceptance", "refused", "disputed"];

export const recordsPicker = (desk) =>
  filePicker("Upload records…", RECORDS, (...files) => previewRecords(desk, files), true);

/** Only the server decodes a file, so that its lines and letters are those of every other route. */
export async function base64Of(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function faultList(faults) {
  const item = ({ line, path, message }) => {
    const order = /\/orders\/(\d+)/.exec(path)?.[1];
    const place = line ? `Line ${line}` : order && `Order ${order}`;
    return h("li", place && h("b", `${place}: `), message);
  };
  const told = faults.filter(({ code }) => code !== "needs_acceptance");
  return told.length > 0 && h("ul.faults", told.map(item));
}

export const acceptanceField = () =>
  field("Reason to accept it", input("accept", { required: true, maxlength: 2000 }));

/** Gives each entry its `outcome`. What the server postpones goes again. */
async function send(desk, entries, preview) {
  let waiting = entries;
  while (waiting.length) {
    let room = MOST_BYTES;
    const fits = ({ report }) => {
      room -= report.file.length;
      return room > 0;
    };
    const batch = waiting.slice(0, MOST_REPORTS).filter(fits);
    const reports = batch.map(({ report }) => report);
    const { items } = await desk.post("/reports", { reports, preview });
    for (const [n, entry] of batch.entries()) {
      Object.assign(entry, { outcome: items[n], sent: !preview });
    }
    waiting = waiting.filter((it) => !batch.includes(it) || it.outcome.status === "postponed");
  }
}

async function previewRecords(desk, files) {
  const entryOf = async (file) => ({ report: { name: file.name, file: await base64Of(file) } });
  const entries = await Promise.all(files.map(entryOf));
  const body = h(".stack.reports");
  const unsent = () => entries.filter((entry) => !entry.sent);
  const isTroubled = ({ outcome }) => TROUBLED.includes(outcome.status);

  async function sendAndDraw(some, preview) {
    await send(desk, some, preview);
    draw();
  }

  function draw() {
    const ready = unsent().filter(({ outcome }) => SENDABLE.includes(outcome.status));
    const troubled = entries.filter(isTroubled);
    const summary = dotted(
      counted(entries.length, "file"),
      troubled.length > 0 && `${troubled.length} to look at`,
      unsent().length === entries.length && "nothing has been sent yet",
    );
    const sendReady = () => sendAndDraw(ready, false);
    fill(
      body,
      h("p", { role: "status" }, summary),
      ready.length > 0 && row(button(`Send ${counted(ready.length, "record")}`, sendReady, "primary")),
      h("ul.journal", [...troubled, ...entries.filter((each) => !isTroubled(each))].map(line)),
    );
  }

  function line(entry) {
    const { name, status, game, seats, text, errors, accepted, notes } = entry.outcome;
    const accept = (values) => {
      Object.assign(entry.report, values);
      return sendAndDraw([entry], false);
    };
    const acceptance = desk.official
      ? form(accept, withButton(acceptanceField(), h("button", "Accept and send")))
      : quiet("Only an official can take it. Give them the file, or report the bare result.");
    return h(
      "li",
      h("small", dotted(name, game && `game ${game}`, Object.values(seats).join(" v "))),
      h("b", { classes: { trouble: isTroubled(entry) } }, `${WORDS[status][+entry.sent]}. `),
      status !== "refused" && text,
      faultList(errors),
      accepted.length > 0 && [quiet("Accepted:"), faultList(accepted)],
      notes.map((note) => quiet(note)),
      status === "needs_acceptance" && acceptance,
    );
  }

  await sendAndDraw(entries, true);
  dialog("The records", body);
}
