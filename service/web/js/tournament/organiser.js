// The controls of an organiser, and the fewer of a referee.

import { goTo, refresh } from "../addresses.js";
import { send } from "../api.js";
import { BOTS, nameField, reasonField } from "../parts/choices.js";
import { askDeadline } from "../parts/deadline.js";
import { DOCUMENTS, download } from "../parts/files.js";
import { ask, confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, field, fields, filePicker, input, select } from "../ui/forms.js";
import { quiet, row, section } from "../ui/layout.js";
import { notifyOf } from "../ui/notices.js";
import { forget } from "../wallet.js";
import { caption, counted } from "../words.js";
import { showInvitations } from "./invitations.js";
import { recordsPicker } from "./records.js";
import { rulingButtons } from "./rulings.js";

const WAITS_FOR_A_WORD = ["organiser", "forces", "objections", "no_pairing"];
const TABLES = `.csv,.tsv,.txt,${DOCUMENTS}`;

export function officialControls(desk) {
  const { event } = desk;
  const atTables = event.status === "running" && event.venue === "table";
  const group = (title, buttons) =>
    buttons.some(Boolean) && h(".group", h("h3", title), row(buttons));
  const ontoggle = ({ target }) => (desk.unfolded = target.open);
  return section(
    desk.organiser ? "Organiser" : "Referee",
    row(
      desk.organiser && running(desk),
      event.status === "running" && clockButtons(desk),
      atTables && recordsPicker(desk),
    ),
    desk.organiser &&
      event.status === "open" &&
      quiet("Upload a CSV with a column “name”, and perhaps “email”, “rating” and “bot”."),
    atTables && quiet("Name each record's file for its game, as in ", h("code", "1-2-1.json"), "."),
    h(
      "details",
      { open: desk.unfolded, ontoggle },
      h("summary", "Rulings, links and files"),
      group("Rulings", rulingButtons(desk)),
      desk.organiser && group("Links", linkButtons(desk)),
      event.status !== "open" &&
        group(
          "Download",
          ["standings", "results"].map((part) => csvButton(desk, part)),
        ),
      desk.organiser && group("The event", eventButtons(desk)),
    ),
  );
}

function running(desk) {
  const { status, waiting_for: waiting } = desk.event;
  if (status === "finished") return null;
  const upload = async (file) => {
    const { items, warnings } = await desk.post("/import", file);
    notifyOf(warnings, `Entered ${counted(items.length, "entrant")}.`);
    showInvitations(desk.event, items);
  };
  const start = button("Start", () => desk.post("/start"), "primary", {
    disabled: desk.entrants.length < 2,
  });
  const mayGoOn = WAITS_FOR_A_WORD.includes(waiting?.code);
  return [
    status === "open" ? start : mayGoOn && button("Go on", () => desk.post("/advance"), "primary"),
    button("Add an entrant", () => addEntrant(desk)),
    filePicker("Upload entrants…", TABLES, upload),
  ];
}

function clockButtons(desk) {
  const { paused, waiting_for: waiting } = desk.event;
  if (paused) return button("Resume the event", () => desk.post("/resume"), "primary");
  const pause = () =>
    ask(
      "Pause the event",
      "Pause it",
      (reason) => desk.post("/pause", reason),
      h("p", "Every clock and every game online stops, and no round starts or ends."),
      reasonField(),
    );
  const setDeadline = () =>
    askDeadline(waiting.until, (body) => desk.post("/deadline", body), reasonField());
  return [button("Pause the event", pause), waiting.until && button("Set the deadline", setDeadline)];
}

function addEntrant(desk) {
  const submit = async (entrant) => {
    const entered = await desk.post("/entrants", entrant);
    notifyOf(entered.warnings);
    showInvitations(desk.event, [entered]);
  };
  ask(
    "Add an entrant",
    "Add",
    submit,
    nameField({ required: true }),
    fields(
      field("Played by", select("bot", [["", "A person"], ...BOTS])),
      field("Email", input("email", { type: "email", placeholder: "Optional" })),
    ),
  );
}

function linkButtons(desk) {
  const appoint = async (referee) =>
    showInvitations(desk.event, [await desk.post("/referees", referee)]);
  const relink = async () => {
    if (
      !(await confirmed("Make new links?", "Every entrant's old link stops working.", "Make them"))
    )
      return;
    showInvitations(desk.event, (await desk.post("/links", {})).items);
  };
  return [
    button(
      "Appoint a referee",
      () => ask("Appoint a referee", "Appoint", appoint, nameField({ required: true })),
      "small",
    ),
    desk.entrants.some((each) => each.kind === "person") &&
      button("New links for entrants", relink, "small"),
  ];
}

function csvButton({ event, path, options }, part) {
  const asCsv = { ...options, query: { format: "csv" } };
  return button(
    `${caption(part)} as CSV`,
    () => download(`${path}/${part}`, asCsv, `${event.name} ${part}`, "csv"),
    "small",
  );
}

function eventButtons(desk) {
  const { id, published, status } = desk.event;
  const finish = () =>
    ask(
      "Finish early",
      "Finish it",
      (reason) => desk.post("/finish", reason),
      h("p", "Matches that are not decided count for nothing, and the standings are final."),
      reasonField(),
    );
  const remove = async () => {
    if (!(await confirmed("Delete this tournament?", "Its games and records go too.", "Delete")))
      return;
    goTo("/tournaments"); // first, or this page would see it vanish
    await send("DELETE", desk.path);
    forget(id);
    refresh();
  };
  return [
    button(
      published ? "Make it private" : "Publish",
      () => desk.patch("", { published: !published }),
      "small",
    ),
    status === "running" && button("Finish early", finish, "small"),
    button("Delete", remove, "small"),
  ];
}
