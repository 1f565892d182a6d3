// Finds what is worth looking at.

import * as THREE from "../three/parts.js";
import { vector } from "./pieces.js";
import { Poses } from "./poses.js";

/** @typedef {import("./pieces.js").Models} ModelSet */

/** A body is left out of the picture if it is this many times further from the middle than most are. */
const STRAY = 3;
/** Scenery is framed too if that makes the picture at most this many times larger. */
const SCENERY = 1.4;
/** If a run covers this many times the size of its traveller, the camera follows that. */
const JOURNEY = 9;
const ZERO = new THREE.Vector3();

/**
 * The box around an actor, from the film's origin.
 * @param {Poses} poses
 * @param {ModelSet} models
 * @param {number} row
 */
export function boxOf(poses, models, row) {
  const { bounds } = models.model(poses.look(row));
  return bounds.isEmpty()
    ? new THREE.Box3().expandByPoint(poses.position(row))
    : bounds.clone().applyMatrix4(poses.matrix(row, ZERO));
}

/** @param {THREE.Box3} box */
const diagonal = (box) => box.getSize(new THREE.Vector3()).length();

/** @param {THREE.Box3[]} boxes */
export const union = (boxes) => boxes.reduce((all, box) => all.union(box), new THREE.Box3());

/**
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  return Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)];
}

/** @param {THREE.Box3[]} boxes */
function withoutStrays(boxes) {
  const centers = boxes.map((box) => box.getCenter(new THREE.Vector3()));
  const middle = vector(
    /** @type {Triple} */ (
      [0, 1, 2].map((axis) =>
        quantile(
          centers.map((center) => center.getComponent(axis)),
          0.5,
        ),
      )
    ),
  );
  const distances = centers.map((center) => center.distanceTo(middle));
  const usual = quantile(distances, 0.75) + 2 * quantile(boxes.map(diagonal), 0.5);
  return boxes.filter((_, index) => distances[index] <= STRAY * usual);
}

/**
 * The boxes of what moves, and those of the scenery.
 * @param {Poses} poses
 * @param {ModelSet} models
 * @param {Actor[]} actors
 */
function sortBoxes(poses, models, actors) {
  const moves = (/** @type {number} */ row) => actors[row].role !== "water" && poses.type(row) !== "static";
  const rows = poses.rows().filter((row) => moves(row) || !models.model(poses.look(row)).bounds.isEmpty());
  return [true, false].map((wanted) =>
    rows.filter((row) => moves(row) === wanted).map((row) => boxOf(poses, models, row)),
  );
}

/**
 * The boxes around the bodies of some frames, with the scenery that is close by.
 * @param {import("./film.js").Film} film
 * @param {ModelSet} models
 * @param {Poses[]} frames Those after the first count only as far as they keep it in sight.
 */
export function sceneBoxes(film, models, frames, side = 0) {
  const sorted = frames.map((poses) => sortBoxes(poses, models, film.sides[side].actors));
  const [scenery, { size }] = [sorted[0][1], film.scale];
  const [first = withoutStrays(scenery), ...later] = sorted
    .map(([moving]) => withoutStrays(moving))
    .filter((boxes) => boxes.length);
  if (first.length === 0) return [new THREE.Box3().expandByPoint(ZERO).expandByScalar(2 * size)];
  const bodies = withNearby(first, later.flat(), Math.max(2 * diagonal(union(first)), 25 * size));
  const all = withNearby(bodies, scenery, Math.max(SCENERY * diagonal(union(bodies)), 16 * size));
  // A few bodies must not fill the picture.
  return [...all, new THREE.Box3().expandByPoint(union(all).getCenter(new THREE.Vector3())).expandByScalar(1.5 * size)];
}

/**
 * @param {THREE.Box3[]} boxes
 * @param {THREE.Box3[]} candidates Each is added if the box around it and the others has a short enough diagonal.
 * @param {number} longest In m.
 */
function withNearby(boxes, candidates, longest) {
  const around = union(boxes);
  return [...boxes, ...candidates.filter((box) => diagonal(union([around, box])) < longest)];
}

/**
 * The first view: the boxes to frame, and a body to follow if it would soon leave that.
 * @param {import("./film.js").Film} film
 * @param {ModelSet} models
 * @param {number} frame
 */
export async function openingView(film, models, frame) {
  const [side, last] = [film.sides[0], film.ticks.length - 1];
  const numbers = [frame, ...[0.2, 0.5, 1].map((share) => Math.round(frame + share * (last - frame)))];
  const frames = await Promise.all(
    numbers.map(async (number) => new Poses(await side.tracks.poses.at(number), film.looks)),
  );
  const moving = frames[0].rows().filter((row) => side.actors[row].role === "body" && frames[0].type(row) !== "static");
  const row = side.actors.find((actor) => actor.role === "wheel")?.chassis ?? (moving.length === 1 ? moving[0] : -1);
  if (frames[0].has(row)) {
    const [box, ...later] = frames.filter((poses) => poses.has(row)).map((poses) => boxOf(poses, models, row));
    const size = diagonal(box) || film.scale.size;
    if (diagonal(union([box, ...later])) > JOURNEY * size)
      return { boxes: [box.expandByScalar(0.8 * size)], traveller: row };
  }
  return { boxes: sceneBoxes(film, models, frames) };
}
