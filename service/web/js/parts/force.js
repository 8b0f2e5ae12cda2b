// Building a force against a points bar. The server counts the points and finds the faults.

import { post } from "../api.js";
import { fill, h } from "../ui/dom.js";
import { REPEATS } from "../ui/double_clicks.js";
import { button, debounced, field, form, select, withButton } from "../ui/forms.js";
import { apiKey } from "../wallet.js";
import { caption } from "../words.js";

export function pointsBar(label, { total, limit }, livery) {
  if (limit == null) return h(".points", h("span", label, ` ${total} points`));
  const over = total > limit;
  return h(
    ".points",
    { classes: { over } },
    h("span", label, ` ${total} of ${limit} points`, over && `: ${total - limit} too many`),
    h(".bar", { style: { ...livery, "--share": limit ? total / limit : 1 } }),
  );
}

/** The same for units of one type with the same equipment. */
export const kindOf = ({ type, equipment = [] }) => [type, ...equipment].join();

export class ForceBuilder {
  #lines = new Map(); // by kind: its `type`, `equipment` and `count`
  #bar = h(".tally");
  #list = h("ul.muster");
  #recount;

  constructor(kit, sideId, signal) {
    Object.assign(this, { kit, signal });
    this.side = kit.scenario.sides.find((each) => each.id === sideId);
    this.#recount = debounced((own) => this.#count(own), signal, 120);
  }

  /** `take` is given the force when the button with this `label` is pressed. */
  async element(label, take) {
    const { kit, side } = this;
    const { counters, offered } = kit.side(side.id);
    for (const type of Object.keys(counters)) if (offered.includes(type)) this.#line({ type });
    this.#adopt(side.force.units);
    await this.#count(this.signal);
    const submit = () => take(this.#force());
    return h(
      ".stack",
      this.#starts(),
      this.#bar,
      this.#list,
      form(submit, h("button.primary", label)),
    );
  }

  #force() {
    return { units: [...this.#lines.values()].filter((line) => line.count) };
  }

  #line({ type, equipment = [] }) {
    const kind = kindOf({ type, equipment });
    if (!this.#lines.has(kind)) this.#lines.set(kind, { type, equipment, count: 0 });
    return this.#lines.get(kind);
  }

  #adopt(units) {
    for (const line of this.#lines.values()) line.count = 0;
    for (const unit of units) this.#line(unit).count += unit.count ?? 1;
    this.#render();
  }

  #restart(units) {
    this.#adopt(units);
    this.#recount();
  }

  #add(unit, count) {
    this.#line(unit).count += count;
    this.#render();
    this.#recount();
  }

  async #count(signal) {
    const { kit, side } = this;
    const force = { ...this.#force(), role: side.role, points: side.points, ruleset: kit.ruleset };
    const { points, errors } = await post("/forces/validate", force, { as: null, signal });
    const faults = errors.map((fault) => h("li", fault.message));
    fill(this.#bar, pointsBar("", points, kit.livery(side.id)), h("ul.trouble", faults));
  }

  #starts() {
    const { kit, side, signal } = this;
    const packages = kit.ruleset.packages ?? {};
    const own = Object.keys(packages).filter((id) => packages[id].role === side.role);
    const choices = [
      ["", "The scenario's force"],
      ...own.map((id) => [id, packages[id].name ?? caption(id)]),
    ];
    const onchange = ({ target }) => this.#restart((packages[target.value] ?? side.force).units);
    const suggest = async () => {
      const request = { scenario: kit.scenario, side: side.id, count: 1 };
      const { items } = await post("/forces/suggest", request, { signal });
      this.#restart(items[0].force.units);
    };
    return withButton(
      field("Start from", select(null, choices, "", { onchange })),
      apiKey() && side.points != null && button("Suggest", suggest),
    );
  }

  #render() {
    const types = Object.keys(this.kit.ruleset.units);
    const lines = [...this.#lines.values()].sort(
      (a, b) => types.indexOf(a.type) - types.indexOf(b.type),
    );
    fill(
      this.#list,
      lines.map((line) => this.#entry(line)),
    );
  }

  #entry(line) {
    const { kit, side } = this;
    const { units, equipment } = kit.ruleset;
    const name = kit.typeName(line);
    const price = line.equipment.reduce(
      (sum, item) => sum + equipment[item].points,
      units[line.type].points,
    );
    const bare = line.count > 0 && !line.equipment.length;
    return h(
      "li",
      { classes: { none: !line.count } },
      kit.counter({ ...line, side: side.id }),
      h("span", name, h("small", `${price} points `, bare && this.#equippers(line))),
      button("−", () => this.#add(line, -1), "small", {
        ...REPEATS,
        "aria-label": `One ${name} fewer`,
        disabled: !line.count,
      }),
      h("output", line.count),
      button("+", () => this.#add(line, 1), "small", {
        ...REPEATS,
        "aria-label": `One more ${name}`,
      }),
    );
  }

  #equippers(line) {
    const { kit } = this;
    const { counters, offered } = kit.side(this.side.id);
    const items = Object.keys(counters[line.type].equipment).filter((item) =>
      offered.includes(item),
    );
    return items.map((item) => {
      const { name } = kit.ruleset.equipment[item];
      const equip = () => {
        line.count -= 1;
        this.#add({ type: line.type, equipment: [item] }, 1);
      };
      return button(`+ ${name}`, equip, "rule", {
        "aria-label": `Equip one ${kit.typeName(line)}: ${name}`,
      });
    });
  }
}
