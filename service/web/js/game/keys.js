// Playing by keyboard. The board itself takes the arrows and Enter.

import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { table } from "../ui/layout.js";
import { report } from "../ui/notices.js";

const KEYS = [
  ["N", "The next unit"],
  ["P", "The unit before"],
  ["Arrows", "Move over the map"],
  ["Enter", "Choose a square; again, to confirm an attack"],
  ["Tab", "On to the unit's other orders"],
  ["Esc", "Let the unit go"],
  ["U", "Undo"],
  ["Shift E", "End the turn"],
];

function showKeys() {
  dialog(
    "Keys",
    table(
      ["Key", "Does"],
      KEYS.map(([key, does]) => [h("kbd", key), does]),
    ),
  );
}

export function listenToKeys(command, signal) {
  const { seat, board } = command;
  const step = (by) => {
    command.next(by);
    board.focus();
  };
  const actions = {
    n: () => step(1),
    p: () => step(-1),
    escape: () => command.choose(null),
    u: () => seat.game.undoable && seat.undo(),
    e: ({ shiftKey }) => shiftKey && seat.endTurn && command.give(seat.endTurn),
    "?": showKeys,
  };
  const onKey = async (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.target.closest("dialog, input, select")) return;
    await actions[event.key.toLowerCase()]?.(event);
  };
  addEventListener("keydown", (event) => onKey(event).catch(report), { signal });
}
