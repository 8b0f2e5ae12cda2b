// What an order would do: the referee's dry run as far as the first roll, and then the odds.

import { h } from "../dom.js";
import { bars } from "../parts/charts.js";
import { dotted, rounded, signed } from "../words.js";

export async function forecast(seat, kit, order, contested) {
  const trial = await seat.ask("/dry-run", { orders: [order] });
  const sentences = [...trial.events.map((event) => event.text), trial.next_roll?.text];
  const odds = (trial.next_roll || contested) && (await seat.ask("/odds", { orders: [order] }));
  return [h("p", sentences.filter(Boolean).join(" ")), odds && chances(seat, kit, odds)];
}

function chances(seat, kit, odds) {
  const units = new Map(seat.game.state.units.map((unit) => [unit.id, unit]));
  const rows = odds.units.flatMap(({ id, side, suppressed, eliminated }) =>
    [
      [`${id} suppressed`, units.get(id)?.suppressed ? 0 : suppressed],
      [`${id} eliminated`, eliminated],
    ]
      .filter(([, chance]) => chance > 0)
      .map(([label, share]) => ({ label, share, livery: kit.livery(side) })),
  );
  const points = odds.sides
    .filter((side) => rounded(side.vp))
    .map((side) => `${kit.side(side.id).name} ${signed(rounded(side.vp))} VP`);
  return h(
    ".odds",
    rows.length ? bars(rows) : h("p", "Nobody would be suppressed or eliminated."),
    h(
      "p.quiet",
      dotted(
        odds.exact ? "Exact odds" : `From ${odds.trials.toLocaleString("en")} trials`,
        points.length > 0 && `on average ${points.join(", ")}`,
      ),
    ),
  );
}
