// The games that this user owns or has a seat in, and the challenges that a member may answer.

import { address, refresh } from "../addresses.js";
import { every, get, send } from "../api.js";
import { offerToMove } from "../club/belongings.js";
import { challengeEntries, challengesHaveChanged } from "../club/challenges.js";
import { collectRematch } from "../club/rematch.js";
import { nameOf, opponents, progress } from "../game/summary.js";
import { confirmed } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { entries, heading, linkButton } from "../ui/layout.js";
import { account, apiKey, forget, heldIds, storedFor } from "../wallet.js";
import { dotted, when } from "../words.js";

export async function show({ signal }) {
  const lists = h(".stack");
  const draw = async () => fill(lists, await contents(signal));
  const cursor = apiKey() && (await changesAfter(0, 0, signal));
  await draw();
  if (apiKey()) redrawAtChanges(cursor, draw, signal).catch(() => null); // the list stays as it was
  return h(
    ".page.narrow",
    heading(
      "Your games",
      null,
      linkButton("Replay a record", "#/replay"),
      linkButton("New game", "#/", "primary"),
    ),
    lists,
  );
}

/** The cursor at the end of the key's feed. */
async function changesAfter(after, wait, signal) {
  const page = await get("/changes", { query: { after, wait, limit: 1000 }, signal });
  return page.items.length ? changesAfter(page.next_cursor, 0, signal) : page.next_cursor;
}

async function redrawAtChanges(cursor, draw, signal) {
  const next = await changesAfter(cursor, 15, signal).catch((error) => {
    if (!error.passing) throw error;
    return cursor;
  });
  if (next !== cursor || (await challengesHaveChanged(signal))) await draw();
  await new Promise((resolve) => setTimeout(resolve, 1000)); // a turn is many changes
  return redrawAtChanges(next, draw, signal);
}

async function contents(signal) {
  const [ofKey, ofBrowser, challenges] = await Promise.all([
    apiKey() ? every("/games", { signal }) : [],
    seatedHere(signal),
    challengeEntries(signal),
  ]);
  const rank = (game) => Boolean(game.side) + isAwaited(game);
  const best = [...ofKey, ...ofBrowser.games].sort((a, b) => rank(a) - rank(b));
  const games = [...new Map(best.map((game) => [game.id, game])).values()];
  games.sort(
    (a, b) =>
      Boolean(flagOf(b)) - Boolean(flagOf(a)) ||
      Boolean(a.result) - Boolean(b.result) ||
      b.created_at.localeCompare(a.created_at),
  );
  const none = h(
    ".empty",
    h("p", "No games yet. Choose a scenario and a side, and a bot will take the other."),
  );
  return [
    offerToMove(ofBrowser.alive),
    challenges.length > 0 && [h("h2", "Not yet begun"), entries(challenges), h("h2", "Games")],
    games.length ? entries(games.map(listing)) : none,
  ];
}

/** The `games` of this browser's own tokens, and the ids for which some token is `alive`. */
async function seatedHere(signal, ids = heldIds().filter((id) => !id.startsWith("riot"))) {
  const alive = new Set();
  const gamesOf = async (id, as) => {
    try {
      const games = await every("/games", { as, signal });
      alive.add(id);
      return games;
    } catch (error) {
      if (error.status !== 401) throw error;
      return [];
    }
  };
  const asked = ids.flatMap((id) => Object.values(storedFor(id).tokens).map((as) => gamesOf(id, as)));
  const games = (await Promise.all(asked)).flat();
  const known = heldIds().length;
  // A token that has died since is no reason to show nothing.
  await Promise.allSettled(games.filter((game) => game.side).map(collectRematch));
  return heldIds().length > known ? seatedHere(signal) : { games, alive };
}

const isAwaited = (game) => game.awaiting.includes(game.side) && !game.paused;

function flagOf(game) {
  const { offered_by: offers, game: begun } = game.rematch;
  const offered = game.side && !begun && offers.length > 0 && !offers.includes(game.side);
  return isAwaited(game) ? "Your turn" : offered && "Rematch offered";
}

function listing(game) {
  const path = `/games/${game.id}`;
  const query = game.parent ? { tournament: game.parent } : { seat: game.side };
  const mayDelete = game.owner === account.details?.id && !game.parent;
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
    flag: flagOf(game),
    words: [opponents(game), h("br"), progress(game)],
    note: dotted(game.name && game.scenario_name, when(game.created_at)),
    actions: [
      linkButton("Replay", address(`${path}/replay`, query), "small"),
      mayDelete && (game.refereed || game.result) && button("Delete", remove, "small"),
    ],
  };
}
