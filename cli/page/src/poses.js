// Reads a frame's table of poses, as `cli/src/view/cast.rs` writes it.

import * as THREE from "../three/parts.js";

const POSE_WIDTH = 12;
const [IS_PRESENT, IS_ASLEEP, DIFFERS, TYPE_SHIFT] = [1, 2, 4, 3];
const BODY_TYPES = /** @type {const} */ (["dynamic", "static", "kinematic"]);
/** What a coarse coordinate counts, in fine ones. */
export const COARSE = 2 ** 40;

const [posePosition, poseRotation, UNSCALED] = [
  new THREE.Vector3(),
  new THREE.Quaternion(),
  new THREE.Vector3(1, 1, 1),
];

export class Poses {
  /**
   * @param {Sample} sample
   * @param {Look[]} looks
   */
  constructor({ table }, looks) {
    this.table = table;
    this.looks = looks;
  }

  /** The rows of all that is there. */
  rows() {
    return Array.from({ length: this.table.length / POSE_WIDTH }, (_, row) => row).filter((row) => this.has(row));
  }

  /** @param {number} row */
  has(row) {
    return Boolean(this.table[row * POSE_WIDTH] & IS_PRESENT);
  }

  /** @param {number} row */
  isAsleep(row) {
    return Boolean(this.table[row * POSE_WIDTH] & IS_ASLEEP);
  }

  /** @param {number} row */
  differs(row) {
    return Boolean(this.table[row * POSE_WIDTH] & DIFFERS);
  }

  /** @param {number} row */
  type(row) {
    return BODY_TYPES[this.table[row * POSE_WIDTH] >> TYPE_SHIFT];
  }

  /** @param {number} row */
  look(row) {
    return this.table[row * POSE_WIDTH + 1];
  }

  /**
   * From the film's origin.
   * @param {number} row
   */
  position(row, into = new THREE.Vector3()) {
    const [table, start] = [this.table, row * POSE_WIDTH + 2];
    into.set(
      table[start] * COARSE + table[start + 3],
      table[start + 1] * COARSE + table[start + 4],
      table[start + 2] * COARSE + table[start + 5],
    );
    return into.multiplyScalar(2 ** -this.looks[this.look(row)].positionBits);
  }

  /**
   * @param {number} row
   * @param {THREE.Vector3} anchor Where the result is measured from.
   */
  matrix(row, anchor, into = new THREE.Matrix4()) {
    poseRotation.fromArray(this.table, row * POSE_WIDTH + 8).normalize();
    return into.compose(this.position(row, posePosition).sub(anchor), poseRotation, UNSCALED);
  }
}
