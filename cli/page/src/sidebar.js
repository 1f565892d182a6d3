// The panel of the files, the layers and the list of bodies.

import { create, element } from "./dom.js";
import { SIDE_LETTERS, bodyName, counted, spoken } from "./format.js";
import { TINTS, layerNames } from "./layers.js";

const MOST_MATCHES = 50;

/**
 * @param {HTMLInputElement} input
 * @param {(Node | string)[]} label
 */
const choice = (input, ...label) => create("label", { className: "choice" }, input, ...label);

export class Sidebar {
  /** @type {Map<string, HTMLInputElement>} */
  layerBoxes = new Map();

  /**
   * @param {import("./film.js").Film} film
   * @param {import("./state.js").State} state
   */
  constructor(film, state) {
    this.film = film;
    this.state = state;
    this.describe();
    this.listLayers();
    if (film.comparison) this.describeComparison(film.comparison);
    const seeThrough = element("see-through", HTMLInputElement);
    seeThrough.onchange = () => state.set({ seesThrough: seeThrough.checked });
    element("search").oninput = element("finder").ontoggle = () => this.listBodies();
    element("contents", HTMLDetailsElement).open = innerWidth >= 760;
  }

  /** @param {import("./state.js").Shot} shot */
  show({ state }) {
    for (const [name, box] of this.layerBoxes) box.checked = state.layers.has(name) && !box.disabled;
    element("see-through", HTMLInputElement).checked = state.seesThrough;
  }

  describe() {
    const { sides, ticks, notes } = this.film;
    const title = sides.map((side) => side.name).join(" and ");
    document.title = `${title} · Detent`;
    element("title").textContent = title;
    const bodyCount = sides[0].actors.filter((actor) => actor.role === "body").length;
    element("subtitle").textContent = `${counted(bodyCount, "body", "bodies")}, ticks ${ticks[0]} to ${ticks.at(-1)}`;
    const { stride } = sides[0].tracks.poses.entry;
    const all = stride === 1 ? notes : [...notes, `to fit, this page shows one frame in ${stride}`];
    element("notes").append(
      ...all.map((note) => create("p", { className: "note" }, `${note[0].toUpperCase()}${note.slice(1)}.`)),
    );
  }

  listLayers() {
    const { sides } = this.film;
    for (const name of layerNames(sides[0])) {
      const strides = sides.map((side) => (name === "shapes" ? 1 : (side.tracks[name].entry.stride ?? Infinity)));
      const stride = Math.max(...strides);
      // One that was thinned may have had something to show in between.
      if (name !== "shapes" && stride === 1 && !sides.some((side) => side.usedLayers.includes(name))) continue;
      const box = create("input", { type: "checkbox", name, disabled: stride === Infinity });
      box.onchange = () => this.toggleLayer(name, box.checked);
      const remark = box.disabled ? "too large" : `1 in ${stride}`;
      const title = "This page had no room for every tick of this layer. Ask for fewer with --from and --steps.";
      element("layers").append(
        choice(box, spoken(name).replace("Centers", "Centres"), stride > 1 ? create("small", { title }, remark) : ""),
      );
      this.layerBoxes.set(name, box);
    }
  }

  /**
   * @param {string} name
   * @param {boolean} isOn
   */
  toggleLayer(name, isOn) {
    const rivals = TINTS.includes(name) ? TINTS : [name];
    const others = [...this.state.layers].filter((layer) => !rivals.includes(layer));
    this.state.set({ layers: new Set(isOn ? [...others, name] : others) });
  }

  /** @param {Comparison} comparison */
  describeComparison({ tick, frame, comparedFrame, differences, differenceCount }) {
    element("comparison").hidden = false;
    this.listSides();
    const shown = comparedFrame === null ? undefined : this.film.ticks[comparedFrame];
    const elsewhere =
      shown === undefined
        ? " This page does not have both at a tick that differs."
        : ` The first that this page has of both is ${shown}.`;
    element("verdict").textContent =
      tick === null
        ? "They agree at every tick that was compared."
        : `They first differ at tick ${tick}.${shown === tick ? "" : elsewhere}`;
    element("to-difference").hidden = frame === null;
    const entries = differences.map(([what, ...values]) =>
      create(
        "div",
        {},
        what,
        ...values.map((value, side) => create("p", { className: `side-${SIDE_LETTERS[side]}` }, value)),
      ),
    );
    const rest = differenceCount > differences.length ? `and ${differenceCount - differences.length} more` : "";
    element("differences").append(
      create("summary", {}, counted(differenceCount, "field differs", "fields differ")),
      ...entries,
      rest,
    );
    element("differences").hidden = differenceCount === 0;
  }

  listSides() {
    /** @type {(side: number, isOverlaid: boolean) => HTMLInputElement} */
    const radio = (side, isOverlaid) =>
      create("input", {
        type: "radio",
        name: "sides",
        checked: isOverlaid,
        onchange: () => this.state.set({ side, isOverlaid }),
      });
    const single = this.film.sides.map(({ name }, side) => {
      const letter = SIDE_LETTERS[side];
      return choice(radio(side, false), create("span", { className: `side-${letter}` }, `${letter}: ${name}`));
    });
    element("sides").append(choice(radio(0, true), "Both"), ...single);
  }

  listBodies() {
    const { side } = this.state;
    const wanted = element("search", HTMLInputElement).value.trim().toLowerCase();
    const matches = this.film.sides[side].actors.flatMap((actor, row) => {
      const isMatch =
        actor.role === "body" && (String(actor.index) === wanted || bodyName(actor).toLowerCase().includes(wanted));
      return isMatch ? [{ row, name: bodyName(actor) }] : [];
    });
    const buttons = matches
      .slice(0, MOST_MATCHES)
      .map(({ row, name }) => create("button", { onclick: () => this.state.set({ selection: { side, row } }) }, name));
    element("matches").replaceChildren(
      ...buttons,
      matches.length > MOST_MATCHES ? `and ${matches.length - MOST_MATCHES} more` : "",
    );
  }
}
