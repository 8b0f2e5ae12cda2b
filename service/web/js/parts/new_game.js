// Starting a game: against bots at one press, or with each seat chosen.

import { post } from "../api.js";
import { button, check, dialog, field, form, h, input, select } from "../dom.js";
import { keep, keepTokens } from "../wallet.js";
import { signedIn } from "./account.js";

export const BOTS = [
  ["scripted", "Bot"],
  ["search", "Bot: stronger and slower"],
  ["solo", "Bot: unruly, by the riot tables"],
  ["random", "Bot: random"],
];
export const CLOCKS = [
  ["", "None"],
  ["120", "2 minutes"],
  ["600", "10 minutes"],
  ["86400", "A day"],
  ["259200", "3 days"],
];

async function start(request, mine) {
  if (!(await signedIn())) return;
  const game = await post("/games", request);
  keepTokens(game.id, { ...game.tokens, spectator: game.spectator_token });
  keep("invite", Object.keys(game.tokens).some((side) => !mine.includes(side)) ? game.id : null);
  location.hash = `/games/${game.id}?${new URLSearchParams({ seat: mine[0] ?? "spectator" })}`;
}

/** `scenario` is an id or a whole scenario. */
export function playButtons(kit, scenario) {
  const alone = ({ id, name }) => {
    const bots = Object.fromEntries(
      kit.sides.filter((side) => side.id !== id).map((side) => [side.id, "scripted"]),
    );
    return button(
      [kit.image(kit.side(id).emblem), `Play as ${name}`],
      () => start({ scenario, bots }, [id]),
      "play",
      { style: kit.livery(id) },
    );
  };
  return [kit.sides.map(alone), button("Arrange a game…", () => arrange(kit, scenario))];
}

function arrange(kit, scenario) {
  const submit = (chosen) => {
    const seated = (...who) =>
      kit.sides.map((side) => side.id).filter((id) => who.includes(chosen[`seat ${id}`]));
    const bots = seated(...BOTS.map(([name]) => name)).map((id) => [id, chosen[`seat ${id}`]]);
    return start(
      {
        scenario,
        name: chosen.name.trim() || null,
        bots: Object.fromEntries(bots),
        setup: "setup" in chosen,
        own_forces: "own_forces" in chosen,
        clock: chosen.seconds ? { seconds: chosen.seconds, on_expiry: chosen.on_expiry } : null,
      },
      seated("me"),
    );
  };
  const players = [["me", "Me"], ["friend", "A friend, by link"], ...BOTS];
  dialog(
    "Arrange a game",
    form(
      submit,
      kit.sides.map((side, n) =>
        field(kit.plate(side.id), select(`seat ${side.id}`, players, n ? "friend" : "me")),
      ),
      field("Name of the game", input("name", { placeholder: kit.scenario.name, maxlength: 100 })),
      h(
        ".fields",
        field("Time for a turn", select("seconds", CLOCKS)),
        field(
          "A late player",
          select("on_expiry", [
            ["pass", "Passes"],
            ["bot", "Is played by a bot"],
            ["forfeit", "Forfeits"],
          ]),
        ),
      ),
      check("Wait until everybody has set up", "setup", true),
      check("Players bring their own forces", "own_forces"),
      h("button.primary", "Start the game"),
    ),
  );
}
