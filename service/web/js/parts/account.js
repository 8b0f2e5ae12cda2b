// Signing in, with the link that the server prints or with a key.

import { refresh, rewriteAddress } from "../addresses.js";
import { get, post, Problem } from "../api.js";
import { ask, closing, confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, field, input, withButton } from "../ui/forms.js";
import { quiet, row } from "../ui/layout.js";
import { notify } from "../ui/notices.js";
import { apiKey, keep } from "../wallet.js";

const account = document.getElementById("account");

/** Forgets a key that the server no longer knows. */
export async function showAccount() {
  if (apiKey()) await get("/me").catch((error) => error.status === 401 && keep("key", null));
  account.textContent = apiKey() ? "Signed in" : "Sign in";
  account.onclick = () => (apiKey() ? offerSignOut() : offerSignIn());
}

const keyFor = async (code) => (await post("/sign-in", { code }, { as: null })).secret;

export async function redeem(code = "") {
  rewriteAddress("/");
  await showAccount();
  let trouble;
  try {
    // A new key would lose this browser the games of its old one.
    keep("key", apiKey() ?? (await keyFor(code)));
  } catch (error) {
    trouble = error.message;
  }
  await showAccount();
  refresh();
  if (trouble && (await askForKey(trouble))) refresh();
}

/** Whether there is a key, after asking for one if need be. */
export const signedIn = async () => Boolean(apiKey()) || askForKey();

export const offerSignIn = async () => (await askForKey()) && refresh();

async function signIn({ pasted }) {
  const code = /code=([\w-]+)/.exec(pasted)?.[1];
  const secret = code ? await keyFor(code) : (pasted ?? "");
  const fitsAHeader = /^[ -~]+$/.test(secret);
  if (!fitsAHeader || !(await get("/me", { as: secret })).key) {
    throw new Problem({ detail: "That is not a key. To take a seat in a game, open its link." });
  }
  keep("key", secret);
  await showAccount();
}

function askForKey(trouble) {
  const asking = ask(
    "Sign in",
    "Sign in",
    signIn,
    trouble && h("p.trouble", trouble),
    h(
      "p",
      "Open the ",
      h("b", "Play"),
      " link that the server printed as it started, or paste it.",
    ),
    field("Key or sign-in link", input("pasted", { type: "password", required: true })),
    quiet(
      "A key will do as well. If the server is yours, there is one in ",
      h("code", "riotact-data/admin.key"),
      ". If not, ask whoever runs it.",
    ),
  );
  return new Promise((resolve) =>
    asking.addEventListener("close", () => resolve(Boolean(apiKey()))),
  );
}

async function signOut() {
  keep("key", null);
  keep("held", null);
  await showAccount();
  refresh();
  notify("This browser has forgotten its key and its seats.");
}

async function rotate() {
  const words =
    "The present key will stop working for everyone who has it, your other browsers too. " +
    "This browser will get the new one. Your games, and their players' links, carry on.";
  if (!(await confirmed("Replace your key?", words, "Replace"))) return;
  keep("key", (await post("/me/rotate")).secret);
  refresh();
  offerSignOut("Your key has been replaced. Only this browser has the new one, so copy it.");
}

function offerSignOut(news) {
  const key = input(null, { readonly: true, type: "password", value: apiKey() });
  const reveal = () => {
    key.type = "text";
    key.select();
  };
  dialog(
    "Signed in",
    news && h("p", h("b", news)),
    h(
      "p",
      "Your games and scenarios belong to this key. Paste it into another browser to reach them.",
    ),
    withButton(field("Your key", key), button("Show", reveal)),
    quiet("Signing out forgets the key and your seats, so copy what you need first."),
    row(button("Sign out", signOut), closing("Replace a leaked key", rotate)),
  );
}
