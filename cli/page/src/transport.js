// Play, pause, step, scrub and speed.

import { create, element } from "./dom.js";
import { SIDE_LETTERS } from "./format.js";

const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8];
/** Snapshots may be minutes apart, so they are played as slides, this many a second. */
const SLIDES_A_SECOND = 2;

export class Transport {
  /** How far playing has come from one frame to the next, from 0 to 1. */
  progress = 0;
  shownFrame = 0;

  /**
   * @param {import("./film.js").Film} film
   * @param {import("./state.js").State} state
   */
  constructor(film, state) {
    this.film = film;
    this.state = state;
    this.lastFrame = film.ticks.length - 1;
    this.hasEveryTick = film.ticks[this.lastFrame] - film.ticks[0] === this.lastFrame;
    this.scrub = Object.assign(element("scrub", HTMLInputElement), { max: String(this.lastFrame) });
    this.tick = Object.assign(element("tick", HTMLInputElement), {
      min: String(film.ticks[0]),
      max: String(film.ticks.at(-1)),
    });
    this.speed = element("speed", HTMLSelectElement);
    this.speed.append(...SPEEDS.map((speed) => create("option", { value: String(speed) }, `${speed}×`)));
    this.listen();
  }

  listen() {
    element("play").onclick = () => this.toggle();
    element("back").onclick = () => this.step(-1);
    element("forward").onclick = () => this.step(1);
    this.scrub.oninput = () => this.goTo(this.scrub.valueAsNumber);
    this.speed.onchange = () => {
      this.state.set({ speed: Number(this.speed.value) });
      // It would keep Space and the arrows for itself.
      this.speed.blur();
    };
    this.tick.onfocus = () => this.state.set({ isPlaying: false });
    this.tick.onchange = () => this.goToTick(this.tick.valueAsNumber);
  }

  /** @param {import("./state.js").Shot} shot */
  show({ state, frame }) {
    const { ticks, tickRate, sides } = this.film;
    Object.assign(element("play"), {
      ariaPressed: String(state.isPlaying),
      ariaLabel: state.isPlaying ? "Pause" : "Play",
    });
    this.scrub.value = String(this.state.frame);
    this.speed.value = String(state.speed);
    // What is being typed stays.
    if (document.activeElement !== this.tick || frame !== this.shownFrame) this.tick.value = String(ticks[frame]);
    this.shownFrame = frame;
    element("clock").textContent = `${(ticks[frame] / tickRate).toFixed(2)} s`;
    const checksums = sides.map(({ readings }, side) => {
      const lag = readings.ticks[frame] === ticks[frame] ? "" : ` (still at tick ${readings.ticks[frame]})`;
      const letter = sides.length > 1 ? SIDE_LETTERS[side] : "";
      return create("span", { className: letter && `side-${letter}` }, ` ${letter} ${readings.checksums[frame]}${lag}`);
    });
    element("checksums").replaceChildren("checksum", ...checksums);
  }

  /** @param {number} seconds Since the last call. */
  advance(seconds) {
    if (!this.state.isPlaying) return;
    this.progress += seconds * this.state.speed * (this.hasEveryTick ? this.film.tickRate : SLIDES_A_SECOND);
    if (this.progress < 1) return;
    const frame = Math.min(this.state.frame + Math.floor(this.progress), this.lastFrame);
    this.progress %= 1;
    this.state.set({ frame, isPlaying: frame < this.lastFrame });
  }

  toggle() {
    const { isPlaying, frame } = this.state;
    this.state.set({ isPlaying: !isPlaying, frame: !isPlaying && frame === this.lastFrame ? 0 : frame });
  }

  /** @param {number} frame */
  goTo(frame) {
    this.state.set({ frame: Math.min(Math.max(frame, 0), this.lastFrame), isPlaying: false });
  }

  /** @param {number} tick */
  goToTick(tick) {
    this.goTo(this.film.ticks.findLastIndex((each) => each <= tick));
  }

  /** @param {number} count Of the frames that have poses. A negative one goes back. */
  step(count) {
    const { poses } = this.film.sides[this.state.side].tracks;
    for (let done = 0; done < Math.abs(count); done++) {
      const frame = poses.frameAtOrBefore(this.state.frame);
      this.goTo(count > 0 ? poses.frameAfter(frame) : poses.frameAtOrBefore(Math.max(frame - 1, 0)));
    }
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    this.state.set({ speed: SPEEDS[SPEEDS.indexOf(this.state.speed) + notches] ?? this.state.speed });
  }
}
