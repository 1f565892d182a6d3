// The triangles of each type of shape. Those of unit size are shared, so that their bodies are drawn in one call.

import * as THREE from "../three/parts.js";

/** How dark the marks are that show a round thing turning. */
const MARK_SHADE = 0.68;

/**
 * Gives each triangle its own corners, and a brightness.
 * @param {THREE.BufferGeometry} source
 * @param {(x: number, y: number, z: number) => number} shade Of the sum of a triangle's corners.
 */
function shaded(source, shade = () => 1) {
  const geometry = source.index ? source.toNonIndexed() : source;
  const corners = geometry.attributes.position.array;
  const colors = new Float32Array(corners.length);
  for (let start = 0; start < corners.length; start += 9) {
    const sum = (/** @type {number} */ at) => corners[at] + corners[at + 3] + corners[at + 6];
    colors.fill(shade(sum(start), sum(start + 1), sum(start + 2)), start, start + 9);
  }
  return geometry.setAttribute("color", new THREE.BufferAttribute(colors, 3));
}

/** @type {(x: number, y: number, z: number) => number} */
const quarters = (x, _, z) => (x * z > 0 ? MARK_SHADE : 1);

/**
 * @param {number[]} vertices
 * @param {number[]} corners
 */
function indexed(vertices, corners) {
  const positions = new THREE.BufferAttribute(new Float32Array(vertices), 3);
  return new THREE.BufferGeometry().setAttribute("position", positions).setIndex(corners);
}

/**
 * @param {Triple[]} vertices
 * @param {Triple[]} triangles
 */
export function facetedGeometry(vertices, triangles) {
  const geometry = shaded(indexed(vertices.flat(), triangles.flat()));
  geometry.computeVertexNormals();
  return geometry;
}

/**
 * It is smooth, and lighter where it is higher.
 * @param {HeightField} field
 */
export function heightFieldGeometry({ columns, spacing, heights, holes }) {
  const [rows, missing] = [heights.length / columns, new Set(holes)];
  const vertices = heights.flatMap((height, index) => [
    ((index % columns) - (columns - 1) / 2) * spacing[0],
    height,
    (Math.floor(index / columns) - (rows - 1) / 2) * spacing[1],
  ]);
  const corners = [];
  for (let cell = 0; cell < (columns - 1) * (rows - 1); cell++) {
    const near = cell + Math.floor(cell / (columns - 1));
    const far = near + columns;
    if (!missing.has(cell)) corners.push(near, far, near + 1, near + 1, far, far + 1);
  }
  const geometry = indexed(vertices, corners);
  geometry.computeVertexNormals();
  const [lowest, highest] = [Math.min, Math.max].map((pick) => heights.reduce((a, b) => pick(a, b)));
  const colors = heights.flatMap((height) => {
    const level = (height - lowest) / (highest - lowest || 1);
    return [0.5 + 0.9 * level, 0.65 + 0.5 * level, 0.7 + 0.2 * level];
  });
  return geometry.setAttribute("color", new THREE.BufferAttribute(new Float32Array(colors), 3));
}

/** Shapes that fill the box from -1 to 1, each made once. */
export class UnitGeometries {
  /** @param {number} segments Of a circle. A multiple of 4. */
  constructor(segments) {
    this.segments = segments;
    /** @type {Map<string, THREE.BufferGeometry>} */
    this.made = new Map();
  }

  /**
   * @param {string} key
   * @param {() => THREE.BufferGeometry} make
   */
  once(key, make) {
    const geometry = this.made.get(key) ?? make();
    this.made.set(key, geometry);
    return geometry;
  }

  box() {
    return this.once("box", () => shaded(new THREE.BoxGeometry(2, 2, 2)));
  }

  wedge() {
    /** @type {Triple[]} */
    // prettier-ignore
    const vertices = [[-1, -1, -1], [1, -1, -1], [-1, -1, 1], [1, -1, 1], [-1, 1, -1], [1, 1, -1]];
    /** @type {Triple[]} */
    // prettier-ignore
    const triangles = [[0, 1, 3], [0, 3, 2], [0, 4, 5], [0, 5, 1], [2, 3, 5], [2, 5, 4], [0, 2, 4], [1, 5, 3]];
    return this.once("wedge", () => facetedGeometry(vertices, triangles));
  }

  /** @param {boolean} isMarked */
  sphere(isMarked) {
    const make = () =>
      shaded(new THREE.SphereGeometry(1, this.segments, this.segments / 2), (x, y, z) =>
        isMarked ? quarters(x * y, 0, z) : 1,
      );
    return this.once(`sphere ${isMarked}`, make);
  }

  /**
   * @param {number[]} radii At -Y and at +Y.
   * @param {boolean} isMarked
   */
  frustum([bottom, top], isMarked) {
    const make = () =>
      shaded(new THREE.CylinderGeometry(top, bottom, 2, this.segments), isMarked ? quarters : undefined);
    return this.once(`frustum ${bottom} ${top} ${isMarked}`, make);
  }

  /** @param {number} tube Its radius, where that of the ring is 1. */
  torus(tube) {
    const make = () =>
      shaded(new THREE.TorusGeometry(1, tube, this.segments / 2, this.segments).rotateX(Math.PI / 2), quarters);
    return this.once(`torus ${tube}`, make);
  }
}
