// What this browser keeps: its key, its tokens and its drafts.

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

/** The secrets held for a game, riot or tournament, by role. */
export const tokensFor = (id) => recall("tokens")?.[id] ?? {};
export const tokenHolders = () => Object.keys(recall("tokens") ?? {});

/** What to send to a tournament or a riot: the token for a role, or else any, or else the key. */
export const eventSecret = (id, role) =>
  role === "organiser"
    ? apiKey()
    : (tokensFor(id)[role] ?? Object.values(tokensFor(id))[0] ?? apiKey());

export function keepTokens(id, tokens) {
  keep("tokens", {
    ...recall("tokens"),
    [id]: tokens ? { ...tokensFor(id), ...tokens } : undefined,
  });
}
