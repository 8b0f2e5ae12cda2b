// The workshop: a scenario's text beside its map, its faults, its forces and its balance.

import { get, post, put, send } from "../api.js";
import {
  button,
  debounced,
  dialog,
  filePicker,
  fill,
  h,
  heading,
  notify,
  row,
  section,
} from "../dom.js";
import { signedIn } from "../parts/account.js";
import { Board } from "../parts/board.js";
import { exportButtons, save, textOf } from "../parts/files.js";
import { forceBuilder, pointsBar } from "../parts/force.js";
import { Kit } from "../parts/kit.js";
import { playButtons } from "../parts/new_game.js";
import { keep, recall } from "../wallet.js";
import { counted, isOwn } from "../words.js";
import { Editor } from "../workshop/editor.js";
import { Simulator } from "../workshop/simulation.js";
import { asYaml } from "../workshop/yaml.js";

const starter = async () => (await send("GET", "/starters/scenario")).text();

export async function show({ query, signal }) {
  let stored = recall("draft")?.stored; // the id of the user's own scenario that this is
  let kit = null;
  const recheck = debounced(check, signal);
  const editor = new Editor(recall("draft")?.text ?? (await starter()), recheck);
  const simulator = new Simulator(signal);
  const [verdict, map, forces, uses] = [
    h(".verdict", { role: "status" }),
    h("div"),
    h(".stack"),
    h(".stack"),
  ];
  const preview = h(
    ".stack",
    { hidden: true },
    map,
    section("Forces", forces),
    uses,
    simulator.element,
  );
  const open = (text, id) => ((stored = id), editor.replace(text));

  async function check(own) {
    const { text } = editor;
    keep("draft", { text, stored });
    const checked = await post("/scenarios/validate", text, { signal: own }).catch((error) => {
      if (!error.errors?.length) throw error;
      return { valid: false, errors: error.errors, warnings: [], points: {} };
    });
    const parts = checked.valid && (await post("/scenarios/kit", text, { signal: own }));
    editor.flag(checked.errors.map((fault) => fault.line));
    fill(
      verdict,
      h(
        `h2.${checked.valid ? "sound" : "trouble"}`,
        checked.valid ? "✓ Ready to play" : counted(checked.errors.length, "fault"),
      ),
      h(
        "ul",
        checked.errors.map((fault) => listed(fault, "")),
        checked.warnings.map((fault) => listed(fault, "Warning: ")),
      ),
    );
    // What was last valid stays in view, out of reach.
    for (const part of [map, uses, simulator.element]) part.inert = !checked.valid;
    if (parts) lay(new Kit(parts, signal));
    preview.hidden = !kit;
    fill(
      forces,
      Object.entries(checked.points).map(([side, points]) => {
        const known = kit?.side(side);
        return h(
          ".copyable",
          pointsBar(known ? kit.plate(side) : side, points, known && kit.livery(side)),
          button("Build", () => build(side), "small", {
            disabled: !checked.valid,
            "aria-label": `Build the force of ${side}`,
          }),
        );
      }),
    );
  }

  const listed = ({ line, message }, prefix) =>
    h(
      "li",
      line && button(`Line ${line}`, () => editor.goTo(line), "rule"),
      h("span", prefix, message),
    );

  function lay(fresh) {
    kit?.discard();
    kit = fresh;
    const board = new Board(kit);
    board.show(kit.state);
    fill(map, board.mounted());
    const subject = () => ({ name: kit.scenario.name, scenarios: [kit.source] });
    fill(uses, section("Try it", row(playButtons(kit, kit.source)), row(exportButtons(subject))));
    simulator.offer(kit);
  }

  async function build(sideId) {
    const take = ({ units }) => {
      const tidy = units.map(({ type, count, equipment }) => ({
        type,
        count,
        ...(equipment.length && { equipment }),
      }));
      const sides = kit.source.sides.map((side) =>
        side.id === sideId ? { ...side, force: { units: tidy } } : side,
      );
      building.close();
      editor.replace(asYaml({ ...kit.source, sides }));
    };
    const building = dialog(
      `The force of ${kit.side(sideId).name}`,
      await forceBuilder(kit, sideId, signal, "Put it in the scenario", take),
      h(
        "p.quiet",
        "This rewrites the text without its comments, and puts the units in their set-up area.",
      ),
    );
  }

  async function store() {
    if (!(await signedIn())) return;
    const create = () => post("/scenarios", editor.text);
    const revise = () =>
      put(`/scenarios/${stored}`, editor.text).catch((error) =>
        error.status === 404 ? create() : Promise.reject(error),
      );
    const saved = await (stored ? revise() : create());
    stored = saved.id;
    keep("draft", { text: editor.text, stored });
    notify(`${saved.name} is among your scenarios, at revision ${saved.revision}.`);
  }

  if (query.from) {
    const { id, ...document } = await get(`/scenarios/${encodeURIComponent(query.from)}`, {
      signal,
    });
    history.replaceState(null, "", "#/workshop");
    // Once the editor is on the page, so that undo brings back the draft.
    editor.whenShown(() => open(asYaml(document), isOwn(id) ? id : null));
  } else await check(signal);
  return h(
    ".page",
    heading(
      "Workshop",
      "Change the text, and the map follows.",
      button("New", async () => open(await starter(), null)),
      filePicker("Open a file…", ".yaml,.yml,.json", async (file) =>
        open(await textOf(file), null),
      ),
      button("Download", () => save(editor.text, kit?.scenario.name ?? "scenario", "yaml")),
      button("Save", store, "primary"),
    ),
    h(".split.even", h(".bench", editor.element, verdict), preview),
  );
}
