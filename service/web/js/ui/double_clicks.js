// A double click on a button is one click. By its second, the page may have been drawn again or a
// dialog may have opened or closed, so that is dropped wherever it lands.

const TAP_MILLISECONDS = 500;
const TAP_PIXELS = 24;

/** The attribute of a button that is meant to be pressed in a run, and so stores nothing. */
export const REPEATS = { "data-repeats": true };

const guarded = (target) => target.closest?.("button:not([data-repeats])");

export function dropSecondClicks() {
  let first = null; // the latest click, if it was on a guarded button
  let touching = false;

  // Not every phone counts its taps.
  const isSecondTap = ({ timeStamp, clientX, clientY }) =>
    timeStamp - first.timeStamp < TAP_MILLISECONDS &&
    Math.hypot(clientX - first.clientX, clientY - first.clientY) < TAP_PIXELS;
  const isSecond = (event) => first && (event.detail > 1 || (touching && isSecondTap(event)));
  const drop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const on = (type, listener) => addEventListener(type, listener, { capture: true });

  on("pointerdown", (event) => {
    touching = event.pointerType === "touch";
  });
  on("mousedown", (event) => isSecond(event) && drop(event)); // or a list under it would open
  on("click", (event) => {
    if (isSecond(event)) drop(event);
    else first = event.detail && guarded(event.target) ? event : null;
  });
  on("keydown", (event) => {
    first = null;
    if (event.repeat && event.key === "Enter" && guarded(event.target)) drop(event);
  });
}
