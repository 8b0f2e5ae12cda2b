// One viewer's connection to a live game. It keeps the game, its events and its orders in step.

import { changes, every, get, post, Problem } from "../api.js";
import { takeSeat } from "../parts/links.js";
import { secretFor } from "../wallet.js";

/** The secret for the game at an address: a seat's own, or that of the game's tournament. */
export async function gameSecret(id, query) {
  const secret = secretFor(query.tournament ?? id, await takeSeat(id, query));
  if (secret) return secret;
  const detail = "To open a game you need a link to it, or the key that started it.";
  throw new Problem({ status: 401, detail });
}

export class Seat {
  game = null;
  legal = [];
  #told = 0; // the number of the last event that `onChange` has had
  #shown = "";
  #queue = Promise.resolve();

  /** `onChange` is given the events that are new. */
  constructor(id, secret, signal, onChange) {
    Object.assign(this, { onChange, path: `/games/${id}`, options: { as: secret, signal } });
  }

  get awaited() {
    return this.game.awaiting.includes(this.game.side) && !this.game.paused;
  }

  /** The order that ends the turn, if it can be given. */
  get endTurn() {
    return this.legal.find((order) => order.type === "end_turn");
  }

  /** For a question, which changes nothing. */
  ask(route, body) {
    return post(this.path + route, body, this.options);
  }

  async act(route, body, method = post) {
    const answer = await method(this.path + route, body, this.options);
    await this.catchUp();
    return answer;
  }

  order(order) {
    return this.act("/orders", { orders: [order] });
  }

  undo() {
    return this.act("/undo", { count: 1 });
  }

  /** One at a time, and each reads afresh, so that an old answer never overtakes a new one. */
  catchUp() {
    const read = () => this.#read();
    this.#queue = this.#queue.then(read, read);
    return this.#queue;
  }

  async #read() {
    const { path, options } = this;
    const game = await get(path, options);
    if (JSON.stringify(game) === this.#shown) return;
    const since = { ...options, query: { after: this.#told } };
    const [events, legal] = await Promise.all([
      game.last_event > this.#told ? every(`${path}/events`, since) : [],
      game.awaiting.includes(game.side) ? every(`${path}/legal`, options) : [],
    ]);
    Object.assign(this, { game, legal });
    this.onChange(events.filter((event) => event.n <= game.last_event));
    this.#told = game.last_event;
    this.#shown = JSON.stringify(game);
  }

  async follow() {
    for await (const game of changes(this.path, this.options)) {
      if (JSON.stringify(game) !== this.#shown) await this.catchUp();
      if (game.result) return;
    }
  }
}
