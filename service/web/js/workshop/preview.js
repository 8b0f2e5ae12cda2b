// What the workshop makes of its text: the map, the forces, and ways to try the scenario.

import { Board } from "../parts/board.js";
import { exportButtons } from "../parts/exports.js";
import { ForceBuilder, kindOf, pointsBar } from "../parts/force.js";
import { Kit } from "../parts/kit.js";
import { playButtons } from "../parts/new_game.js";
import { closeDialogs, dialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { button, withButton } from "../ui/forms.js";
import { quiet, row, section } from "../ui/layout.js";
import { Lab } from "./lab.js";
import { REWRITING } from "./yaml.js";

export class Preview {
  kit = null; // of the last text that was valid
  #map = h("div");
  #forces = h(".stack");
  #uses = h(".stack");

  /** `rewrite` is given a changed scenario, to put in place of the text. */
  constructor(rewrite, signal) {
    Object.assign(this, { rewrite, signal, lab: new Lab(rewrite, signal) });
    this.element = h(
      ".stack",
      { hidden: true },
      this.#map,
      section("Forces", this.#forces),
      this.#uses,
      this.lab.element,
    );
  }

  /** Takes a validation, and the parts of a kit if it is valid. */
  show({ valid, points }, parts) {
    if (valid) this.#lay(new Kit(parts, this.signal));
    // What was last valid stays in view, out of reach.
    for (const part of [this.#map, this.#uses, this.lab.element]) part.inert = !valid;
    this.element.hidden = !this.kit;
    const lines = Object.entries(points).map(([side, cost]) => this.#forceLine(side, cost, valid));
    fill(this.#forces, lines.length ? lines : quiet("They are counted once the text can be read."));
  }

  #lay(kit) {
    this.kit?.discard();
    this.kit = kit;
    const board = new Board(kit);
    board.show(kit.state);
    fill(this.#map, board.mounted());
    fill(
      this.#uses,
      section(
        "Try it",
        row(playButtons(kit, kit.source)),
        h(".buttons", exportButtons(kit.scenario.name, kit.source)),
      ),
    );
    this.lab.offer(kit);
  }

  #forceLine(side, cost, valid) {
    const { kit } = this;
    const bar = kit?.side(side)
      ? pointsBar(kit.plate(side), cost, kit.livery(side))
      : pointsBar(side, cost);
    return withButton(
      bar,
      button("Build", () => this.#build(side), "small", {
        disabled: !valid,
        "aria-label": `Build the force of ${side}`,
      }),
    );
  }

  async #build(id) {
    const { kit } = this;
    const take = ({ units }) => {
      const rebuilt = (side) =>
        side.id === id
          ? { ...side, force: { units: merged(side.force?.units ?? [], units) } }
          : side;
      closeDialogs();
      this.rewrite({ ...kit.source, sides: kit.source.sides.map(rebuilt) });
    };
    const builder = new ForceBuilder(kit, id, this.signal);
    dialog(
      `${kit.side(id).name}: the force`,
      await builder.element("Put it in the scenario", take),
      quiet(REWRITING),
    );
  }
}

/** The units that are wanted. Those already written keep their ids, squares and arrivals. */
function merged(written, wanted) {
  const unplaced = new Map(wanted.map((line) => [kindOf(line), line.count]));
  const units = [];
  for (const unit of written) {
    const left = unplaced.get(kindOf(unit)) ?? 0;
    const count = Math.min(unit.count ?? 1, left);
    unplaced.set(kindOf(unit), left - count);
    if (count) units.push("count" in unit ? { ...unit, count } : unit);
  }
  for (const { type, equipment } of wanted) {
    const count = unplaced.get(kindOf({ type, equipment }));
    if (count) units.push(equipment.length ? { type, count, equipment } : { type, count });
  }
  return units;
}
