// The games that this browser owns or has a seat in.

import { address, refresh } from "../addresses.js";
import { every, send } from "../api.js";
import { nameOf, progress } from "../game/summary.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { entries, heading, linkButton } from "../ui/layout.js";
import { apiKey, forget, heldFor, heldIds, secretFor } from "../wallet.js";
import { dotted, when } from "../words.js";

export async function show({ signal }) {
  const owned = apiKey() ? await every("/games", { signal }) : [];
  const ids = new Set(owned.map((game) => game.id));
  const others = heldIds().filter((id) => !ids.has(id) && !id.startsWith("riot"));
  const seated = await Promise.all(others.map((id) => gamesOf(secretFor(id), signal)));
  const games = [...new Map([...owned, ...seated.flat()].map((game) => [game.id, game])).values()];
  games.sort(
    (a, b) => Boolean(a.result) - Boolean(b.result) || b.created_at.localeCompare(a.created_at),
  );
  const none = h(
    ".empty",
    h("p", "No games yet. Choose a scenario and a side, and a bot will take the other."),
  );
  return h(
    ".page.narrow",
    heading(
      "Your games",
      null,
      linkButton("Replay a record", "#/replay"),
      linkButton("New game", "#/", "primary"),
    ),
    games.length ? entries(games.map((game) => listing(game, ids.has(game.id)))) : none,
  );
}

/** A token that has been revoked has none. */
async function gamesOf(token, signal) {
  try {
    return await every("/games", { as: token, signal });
  } catch (error) {
    if (error.status !== 401) throw error;
    return [];
  }
}

function listing(game, owned) {
  const path = `/games/${game.id}`;
  const { tokens } = heldFor(game.id);
  const mine = game.awaiting.find((side) => side === game.side || Object.hasOwn(tokens, side));
  const query = game.parent ? { tournament: game.parent } : { seat: mine };
  const remove = async () => {
    if (!(await confirmed("Delete this game?", "Its record goes too, for every player.", "Delete")))
      return;
    await send("DELETE", path);
    forget(game.id);
    refresh();
  };
  return {
    name: nameOf(game),
    href: address(path, query),
    flag: mine && !game.paused && "Your turn",
    words: progress(game),
    note: dotted(game.name && game.scenario_name, when(game.created_at)),
    actions: [
      linkButton("Replay", address(`${path}/replay`, query), "small"),
      owned && !game.parent && button("Delete", remove, "small"),
    ],
  };
}
