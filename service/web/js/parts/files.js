// Files that the user keeps, or opens.

import { runJob, send } from "../api.js";
import { button, h } from "../dom.js";
import { slug } from "../words.js";
import { signedIn } from "./account.js";

const FORMATS = {
  vassal: ["VASSAL module", "vmod"],
  zuntzu: ["ZunTzu game box", "ztb"],
  pdf: ["Print and play", "pdf"],
  png: ["Map as PNG", "png"],
  svg: ["Map as SVG", "svg"],
};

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

/** `subject` gives the `name` of the file and the `scenarios` in it, when the button is pressed. */
export function exportButton(to, subject, label = FORMATS[to][0]) {
  return button(label, async (element) => {
    if (!(await signedIn())) return;
    const { name, scenarios } = subject();
    const onProgress = (job) =>
      (element.textContent = job.status === "queued" ? "Queued…" : "Making it…");
    element.style.minWidth = `${element.offsetWidth}px`;
    try {
      await download(
        await runJob("/exports", { to, scenarios }, onProgress),
        {},
        name,
        FORMATS[to][1],
      );
    } finally {
      element.textContent = label;
    }
  });
}

export const exportButtons = (subject) =>
  Object.keys(FORMATS).map((to) => exportButton(to, subject));
