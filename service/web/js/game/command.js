// Choosing a unit and an order. Orders are told apart by their fields, so any type can be given.

import { button, fill, h, notify, report, row } from "../dom.js";
import { caption, dotted } from "../words.js";
import { forecast } from "./forecast.js";
import { standingOrders } from "./menu.js";

const destination = (order) => order.to ?? order.at;
const victim = (order) => order.target ?? order.vehicle;

function wording(order) {
  const { side, type, unit, path, to, at, square, target, vehicle, ...rest } = order;
  const details = Object.entries(rest).map(([name, value]) => `${name} ${value}`);
  const aim = to
    ? `to ${to}`
    : (vehicle ?? ((at ?? square ?? target) && `at ${at ?? square ?? target}`));
  return [caption(type), aim, details.length > 0 && `to ${details.join(", ")}`]
    .filter(Boolean)
    .join(" ");
}

export class Command {
  #unit = null; // the id of the one that is chosen, whoever's it is
  #type = null; // the type of order that is chosen, or null for the usual ones
  #proposal = null; // the order that waits to be confirmed
  #joining = []; // the last unit's orders into the square of this one
  #busy = false;
  element = h(".command");

  constructor(seat, kit, board) {
    Object.assign(this, { seat, kit, board });
  }

  #find(id) {
    return this.seat.game.state.units.find((unit) => unit.id === id);
  }

  #aim(order) {
    return destination(order) ?? order.square ?? this.#find(victim(order))?.at;
  }

  #contested(order) {
    return this.board.unitsAt(this.#aim(order)).some((unit) => unit.side !== order.side);
  }

  #ordersOf(id) {
    return id ? this.seat.legal.filter((order) => order.unit === id) : [];
  }

  /** Those on show. Unless a type is chosen, they are attacks on units and one way of moving. */
  #offered() {
    const aimed = this.#ordersOf(this.#unit).filter((order) => this.#aim(order));
    if (this.#type) return aimed.filter((order) => order.type === this.#type);
    const moving = aimed.find(destination)?.type;
    return aimed.filter((order) => order.target || order.type === moving);
  }

  choose(id, joining = []) {
    [this.#unit, this.#type, this.#proposal, this.#joining] = [id, null, null, joining];
    this.render();
  }

  /** The next unit that has an order to give, or with -1 the one before. */
  next(step = 1) {
    const able = this.seat.game.state.units.filter((unit) => this.#ordersOf(unit.id).length);
    const index = able.findIndex((unit) => unit.id === this.#unit);
    const unit = able.at((index < 0 ? Math.min(step, 0) : index + step) % able.length);
    if (!unit) return;
    this.choose(unit.id);
    if (unit.at) this.board.point(unit.at);
  }

  pick(square) {
    if (this.#busy) return;
    const orders = this.#offered().filter((order) => this.#aim(order) === square);
    const here = this.board.unitsAt(square).reverse();
    const friendly = here.length > 0 && here.every((unit) => unit.side === this.seat.game.side);
    if (!orders.length || (friendly && !this.#type)) {
      const following = here[here.findIndex((unit) => unit.id === this.#unit) + 1];
      return this.choose(following?.id ?? null, orders);
    }
    const plain = orders.length === 1 && destination(orders[0]) && !this.#contested(orders[0]);
    const settled = plain ? orders[0] : orders.find((order) => order === this.#proposal?.order);
    if (settled) this.give(settled).catch(report);
    else this.propose(orders);
  }

  /** Shows one order's outlook, with the rest as alternatives. An attack comes before a move. */
  propose(orders, order = orders.find((each) => each.target) ?? orders[0]) {
    const outlook = h(".outlook", h("p.quiet", "Working out the odds…"));
    const settle = (...parts) =>
      fill(outlook, parts).parentElement?.scrollIntoView({ block: "nearest" });
    this.#proposal = order ? { order, orders, outlook } : null;
    this.render();
    if (!order) return;
    forecast(this.seat, this.kit, order, this.#contested(order)).then(settle, (error) =>
      settle(h("p.trouble", error.message)),
    );
  }

  async give(order) {
    this.#busy = true;
    try {
      const { refusals } = await this.seat.act("/orders", { orders: [order] });
      if (refusals.length) notify(refusals.map((refusal) => refusal.message).join(" "));
    } finally {
      this.#busy = false;
    }
    this.choose(this.#ordersOf(order.unit).length && !destination(order) ? order.unit : null);
  }

  /** The game has changed, so what was proposed may no longer be legal. */
  refresh() {
    [this.#proposal, this.#joining] = [null, []];
    if (this.seat.game.result) this.#unit = null;
    if (!this.#ordersOf(this.#unit).some((order) => order.type === this.#type)) this.#type = null;
    this.render();
  }

  render() {
    const { game, legal } = this.seat;
    const able = new Set(legal.map((order) => order.unit));
    const armed = new Set(legal.filter((order) => order.target).map((order) => order.unit));
    const spent = (unit) =>
      this.seat.awaited && game.stage === "play" && unit.side === game.side && !able.has(unit.id);
    this.board.show(game.state, (unit) =>
      [unit.id === this.#unit && "chosen", armed.has(unit.id) && "armed", spent(unit) && "spent"]
        .filter(Boolean)
        .join(" "),
    );
    const marks = new Map();
    for (const order of this.#offered()) {
      const square = this.#aim(order);
      const proposed = this.#proposal && this.#aim(this.#proposal.order) === square;
      const kind = this.#contested(order) ? "hostile" : destination(order) ? "reach" : "area";
      marks.set(square, {
        kind: proposed ? `${kind}.proposed` : kind,
        label: dotted(marks.get(square)?.label, wording(order)),
      });
    }
    this.board.mark(marks);
    const unit = this.#find(this.#unit);
    fill(
      this.element,
      unit ? this.#card(unit) : this.#prompt(armed),
      this.#proposal && this.#confirmation(this.#proposal),
    );
  }

  #prompt(armed) {
    const { legal, game } = this.seat;
    const units = game.state.units.filter((unit) => this.#ordersOf(unit.id).length);
    const general = legal.filter((order) => !order.unit && order.type !== "end_turn");
    const words = units.length
      ? "Choose one of your counters."
      : "None of your units has anything left to do.";
    return (
      legal.length > 0 && [
        h(
          "p",
          words,
          armed.size > 0 &&
            " Those with a crosshair have a target, until the first move ends the fire phase.",
        ),
        row(
          general.map((order) => button(wording(order), () => this.propose([order]), "small")),
          this.#others(units.filter((unit) => !unit.at)),
        ),
      ]
    );
  }

  #others(units) {
    return units.map((unit) =>
      button(dotted(unit.id, this.kit.condition(unit)), () => this.choose(unit.id), "small"),
    );
  }

  #card(unit) {
    const { kit, seat } = this;
    const kind = kit.ruleset.units[unit.type];
    const orders = this.#ordersOf(unit.id);
    const chip = (type) => {
      const some = orders.filter((order) => order.type === type);
      const choose = () => {
        this.#type = this.#type === type ? null : type;
        this.propose(some.filter((order) => this.#type && !this.#aim(order)));
      };
      return button(caption(type), choose, "small", { "aria-pressed": this.#type === type });
    };
    const company = seat.game.state.units.filter(
      (each) => each !== unit && ((unit.at && each.at === unit.at) || each.aboard === unit.id),
    );
    const factors = ["fire", "range", "shock", "morale", "movement"].filter(
      (name) => kind[name] != null,
    );
    return [
      h(
        ".unit",
        kit.counter(unit),
        h(
          "div",
          h("h3", kit.typeName(unit)),
          h("p", dotted(unit.id, unit.at, kit.condition(unit))),
          h(
            "p.factors",
            factors.map((name) => h("span", `${caption(name)} `, h("b", kind[name]))),
          ),
        ),
      ),
      row(
        [...new Set(orders.map((order) => order.type))].map(chip),
        unit.side === seat.game.side &&
          !seat.game.result &&
          button("Standing…", () => standingOrders(seat, unit), "small", {
            "aria-label": "Standing orders",
          }),
      ),
      company.length > 0 && row(h("span.quiet", "With it:"), this.#others(company)),
      row(
        this.#joining.map((order) =>
          button(
            `${caption(order.type)} ${order.unit} here instead`,
            () => this.give(order),
            "small",
          ),
        ),
      ),
      this.#offered().length > 0 && !this.#proposal && h("p.quiet", "Choose a marked square."),
    ];
  }

  #confirmation({ order, orders, outlook }) {
    const others = orders.filter((each) => each !== order);
    return h(
      ".proposal",
      row(
        button(wording(order), () => this.give(order), "primary"),
        button("Cancel", () => this.propose([]), "small"),
      ),
      outlook,
      others.length > 0 &&
        row(
          h("span.quiet", "Or:"),
          others.map((each) => button(wording(each), () => this.propose(orders, each), "small")),
        ),
    );
  }
}
