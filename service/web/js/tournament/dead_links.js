// A link that has been replaced or revoked still opens a tournament that anyone may read.

import { get } from "../api.js";
import { notify } from "../ui/notices.js";
import { PUBLIC } from "../wallet.js";

/** Whether the page that failed with `error` can be shown to the public instead. It says so. */
export async function opensToThePublic(error, id, query) {
  if (error.status !== 401 || query.seat === PUBLIC) return false;
  const event = await get(`/tournaments/${id}`, { as: null }).catch(() => null);
  if (!event) return false;
  notify(
    "Your link or key no longer works, so this is what the public sees. " +
      "To take part, ask the organiser for a new link.",
  );
  return true;
}
