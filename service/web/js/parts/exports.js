// Buttons that have the server make a file of some scenarios.

import { FORMATS } from "../../formats.js"; // made by the server
import { runJob } from "../api.js";
import { button } from "../ui/forms.js";
import { signedIn } from "./account.js";
import { download } from "./files.js";

/** `name` is the file's. */
export function exportButton(to, name, scenarios, label = FORMATS[to][0]) {
  return button(label, async (element) => {
    if (!(await signedIn())) return;
    const onProgress = (job) => {
      element.textContent = job.status === "queued" ? "Queued…" : "Making it…";
    };
    element.style.minWidth = `${element.offsetWidth}px`;
    try {
      const job = await runJob("/exports", { to, scenarios }, onProgress);
      await download(`${job}/result`, {}, name, FORMATS[to][1]);
    } finally {
      element.textContent = label;
      element.style.minWidth = "";
    }
  });
}

export const exportButtons = (name, scenario) =>
  Object.keys(FORMATS).map((to) => exportButton(to, name, [scenario]));
