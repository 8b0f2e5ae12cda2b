// A tournament as one caller has it: its parts, and the calls that they may make on it.

import { every, get, patch, post } from "../api.js";
import { secretFor } from "../wallet.js";
import { caption, counted, dotted } from "../words.js";

export const billing = (event) => {
  const stage = { open: "taking entries", running: `round ${event.round} of ${event.rounds}` };
  return dotted(
    caption(event.system),
    counted(event.entrants, "entrant"),
    stage[event.status] ?? event.status,
  );
};

export class Desk {
  unfolded = false; // whether an official's lesser controls are on show

  /** `seat` is the role in the page's address, which the addresses of its games keep. */
  constructor(id, seat, signal) {
    this.seat = seat;
    this.path = `/tournaments/${id}`;
    this.options = { as: secretFor(id, seat), signal };
  }

  /** Reads the parts that go with a new version of the tournament. */
  async read(event) {
    const [rounds, entrants, standings] = await Promise.all([
      this.every("/rounds"),
      this.every("/entrants"),
      this.get("/standings"),
    ]);
    Object.assign(this, { event, rounds, entrants, standings });
  }

  get organiser() {
    return this.event.you.role === "organiser";
  }

  get official() {
    return this.organiser || this.event.you.role === "referee";
  }

  get(route) {
    return get(this.path + route, this.options);
  }

  every(route) {
    return every(this.path + route, this.options);
  }

  post(route, body) {
    return post(this.path + route, body, this.options);
  }

  patch(route, body) {
    return patch(this.path + route, body, this.options);
  }
}
