// The way from a tournament's page to what the room is shown, and the room's way to that page.

import { address } from "../addresses.js";
import { LOOPBACK } from "../parts/links.js";
import { h } from "../ui/dom.js";
import { linkButton, quiet, row } from "../ui/layout.js";
import { clockButton, clockFace } from "./clock.js";

export const pageOf = (desk, part = "", query = {}) =>
  address(desk.path + part, { ...query, seat: desk.seat });

export function roomLinks(desk) {
  const { event, rounds } = desk;
  const link = (label, part, query) => linkButton(label, pageOf(desk, part, query), "small");
  const atTables = event.venue === "table";
  return row(
    event.system === "knockout" && rounds.length > 0 && link("Bracket", "/bracket"),
    (desk.official || (atTables && event.you.role === "public")) && link("Projector", "/projector"),
    desk.official && [
      rounds.length > 0 && link("Print pairings", "/print", { sheet: "pairings" }),
      rounds.length > 0 && atTables && link("Print slips", "/print", { sheet: "slips" }),
      link("QR code", "/print", { sheet: "poster" }),
      atTables && clockButton(desk),
    ],
    event.you.role !== "entrant" && clockFace(rounds.at(-1)),
  );
}

/** Null if there is no public page. */
export function qrCode({ event, path }) {
  if (!event.published) return null;
  return h(
    "figure.qr-code",
    h("img", { src: `/v1${path}/qr-code`, alt: "QR code of the public page" }),
    h("figcaption", `${location.origin}/#${path}`),
    LOOPBACK.includes(location.hostname) &&
      quiet(
        "Phones cannot reach this address. Open this page by the server's address on the network.",
      ),
  );
}
