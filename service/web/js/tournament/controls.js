// The controls of an organiser, a referee and an entrant.

import { get, patch, post, Problem, send } from "../api.js";
import {
  button,
  confirmed,
  dialog,
  field,
  filePicker,
  form,
  h,
  input,
  linkField,
  notify,
  row,
  section,
  select,
  table,
} from "../dom.js";
import { download, save } from "../parts/files.js";
import { forceBuilder } from "../parts/force.js";
import { Kit } from "../parts/kit.js";
import { BOTS } from "../parts/new_game.js";
import { keepTokens } from "../wallet.js";
import { counted } from "../words.js";
import { isOfficial, reasonField, withRecord } from "./rounds.js";

export function controls(desk) {
  const { event, path, options } = desk;
  if (event.you.role === "entrant") return entrantControls(desk);
  if (!isOfficial(event)) return null;
  const organiser = event.you.role === "organiser";
  const [open, running] = [event.status === "open", event.status === "running"];
  const atTables = running && event.venue === "table";
  const act = (route, body) => post(path + route, body, options);
  const entrant = (name, label = "Entrant") =>
    field(
      label,
      select(
        name,
        desk.entrants.map(({ id, name: words }) => [id, words]),
      ),
    );
  const pair = () => h(".fields", entrant("first"), entrant("second", "And"));
  const asks = (label, submit, fields) =>
    button(label, () => ask(label, submit, fields()), "small");
  const csv = (part) =>
    button(
      `Download ${part}`,
      () =>
        download(
          `${path}/${part}`,
          { ...options, query: { format: "csv" } },
          `${event.name} ${part}`,
          "csv",
        ),
      "small",
    );
  const remove = async () => {
    if (!(await confirmed("Delete this tournament?", "Its games and records go too.", "Delete")))
      return;
    location.hash = "/tournaments";
    await send("DELETE", path, { as: options.as });
    keepTokens(event.id, null);
  };
  const relink = async () => {
    if (await confirmed("Make new links?", "Every entrant's old link stops working.", "Make them"))
      invite(event, (await act("/links", {})).items);
  };
  return section(
    organiser ? "Organiser" : "Referee",
    row(
      organiser && open && button("Start", () => act("/start"), "primary"),
      organiser &&
        running &&
        ["organiser", "forces", "objections", "no_pairing"].includes(event.waiting_for?.code) &&
        button("Go on", () => act("/advance"), "primary"),
      organiser &&
        (open || running) && [
          button("Add an entrant", () =>
            ask(
              "Add an entrant",
              async ({ name, bot, email }) =>
                invite(event, [
                  await act("/entrants", { name, bot: bot || null, email: email || null }),
                ]),
              [
                field("Name", input("name", { required: true })),
                h(
                  ".fields",
                  field("Played by", select("bot", [["", "A person"], ...BOTS])),
                  field("Email", input("email", { type: "email" })),
                ),
              ],
            ),
          ),
          filePicker("Upload entrants…", ".csv,.tsv,.txt,.json,.yaml,.yml", async (file) => {
            const { items, warnings } = await act("/import", file);
            notify(
              [
                `Entered ${counted(items.length, "entrant")}.`,
                ...warnings.map((each) => each.message),
              ].join(" "),
            );
            invite(event, items);
          }),
        ],
      atTables &&
        filePicker(
          "Upload records…",
          ".json,.yaml,.yml",
          (...files) => fileRecords(desk, files),
          true,
        ),
    ),
    organiser &&
      open &&
      h(
        "p.quiet",
        "A list of entrants is a CSV with a column “name”, and perhaps “email”, “rating” and “bot”.",
      ),
    atTables && h("p.quiet", "Name each record's file for its game, as in 1-2-1.json."),
    h(
      "details",
      { open: desk.unfolded.more, ontoggle: ({ target }) => (desk.unfolded.more = target.open) },
      h("summary", "Rulings, links and files"),
      row(
        desk.entrants.length > 0 && [
          asks(
            "Adjust points",
            (chosen) => act("/adjustments", chosen),
            () => [
              entrant("entrant"),
              field(
                "Points to add",
                input("points", { type: "number", step: "any", required: true }),
              ),
              reasonField(),
            ],
          ),
          (open || running) &&
            asks(
              "Withdraw or reinstate",
              ({ id, ...change }) => patch(`${path}/entrants/${id}`, change, options),
              () => [
                entrant("id"),
                field(
                  "Is now",
                  select("withdrawn", [
                    ["true", "Withdrawn"],
                    ["false", "Playing"],
                  ]),
                ),
                reasonField(),
              ],
            ),
          (open || running) &&
            event.system === "swiss" && [
              asks(
                "Keep two apart",
                (chosen) => act("/forbidden", chosen),
                () => [
                  pair(),
                  field(
                    "They",
                    select("forbidden", [
                      ["true", "Must not meet"],
                      ["false", "May meet"],
                    ]),
                  ),
                  reasonField(),
                ],
              ),
              asks(
                "Pair by hand",
                ({ reason, round, ...two }) => act("/pairings", { round, pairings: [two], reason }),
                () => [
                  pair(),
                  field(
                    "In round",
                    input("round", { type: "number", min: 1, value: event.round + 1 }),
                  ),
                  reasonField(),
                ],
              ),
            ],
        ],
        organiser && [
          asks(
            "Appoint a referee",
            async (named) => invite(event, [await act("/referees", named)]),
            () => field("Name", input("name", { required: true })),
          ),
          desk.entrants.some((each) => each.kind === "person") &&
            button("New links", relink, "small"),
          button(
            event.published ? "Make it private" : "Publish",
            () => patch(path, { published: !event.published }, options),
            "small",
          ),
          running && asks("Finish early", (reason) => act("/finish", reason), reasonField),
        ],
        !open && ["standings", "results"].map(csv),
        organiser && button("Delete", remove, "small"),
      ),
    ),
  );
}

function ask(title, submit, fields) {
  const asking = dialog(
    title,
    form(
      async (chosen) => (await submit(chosen), asking.close()),
      fields,
      h("button.primary", "Confirm"),
    ),
  );
}

/** The server shows a link once, so this is the time to keep them. */
function invite(event, invitations) {
  const people = invitations.filter((each) => each.link);
  // An apostrophe stops a spreadsheet from running a name.
  const cell = (text) => `"${(text ?? "").replace(/^[=+@-]/, "'$&").replaceAll('"', '""')}"`;
  const rows = [
    ["name", "email", "link"],
    ...people.map(({ name, email, link }) => [name, email, link]),
  ];
  const csv = `\ufeff${rows.map((cells) => cells.map(cell).join()).join("\r\n")}\r\n`;
  if (!people.length) return;
  dialog(
    "Their links",
    h("p", "Send each person their own. The links are not shown again."),
    row(button("Download them for a mail merge", () => save(csv, `${event.name} links`, "csv"))),
    people.map(({ name, link }) => linkField(name, new URL(link).hash)),
  );
}

/** A bad file spoils only its own line. */
async function fileRecords({ path, options }, files) {
  const lines = [];
  for (const file of files) {
    const game = /\d+-\d+-\d+/.exec(file.name)?.[0];
    try {
      if (!game)
        throw new Problem({
          detail: "Its name does not say which game it is, as 1-2-1.json does.",
        });
      lines.push([
        file.name,
        (await post(`${path}/games/${game}/result`, await withRecord(file), options)).result.text,
      ]);
    } catch (error) {
      if (error.name !== "Problem") throw error;
      lines.push([file.name, h("span.trouble", `Not taken. ${error.message}`)]);
    }
  }
  dialog("The records", table(["File", "Ruling"], lines));
}

function entrantControls(desk) {
  const { event, path, options, rounds } = desk;
  const own = `${path}/entrants/${event.you.id}`;
  const round =
    rounds.at(-1)?.finished_at === null && !rounds.at(-1).started_at
      ? rounds.length
      : rounds.length + 1;
  const bring = async (side) => {
    const scenario = await get(`${path}/rounds/${round}/scenario`, options);
    const kit = new Kit(await post("/scenarios/kit", scenario, { as: null }), options.signal);
    const take = async (force) => {
      await post(`${own}/forces`, { side: side.id, round, force }, options);
      building.close();
      notify("Your force is in, and is sealed until the round starts.");
    };
    const building = dialog(
      `Your force as ${kit.side(side.id).name}`,
      await forceBuilder(kit, side.id, options.signal, "Send this force", take),
    );
  };
  const withdraw = async () => {
    if (await confirmed("Withdraw?", "You forfeit the games that you have in hand.", "Withdraw"))
      await patch(own, { withdrawn: true }, options);
  };
  const { sides } = event.scenarios[(round - 1) % event.scenarios.length];
  const me = desk.entrants.find((each) => each.id === event.you.id);
  return (
    event.status !== "finished" &&
    !me.withdrawn &&
    section(
      `You are ${me.name}`,
      row(
        event.forces &&
          !(round > event.rounds && event.rounds) &&
          sides.map((side) =>
            button(`Round ${round} force as ${side.name ?? side.id}`, () => bring(side)),
          ),
        button("Withdraw", withdraw, "small"),
      ),
    )
  );
}
