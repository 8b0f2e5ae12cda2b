// One viewer's connection to a live game. It keeps the game, its events and its legal orders in step.

import { changes, every, get, post, Problem, put } from "../api.js";
import { takeSeat } from "../parts/account.js";
import { apiKey, eventSecret, tokensFor } from "../wallet.js";

/** The token for the seat that the address asks for; or else any that is held, or the key. */
export async function secretFor(id, query) {
  if (query.event) return eventSecret(query.event, query.seat);
  const role = await takeSeat(id, query);
  const { spectator, ...seats } = tokensFor(id);
  const secret = tokensFor(id)[role] ?? Object.values(seats)[0] ?? spectator ?? apiKey();
  if (!secret)
    throw new Problem({
      status: 401,
      detail: "To open a game you need a link to it, or the key that started it.",
    });
  return secret;
}

export class Seat {
  game = null;
  legal = [];
  #told = 0;
  #queue = Promise.resolve();
  #shown = "";

  /** `onChange` is given the events that are new. */
  constructor(id, secret, signal, onChange) {
    Object.assign(this, { id, onChange, path: `/games/${id}`, options: { as: secret, signal } });
  }

  get awaited() {
    return this.game.awaiting.includes(this.game.side) && !this.game.paused;
  }

  get(route, query) {
    return get(this.path + route, { ...this.options, query });
  }

  ask(route, body) {
    return post(this.path + route, body, this.options);
  }

  async act(route, body, method = post) {
    const answer = await method(this.path + route, body, this.options);
    await this.catchUp();
    return answer;
  }

  set(route, body) {
    return this.act(route, body, put);
  }

  /** One at a time, and each reads afresh, so that an old answer never overtakes a new one. */
  catchUp() {
    const step = async () => {
      const game = await this.get("");
      if (JSON.stringify(game) === this.#shown) return;
      const [events, legal] = await Promise.all([
        game.last_event > this.#told
          ? every(`${this.path}/events`, { ...this.options, query: { after: this.#told } })
          : [],
        game.side && !game.result ? every(`${this.path}/legal`, this.options) : [],
      ]);
      const news = events.filter((event) => event.n <= game.last_event);
      Object.assign(this, { game, legal });
      await this.onChange(news);
      this.#told = game.last_event;
      this.#shown = JSON.stringify(game);
    };
    return (this.#queue = this.#queue.then(step, step));
  }

  async follow() {
    for await (const game of changes(this.path, this.options)) {
      if (JSON.stringify(game) !== this.#shown) await this.catchUp();
      if (game.result) return;
    }
  }
}
