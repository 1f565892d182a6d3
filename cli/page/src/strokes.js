// Draws lines and points: in full where they are in sight, and fainter where a body hides them.

import * as THREE from "../three/parts.js";

/** More lines than this are drawn thinner. */
const THICKET = 5000;

/** A list of floats that grows, and is reused. */
class Floats {
  array = new Float32Array(96);
  length = 0;

  /** @param {{ toArray(array: Float32Array, offset: number): unknown }} triple */
  push(triple) {
    if (this.length === this.array.length) {
      const larger = new Float32Array(2 * this.length);
      larger.set(this.array);
      this.array = larger;
    }
    triple.toArray(this.array, this.length);
    this.length += 3;
  }

  take() {
    const taken = this.array.slice(0, this.length);
    this.length = 0;
    return taken;
  }
}

/** A disc with a dark rim, for points. */
function dotTexture() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.arc(16, 16, 13, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#333", lineWidth: 5 });
  pen.fill();
  pen.stroke();
  return new THREE.CanvasTexture(canvas);
}

export class Strokes {
  group = new THREE.Group();
  ends = new Floats();
  endColors = new Floats();
  dots = new Floats();
  dotColors = new Floats();

  /** @param {number} hiddenOpacity */
  constructor(hiddenOpacity) {
    const common = { vertexColors: true, transparent: true, depthWrite: false, toneMapped: false, fog: false };
    const passes = [common, { ...common, opacity: hiddenOpacity, depthFunc: THREE.GreaterDepth }].slice(
      0,
      hiddenOpacity ? 2 : 1,
    );
    // Many lines lie on a body's surface.
    const forward = { polygonOffset: true, polygonOffsetFactor: -2, polygonOffsetUnits: -8 };
    this.lines = passes.map(
      (pass) => new THREE.LineSegments2(undefined, new THREE.LineMaterial({ ...pass, ...forward })),
    );
    const dot = { map: dotTexture(), sizeAttenuation: false };
    this.points = passes.map(
      (pass) => new THREE.Points(new THREE.BufferGeometry(), new THREE.PointsMaterial({ ...pass, ...dot })),
    );
    for (const object of [...this.lines, ...this.points])
      this.group.add(Object.assign(object, { frustumCulled: false, renderOrder: 1 }));
  }

  /**
   * @param {THREE.Vector3} start
   * @param {THREE.Vector3} end
   * @param {THREE.Color} color
   */
  line(start, end, color) {
    this.ends.push(start);
    this.ends.push(end);
    this.endColors.push(color);
    this.endColors.push(color);
  }

  /**
   * @param {THREE.Vector3} position
   * @param {THREE.Color} color
   */
  point(position, color) {
    this.dots.push(position);
    this.dotColors.push(color);
  }

  /** Shows what was added since the last call, in place of what came before. */
  finish() {
    const [lineCount, pointCount] = [this.ends.length / 6, this.dots.length / 3];
    const lines = new THREE.LineSegmentsGeometry().setPositions(this.ends.take()).setColors(this.endColors.take());
    const points = new THREE.BufferGeometry();
    points.setAttribute("position", new THREE.BufferAttribute(this.dots.take(), 3));
    points.setAttribute("color", new THREE.BufferAttribute(this.dotColors.take(), 3));
    for (const object of [...this.lines, ...this.points]) object.geometry.dispose();
    for (const object of this.lines) {
      Object.assign(object, { geometry: lines, visible: lineCount > 0 }).material.linewidth =
        lineCount > THICKET ? 1 : 1.7;
    }
    for (const object of this.points) {
      Object.assign(object, { geometry: points, visible: pointCount > 0 }).material.size = pointCount > THICKET ? 3 : 6;
    }
  }
}
