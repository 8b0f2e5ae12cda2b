// A game or a record, order by order.

import { get, post } from "../api.js";
import { button, filePicker, fill, h, heading, input, row } from "../dom.js";
import { showBriefing } from "../game/menu.js";
import { secretFor } from "../game/seat.js";
import { signedIn } from "../parts/account.js";
import { Board } from "../parts/board.js";
import { sideCards, turnTrack } from "../parts/briefing.js";
import { Kit } from "../parts/kit.js";
import { Log } from "../parts/log.js";
import { eventSecret } from "../wallet.js";

const FRAME_MILLISECONDS = 700;

export async function show({ id, query, signal }) {
  if (query.game) {
    const path = `/tournaments/${id}/games/${encodeURIComponent(query.game)}/replay`;
    return player(await get(path, { as: eventSecret(id, query.seat), signal }), signal);
  }
  if (id)
    return player(
      await get(`/games/${id}/replay`, { as: await secretFor(id, query), signal }),
      signal,
    );
  const open = async (file) =>
    (await signedIn()) &&
    page.replaceWith(player(await post("/replays", file, { signal }), signal));
  const page = h(
    ".page.narrow",
    heading(
      "Replay a record",
      "A record is the file that a finished game gives you, in JSON or YAML. It is not stored.",
    ),
    row(filePicker("Choose a record…", ".json,.yaml,.yml", open)),
  );
  return page;
}

/** Frames hold only the units that changed. */
function positions(frames) {
  const units = new Map();
  return frames.map(({ state, unseen }) => {
    for (const id of unseen) units.delete(id);
    for (const unit of state.units) units.set(unit.id, unit);
    return { ...state, units: [...units.values()] };
  });
}

function player({ name, frames, kit: parts }, signal) {
  const kit = new Kit(parts, signal);
  const states = positions(frames);
  const [board, log, standing] = [new Board(kit), Log.forGame(kit), h(".standing")];
  const last = frames.length - 1;
  const slide = (label, min, max, frameOf) =>
    input(null, {
      type: "range",
      min,
      max,
      "aria-label": label,
      oninput: ({ target }) => (stop(), go(frameOf(Number(target.value)))),
    });
  const turns = slide("Turn", states[0].turn, states[last].turn, (turn) =>
    states.findIndex((state) => state.turn >= turn),
  );
  const orders = slide("Order", 0, last, (frame) => frame);
  const place = h("h2");
  const play = button("Play", () => (timer ? stop() : start()), "primary");
  let now = 0;
  let timer = null;

  function go(frame) {
    const onward = frame === now + 1 && frame <= last;
    now = Math.max(0, Math.min(frame, last));
    const state = states[now];
    [turns.value, orders.value] = [state.turn, now];
    place.textContent = now ? `Order ${now} of ${last}` : "The set-up";
    fill(standing, turnTrack(kit, state), sideCards(kit, state));
    board.show(state);
    board.trace(frames[now].events);
    const scene = frames[now].events.find((event) => event.to ?? event.square);
    if (scene) board.reveal(scene.to ?? scene.square);
    if (!onward) {
      log.clear();
      log.add(
        frames
          .slice(0, now)
          .flatMap((each) => each.events)
          .filter((event) => event.turn >= state.turn - 1),
      );
    }
    log.add(frames[now].events);
    if (now === last) stop();
  }

  function start() {
    if (now === last) go(0);
    timer = setInterval(() => go(now + 1), FRAME_MILLISECONDS);
    play.textContent = "Pause";
  }

  function stop() {
    timer = clearInterval(timer);
    play.textContent = "Play";
  }

  const step = (label, to) => button(label, () => (stop(), go(to())));
  signal.addEventListener("abort", stop);
  go(0);
  return h(
    ".table",
    h(
      "header.table-head",
      h("h1", name),
      standing,
      row(button("Briefing", () => showBriefing(kit, states[now]), "small")),
    ),
    board.element,
    h(
      "aside.desk",
      h(".status", place),
      h(
        ".row.actions",
        play,
        step("Back", () => now - 1),
        step("Next", () => now + 1),
        step("End", () => last),
      ),
      h(".command.sliders", h("span", "Turn"), turns, h("span", "Order"), orders),
      log.element,
    ),
  );
}
