// Who has a link to a tournament: its referees, and new links for its entrants.

import { nameField } from "../parts/choices.js";
import { ask, confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { removable } from "../ui/layout.js";
import { notify } from "../ui/notices.js";
import { showInvitations } from "./invitations.js";
import { entrantField } from "./people.js";

export function linkButtons(desk) {
  const linked = desk.entrants.filter((each) => each.kind !== "bot");
  const offer = (label, action) => button(label, () => action(desk, linked), "small");
  return [
    offer("Appoint a referee", appoint),
    desk.event.referees.length > 0 && offer("Dismiss a referee", dismiss),
    desk.event.referees.length > 0 && offer("New link for a referee", renewReferee),
    linked.length > 0 && offer("New link for one", renewOne),
    linked.length > 0 && offer("New links for entrants", renewAll),
  ];
}

function appoint(desk) {
  const submit = async (referee) =>
    showInvitations(desk.event, [await desk.post("/referees", referee)]);
  ask("Appoint a referee", "Appoint", submit, nameField({ required: true }));
}

function dismiss(desk) {
  const line = ({ id, name }) => {
    const act = async () => {
      await desk.delete(`/referees/${id}`);
      listing.close();
      notify(`${name} is no longer a referee.`);
    };
    return [name, button("Dismiss", act, "small", { "aria-label": `Dismiss ${name}` })];
  };
  const listing = dialog(
    "Dismiss a referee",
    h("p", "Their link stops working. Their rulings stand."),
    removable(desk.event.referees.map(line)),
  );
}

function renewReferee(desk) {
  const submit = async ({ id }) =>
    showInvitations(desk.event, [await desk.post(`/referees/${id}/link`)]);
  ask(
    "New link for a referee",
    "Make it",
    submit,
    h("p", "Their old link stops working, and the log says so."),
    entrantField("Referee", "id", desk.event.referees),
  );
}

function renewOne(desk, linked) {
  const submit = async ({ id }) =>
    showInvitations(desk.event, (await desk.post("/links", { entrants: [id] })).items);
  ask(
    "New link for one",
    "Make it",
    submit,
    h("p", "Their old link stops working, and the log says so."),
    entrantField("Entrant", "id", linked),
  );
}

async function renewAll(desk) {
  const words = "The old links stop working. Members, and those who have claimed theirs, get none.";
  if (!(await confirmed("Make new links?", words, "Make them"))) return;
  const { items } = await desk.post("/links", {});
  if (items.length) showInvitations(desk.event, items);
  else notify("No link was made: every entrant is a member, has claimed theirs or has left.");
}
