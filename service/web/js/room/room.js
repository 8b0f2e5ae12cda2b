// The frame of a tournament's page, with what it has for people who are in one room.

import { fill, h } from "../ui/dom.js";
import { checkInSheet } from "./check_in.js";
import { synchronise } from "./clock.js";
import { missingForces, readForces } from "./forces.js";
import { roomLinks } from "./links.js";
import { ownTable } from "./own_table.js";
import { Search } from "./search.js";

export class Room {
  #above = h(".parts");
  #below = h(".parts");
  #search = new Search(this.#below);
  // The search box stays in place while the rest is drawn again, so a result never interrupts typing.
  page = h(".page", this.#above, this.#search.element, this.#below);

  constructor(desk) {
    this.desk = desk;
  }

  async read(event) {
    await this.desk.read(event);
    await Promise.all([readForces(this.desk), synchronise(this.desk)]);
  }

  ownTable() {
    return ownTable(this.desk);
  }

  /** `lists` are what the search looks through. */
  draw(top, lists) {
    const { desk } = this;
    lists.classList.toggle("under-way", desk.event.status === "running");
    fill(this.#above, top, roomLinks(desk));
    fill(this.#below, checkInSheet(desk), missingForces(desk), lists);
    this.#search.update(desk);
  }
}
