// The games that this browser owns or has a seat in.

import { every, send } from "../api.js";
import { button, confirmed, h, heading, row } from "../dom.js";
import { refresh } from "../parts/account.js";
import { apiKey, keepTokens, tokenHolders, tokensFor } from "../wallet.js";
import { dotted, when } from "../words.js";

export async function show({ signal }) {
  const owned = apiKey() ? await every("/games", { signal }) : [];
  const ids = new Set(owned.map((game) => game.id));
  const seated = await Promise.all(
    tokenHolders()
      .filter((id) => !ids.has(id))
      .map((id) =>
        every("/games", { as: Object.values(tokensFor(id))[0], signal }).catch((error) => {
          if (error.status !== 401) throw error;
          return [];
        }),
      ),
  );
  const games = [...new Map([...owned, ...seated.flat()].map((game) => [game.id, game])).values()];
  games.sort(
    (a, b) => Boolean(a.result) - Boolean(b.result) || b.created_at.localeCompare(a.created_at),
  );
  return h(
    ".page.narrow",
    heading(
      "Your games",
      null,
      h("a.button", { href: "#/replay" }, "Replay a record"),
      h("a.button.primary", { href: "#/" }, "New game"),
    ),
    games.length
      ? h(
          "ul.entries",
          games.map((game) => entry(game, ids.has(game.id))),
        )
      : h("p.empty", "No games yet. Choose a scenario and a side, and a bot will take the other."),
  );
}

function entry(game, owned) {
  const mine = game.awaiting.find((side) => side === game.side || tokensFor(game.id)[side]);
  const search = new URLSearchParams(
    game.parent ? { event: game.parent } : mine ? { seat: mine } : {},
  );
  const remove = async () => {
    if (!(await confirmed("Delete this game?", "Its record goes too, for every player.", "Delete")))
      return;
    await send("DELETE", `/games/${game.id}`);
    keepTokens(game.id, null);
    refresh();
  };
  return h(
    "li",
    h(
      "div",
      h(
        "h3",
        h("a", { href: `#/games/${game.id}?${search}` }, game.name ?? game.scenario_name),
        mine && h("span.badge", "Your turn"),
      ),
      h(
        "p",
        game.result?.text ??
          dotted(
            `Turn ${game.turn}`,
            game.paused ? "paused" : `waiting for ${game.awaiting.join(" and ")}`,
          ),
      ),
      h("p.quiet", when(game.created_at)),
    ),
    row(
      h("a.button.small", { href: `#/games/${game.id}/replay?${search}` }, "Replay"),
      owned && !game.parent && button("Delete", remove, "small"),
    ),
  );
}
