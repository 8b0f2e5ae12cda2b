// Building a force against a points bar. The server counts the points and finds the faults.

import { post } from "../api.js";
import { button, debounced, field, fill, h, row, select } from "../dom.js";
import { apiKey } from "../wallet.js";

export function pointsBar(label, { total, limit }, livery) {
  const over = limit != null && total > limit;
  return h(
    `.points.${over ? "over" : ""}`,
    h(
      "span",
      label,
      ` ${total}${limit == null ? "" : ` of ${limit}`} points`,
      over && `: ${total - limit} too many`,
    ),
    limit != null && h(".bar", { style: { ...livery, "--share": limit ? total / limit : 1 } }),
  );
}

/** `take` is given the force when the button with this `label` is pressed. */
export async function forceBuilder(kit, sideId, signal, label, take) {
  const { scenario, ruleset } = kit;
  const side = scenario.sides.find((each) => each.id === sideId);
  const { counters, offered } = kit.side(sideId);
  const lines = new Map();
  const line = ({ type, equipment = [] }) => {
    const name = [type, ...equipment].join();
    if (!lines.has(name)) lines.set(name, { type, equipment, count: 0 });
    return lines.get(name);
  };
  for (const type of Object.keys(counters)) if (offered.includes(type)) line({ type });
  const force = () => ({ units: [...lines.values()].filter((each) => each.count) });
  const [bar, faults, list] = [h(".points"), h("ul.trouble", { role: "status" }), h("ul.muster")];

  async function count(own) {
    const checked = await post(
      "/forces/validate",
      { ...force(), role: side.role, points: side.points, ruleset },
      { as: null, signal: own },
    );
    fill(bar, pointsBar("", checked.points, kit.livery(sideId)));
    fill(
      faults,
      checked.errors.map((fault) => h("li", fault.message)),
    );
  }
  const recount = debounced(count, signal, 120);

  function entry(unit) {
    const name = kit.typeName(unit);
    const price = unit.equipment.reduce(
      (sum, item) => sum + ruleset.equipment[item].points,
      ruleset.units[unit.type].points,
    );
    const change = (by) => () => ((unit.count += by), render(), recount());
    const items = Object.keys(counters[unit.type].equipment).filter((item) =>
      offered.includes(item),
    );
    const equip = (item) => () => (
      (unit.count -= 1),
      (line({ type: unit.type, equipment: [item] }).count += 1),
      render(),
      recount()
    );
    return h(
      `li.${unit.count ? "" : "none"}`,
      kit.counter({ ...unit, side: sideId }),
      h(
        "span",
        name,
        h(
          "small",
          `${price} points `,
          unit.count > 0 &&
            !unit.equipment.length &&
            items.map((item) =>
              button(`+ ${ruleset.equipment[item].name}`, equip(item), "rule", {
                "aria-label": `Give a ${name} ${ruleset.equipment[item].name}`,
              }),
            ),
        ),
      ),
      button("−", change(-1), "small", {
        "aria-label": `One ${name} fewer`,
        disabled: !unit.count,
      }),
      h("output", unit.count),
      button("+", change(1), "small", { "aria-label": `One more ${name}` }),
    );
  }

  function render() {
    const types = Object.keys(ruleset.units);
    fill(
      list,
      [...lines.values()].sort((a, b) => types.indexOf(a.type) - types.indexOf(b.type)).map(entry),
    );
  }

  function adopt(units) {
    for (const each of lines.values()) each.count = 0;
    for (const unit of units) line(unit).count += unit.count ?? 1;
    render();
  }

  const packages = Object.entries(ruleset.packages ?? {}).filter(
    ([, each]) => each.role === side.role,
  );
  const starts = [
    ["", "The scenario's force"],
    ...packages.map(([id, each]) => [id, each.name ?? id]),
  ];
  const restart = ({ target }) => (
    adopt(ruleset.packages[target.value]?.units ?? side.force.units),
    recount()
  );
  const suggest = async () => {
    const { items } = await post(
      "/forces/suggest",
      { scenario, side: sideId, count: 1 },
      { signal },
    );
    adopt(items[0].force.units);
    recount();
  };
  adopt(side.force.units);
  await count(signal);
  return h(
    ".stack",
    h(
      ".copyable",
      field("Start from", select(null, starts, "", { onchange: restart })),
      apiKey() && side.points != null && button("Suggest", suggest),
    ),
    h("div", bar, faults, list),
    row(button(label, () => take(force()), "primary")),
  );
}
