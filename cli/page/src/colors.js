// The colours of bodies.

import * as THREE from "../three/parts.js";

/** @param {string | number} code */
const colorOf = (code) => new THREE.Color(code);

/** Dynamic bodies take these in turn. There is a prime number of them, so that the rows of a stack do not match. */
export const BODY_COLORS = ["#f2765b", "#f6b74f", "#58c2a6", "#5aa5ea", "#f3e3c3", "#a68be8", "#ee8fae"].map(colorOf);
/** The stops of the core's heat map, from no load to the greatest. */
export const HEAT_STOPS = ["#3060ff", "#30d0e0", "#40d040", "#ffe030", "#ff3020"];
export const SIDE_COLORS = ["#ff5fa2", "#4fe3f0"].map(colorOf);

export const COLORS = {
  static: colorOf("#a3abbd"),
  kinematic: colorOf("#4f8fff"),
  terrain: colorOf("#6f9a68"),
  trigger: colorOf("#f5e050"),
  tyre: colorOf("#4a4e59"),
  water: colorOf("#2f9fe0"),
  /** A body that is the same on both sides. */
  agreed: colorOf("#c3c9d6"),
  outline: colorOf("#dfe8ff"),
  selection: colorOf("#ffffff"),
};

/** @type {Map<number, THREE.Color>} */
const layerColors = new Map();

/** @param {number} rgb */
export function layerColor(rgb) {
  const color = layerColors.get(rgb) ?? colorOf(rgb);
  layerColors.set(rgb, color);
  return color;
}

/**
 * The load in N that a number in the layer's table stands for, as `cli/src/view/layers.rs` writes it.
 * @param {number} code
 */
export function loadOf(code) {
  return code < 2 ? 0 : 2 ** ((code - 2) / 16 - 64);
}

const HEAT_COLORS = HEAT_STOPS.map(colorOf);

/** @param {number} share Of the load that is drawn red. */
export function heatColor(share) {
  const place = Math.min(share, 1) * (HEAT_COLORS.length - 1);
  const step = Math.min(Math.floor(place), HEAT_COLORS.length - 2);
  return HEAT_COLORS[step].clone().lerp(HEAT_COLORS[step + 1], place - step);
}
