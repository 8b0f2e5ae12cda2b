// One scenario: its map, briefing and forces, to play or to take away.

import { get, send } from "../api.js";
import { button, confirmed, h, heading, row, section } from "../dom.js";
import { Board } from "../parts/board.js";
import { facts, objectives, roster, story } from "../parts/briefing.js";
import { exportButtons } from "../parts/files.js";
import { Kit } from "../parts/kit.js";
import { playButtons } from "../parts/new_game.js";
import { dateline, dotted, isOwn } from "../words.js";

export async function show({ id, signal }) {
  const kit = new Kit(await get(`/scenarios/${id}/kit`, { signal }), signal);
  const { scenario, state } = kit;
  const board = new Board(kit);
  board.show({ ...state, units: state.units.filter((unit) => !unit.hidden) });
  const remove = async () => {
    if (
      !(await confirmed(
        "Delete this scenario?",
        "Games of it that have begun will go on.",
        "Delete",
      ))
    )
      return;
    await send("DELETE", `/scenarios/${id}`);
    location.hash = "/";
  };
  const force = (side) =>
    section(
      kit.plate(side.id),
      h(
        "p.quiet",
        dotted(
          `Engagement Level ${side.engagement_level}`,
          side.points && `up to ${side.points} points`,
        ),
      ),
      roster(
        kit,
        state.units.filter((unit) => unit.side === side.id),
      ),
      h("h3", "Scores"),
      objectives(kit, side.id),
    );
  return h(
    ".page",
    heading(
      scenario.name,
      dotted(dateline(scenario), facts(scenario)),
      playButtons(kit, scenario.id),
    ),
    h(
      ".split",
      board.mounted(),
      h(
        ".stack",
        section("Briefing", story(kit)),
        section(
          "Take it to the table",
          row(
            exportButtons(() => ({ name: scenario.name, scenarios: [scenario.id] })),
            h("a.button", { href: `#/workshop?from=${id}` }, "Open in the workshop"),
            isOwn(id) && button("Delete", remove),
          ),
        ),
      ),
    ),
    h(".columns", scenario.sides.map(force)),
  );
}
