// The dialog in which an official sets a deadline.

import { ask } from "../ui/dialogs.js";
import { field, input, select } from "../ui/forms.js";
import { DURATIONS } from "./choices.js";

/** `present` is the deadline's date. A paused clock has none, and takes a time left instead. */
export function askDeadline(present, send, ...moreFields) {
  const submit = ({ at, ...rest }) => send(at ? { at: new Date(at).toISOString(), ...rest } : rest);
  const when = present
    ? field(
        "It ends, in your time",
        input("at", { type: "datetime-local", required: true, value: localTime(present) }),
      )
    : field("Time left once it is resumed", select("seconds", DURATIONS, "600"));
  ask("Set the deadline", "Set it", submit, when, ...moreFields);
}

function localTime(iso) {
  const date = new Date(iso);
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
