// An entrant's controls.

import { post } from "../api.js";
import { ForceBuilder } from "../parts/force.js";
import { Kit } from "../parts/kit.js";
import { closeDialogs, confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { row } from "../ui/layout.js";
import { notify } from "../ui/notices.js";
import { recordsPicker } from "./records.js";
import { gameLine, playsIn } from "./rounds.js";

export function entrantControls(desk) {
  const { event, rounds, entrants } = desk;
  const me = entrants.find((each) => each.id === event.you.id);
  if (event.status === "finished" || me.withdrawn) return null;
  // The next round to start, which may have been paired already.
  const round = rounds.length + (rounds.at(-1)?.status === "awaiting_forces" ? 0 : 1);
  const takesForces = event.forces && round <= (event.rounds ?? round);
  const { sides } = event.scenarios[(round - 1) % event.scenarios.length];
  const offer = (side) =>
    button(`Round ${round} force as ${side.name}`, () => bringForce(desk, round, side));
  const withdraw = async () => {
    if (!(await confirmed("Withdraw?", "You forfeit the games that you have in hand.", "Withdraw")))
      return;
    await desk.patch(`/entrants/${me.id}`, { withdrawn: true });
  };
  const games = rounds.at(-1)?.pairings.flatMap((pairing) => pairing.games) ?? [];
  const inHand = games.filter((game) => game.status === "playing" && playsIn(desk, game));
  return h(
    "section.sheet",
    h(".heading.level", h("h2", `You are ${me.name}`), button("Withdraw", withdraw, "small")),
    inHand.length > 0 &&
      h(
        ".in-hand",
        inHand.map((game) => gameLine(desk, game)),
      ),
    inHand.some((game) => game.venue === "table") && row(recordsPicker(desk)),
    takesForces && row(sides.map(offer)),
  );
}

async function bringForce(desk, round, side) {
  const { signal } = desk.options;
  const scenario = await desk.get(`/rounds/${round}/scenario`);
  const kit = new Kit(await post("/scenarios/kit", scenario, { as: null, signal }), signal);
  const take = async (force) => {
    await desk.post(`/entrants/${desk.event.you.id}/forces`, { side: side.id, round, force });
    closeDialogs();
    notify("Your force is in, and is sealed until the round starts.");
  };
  dialog(
    `Your force as ${side.name}`,
    await new ForceBuilder(kit, side.id, signal).element("Send this force", take),
  );
}
