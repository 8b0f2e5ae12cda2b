// Entrants' own forces: sending one, seeing whose are in, and reading those that are not sealed.

import { refresh } from "../addresses.js";
import { post } from "../api.js";
import { ForceBuilder, kindOf } from "../parts/force.js";
import { Kit } from "../parts/kit.js";
import { showLinks } from "../parts/links.js";
import { closeDialogs, confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { quiet, row, section } from "../ui/layout.js";
import { notify } from "../ui/notices.js";
import { heldFor, hold, holdToken } from "../wallet.js";
import { counted, dotted, when } from "../words.js";
import { byName, isOut, named, ownEntry, pairingOf, sideIn } from "./seating.js";

const UNSTARTED = ["review", "awaiting_forces"];

/** The next round to start, which may have been paired already. Null if it takes no forces. */
function nextRound({ event, rounds }) {
  const round = rounds.length + (UNSTARTED.includes(rounds.at(-1)?.status) ? 0 : 1);
  const toCome = event.status !== "finished" && round <= (event.rounds ?? round);
  return event.forces && toCome ? round : null;
}

/** Reads what the page shows of the next round's forces. */
export async function readForces(desk) {
  const round = desk.event.you.role !== "public" && nextRound(desk);
  // The event may have ended since it was read, and then there is no such round.
  const none = (error) => (error.status === 404 ? [] : Promise.reject(error));
  desk.forces = round ? await desk.every(`/rounds/${round}/forces`).catch(none) : [];
}

/** The sides that an entrant will field: both, until the pairings say otherwise. */
function sidesWanted(desk, number, entrant) {
  const { scenarios } = desk.event;
  const { sides } = scenarios[(number - 1) % scenarios.length];
  const round = desk.rounds[number - 1];
  if (entrant.kind === "bot" || isOut(desk, entrant) || entrant.absent.includes(number)) return [];
  if (!round?.pairings.length) return sides;
  const games = pairingOf(round, entrant.id)?.games.filter((game) => !game.result) ?? [];
  return sides.filter((side) => games.some((game) => sideIn(game, entrant.id) === side.id));
}

const entryFor = (entries, id, side) =>
  entries.find((each) => each.entrant_id === id && each.side === side);

/** For officials. */
export function missingForces(desk) {
  const round = desk.official && nextRound(desk);
  if (!round) return null;
  const sent = new Set(desk.forces.map((it) => it.submitted && `${it.entrant_id}/${it.side}`));
  const lacking = (each) =>
    sidesWanted(desk, round, each).filter((side) => !sent.has(`${each.id}/${side.id}`));
  const late = desk.entrants.filter((each) => lacking(each).length).sort(byName);
  const line = (each) =>
    h(
      "li",
      { "data-names": each.name },
      h("span", named(each.name), h("small", dotted(lacking(each).map((side) => side.name)))),
    );
  const awaited = desk.rounds[round - 1]?.status === "awaiting_forces";
  const ontoggle = ({ target }) => {
    desk.forcesUnfolded = target.open;
  };
  return section(
    `Forces for round ${round}`,
    late.length
      ? h(
          "details",
          { open: awaited || desk.forcesUnfolded, ontoggle },
          h("summary", `Missing from ${counted(late.length, "entrant")}`),
          h("ul.roll.missing", late.map(line)),
        )
      : h("p", "None is missing."),
  );
}

/** For an entrant. */
export function ownForces(desk) {
  const [round, me] = [nextRound(desk), ownEntry(desk)];
  const sides = round ? sidesWanted(desk, round, me) : [];
  const line = (side) => {
    const entry = entryFor(desk.forces, me.id, side.id);
    if (!entry) return null;
    const act = (label, action, kind = "small") =>
      button(label, action, kind, { "aria-label": `${label}: force as ${side.name}` });
    const state = entry.submitted ? "✓ In, and sealed" : "Not sent: the default will stand in";
    return h(
      "li",
      { classes: { here: entry.submitted } },
      h("span", h("b", `As ${side.name}`), h("small", state)),
      act("View", () => showOwn(desk, entry, side)),
      entry.submitted
        ? act("Replace", () => bringForce(desk, round, side))
        : act("Build", () => bringForce(desk, round, side), "small.primary"),
    );
  };
  return (
    sides.length > 0 && [
      h("h3", `Your ${sides.length > 1 ? "forces" : "force"} for round ${round}`),
      h("ul.roll.own-forces", sides.map(line)),
      me.access?.claimed && row(button("Show my link", () => showOwnLink(desk), "small")),
    ]
  );
}

async function kitFor(desk, round) {
  const { signal } = desk.options;
  const scenario = await desk.get(`/rounds/${round}/scenario`);
  return new Kit(await post("/scenarios/kit", scenario, { as: null, signal }), signal);
}

const copyName = (desk, round, side) => `${desk.event.you.id}/${round}/${side}`;

async function bringForce(desk, round, side) {
  const { id, you } = desk.event;
  const take = async (force) => {
    await desk.post(`/entrants/${you.id}/forces`, { side: side.id, round, force });
    const copy = { [copyName(desk, round, side.id)]: { force, at: Date.now() } };
    hold(id, { forces: { ...heldFor(id).forces, ...copy } });
    closeDialogs();
    notify("Your force is in, and is sealed until the round starts.");
  };
  const builder = new ForceBuilder(await kitFor(desk, round), side.id, desk.options.signal);
  dialog(`Your force as ${side.name}`, await builder.element("Send this force", take));
}

async function showOwn(desk, entry, side) {
  const kit = await kitFor(desk, entry.round);
  const title = `Your force as ${side.name}`;
  if (entry.force || !entry.sealed) return dialog(title, contents(kit, entry));
  const copy = heldFor(desk.event.id).forces?.[copyName(desk, entry.round, side.id)];
  const claimed = ownEntry(desk).access?.claimed;
  dialog(
    title,
    copy && [
      muster(kit, side.id, copy.force),
      quiet(
        `This is the copy that this browser sent on ${when(copy.at)}. `,
        "If you have sent another from elsewhere since, that one counts.",
      ),
    ],
    h(
      "p",
      "The server does not show this force to anyone, since the organiser has had the link that ",
      claimed ? "sent it. Send it again, and it will show it to you." : "sent it.",
    ),
    !claimed && row(button("Make my link private", () => claim(desk), "small")),
  );
}

async function claim(desk) {
  const words =
    "Your old link stops working, and this browser gets one that the organiser has never had. " +
    "You can then read back the forces that you send from now on.";
  if (!(await confirmed("Make your link private?", words, "Make it private"))) return;
  const { id, you } = desk.event;
  desk.claiming = true;
  try {
    // With no signal, since the new token must be kept even if the page is left.
    holdToken(id, you.id, (await post("/me/claim", undefined, { as: desk.options.as })).secret);
  } finally {
    refresh();
  }
  notify("Your link is yours alone. “Show my link” gives it, for your other devices.");
}

function showOwnLink({ path, options }) {
  const link = ["Your link", `#${path}?token=${options.as}`];
  showLinks("Your private link", "Whoever opens it acts in your name.", [link]);
}

/** For a game whose round has started. */
export function forcesButton(desk, game) {
  if (!desk.event.forces || game.status === "scheduled") return null;
  if (game.result?.source === "withdrawal") return null;
  const show = async () => {
    const [kit, entries] = await Promise.all([
      kitFor(desk, game.round),
      desk.every(`/rounds/${game.round}/forces`),
    ]);
    const side = ([id, entrant]) => [
      h("p", kit.plate(id), " ", h("b", named(game.seats[id]))),
      contents(kit, entryFor(entries, entrant, id)),
    ];
    dialog(`Forces in game ${game.id}`, Object.entries(game.seat_ids).map(side));
  };
  return button("Forces", show, "small");
}

function contents(kit, { side, force, sealed, submitted }) {
  if (sealed && !force) return quiet("Sealed until the round ends, since it may hide units.");
  const stock = kit.scenario.sides.find((each) => each.id === side).force;
  const partial = !force && kit.scenario.options?.includes("hidden_setup");
  return [
    !submitted && quiet("The default, as none has been sent."),
    muster(kit, side, force ?? stock),
    partial && quiet("Hidden units are not listed."),
  ];
}

function muster(kit, side, force) {
  const units = [...(kit.ruleset.packages?.[force.package]?.units ?? []), ...(force.units ?? [])];
  const kinds = new Map();
  for (const { type, equipment, count = 1 } of units) {
    const kind = kindOf({ type, equipment });
    kinds.set(kind, { type, equipment, count: count + (kinds.get(kind)?.count ?? 0) });
  }
  const line = (unit) =>
    h("li", kit.counter({ ...unit, side }), h("span", `${unit.count} × ${kit.typeName(unit)}`));
  return h("ul.muster", [...kinds.values()].map(line));
}
