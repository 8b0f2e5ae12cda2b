// The panel beside the board: the chosen unit, its orders, and the one that waits to be confirmed.

import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { quiet, row } from "../ui/layout.js";
import { caption, dotted } from "../words.js";
import { wording } from "./orders.js";
import { standingOrders } from "./standing.js";

const FACTORS = { fire: "Fire", range: "Range", shock: "Shock", morale: "Morale", movement: "MP" };

export function panel(command) {
  const unit = command.find(command.unit);
  return [
    unit ? chosen(command, unit) : invitation(command),
    command.proposal && confirmation(command),
  ];
}

function invitation(command) {
  const { legal } = command.seat;
  if (!legal.length) return null;
  const able = command.able();
  const general = legal.filter((order) => !order.unit && order.type !== "end_turn");
  const offer = (order) => button(wording(order), () => command.propose([order]), "small");
  const shooting = legal.some((order) => order.target);
  return [
    h(
      "p",
      able.length ? "Choose one of your counters." : "None of your units has anything left to do.",
    ),
    h(
      "p.quiet.key-hint",
      "Press ",
      h("kbd", "N"),
      " for the next, and ",
      h("kbd", "?"),
      " for all keys.",
    ),
    shooting &&
      quiet("Those with a crosshair have a target, until the first move ends the fire phase."),
    row(
      general.map(offer),
      unitButtons(
        command,
        able.filter((unit) => !unit.at),
      ),
    ),
  ];
}

const unitButtons = (command, units) =>
  units.map((unit) =>
    button(dotted(unit.id, command.kit.condition(unit)), () => command.choose(unit.id), "small"),
  );

function card(kit, unit) {
  const kind = kit.ruleset.units[unit.type];
  const factor = ([name, label]) =>
    kind[name] != null && h("span", `${label} `, h("b", kind[name]));
  return h(
    ".unit",
    kit.counter(unit),
    h(
      "div",
      h("h3", kit.typeName(unit)),
      h("p", dotted(unit.id, unit.at, kit.condition(unit))),
      h("p.factors", Object.entries(FACTORS).map(factor)),
    ),
  );
}

function chosen(command, unit) {
  const { kit, seat } = command;
  const types = new Set(command.ordersOf(unit.id).map((order) => order.type));
  const chip = (type) =>
    button(caption(type), () => command.chooseType(type), "small", {
      "aria-pressed": command.type === type,
    });
  const own = unit.side === seat.game.side && !seat.game.result;
  const isWith = (other) =>
    other !== unit && ((unit.at && other.at === unit.at) || other.aboard === unit.id);
  const company = seat.game.state.units.filter(isWith);
  const join = (order) =>
    button(`${caption(order.type)} ${order.unit} here instead`, () => command.give(order), "small");
  return [
    card(kit, unit),
    row(
      [...types].map(chip),
      own &&
        button("Standing…", () => standingOrders(seat, unit), "small", {
          "aria-label": "Standing orders",
        }),
    ),
    company.length > 0 && row(h("span.quiet", "With it:"), unitButtons(command, company)),
    row(command.joining.map(join)),
    command.offered().length > 0 && !command.proposal && quiet("Choose a marked square."),
  ];
}

function confirmation(command) {
  const { order, orders, outlook } = command.proposal;
  const others = orders.filter((each) => each !== order);
  const offer = (other) => button(wording(other), () => command.propose(orders, other), "small");
  return h(
    ".proposal",
    row(
      button(wording(order), () => command.give(order), "primary"),
      button("Cancel", () => command.propose([]), "small"),
    ),
    outlook,
    others.length > 0 && row(h("span.quiet", "Or:"), others.map(offer)),
  );
}
