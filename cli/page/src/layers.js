// Shows the core's debug drawing, from the tables that `cli/src/view/layers.rs` writes.

import * as THREE from "../three/parts.js";
import { layerColor } from "./colors.js";
import { COARSE } from "./poses.js";
import { Solids } from "./solids.js";
import { Strokes } from "./strokes.js";

/** The order in which they are listed. Any that the core gains come last. */
const LAYER_ORDER =
  "contacts contact_forces friction_cones joints joint_limits load sleep islands bounds shapes centers_of_mass fields characters vehicles".split(
    " ",
  );
/** These colour the bodies, so only one can be on. */
export const TINTS = ["load", "sleep"];
/** These are what lies between bodies or inside them, so they show through. */
const INNER_LAYERS = ["contacts", "friction_cones", "joint_limits", "centers_of_mass", "characters", "vehicles"];
const STROKE_WIDTH = 11;
/** In sizes of a body: the arrow of a force that few exceed, the longest arrow, and the longest head. */
const [HIGH_ARROW, LONGEST_ARROW, LONGEST_HEAD] = [1.2, 8, 0.22];

/** @param {import("./film.js").Side} side */
export function layerNames(side) {
  const others = Object.keys(side.tracks).filter((name) => name !== "poses" && name !== "words");
  return [...new Set([...LAYER_ORDER, ...others])];
}

/**
 * How long the page draws a force, in m for each N.
 * @param {import("./film.js").Film} film
 * @param {number} gain In octaves.
 */
export function arrowScale({ scale, sides }, gain) {
  const { highForce } = sides[0].layerScales;
  return 2 ** gain * (highForce ? (HIGH_ARROW * scale.size) / highForce : scale.forceScale);
}

/**
 * The load that is drawn red, in N.
 * @param {import("./film.js").Film} film
 */
export function topLoad({ sides }) {
  return sides[0].layerScales.highLoad ?? 1;
}

export class Layers {
  inner = new Strokes(0.75);
  outer = new Strokes(0.2);
  arrows = new Solids();
  shaft = new THREE.CylinderGeometry(1, 1, 1, 5, 1, true).translate(0, 0.5, 0);
  head = new THREE.CylinderGeometry(0, 1, 1, 8).translate(0, -0.5, 0);
  arrowMaterial = new THREE.MeshBasicMaterial({
    transparent: true,
    depthTest: false,
    toneMapped: false,
    fog: false,
    userData: { renderOrder: 2 },
  });
  group = new THREE.Group().add(this.inner.group, this.outer.group, this.arrows.group);

  /** @param {import("./film.js").Film} film */
  constructor(film) {
    this.film = film;
  }

  /**
   * @param {Map<string, Sample>} samples By layer.
   * @param {THREE.Vector3} anchor
   * @param {number} forceGain
   */
  draw(samples, anchor, forceGain) {
    const stretch = arrowScale(this.film, forceGain) / this.film.scale.forceScale;
    this.arrows.clear();
    for (const [name, { table }] of samples) {
      if (TINTS.includes(name)) continue;
      const strokes = INNER_LAYERS.includes(name) ? this.inner : this.outer;
      this.read(table, anchor, (start, end, color) => {
        if (!end) strokes.point(start, color);
        else if (name === "contact_forces") this.arrow(start, end.sub(start).multiplyScalar(stretch), color);
        else strokes.line(start, end, color);
      });
    }
    for (const part of [this.inner, this.outer, this.arrows]) part.finish();
  }

  /**
   * @param {Float64Array} table
   * @param {THREE.Vector3} anchor
   * @param {(start: THREE.Vector3, end: THREE.Vector3 | undefined, color: THREE.Color) => void} take A point has no end.
   */
  read(table, anchor, take) {
    const unit = 2 ** -this.film.sides[0].layerScales.fractionBits;
    const [fine, start, end, step] = Array.from({ length: 4 }, () => new THREE.Vector3());
    for (let row = 0, rgb = 0; row < table.length; row += STROKE_WIDTH) {
      rgb += table[row + 1];
      fine.add(step.fromArray(table, row + 5));
      start
        .fromArray(table, row + 2)
        .multiplyScalar(COARSE)
        .add(fine)
        .multiplyScalar(unit)
        .sub(anchor);
      fine.add(step.fromArray(table, row + 8));
      take(start, table[row] ? end.copy(start).addScaledVector(step, unit) : undefined, layerColor(rgb));
    }
  }

  /**
   * @param {THREE.Vector3} start
   * @param {THREE.Vector3} way
   * @param {THREE.Color} color
   */
  arrow(start, way, color) {
    const { size } = this.film.scale;
    const length = Math.min(way.length(), LONGEST_ARROW * size);
    if (length === 0) return;
    const head = Math.min(LONGEST_HEAD * size, 0.4 * length);
    const rotation = new THREE.Quaternion().setFromUnitVectors(new THREE.Vector3(0, 1, 0), way.normalize());
    const [matrix, scale] = [new THREE.Matrix4(), new THREE.Vector3()];
    this.arrows
      .batch(this.shaft, this.arrowMaterial)
      .add(matrix.compose(start, rotation, scale.set(head / 9, length - head, head / 9)), color);
    const tip = way.multiplyScalar(length).add(start);
    this.arrows
      .batch(this.head, this.arrowMaterial)
      .add(matrix.compose(tip, rotation, scale.set(head / 3, head, head / 3)), color);
  }
}
