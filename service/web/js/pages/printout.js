// A tournament's sheets for the printer, kept up to date until they are printed.

import { follow } from "../api.js";
import { pageOf } from "../room/links.js";
import { pairingsByName, poster, slips } from "../room/printouts.js";
import { Desk } from "../tournament/desk.js";
import { fill, h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { heading, linkButton } from "../ui/layout.js";

const SHEETS = new Map([
  ["pairings", ["Pairings by name", pairingsByName]],
  ["slips", ["Result slips", slips]],
  ["poster", ["QR code", poster]],
]);

export async function show({ id, query, signal, fail }) {
  const desk = new Desk(id, query.seat, signal);
  const page = h(".page.narrow.printout");
  const [title, make] = SHEETS.get(query.sheet) ?? SHEETS.get("pairings");

  function draw() {
    const round = desk.rounds.findLast((each) => each.pairings.length);
    const ready = round || make === poster;
    fill(
      page,
      heading(
        title,
        "For A4 or Letter.",
        button("Print", () => print(), "primary"),
        linkButton("Back", pageOf(desk)),
      ),
      h(".paper", ready ? make(desk, round) : h("p.empty", "No round has been paired.")),
    );
  }

  await follow(desk.path, desk.options, (event) => desk.read(event).then(draw), fail);
  return page;
}
