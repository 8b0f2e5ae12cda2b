// What this browser keeps: its key, its tokens and its draft.

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`riotact:${name}`));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  if (value == null) localStorage.removeItem(`riotact:${name}`);
  else localStorage.setItem(`riotact:${name}`, JSON.stringify(value));
}

export const apiKey = () => recall("key");

/**
 * What is held for a game, riot or tournament. Both its `tokens`, which are for this user to act
 * with, and its `invitations`, which are only for passing on, are secrets by role.
 */
export const heldFor = (id) => ({ tokens: {}, invitations: {}, ...recall("held")?.[id] });
export const heldIds = () => Object.keys(recall("held") ?? {});

export const hold = (id, things) =>
  keep("held", { ...recall("held"), [id]: { ...heldFor(id), ...things } });
export const holdToken = (id, role, token) =>
  hold(id, { tokens: { ...heldFor(id).tokens, [role]: token } });
export const forget = (id) => keep("held", { ...recall("held"), [id]: undefined });

/** The role of someone who sends nothing. */
export const PUBLIC = "public";

/** What to send: the token for a role, or else the best that is held, or else the key. */
export function secretFor(id, role) {
  const { tokens } = heldFor(id);
  if (Object.hasOwn(tokens, role)) return tokens[role];
  if (role === PUBLIC) return null;
  if (role === "organiser") return apiKey();
  const { spectator, ...seats } = tokens;
  return Object.values(seats)[0] ?? spectator ?? apiKey();
}
