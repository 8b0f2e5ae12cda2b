// Entrants' and referees' links. The server shows a link once, so this is the time to keep them.

import { save } from "../parts/files.js";
import { showLinks } from "../parts/links.js";
import { button } from "../ui/forms.js";

export function showInvitations(event, invitations) {
  const people = invitations.filter((each) => each.link);
  if (!people.length) return;
  const links = people.map(({ name, link }) => [name, new URL(link).hash]);
  const keepThem = () => save(mailMerge(people), `${event.name} links`, "csv");
  showLinks(
    "Their links",
    "Send each person their own. The links are not shown again.",
    links,
    people.length > 1 && button("Download for a mail merge", keepThem),
  );
}

function mailMerge(people) {
  // An apostrophe stops a spreadsheet from running a name.
  const cell = (text) => `"${(text ?? "").replace(/^[=+@-]/, "'$&").replaceAll('"', '""')}"`;
  const rows = [
    ["name", "email", "link"],
    ...people.map(({ name, email, link }) => [name, email, link]),
  ];
  return `\ufeff${rows.map((cells) => `${cells.map(cell).join()}\r\n`).join("")}`;
}
