// Signing in, with the link that the server prints or with a key; and taking a seat from a link.

import { get, post, Problem } from "../api.js";
import { button, dialog, field, form, h, input, notify, row } from "../dom.js";
import { apiKey, keep, keepTokens, recall } from "../wallet.js";

const account = document.getElementById("account");

export const refresh = () => dispatchEvent(new Event("hashchange"));

/** Forgets a key that the server no longer knows. */
export async function showAccount() {
  if (apiKey()) await get("/me").catch((error) => error.status === 401 && keep("key", null));
  account.textContent = apiKey() ? "Signed in" : "Sign in";
  account.onclick = () => (apiKey() ? offerSignOut() : offerSignIn());
}

export async function redeem(code = "") {
  history.replaceState(null, "", "#/");
  let trouble;
  // A new key would lose this browser the games of its old one.
  if (!apiKey()) {
    await post("/sign-in", { code }).then(
      ({ secret }) => keep("key", secret),
      (error) => (trouble = error.message),
    );
  }
  await showAccount();
  refresh();
  if (trouble && (await ask(trouble))) refresh();
}

/** Whether there is a key, after asking for one if need be. */
export const signedIn = async () => Boolean(apiKey()) || ask();

export const offerSignIn = async () => (await ask()) && refresh();

function ask(trouble) {
  const submit = async ({ pasted }) => {
    const code = /code=([\w-]+)/.exec(pasted)?.[1];
    const secret = code ? (await post("/sign-in", { code })).secret : pasted.trim();
    if (!/^[ -~]+$/.test(secret) || !(await get("/me", { as: secret })).key) {
      throw new Problem({
        detail: "That is not a key. To take a seat in a game, open the seat's link.",
      });
    }
    keep("key", secret);
    await showAccount();
    asking.close();
  };
  const asking = dialog(
    "Sign in",
    trouble && h("p.trouble", trouble),
    h(
      "p",
      "Open the ",
      h("b", "Play"),
      " link that the server printed as it started. It works once.",
    ),
    h(
      "p",
      "Or paste a key. If the server is yours, there is one in ",
      h("code", "riotact-data/admin.key"),
      ". If not, ask whoever runs it.",
    ),
    form(
      submit,
      field("Key or sign-in link", input("pasted", { type: "password", required: true })),
      h("button.primary", "Sign in"),
    ),
  );
  return new Promise((resolve) =>
    asking.addEventListener("close", () => resolve(Boolean(apiKey()))),
  );
}

function offerSignOut() {
  const copy = input(null, { readonly: true, type: "password", value: apiKey() });
  const signOut = async () => {
    keep("key", null);
    keep("tokens", null);
    await showAccount();
    refresh();
    notify("This browser has forgotten its key and its seats.");
  };
  dialog(
    "Signed in",
    h(
      "p",
      "Your games and scenarios belong to this key. Paste it into another browser to reach them there.",
    ),
    h(
      ".copyable",
      field("Your key", copy),
      button("Show", () => ((copy.type = "text"), copy.select())),
    ),
    h(
      "p",
      `Signing out forgets the key${recall("tokens") ? " and your seats" : ""}, so copy what you need first.`,
    ),
    row(button("Sign out", signOut)),
  );
}

/** Keeps the token in a link, and takes it out of the address bar. Gives the role to play. */
export async function takeSeat(id, query) {
  if (!query.token) return query.seat;
  const path = location.hash.split("?")[0];
  history.replaceState(null, "", path);
  const { token } = await get("/me", { as: query.token });
  if (!token) throw new Problem({ detail: "This link does not hold a seat's token." });
  keepTokens(id, { [token.role]: query.token });
  history.replaceState(null, "", `${path}?${new URLSearchParams({ seat: token.role })}`);
  return token.role;
}
