// Starts the viewer.

import { element } from "./dom.js";
import { loadFilm } from "./film.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { Viewer } from "./viewer.js";

/**
 * Takes what the address asks for after its `#`, as in `tick=120&layers=contacts,load&body=3`.
 * @param {Viewer} viewer
 */
function followAddress({ film, state, transport }) {
  const wishes = new URLSearchParams(location.hash.slice(1));
  const [tick, layers, body] = ["tick", "layers", "body"].map((name) => wishes.get(name));
  if (tick !== null) transport.goToTick(Number(tick));
  if (layers !== null) state.set({ layers: new Set(layers.split(",")) });
  const row = film.sides[0].actors.findIndex(
    (actor) => actor.role === "body" && body !== null && (actor.name === body || String(actor.index) === body),
  );
  if (row >= 0) state.set({ selection: { side: 0, row } });
}

async function start() {
  const viewer = new Viewer(await loadFilm());
  const wantsMotion = !matchMedia("(prefers-reduced-motion)").matches;
  viewer.state.set({
    isOverlaid: viewer.film.sides.length > 1,
    isPlaying: wantsMotion && viewer.transport.hasEveryTick,
  });
  await viewer.goToDifference();
  followAddress(viewer);
  addEventListener("hashchange", () => followAddress(viewer));
  await viewer.open();
  listenToPointer(viewer);
  listenToKeys(viewer);
  await viewer.run();
}

start().catch((error) => {
  Object.assign(element("failure"), {
    hidden: false,
    textContent: `The viewer stopped. It needs a browser with WebGL 2. ${error}`,
  });
  throw error;
});
