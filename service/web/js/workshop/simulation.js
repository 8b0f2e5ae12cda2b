// Letting bots play a scenario many times, and what came of it.

import { get, runJob } from "../api.js";
import { button, field, fill, form, h, input, row, section, select, table } from "../dom.js";
import { signedIn } from "../parts/account.js";
import { Board } from "../parts/board.js";
import { bars, histogram } from "../parts/charts.js";
import { download } from "../parts/files.js";
import { BOTS } from "../parts/new_game.js";
import { caption, counted, percent } from "../words.js";

const SIZES = [20, 200, 1000, 5000].map((games) => [String(games), games.toLocaleString("en")]);
const MEASURES = { vp: "Victory points", eliminated: "Units lost", wia: "Wounded", kia: "Killed" };

export class Simulator {
  #kit = null;
  #bots = h(".fields");
  #results = h(".stack");

  constructor(signal) {
    const run = (chosen) => this.#run(chosen, signal);
    this.element = h(
      ".stack",
      section(
        "Is it balanced?",
        h(
          "p.quiet",
          "Bots play it many times. People play better, so take the answer as a first guess.",
        ),
        form(
          run,
          h(
            ".fields",
            field("Games", select("games", SIZES, "200")),
            field("Seed", input("seed", { placeholder: "Any" })),
          ),
          this.#bots,
          h("button.primary", "Simulate"),
        ),
      ),
      this.#results,
    );
  }

  offer(kit) {
    const before = Object.fromEntries(new FormData(this.#bots.closest("form")));
    this.#kit = kit;
    fill(
      this.#bots,
      kit.sides.map(({ id, name }) =>
        field(`${name} is played by`, select(`bot ${id}`, BOTS, before[`bot ${id}`])),
      ),
    );
  }

  async #run(chosen, signal) {
    if (!(await signedIn())) return;
    const kit = this.#kit;
    const stop = new AbortController();
    const [bar, words] = [h("progress", { "aria-label": "Games played" }), h("span", "Queued…")];
    fill(
      this.#results,
      section(
        "Playing",
        bar,
        row(
          words,
          button("Cancel", () => stop.abort(), "small"),
        ),
      ),
    );
    const onProgress = ({ progress: { done, total } }) => {
      Object.assign(bar, { max: total, value: done });
      words.textContent = `${done} of ${counted(total, "game")}`;
    };
    const bots = Object.fromEntries(kit.sides.map(({ id }) => [id, chosen[`bot ${id}`]]));
    const request = {
      scenario: kit.source,
      games: chosen.games,
      seed: chosen.seed.trim() || null,
      bots,
    };
    const path = await runJob(
      "/simulations",
      request,
      onProgress,
      AbortSignal.any([signal, stop.signal]),
    ).finally(() => fill(this.#results));
    fill(this.#results, findings(kit, await get(path, { signal }), path));
  }
}

function findings(kit, result, path) {
  const { intervals, distributions } = result;
  const rate = (label, { rate: share, low, high }, livery) => ({ label, share, low, high, livery });
  const spread = (measure) => {
    const all = Object.values(distributions[measure]);
    const [low, high] = [
      Math.min(...all.map((each) => each.min)),
      Math.max(...all.map((each) => each.max)),
    ];
    return (
      high > low && [
        h("h3", MEASURES[measure]),
        h(
          ".fields",
          kit.sides.map(({ id, name }) =>
            h(
              "div",
              h("small", name),
              histogram(distributions[measure][id], low, high, kit.livery(id)),
            ),
          ),
        ),
      ]
    );
  };
  const report = () =>
    download(path.replace(/result$/, "report"), {}, `${kit.scenario.name} report`, "html");
  return [
    section(
      `Wins in ${counted(result.games, "game")}`,
      bars([
        ...kit.sides.map(({ id }) => rate(kit.plate(id), intervals.wins[id], kit.livery(id))),
        rate("Draws", intervals.draws),
      ]),
      h(
        "p.quiet",
        `The dark lines are ${percent(intervals.confidence)} intervals. Seed: ${result.seed}.`,
      ),
      Object.keys(MEASURES).map(spread),
      row(button("Download the full report", report)),
    ),
    heatMap(kit, result.heat),
    section(
      "How each side scores",
      kit.sides.map(({ id }) =>
        table(
          [kit.plate(id), "Scored in", "Mean VP"],
          (result.objectives[id] ?? []).map((each) => [
            each.text,
            percent(each.scored),
            each.vp.toFixed(1),
          ]),
        ),
      ),
    ),
  ];
}

function heatMap(kit, heat) {
  const board = new Board(kit);
  const sides = select(
    null,
    kit.sides.map(({ id, name }) => [id, name]),
    null,
    { onchange: draw },
  );
  const kinds = select(
    null,
    Object.keys(heat[kit.sides[0].id]).map((kind) => [kind, caption(kind)]),
    null,
    { onchange: draw },
  );
  function draw() {
    const squares = Object.entries(heat[sides.value][kinds.value]);
    const most = Math.max(...squares.map(([, amount]) => amount));
    board.mark(
      new Map(
        squares.map(([square, amount]) => [
          square,
          {
            kind: "heat",
            label: `${kinds.value} ${Number(amount.toFixed(2))}`,
            style: { "--share": amount / most },
          },
        ]),
      ),
    );
  }
  draw();
  return section(
    "Where it happens",
    h(".fields", field("Side", sides), field("Darker is more", kinds)),
    board.mounted(),
  );
}
