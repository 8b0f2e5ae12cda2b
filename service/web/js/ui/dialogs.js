// Dialogs, and the usual things that they ask.

import { h } from "./dom.js";
import { button, form } from "./forms.js";
import { row } from "./layout.js";

export function dialog(title, ...children) {
  const element = h(
    "dialog",
    { "aria-label": title, onclose: () => element.remove() },
    h("h2", title),
    children,
    button("×", () => element.close(), "close", { "aria-label": "Close" }),
  );
  document.body.append(element);
  element.showModal();
  element.scrollTop = 0; // the first thing that takes the focus may be far down
  return element;
}

export function closeDialogs() {
  for (const open of document.querySelectorAll("dialog")) open.close();
}

/** A form in a dialog, which stays open until `submit` has done without a problem. */
export function ask(title, label, submit, ...children) {
  const submitAndClose = async (values) => {
    await submit(values);
    asking.close();
  };
  const asking = dialog(title, form(submitAndClose, children, h("button.primary", label)));
  return asking;
}

/** For what cannot be undone. */
export function confirmed(title, words, label) {
  const asking = dialog(
    title,
    h("p", words),
    row(
      button("Cancel", () => asking.close()),
      button(label, () => asking.close("yes"), "danger"),
    ),
  );
  return new Promise((resolve) => {
    asking.addEventListener("close", () => resolve(asking.returnValue === "yes"));
  });
}

/** A button in a dialog, which closes it and then acts. */
export const closing = (label, action) =>
  button(label, () => {
    closeDialogs();
    return action();
  });
