// What the layers' colours and lengths mean, and whether they are those of this tick.

import { HEAT_STOPS } from "./colors.js";
import { element } from "./dom.js";
import { spoken, withUnit } from "./format.js";
import { arrowScale, topLoad } from "./layers.js";

export class Legends {
  /** The latest frame that has every layer that is on. */
  layersFrame = 0;

  /**
   * @param {import("./film.js").Film} film
   * @param {import("./state.js").State} state
   */
  constructor(film, state) {
    this.film = film;
    const gain = element("force-gain", HTMLInputElement);
    gain.oninput = () => state.set({ forceGain: gain.valueAsNumber });
    element("to-layers").onclick = () => state.set({ frame: this.layersFrame, isPlaying: false });
    element("load-ramp").style.background = `linear-gradient(to right in srgb-linear, ${HEAT_STOPS.join(", ")})`;
    element("load-top").textContent = `${withUnit(topLoad(film), "N")} or more`;
  }

  /** @param {import("./state.js").Shot} shot */
  show({ state, frame, layers }) {
    element("load-legend").hidden = !layers.has("load");
    element("sleep-legend").hidden = !layers.has("sleep");
    element("force-legend").hidden = !layers.has("contact_forces");
    const length = 10 ** Math.round(Math.log10(this.film.scale.size));
    element("force-scale").textContent =
      `Arrows: ${withUnit(length, "m")} is ${withUnit(length / arrowScale(this.film, state.forceGain), "N")}`;

    const { ticks } = this.film.sides[state.side].readings;
    const stale = [...layers].filter(([, sample]) => sample.frame !== frame);
    this.layersFrame = Math.min(frame, ...stale.map(([, sample]) => sample.frame));
    element("stale").hidden = stale.length === 0;
    element("stale-reason").textContent =
      `From earlier ticks: ${stale.map(([name, sample]) => `${spoken(name).toLowerCase()} (${ticks[sample.frame]})`).join(", ")}.`;
    element("to-layers").textContent = `Go to tick ${ticks[this.layersFrame]}`;
  }
}
