// Passing messages at the foot of the window.

import { Problem } from "../api.js";
import { h } from "./dom.js";

const SECONDS = 9;
const notices = document.getElementById("notices");

export function notify(message) {
  const notice = h("p.notice", { onclick: () => notice.remove() }, message);
  notices.hidePopover();
  notices.showPopover(); // again, to be above any dialog
  notices.replaceChildren(notice);
  setTimeout(() => notice.remove(), SECONDS * 1000);
}

/** Tells of the refusals or warnings in an answer, if it has any, after a sentence of our own. */
export function notifyOf(findings, opening) {
  const sentences = [opening, ...findings.map((each) => each.message)].filter(Boolean);
  if (sentences.length) notify(sentences.join(" "));
}

export function report(error) {
  if (error.name === "AbortError") return;
  if (!(error instanceof Problem)) console.error(error);
  notify(error.message);
}
