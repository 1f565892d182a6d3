// The lanes under the picture, which scrub when dragged and explain themselves when pointed at.

import { create, element } from "./dom.js";
import { describeEvents, lanesOf } from "./lanes.js";

/** @typedef {import("./lanes.js").Lane} Lane */

/** How near the pointer must be to an event, in pixels. */
const EVENT_REACH = 6;

export class Timeline {
  /** @type {{ lane: Lane, canvas: HTMLCanvasElement, output: HTMLOutputElement }[]} */
  rows = [];
  /** The choice of sides that the rows were made for. */
  builtFor = "";

  /**
   * @param {import("./film.js").Film} film
   * @param {import("./state.js").State} state
   */
  constructor(film, state) {
    this.film = film;
    this.state = state;
    this.lastFrame = film.ticks.length - 1;
    const difference = film.comparison?.frame ?? null;
    element("difference-mark").hidden = difference === null;
    element("difference-mark").style.left = `${100 * this.share(difference ?? 0)}%`;
    new ResizeObserver(() => this.paint()).observe(element("lanes"));
  }

  /** @param {import("./state.js").Shot} shot */
  show({ frame, state }) {
    this.build(state);
    element("playhead").style.left = `${100 * this.share(frame)}%`;
    for (const { lane, output } of this.rows) {
      output.replaceChildren(...lane.values(frame).map(([text, color]) => colored(create("div", {}, text), color)));
    }
  }

  /** @param {number} frame */
  share(frame) {
    return frame / (this.lastFrame || 1);
  }

  /** @param {import("./state.js").State} state */
  build({ side, isOverlaid }) {
    if (this.builtFor === `${side} ${isOverlaid}`) return;
    this.builtFor = `${side} ${isOverlaid}`;
    const lanes = lanesOf(this.film.sides[side], isOverlaid ? this.film.sides[1 - side] : undefined);
    this.rows = lanes.map((lane) => ({
      lane,
      canvas: this.canvasFor(lane),
      output: create("output", { ariaLive: "off" }),
    }));
    element("lanes").replaceChildren(
      ...this.rows.flatMap(({ lane, canvas, output }) => [this.labelFor(lane), canvas, output]),
    );
    this.paint();
  }

  paint() {
    for (const { lane, canvas } of this.rows) {
      Object.assign(canvas, {
        width: canvas.clientWidth * devicePixelRatio,
        height: canvas.clientHeight * devicePixelRatio,
      });
      lane.paint(
        /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")),
        (frame) => this.share(frame) * canvas.width,
      );
    }
  }

  /** @param {Lane} lane */
  labelFor({ name, color, events }) {
    if (!events) return create("span", {}, name);
    const onclick = () => this.goToEvent(events.find(([frame]) => frame > this.state.frame) ?? events[0]);
    return colored(create("button", { onclick, title: "Go to the next one" }, name), color);
  }

  /** @param {Lane} lane */
  canvasFor(lane) {
    const canvas = create("canvas", { className: lane.events ? "" : "plot", ariaLabel: lane.name });
    canvas.onpointerdown = (pointer) => {
      canvas.setPointerCapture(pointer.pointerId);
      const { frame, group } = this.under(pointer, canvas, lane);
      if (group) this.goToEvent(group);
      else this.state.set({ frame, isPlaying: false });
    };
    canvas.onpointermove = (pointer) => {
      const { frame, group } = this.under(pointer, canvas, lane);
      if (canvas.hasPointerCapture(pointer.pointerId)) this.state.set({ frame });
      this.explain(lane, group?.[0] ?? frame, group, canvas);
    };
    canvas.onpointerleave = () => (element("tooltip").hidden = true);
    return canvas;
  }

  /**
   * The frame under the pointer, and the nearest events if they are in reach.
   * @param {PointerEvent} pointer
   * @param {HTMLCanvasElement} canvas
   * @param {Lane} lane
   */
  under({ offsetX }, { clientWidth }, { events = [] }) {
    const frame = Math.round(Math.min(Math.max(offsetX / clientWidth, 0), 1) * this.lastFrame);
    const gap = (/** @type {EventGroup} */ group) => Math.abs(this.share(group[0]) * clientWidth - offsetX);
    return {
      frame,
      group: events
        .filter((group) => gap(group) <= EVENT_REACH)
        .sort((a, b) => gap(a) - gap(b))
        .at(0),
    };
  }

  /**
   * It selects the later of the first event's bodies, since the ground tends to come first.
   * @param {EventGroup} group
   */
  goToEvent([frame, , [rows]]) {
    const selection = rows.length ? { side: this.state.side, row: Math.max(...rows) } : this.state.selection;
    this.state.set({ frame, selection, isPlaying: false });
  }

  /**
   * @param {Lane} lane
   * @param {number} frame
   * @param {EventGroup | undefined} group
   * @param {HTMLCanvasElement} canvas
   */
  explain(lane, frame, group, canvas) {
    const details = group
      ? describeEvents(this.film.sides[this.state.side], group)
      : lane.events
        ? []
        : lane.values(frame).map(([text]) => text);
    const heading = `${details.length ? `${lane.name} at tick` : "Tick"} ${this.film.ticks[frame]}`;
    const tooltip = Object.assign(element("tooltip"), { hidden: false, textContent: [heading, ...details].join("\n") });
    tooltip.style.left = `${canvas.offsetLeft + this.share(frame) * canvas.clientWidth}px`;
  }
}

/**
 * @param {HTMLElement} target
 * @param {string} [color]
 */
function colored(target, color = "") {
  target.style.color = color;
  return target;
}
