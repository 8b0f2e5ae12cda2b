// The router. Addresses are fragments, so that no server, log or referrer ever sees a token in one.

import { button, fill, h, row } from "./dom.js";
import { offerSignIn, redeem, showAccount } from "./parts/account.js";

// The section, the address, and the module whose `show` makes the page.
const ROUTES = [
  ["#/", /^\/?$/, "library"],
  ["#/", /^\/scenarios\/([\w.@%-]+)$/, "scenario"],
  ["#/games", /^\/games$/, "games"],
  ["#/games", /^\/games\/(\w+)$/, "game"],
  ["#/games", /^\/games\/(\w+)\/replay$/, "replay"],
  ["#/games", /^\/replay$/, "replay"],
  ["#/workshop", /^\/workshop$/, "workshop"],
  ["#/riots", /^\/riots$/, "riots"],
  ["#/riots", /^\/riots\/(\w+)$/, "riot"],
  ["#/tournaments", /^\/tournaments$/, "tournaments"],
  ["#/tournaments", /^\/tournaments\/(\w+)$/, "tournament"],
  ["#/tournaments", /^\/tournaments\/(\w+)\/replay$/, "replay"],
];

const main = document.querySelector("main");
let visit;

async function navigate() {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  for (const open of document.querySelectorAll("dialog")) open.close();
  const [path, search] = location.hash.slice(1).split("?");
  const query = Object.fromEntries(new URLSearchParams(search));
  if (path === "/sign-in") return redeem(query.code);
  const [home, pattern, name] = ROUTES.find(([, each]) => each.test(path)) ?? [];
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.ariaCurrent = link.getAttribute("href") === home ? "page" : null;
  }
  const fail = (error) => signal.aborted || fill(main, failure(error));
  fill(main, h("p.page.loading", "Setting out the pieces…"));
  try {
    if (!name) return fail({ name: "Problem", message: "There is no page at this address." });
    const { show } = await import(`./pages/${name}.js`);
    const page = await show({ id: pattern.exec(path)[1], query, signal, fail });
    if (signal.aborted) return;
    fill(main, page);
    document.title = `${main.querySelector("h1").textContent} · riotact`;
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  } catch (error) {
    fail(error);
  }
}

function failure(error) {
  if (error.name !== "Problem") console.error(error);
  return h(
    ".page.narrow",
    h("h1", "That cannot be shown"),
    h("p.lead", error.message),
    row(
      h("a.button", { href: "#/" }, "See the scenarios"),
      error.status === 401 && button("Sign in", offerSignIn, "primary"),
      button("Try again", navigate),
    ),
  );
}

addEventListener("hashchange", navigate);
await showAccount();
navigate();
