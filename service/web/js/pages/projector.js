// A tournament for the wall: the round's clock, and its pairings or the standings, a screen at a time.
// It shows only what every entrant may see, though it is likely to be run with the organiser's key.

import { follow } from "../api.js";
import { clockFace, synchronise } from "../room/clock.js";
import { pageOf, qrCode } from "../room/links.js";
import { announced, byName, named, seatsByName } from "../room/seating.js";
import { Desk } from "../tournament/desk.js";
import { fill, h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { linkButton, row } from "../ui/layout.js";
import { counted, dotted } from "../words.js";

const SECONDS_A_SCREEN = 12;

export async function show({ id, query, signal, fail }) {
  const desk = new Desk(id, query.seat, signal);
  const [top, aside, list, counter] = [h("header"), h("aside"), h("ol.wall"), h("span")];
  let screen = 0;
  let standingsWanted = false;

  /** The lines flow into columns, and those that do not fit lie off to the right. */
  function turn(by = 0) {
    const screens = Math.max(1, Math.ceil(list.scrollWidth / list.clientWidth - 0.05) || 1);
    screen = (screen + by) % screens;
    list.scrollLeft = screen * list.clientWidth;
    counter.textContent = screens > 1 ? `Screen ${screen + 1} of ${screens}` : "";
  }

  function draw() {
    const round = announced(desk).at(-1);
    const [title, lines] = contents(desk, round, standingsWanted);
    const flip = () => {
      standingsWanted = !standingsWanted;
      screen = 0;
      draw();
    };
    fill(top, h("div", h("h1", named(desk.event.name)), h("p", title)), clockFace(round));
    fill(list, lines);
    fill(
      aside,
      qrCode(desk),
      counter,
      row(
        round?.finished_at === null &&
          button(standingsWanted ? "Pairings" : "Standings", flip, "small"),
        linkButton("Back", pageOf(desk), "small"),
      ),
    );
    turn();
  }

  async function update(event) {
    if (event.round !== desk.event?.round) [screen, standingsWanted] = [0, false];
    await desk.read(event);
    await synchronise(desk);
    draw();
  }

  await follow(desk.path, desk.options, update, fail);
  const timer = setInterval(() => turn(1), SECONDS_A_SCREEN * 1000);
  const sizes = new ResizeObserver(() => turn());
  sizes.observe(list);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    sizes.disconnect();
  });
  return h(".projector", top, list, aside);
}

const line = (figure, name, ...more) =>
  h("li", h("b.figure", figure), h("span", h("b", named(name)), h("small", more)));

function contents({ event, entrants, standings }, round, standingsWanted) {
  if (!round) {
    const field = entrants.filter((each) => !each.withdrawn).sort(byName);
    const here = field.filter((each) => each.checked_in).length;
    const entrant = (each) => line(each.checked_in && "✓", each.name);
    const title = dotted(counted(field.length, "entrant"), here && `${here} checked in`);
    return [title, field.map(entrant)];
  }
  if (standingsWanted || round.status === "finished") {
    const placed = (each) => line(each.rank, each.name, counted(each.points, "point"));
    return [standings.final ? "Final standings" : "Standings", standings.items.map(placed)];
  }
  const seat = ({ name, table, opponent, side, note }) =>
    note ? line("–", name, note) : line(table, name, `${side} v `, named(opponent));
  const games = round.pairings.flatMap((each) => each.games).filter((game) => !game.result);
  const state =
    round.status === "playing"
      ? `${counted(games.length, "game")} to finish`
      : "waiting for forces";
  return [
    dotted(`Round ${round.round} tables`, round.scenario.name, event.paused ? "paused" : state),
    seatsByName(round).map(seat),
  ];
}
