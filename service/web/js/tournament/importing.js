// A file of entrants: what the server understood of it, and the organiser's word on its columns.

import { dialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { captioned, field, form, select } from "../ui/forms.js";
import { table } from "../ui/layout.js";
import { notify, report } from "../ui/notices.js";
import { caption, counted } from "../words.js";
import { showInvitations } from "./invitations.js";
import { faultList } from "./records.js";

const LEFT_OUT = "-";
const DETAILS = [
  ["Email", (entrant) => entrant.email],
  ["Rating", (entrant) => entrant.rating],
  ["Played by", ({ kind }) => (kind === "person" ? null : caption(kind))],
  ["Misses round", ({ absent }) => absent.join(", ") || null],
];

/** The server's advice names a command's option, for which this page has its lists. */
function reworded(fault) {
  if (fault.code === "missing_column" && fault.message.includes("--column"))
    return { ...fault, message: "Choose the column that has the names." };
  return { ...fault, message: fault.message.replace(/ with --column ".*"\.$/s, ".") };
}

function entrantsTable(entrants) {
  const given = DETAILS.filter(([, of]) => entrants.some((each) => of(each) != null));
  return table(
    ["Name", ...given.map(([heading]) => heading)],
    entrants.map((each) => [each.name, ...given.map(([, of]) => of(each))]),
  );
}

export async function previewEntrants(desk, picked) {
  // A copy, so that what is entered is what was previewed even if the file is saved again.
  const file = new Blob([await picked.arrayBuffer()]);
  const chosen = new Map(); // a column, or LEFT_OUT, by heading
  const [columns, outcome] = [h(".fields.columns"), h(".stack.reports")];
  let latest;

  async function preview() {
    const column = [...chosen].map(([heading, to]) => `${heading}=${to === LEFT_OUT ? "" : to}`);
    latest = column;
    const seen = await desk.ask("/import/preview", file, { column });
    if (latest === column) draw(seen, column);
  }

  function choose(heading, column) {
    for (const [other, its] of chosen) if (its === column && its !== LEFT_OUT) chosen.delete(other);
    chosen.set(heading, column);
    fill(outcome, h("p", { role: "status" }, "Reading it again…"));
    preview().catch(report);
  }

  function draw({ entrants, columns: used, fields, errors, warnings }, column) {
    const list = ({ heading, column: taken }) => {
      // A heading that was not understood may be the fault, and leaving it out is then a choice.
      const open = errors.length > 0 && !taken && !chosen.has(heading);
      const choices = [[LEFT_OUT, "Leave it out"], ...captioned(fields)];
      const onchange = ({ target }) => choose(heading, target.value);
      const all = open ? [["", "Choose…"], ...choices] : choices;
      const attributes = { onchange, "aria-label": heading };
      return field(heading, select(null, all, open ? "" : (taken ?? LEFT_OUT), attributes));
    };
    const enter = async () => {
      const { items } = await desk.ask("/import", file, { column });
      previewing.close();
      notify(`Entered ${counted(items.length, "entrant")}.`);
      showInvitations(desk.event, items);
    };
    const doubts = warnings.filter(({ code }) => code !== "unused_column");
    const many = counted(entrants.length, "entrant");
    fill(columns, used.map(list));
    fill(
      outcome,
      errors.length
        ? h("p.trouble", { role: "status" }, "Nobody can be entered until this is put right.")
        : h("p", { role: "status" }, `It has ${many}. Nobody has been entered yet.`),
      faultList([...errors, ...doubts].map(reworded)),
      !errors.length && [form(enter, h("button.primary", `Enter ${many}`)), entrantsTable(entrants)],
    );
  }

  await preview();
  const previewing = dialog(`Entrants in ${picked.name}`, columns, outcome);
}
