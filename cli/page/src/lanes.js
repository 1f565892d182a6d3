// The rows of the timeline: one for each type of event, and the plots of energy and step time.

import { bodyAt } from "./film.js";
import { bodyName, counted, spoken, withUnit } from "./format.js";
import { quantile } from "./framing.js";

/**
 * @typedef {object} Lane
 * @property {string} name
 * @property {string} color
 * @property {EventGroup[]} [events]
 * @property {(pen: CanvasRenderingContext2D, place: (frame: number) => number) => void} paint `place` gives a frame's x.
 * @property {(frame: number) => [text: string, color?: string][]} values
 */

/** @type {Record<string, string | undefined>} In the order of their lanes. */
const EVENT_COLORS = {
  contact_begin: "#6fd6a8",
  contact_end: "#5aa5ea",
  trigger_enter: "#f5e050",
  trigger_exit: "#c9a94a",
  sleep: "#a5a8c4",
  wake: "#ff9f40",
  joint_break: "#ff5a52",
};
const PLOT_COLORS = { total: "#e8ecf4", kinetic: "#ffb454", potential: "#a68be8", time: "#58c2a6", other: "#4fe3f0" };

/**
 * @param {import("./film.js").Side} side
 * @param {import("./film.js").Side} [other] One that is laid over it.
 * @returns {Lane[]}
 */
export function lanesOf({ readings }, other) {
  const types = new Set([...Object.keys(EVENT_COLORS), ...Object.keys(readings.events)]);
  const events = [...types].flatMap((type) => (readings.events[type] ? [eventLane(type, readings.events[type])] : []));
  return [...events, energyLane(readings, other?.readings), timeLane(readings)];
}

/**
 * The lines that tell what happened.
 * @param {import("./film.js").Side} side
 * @param {EventGroup} group
 */
export function describeEvents(side, [, count, examples]) {
  const lines = examples.map((rows) => rows.map((row) => bodyName(bodyAt(side, row))).join(" and "));
  return count > examples.length ? [...lines, `and ${count - examples.length} more`] : lines;
}

/**
 * @param {string} type
 * @param {EventGroup[]} events
 * @returns {Lane}
 */
function eventLane(type, events) {
  const color = EVENT_COLORS[type] ?? PLOT_COLORS.total;
  const counts = new Map(events.map(([frame, count]) => [frame, count]));
  const most = events.reduce((most, [, count]) => Math.max(most, count), 0);
  const total = events.reduce((total, [, count]) => total + count, 0);
  return {
    name: spoken(type),
    color,
    events,
    paint(pen, place) {
      pen.fillStyle = color;
      for (const [frame, count] of events) {
        const height = pen.canvas.height * (0.35 + 0.65 * Math.sqrt(count / most));
        pen.fillRect(place(frame) - devicePixelRatio, pen.canvas.height - height, 2 * devicePixelRatio, height);
      }
    },
    values: (frame) => [[`${(counts.get(frame) ?? 0).toLocaleString("en")} of ${counted(total, "event", "events")}`]],
  };
}

/**
 * The potential energy counts from its least.
 * @param {Readings} readings
 */
function energies({ kineticEnergy: kinetic, potentialEnergy }) {
  const least = quantile(potentialEnergy, 0);
  const potential = potentialEnergy.map((energy) => energy - least);
  return { total: kinetic.map((energy, frame) => energy + potential[frame]), kinetic, potential };
}

/**
 * @param {Readings} readings
 * @param {Readings} [other]
 * @returns {Lane}
 */
function energyLane(readings, other) {
  const [series, names] = [energies(readings), /** @type {const} */ (["total", "kinetic", "potential"])];
  const otherTotal = other ? energies(other).total : [];
  const top = quantile([...series.total, ...otherTotal], 1);
  return {
    name: "Energy",
    color: PLOT_COLORS.total,
    paint(pen, place) {
      plot(pen, place, otherTotal, top, PLOT_COLORS.other);
      for (const name of names.toReversed()) plot(pen, place, series[name], top, PLOT_COLORS[name]);
    },
    values: (frame) => names.map((name) => [`${name} ${withUnit(series[name][frame], "J")}`, PLOT_COLORS[name]]),
  };
}

/**
 * @param {Readings} readings
 * @returns {Lane}
 */
function timeLane({ stepMicroseconds }) {
  const times = stepMicroseconds.filter((time) => time !== null);
  // A few slow steps, such as the first, would flatten all the others.
  const top = 1.25 * quantile(times, 0.98);
  const seconds = (/** @type {number | null | undefined} */ time) =>
    typeof time === "number" ? withUnit(time / 1e6, "s") : "not timed";
  const summary = times.length ? `median ${seconds(quantile(times, 0.5))}, most ${seconds(quantile(times, 1))}` : "";
  return {
    name: "Step time",
    color: PLOT_COLORS.time,
    paint: (pen, place) => plot(pen, place, stepMicroseconds, top, PLOT_COLORS.time),
    values: (frame) => [[seconds(stepMicroseconds[frame]), PLOT_COLORS.time], [summary]],
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {(frame: number) => number} place
 * @param {(number | null)[]} values
 * @param {number} top The value at the upper edge.
 * @param {string} color
 */
function plot(pen, place, values, top, color) {
  const margin = 2 * devicePixelRatio;
  pen.beginPath();
  values.forEach((value, frame) => {
    if (value !== null)
      pen.lineTo(place(frame), margin + (pen.canvas.height - 2 * margin) * (1 - Math.min(value / (top || 1), 1)));
  });
  Object.assign(pen, { strokeStyle: color, lineWidth: 1.25 * devicePixelRatio, lineJoin: "round" }).stroke();
}
