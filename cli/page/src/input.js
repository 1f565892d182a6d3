// The keyboard, and clicks on the picture.

import { element } from "./dom.js";

/** A press that moves further than this, in pixels, turns the camera and selects nothing. */
const CLICK_REACH = 4;

/** @param {import("./viewer.js").Viewer} viewer */
export function listenToPointer(viewer) {
  const canvas = element("canvas");
  let pressed = { x: 0, y: 0 };
  canvas.addEventListener("pointerdown", ({ x, y }) => (pressed = { x, y }));
  canvas.onclick = (click) => {
    if (Math.hypot(click.x - pressed.x, click.y - pressed.y) > CLICK_REACH) return;
    viewer.state.set({ selection: viewer.picture.pick(viewer.stage.rayThrough(click)) });
  };
  canvas.ondblclick = () => viewer.frameSelection();
  element("reframe").onclick = () => viewer.frameScene();
  element("to-difference").onclick = () => viewer.goToDifference();
  // A control that was clicked must not keep the keys, or Space would press it again.
  addEventListener("click", ({ detail }) => {
    if (detail > 0 && document.activeElement instanceof HTMLElement && !takesText(document.activeElement))
      document.activeElement.blur();
  });
}

/** @param {import("./viewer.js").Viewer} viewer */
export function listenToKeys(viewer) {
  const { state, transport } = viewer;
  /** @type {Record<string, ((key: KeyboardEvent) => unknown) | undefined>} */
  const actions = {
    " ": () => transport.toggle(),
    arrowleft: (key) => transport.step(key.shiftKey ? -10 : -1),
    arrowright: (key) => transport.step(key.shiftKey ? 10 : 1),
    home: () => transport.goTo(0),
    end: () => transport.goTo(Infinity),
    "-": () => transport.changeSpeed(-1),
    "+": () => transport.changeSpeed(1),
    "=": () => transport.changeSpeed(1),
    f: () => (state.selection ? element("follow").click() : state.set({ followed: null })),
    r: () => viewer.frameScene(),
    d: () => viewer.goToDifference(),
    x: () => state.set({ seesThrough: !state.seesThrough }),
    escape: () => state.set({ selection: null }),
  };
  addEventListener("keydown", (key) => {
    if (key.key === "Escape" && key.target instanceof HTMLElement) key.target.blur();
    const action = actions[key.key.toLowerCase()];
    const pressesControl = key.key === " " && key.target !== document.body && key.target !== transport.scrub;
    if (!action || key.ctrlKey || key.metaKey || key.altKey || pressesControl || takesText(key.target)) return;
    key.preventDefault();
    action(key);
  });
}

/** @param {EventTarget | null} target */
function takesText(target) {
  return target instanceof Element && target.matches("select, #tick, #search");
}
