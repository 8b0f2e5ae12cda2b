// A live game in a few words.

import { caption, dotted, when } from "../words.js";

const STAGES = { forces: "Choosing forces", setup: "Setting up" };

export const nameOf = (game) => game.name ?? game.scenario_name;

export function progress({ result, stage, turn, paused, awaiting, deadline }) {
  if (result) return result.text;
  const waiting = paused ? "paused" : `waiting for ${awaiting.map(caption).join(" and ")}`;
  return dotted(STAGES[stage] ?? `Turn ${turn}`, waiting, deadline && `due ${when(deadline)}`);
}
