// What a player does now and then: standing orders, links, files, dice and resigning.

import { post } from "../api.js";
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
  select,
} from "../dom.js";
import { refresh } from "../parts/account.js";
import { objectives, roster, story } from "../parts/briefing.js";
import { download } from "../parts/files.js";
import { keepTokens, tokensFor } from "../wallet.js";
import { caption } from "../words.js";

const DIRECTIONS = [
  "away",
  "north",
  "north_east",
  "east",
  "south_east",
  "south",
  "south_west",
  "west",
  "north_west",
];
const KEYS = [
  ["Arrows", "move over the map"],
  ["Enter", "chooses a square, and again confirms"],
  ["N, P", "next and previous unit"],
  ["Esc", "lets go"],
  ["U", "undoes"],
  ["Shift E", "ends the turn"],
];

export function standingOrders(seat, unit) {
  const now =
    (unit ?? seat.game.state.sides.find((side) => side.id === seat.game.side)).standing ?? {};
  const submit = async (chosen) => {
    const given = Object.entries(chosen).filter(([, value]) => value);
    if (given.length)
      await seat.act("/orders", {
        orders: [{ type: "standing", unit: unit?.id, ...Object.fromEntries(given) }],
      });
    asking.close();
  };
  const choice = (name, values) =>
    select(name, [["", "As before"], ...values.map((value) => [value, caption(value)])], now[name]);
  const asking = dialog(
    `Standing orders: ${unit?.id ?? "all units"}`,
    h("p", "These are secret, and decide for you during other sides' turns."),
    form(
      submit,
      field("After a failed check in gas", choice("on_gas", ["stay", "retreat"])),
      field(
        "Withdraw from Shock at odds below (0 is never)",
        input("withdraw_below", { type: "number", min: 0, step: "any", value: now.withdraw_below }),
      ),
      field("Drive retreating enemies", choice("drive", DIRECTIONS)),
      h("button.primary", "Give the orders"),
    ),
  );
}

export function showBriefing(kit, { units }) {
  const listed = (title, some) => some.length > 0 && [h("p.quiet", title), roster(kit, some)];
  dialog(
    "Briefing",
    story(kit),
    kit.sides.map((side) => [
      h("h3", kit.plate(side.id)),
      objectives(kit, side.id),
      listed(
        "Still to come:",
        units.filter((unit) => unit.side === side.id && unit.due),
      ),
      listed(
        "Lost:",
        units.filter((unit) => unit.side === side.id && unit.eliminated),
      ),
    ]),
    h("h3", "The map"),
    h(".legend", kit.image(kit.legend, "The key to the map")),
    h("h3", "Keys"),
    h(
      "ul.keys",
      KEYS.map(([key, does]) => h("li", h("kbd", key), ` ${does}`)),
    ),
  );
}

export function showLinks(seat, kit) {
  const held = Object.entries(tokensFor(seat.id));
  const label = (role) =>
    kit.side(role)
      ? `${kit.side(role).name}${role === seat.game.side ? " (you)" : ""}`
      : "Spectators";
  dialog(
    "Links to this game",
    h("p", "Whoever opens a seat's link plays that seat, so send each to one person."),
    held.map(([role, token]) => linkField(label(role), `#/games/${seat.id}?token=${token}`)),
  );
}

export function showMenu(seat, kit) {
  const { game, path, options } = seat;
  const playing = game.side && !game.result;
  const name = game.name ?? game.scenario_name;
  const file = (label, to) =>
    button(label, () =>
      download(`${path}/export`, { ...options, query: { to } }, `${name} turn ${game.turn}`, to),
    );
  const closing =
    (action) =>
    async (...given) => (menu.close(), action(...given));
  const upload = async (log) => {
    const { ignored, refusals } = await seat.act("/orders", log);
    notify(
      ["The log was played.", ...[...refusals, ...ignored].map((each) => each.message)].join(" "),
    );
  };
  const resign = async () => {
    if (await confirmed("Resign?", "You lose the game, and this cannot be undone.", "Resign")) {
      await seat.act("/orders", { orders: [{ type: "resign" }] });
    }
  };
  const claim = async () => {
    keepTokens(seat.id, { [game.side]: (await post("/me/claim", undefined, options)).secret });
    refresh();
    notify("The seat is yours alone. Its old link no longer works.");
  };
  const token = game.seats.find((each) => each.side === game.side)?.token;
  const menu = dialog(
    "This game",
    row(
      playing &&
        button(
          "Standing orders",
          closing(() => standingOrders(seat)),
        ),
      Object.keys(tokensFor(seat.id)).length > 0 &&
        button(
          "Links",
          closing(() => showLinks(seat, kit)),
        ),
      h("a.button", { href: replayAddress(game) }, "Replay"),
      playing && token?.resource === seat.id && !token.claimed && button("Claim this seat", claim),
      playing && button("Resign", closing(resign)),
    ),
    h("h3", "VASSAL"),
    row(
      file("Log of the last turn", "vlog"),
      file("Saved game", "vsav"),
      playing && filePicker("Send a turn…", ".vlog,.vsav", closing(upload)),
    ),
    game.dice.commitment && [
      h("h3", "The dice"),
      h(
        "p",
        "The server committed to its dice before play. With the record, ",
        h("code", "riotact verify"),
        " checks them against this hash.",
      ),
      h("p", h("code", game.dice.commitment)),
    ],
    playing &&
      game.dice.open &&
      form(
        closing((text) => seat.set("/dice", text)),
        h(
          ".copyable",
          field("Stir in some words of your own", input("text", { required: true })),
          h("button", "Add"),
        ),
      ),
  );
}

/** The replay, from the same seat as this page. */
export const replayAddress = (game) =>
  `#/games/${game.id}/replay?${location.hash.split("?")[1] ?? ""}`;
