// One riot, a step at a time.

import { changes, get, post } from "../api.js";
import {
  button,
  check,
  dialog,
  field,
  fill,
  form,
  h,
  heading,
  linkField,
  notify,
  number,
  report,
  row,
  section,
  select,
} from "../dom.js";
import { takeSeat } from "../parts/account.js";
import { save } from "../parts/files.js";
import { Log } from "../parts/log.js";
import { LEVELS, nextStep } from "../parts/riot_odds.js";
import { apiKey, eventSecret, recall, tokensFor } from "../wallet.js";
import { caption, clock, dotted } from "../words.js";

const STAGES = ["crowd", "riot", "advance", "skirmish_line", "over"];
const FLAGS = {
  mounted: "Horses or vehicles",
  ordered_to_disperse: "Order them to disperse",
  attacked: "Attack",
};

export async function show({ id, query, signal, fail }) {
  const path = `/riots/${id}`;
  const options = { as: eventSecret(id, await takeSeat(id, query)), signal };
  const seat = (await get("/me", options)).token?.role; // none for the referee, who acts for both
  const log = new Log(
    (event) => dotted(clock(event.seconds), caption(event.stage)),
    () => ({ riot: true }),
  );
  const [scene, controls, outlook, seats] = [
    h("section.sheet"),
    h(".stack"),
    h(".stack"),
    h(".stack"),
  ];
  let told = 0;
  let shown;

  const acts = (side) => !seat || seat === side;
  async function move(body) {
    const { refusals } = await post(`${path}/orders`, body, options);
    if (refusals.length) notify(refusals.map((refusal) => refusal.message).join(" "));
    update(await get(path, options));
  }
  const order = (type, fields) => move({ orders: [{ type, ...fields }] });

  function update(riot) {
    if (riot.events.length < told || JSON.stringify(riot) === shown) return;
    const { state } = riot;
    log.add(riot.events.slice(told));
    [told, shown] = [riot.events.length, JSON.stringify(riot)];
    fill(scene, picture(state));
    fill(controls, riot.result ? ending(riot) : steps(riot));
    fill(
      seats,
      !riot.result && [acts("authorities") && respond(state), acts("agitators") && incite(state)],
    );
    foresee(riot).catch(report);
  }

  async function foresee({ state, record, result }) {
    const situation = record ?? recall(id);
    if (result || !situation || !apiKey()) return fill(outlook);
    const asked = shown;
    const { guards, mounted, ordered_to_disperse, attacked, inciting, distance } = state;
    const agitators = situation.agitators && { ...situation.agitators, inciting };
    const now = {
      ...situation,
      guards,
      mounted,
      ordered_to_disperse,
      attacked,
      agitators,
      distance,
      minutes: situation.minutes ?? 1440,
    };
    const odds = await post(
      "/riots/odds",
      { ...now, orders: null, dice: null, digest: null, trail: null },
      { signal },
    );
    if (asked === shown) fill(outlook, section("The odds now", nextStep(odds, state)));
  }

  function steps({ state, next_roll: roll }) {
    if (roll) {
      return form(
        (thrown) => move({ rolls: [thrown.roll] }),
        h(
          ".copyable",
          field(roll.text, number("roll", null, 0, roll.faces - 1)),
          h("button.primary", "Enter the roll"),
        ),
      );
    }
    if (!state.awaiting.some(acts))
      return h("p.quiet", `Waiting for the ${state.awaiting.join(" and ")}…`);
    const { directing } = state;
    if (!directing)
      return row(
        button("Roll", () => order("roll"), "primary"),
        button("Ten steps", () => order("roll", { steps: 10 })),
      );
    return form(
      (chosen) => order("direct", chosen),
      h("p", `The agitators may try to direct a cluster. Tries left: ${directing.tries}.`),
      h(
        ".fields",
        field(
          "Cluster",
          select(
            "cluster",
            directing.clusters.map((n) => [n, n]),
          ),
        ),
        field(
          "Urge it to",
          select(
            "result",
            directing.results.map((result) => [result, caption(result)]),
          ),
        ),
      ),
      row(
        h("button.primary", "Try"),
        button("Roll", () => order("roll")),
        button("Pass", () => order("pass")),
      ),
    );
  }

  const respond = (state) =>
    section(
      "The authorities",
      form(
        (chosen) =>
          order("respond", {
            guards: chosen.guards,
            ...Object.fromEntries(Object.keys(FLAGS).map((flag) => [flag, flag in chosen])),
          }),
        field("Guards", number("guards", state.guards, 0)),
        h(
          "div",
          Object.entries(FLAGS).map(([flag, label]) => check(label, flag, state[flag])),
        ),
        h("button", "Respond"),
      ),
    );

  const incite = ({ inciting }) =>
    (inciting || seat || recall(id)?.agitators) &&
    section(
      "The agitators",
      row(
        button(inciting ? "Stop inciting" : "Start inciting", () =>
          order("incite", { inciting: !inciting }),
        ),
      ),
    );

  const ending = ({ result, record, name }) =>
    h(
      ".outcome",
      h("h2", caption(result.ending)),
      h("p", result.text),
      row(
        button("Download the record", () => save(JSON.stringify(record), name ?? "riot", "json")),
        h("a.button", { href: "#/riots" }, "Another crowd"),
      ),
    );

  const links = () =>
    dialog(
      "Links to this riot",
      h("p", "Whoever opens a link plays that seat."),
      Object.entries(tokensFor(id)).map(([role, token]) =>
        linkField(caption(role), `#${path}?token=${token}`),
      ),
    );

  const feed = changes(path, options);
  const { value: first } = await feed.next();
  update(first);
  (async () => {
    for await (const riot of feed) update(riot);
  })().catch(fail);
  return h(
    ".page",
    heading(
      first.name ?? "A riot",
      seat && `You play the ${seat}.`,
      !seat && Object.keys(tokensFor(id)).length > 0 && button("Links for two players", links),
    ),
    h(
      ".split",
      h(".stack", scene, h("section.sheet.chronicle", controls, log.element)),
      h(".stack", outlook, seats),
    ),
  );
}

function picture(state) {
  const figure = (value, label) => h("div", h("b", value), h("small", label));
  return [
    h(
      "ol.stages",
      STAGES.map((stage) =>
        h("li", { "aria-current": stage === state.stage ? "step" : null }, caption(stage)),
      ),
    ),
    h(
      ".figures",
      figure(clock(state.seconds), "elapsed"),
      figure(state.distance, "hexes off"),
      figure(LEVELS[state.threat_level], "threat"),
      figure(state.guards, "guards"),
    ),
    state.clusters.length > 0 &&
      h(
        "ul.clusters",
        state.clusters.map(({ number: n, result, gone }) =>
          h(`li.${gone ? "gone" : ""}`, h("b", n), gone ? "Gone" : caption(result ?? "waits")),
        ),
      ),
  ];
}
