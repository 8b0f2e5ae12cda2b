// Links that hold a token: passing them on, and taking a seat from one.

import { here, rewriteAddress } from "../addresses.js";
import { get, Problem } from "../api.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, field, input, withButton } from "../ui/forms.js";
import { quiet, row } from "../ui/layout.js";
import { holdToken } from "../wallet.js";

export const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** `links` are pairs of whose each is and its address. */
export function showLinks(title, words, links, ...actions) {
  const reach = [
    "These work only on this computer. For others to reach it, start the server with ",
    h("code", "--host"),
    " and open its address on the network.",
  ];
  dialog(
    title,
    h("p", words),
    row(actions),
    links.map(linkField),
    LOOPBACK.includes(location.hostname) && quiet(reach),
  );
}

function linkField([label, hash]) {
  const box = input(null, { readonly: true, value: `${location.origin}/${hash}` });
  const copy = async (element) => {
    box.select();
    // A server on a club's network is not a secure context, and so has no clipboard API.
    await (navigator.clipboard?.writeText(box.value) ?? document.execCommand("copy"));
    element.textContent = "Copied";
  };
  return withButton(field(label, box), button("Copy", copy));
}

/** Keeps the token in a link, and takes it out of the address bar. Gives the role to play. */
export async function takeSeat(id, query) {
  if (!query.token) return query.seat;
  const { path } = here();
  rewriteAddress(path);
  const { token } = await get("/me", { as: query.token });
  if (token?.resource !== id) {
    throw new Problem({
      detail: "This link's token is not for this page. Ask for the link again.",
    });
  }
  holdToken(id, token.role, query.token);
  if (here().path === path) rewriteAddress(path, { seat: token.role });
  return token.role;
}
