// A page's address is a fragment, so that no server, log or referrer ever sees a token in it.

/** Values that are null are left out, and a list repeats its name. */
export function withQuery(path, query = {}) {
  const given = Object.entries(query)
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value != null);
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

export const address = (path, query) => `#${withQuery(path, query)}`;

export function here() {
  const [path, search] = location.hash.slice(1).split("?");
  return { path, query: Object.fromEntries(new URLSearchParams(search)) };
}

export function goTo(path, query) {
  location.hash = address(path, query);
}

/** Changes the address, leaving the page as it is and no trace in the history. */
export const rewriteAddress = (path, query) => history.replaceState(null, "", address(path, query));

/** Makes the page again. */
export const refresh = () => dispatchEvent(new Event("hashchange"));
