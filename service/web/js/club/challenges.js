// Challenges and open games, as a member is shown them.

import { goTo, refresh } from "../addresses.js";
import { every, Problem, post, send } from "../api.js";
import { DURATIONS } from "../parts/choices.js";
import { button } from "../ui/forms.js";
import { account, hold } from "../wallet.js";
import { counted, dotted } from "../words.js";

let listed = "";

const challenges = async (signal) => (account.details?.member ? every("/challenges", { signal }) : []);
const idsOf = (some) => some.map((each) => each.id).join();

/** Each as an entry of a list. */
export async function challengeEntries(signal) {
  const found = await challenges(signal);
  listed = idsOf(found);
  return found.map(entry);
}

/** Since they were listed. An open game is nobody's, so no feed tells of it. */
export const challengesHaveChanged = (signal) =>
  challenges(signal).then(
    (found) => idsOf(found) !== listed,
    () => false,
  );

function clockWords({ seconds }) {
  const known = DURATIONS.find(([value]) => value === `${seconds}`);
  return `${known?.[1] ?? counted(seconds, "second")} a turn`;
}

function entry({ id, name, scenario_name, challenger, opponent, clock, own_forces }) {
  const path = `/challenges/${id}`;
  const isOwn = challenger.id === account.details.id;
  const accept = async () => {
    const game = await post(`${path}/accept`).catch(stale);
    hold(game.id, { invitations: { spectator: game.spectator_token } });
    goTo(`/games/${game.id}`);
  };
  const withdraw = () => send("DELETE", path).then(refresh, stale);
  return {
    name: name ?? scenario_name,
    flag: !isOwn && (opponent.id ? "Challenge" : "Open game"),
    words: isOwn
      ? `You would play ${challenger.side_name}. Waiting for ${opponent.name ?? "any member"}.`
      : `${challenger.name} plays ${challenger.side_name}, and you would play ${opponent.side_name}.`,
    note: dotted(name && scenario_name, clock && clockWords(clock), own_forces && "own forces"),
    actions: [
      !isOwn && button("Accept", accept, "small.primary"),
      (isOwn || opponent.id) && button(isOwn ? "Withdraw" : "Decline", withdraw, "small"),
    ],
  };
}

function stale(error) {
  if (error.status !== 404) throw error;
  refresh();
  throw new Problem({ detail: "That game has just been taken or withdrawn." });
}
