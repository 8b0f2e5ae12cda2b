// A round's clock: its face, and the dialog in which an official sets it.

import { send } from "../api.js";
import { ask } from "../ui/dialogs.js";
import { h, reclass } from "../ui/dom.js";
import { button, field, number } from "../ui/forms.js";
import { quiet } from "../ui/layout.js";
import { clock } from "../words.js";

const TICK = 250;
const LAST_SECONDS = 300;
const USUAL_MINUTES = 90;
const ROUGHLY = 2000; // a Date header is only good to the second

let serverAhead = null; // in milliseconds, once it is known

/** A projector's own clock may be minutes out, and the room must see the same time as the phones. */
async function measureOffset(desk) {
  const { headers } = await send("GET", desk.path, desk.options);
  const offset = new Date(headers.get("Date") ?? Date.now()) - Date.now();
  return Math.abs(offset) > ROUGHLY ? offset + 500 : 0;
}

export async function synchronise(desk) {
  if (!desk.rounds.at(-1)?.clock) return;
  serverAhead ??= await measureOffset(desk).catch(() => null);
}

function digits(seconds) {
  if (seconds < 3600) return clock(seconds);
  return `${Math.floor(seconds / 3600)}:${clock(seconds % 3600).padStart(5, "0")}`;
}

/** It ticks for as long as it is on the page. */
export function clockFace(round) {
  if (round?.status !== "playing" || !round.clock) return null;
  const { ends_at: end, seconds_left: held } = round.clock;
  const face = h("span.round-clock", { role: "timer" });
  const tick = () => {
    const left = held ?? Math.ceil((new Date(end) - Date.now() - (serverAhead ?? 0)) / 1000);
    const words = left > 0 ? digits(left) : "Time is up";
    face.textContent = end ? words : `${words} · paused`;
    reclass(face, { late: left <= LAST_SECONDS });
  };
  const timer = setInterval(() => (face.isConnected ? tick() : clearInterval(timer)), TICK);
  tick();
  return face;
}

export function clockButton(desk) {
  const round = desk.rounds.at(-1);
  if (round?.status !== "playing") return null;
  const minutes = desk.rounds.findLast((each) => each.clock)?.clock.minutes ?? USUAL_MINUTES;
  const label = round.clock ? "Change the clock" : "Start the clock";
  const words = round.clock
    ? "The time used so far still counts. 0 removes the clock."
    : "It starts now, and stops while the event is paused. Nothing happens when it runs out.";
  const submit = (values) => desk.post(`/rounds/${round.round}/clock`, values);
  const length = number("minutes", { value: minutes, min: 0, max: 1440, required: true });
  const open = () =>
    ask(label, "Set it", submit, field(`Minutes for round ${round.round}`, length), quiet(words));
  return button(label, open, "small");
}
