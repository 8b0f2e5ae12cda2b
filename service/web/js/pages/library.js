// The library's scenarios, and the user's own.

import { every, get, send } from "../api.js";
import { h, heading, report } from "../dom.js";
import { facts } from "../parts/briefing.js";
import { exportButton } from "../parts/files.js";
import { dateline } from "../words.js";

const FIRST = "demonstration";

export async function show({ signal }) {
  const listed = await every("/scenarios", { signal });
  const all = await Promise.all(
    listed.map(async (entry) => ({
      ...(await get(`/scenarios/${entry.id}`, { signal })),
      ...entry,
    })),
  );
  const rank = (scenario) => (scenario.id === FIRST ? -Infinity : (scenario.period ?? 9999));
  const library = all.filter((each) => each.library).sort((a, b) => rank(a) - rank(b));
  const own = all.filter((each) => !each.library);
  const shelf = (scenarios) =>
    h(
      "ul.shelf",
      scenarios.map((scenario) => card(scenario, signal)),
    );
  const whole = () => ({ name: "riotact", scenarios: library.map((each) => each.id) });
  return h(
    ".page",
    heading(
      "Choose a street",
      "Crowds and police, twenty metres to a square. Play a bot or a friend; the referee explains every ruling.",
      exportButton("vassal", whole, "All for VASSAL"),
    ),
    own.length > 0 && [h("h2", "Your own"), shelf(own), h("h2", "The library")],
    shelf(library),
  );
}

function card(scenario, signal) {
  const path = `/scenarios/${scenario.id}@${scenario.revision}/picture`;
  const picture = h("img", { alt: "", loading: "lazy", src: scenario.library && `/v1${path}` });
  // An image cannot send a key.
  if (!scenario.library) {
    send("GET", path, { signal })
      .then(async (response) => {
        picture.src = URL.createObjectURL(await response.blob());
        picture.onload = () => URL.revokeObjectURL(picture.src);
      })
      .catch(report);
  }
  return h(
    "li",
    h(
      "a.box",
      { href: `#/scenarios/${scenario.id}` },
      h(".lid", picture, scenario.id === FIRST && h("span.ribbon", "Start here")),
      h("h3", scenario.name),
      h("p.dateline", dateline(scenario)),
      h("p.blurb", scenario.briefing?.split("\n\n")[0]),
      h("p.facts", facts(scenario)),
    ),
  );
}
