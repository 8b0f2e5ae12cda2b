// Files that the user keeps, or opens.

import { send } from "../api.js";
import { h } from "../ui/dom.js";
import { slug } from "../words.js";

export const DOCUMENTS = ".json,.yaml,.yml";

/** Programs on Windows may write UTF-16 or Windows-1252. */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function save(content, name, suffix) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: `${slug(name) || "riotact"}.${suffix}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export async function download(path, options, name, suffix) {
  save(await (await send("GET", path, options)).blob(), name, suffix);
}
