// Choosing a unit and an order on the board, from those that the server lists as legal.

import { fill, h } from "../ui/dom.js";
import { quiet } from "../ui/layout.js";
import { notifyOf, report } from "../ui/notices.js";
import { dotted } from "../words.js";
import { forecast } from "./forecast.js";
import { destination, wording } from "./orders.js";
import { panel } from "./panel.js";

export class Command {
  unit = null; // the id of the one that is chosen, whoever's it is
  type = null; // the type of order that is chosen, or null for the usual ones
  proposal = null; // the order that waits to be confirmed
  joining = []; // the last unit's orders into the square of this one
  element = h(".command");
  #busy = false;

  constructor(seat, kit, board) {
    Object.assign(this, { seat, kit, board });
  }

  find(id) {
    return this.seat.game.state.units.find((unit) => unit.id === id);
  }

  ordersOf(id) {
    return id ? this.seat.legal.filter((order) => order.unit === id) : [];
  }

  /** The units that have an order to give. */
  able() {
    const ids = new Set(this.seat.legal.map((order) => order.unit));
    return this.seat.game.state.units.filter((unit) => ids.has(unit.id));
  }

  /** Those on show. Unless a type is chosen, they are attacks on units and one way of moving. */
  offered() {
    const aimed = this.ordersOf(this.unit).filter((order) => this.#aim(order));
    if (this.type) return aimed.filter((order) => order.type === this.type);
    const moving = aimed.find(destination)?.type;
    return aimed.filter((order) => order.target || order.type === moving);
  }

  #aim(order) {
    return destination(order) ?? order.square ?? this.find(order.target ?? order.vehicle)?.at;
  }

  #contested(order) {
    return this.board.unitsAt(this.#aim(order)).some((unit) => unit.side !== order.side);
  }

  choose(unit, joining = []) {
    Object.assign(this, { unit, joining, type: null, proposal: null });
    this.#render();
  }

  /** Choosing it again lets it go. An order with no square to aim at is proposed at once. */
  chooseType(type) {
    this.type = this.type === type ? null : type;
    const ofType = this.ordersOf(this.unit).filter((order) => order.type === this.type);
    this.propose(ofType.filter((order) => !this.#aim(order)));
    if (this.type && !this.proposal) this.board.focus();
  }

  /** The next unit that has an order to give, or with -1 the one before. */
  next(step = 1) {
    const able = this.able();
    const index = able.findIndex((unit) => unit.id === this.unit);
    const unit = able.at((index < 0 ? Math.min(step, 0) : index + step) % able.length);
    if (!unit) return;
    this.choose(unit.id);
    if (unit.at) this.board.point(unit.at);
  }

  pick(square) {
    if (this.#busy) return;
    const orders = this.offered().filter((order) => this.#aim(order) === square);
    const stack = this.board.unitsAt(square).reverse();
    const friendly = stack.length > 0 && stack.every((unit) => unit.side === this.seat.game.side);
    if (!orders.length || (friendly && !this.type)) {
      const following = stack[stack.findIndex((unit) => unit.id === this.unit) + 1];
      return this.choose(following?.id ?? null, orders);
    }
    const plain = orders.length === 1 && destination(orders[0]) && !this.#contested(orders[0]);
    const settled = plain ? orders[0] : orders.find((order) => order === this.proposal?.order);
    if (settled) this.give(settled).catch(report);
    else this.propose(orders);
  }

  /** Shows one order's outlook, with the rest as alternatives. An attack comes before a move. */
  async propose(orders, order = orders.find((each) => each.target) ?? orders[0]) {
    const outlook = h(".outlook", quiet("Working out the odds…"));
    this.proposal = order ? { order, orders, outlook } : null;
    this.#render();
    if (!order) return;
    try {
      fill(outlook, await forecast(this.seat, this.kit, order, this.#contested(order)));
    } catch (error) {
      fill(outlook, h("p.trouble", error.message));
    }
    outlook.parentElement?.scrollIntoView({ block: "nearest" });
  }

  /** One at a time: a second press of End turn could otherwise end the next turn too. */
  async give(order) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      notifyOf((await this.seat.order(order)).refusals);
    } finally {
      this.#busy = false;
    }
    this.choose(this.ordersOf(order.unit).length && !destination(order) ? order.unit : null);
  }

  /** The game has changed, so what was proposed may no longer be legal. */
  update() {
    Object.assign(this, { proposal: null, joining: [] });
    if (this.seat.game.result) this.unit = null;
    if (!this.ordersOf(this.unit).some((order) => order.type === this.type)) this.type = null;
    this.#render();
  }

  #render() {
    const { game, legal, awaited } = this.seat;
    const able = new Set(this.able());
    const armed = new Set(legal.filter((order) => order.target).map((order) => order.unit));
    this.board.show(game.state, (unit) => ({
      chosen: unit.id === this.unit,
      armed: armed.has(unit.id),
      spent: awaited && game.stage === "play" && unit.side === game.side && !able.has(unit),
    }));
    this.board.mark(this.#marks());
    fill(this.element, panel(this));
  }

  #marks() {
    const proposed = this.proposal && this.#aim(this.proposal.order);
    const marks = new Map();
    for (const order of this.offered()) {
      const square = this.#aim(order);
      let kind = destination(order) ? "reach" : "area";
      if (this.#contested(order)) kind = "hostile";
      if (square === proposed) kind += ".proposed";
      marks.set(square, { kind, label: dotted(marks.get(square)?.label, wording(order)) });
    }
    return marks;
  }
}
