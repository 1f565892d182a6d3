// Turns each look into pieces to draw, and into the lines of its outline.

import * as THREE from "../three/parts.js";
import { UnitGeometries, facetedGeometry, heightFieldGeometry } from "./geometry.js";

/**
 * @typedef {{ geometry: THREE.BufferGeometry, matrix: THREE.Matrix4 }} Form
 * @typedef {Form & { finish: Finish, type: Solid["type"] }} Piece
 * @typedef {{ normal: THREE.Vector3, point: THREE.Vector3, finish: Finish }} PlanePiece
 * @typedef {{ pieces: Piece[], planes: PlanePiece[], bounds: THREE.Box3 }} Model In the frame of its actor.
 */

/** With more actors than this, round shapes have fewer triangles. */
const CROWD = 600;

export class Models {
  /** @param {import("./film.js").Film} film */
  constructor(film) {
    this.film = film;
    this.units = new UnitGeometries(film.sides[0].actors.length > CROWD ? 16 : 40);
    /** @type {Model[]} By look. */
    this.models = [];
    /** @type {Form[][]} By shape. */
    this.forms = [];
    /** @type {number[][]} By look. */
    this.outlines = [];
  }

  /** @param {number} look */
  model(look) {
    return (this.models[look] ??= this.build(this.film.looks[look]));
  }

  /**
   * The two ends of each line.
   * @param {number} look
   */
  outline(look) {
    const parts = this.film.looks[look].parts;
    return (this.outlines[look] ??= parts.flatMap((part) => outlineOf(this.film.shapes[part.shape], placement(part))));
  }

  /** @param {Look} look */
  build({ parts }) {
    /** @type {Model} */
    const model = { pieces: [], planes: [], bounds: new THREE.Box3() };
    for (const part of parts) {
      const [{ solid, bounds }, { finish }, place] = [this.film.shapes[part.shape], part, placement(part)];
      if (solid.type === "plane") {
        model.planes.push({
          normal: vector(solid.normal).transformDirection(place),
          point: vector(part.position),
          finish,
        });
      }
      for (const { geometry, matrix } of (this.forms[part.shape] ??= formsOf(solid, this.units))) {
        const form = { geometry, matrix: place.clone().multiply(matrix) };
        model.pieces.push({ ...(finish === "water" ? belowSurface(form, solid) : form), finish, type: solid.type });
      }
      if (bounds) model.bounds.union(new THREE.Box3(vector(bounds[0]), vector(bounds[1])).applyMatrix4(place));
    }
    return model;
  }
}

/** @param {Triple} triple */
export function vector(triple) {
  return new THREE.Vector3(...triple);
}

/** @param {Part} part */
function placement({ position, rotation }) {
  return new THREE.Matrix4().makeRotationFromQuaternion(new THREE.Quaternion(...rotation)).setPosition(...position);
}

/**
 * @param {Shape} shape
 * @param {THREE.Matrix4} place
 */
function outlineOf({ outline, outlineUnit }, place) {
  const [corner, step, corners] = [new THREE.Vector3(), new THREE.Vector3(), /** @type {number[]} */ ([])];
  for (let index = 0; index < outline.length; index += 3) {
    corner.addScaledVector(step.fromArray(outline, index), outlineUnit);
    step.copy(corner).applyMatrix4(place).toArray(corners, index);
  }
  return corners;
}

/**
 * @param {THREE.BufferGeometry} geometry
 * @param {Triple} scale
 * @returns {Form}
 */
function stretched(geometry, scale = [1, 1, 1], height = 0) {
  return { geometry, matrix: new THREE.Matrix4().makeScale(...scale).setPosition(0, height, 0) };
}

/**
 * @param {Solid} solid
 * @param {UnitGeometries} units
 * @returns {Form[]}
 */
function formsOf(solid, units) {
  switch (solid.type) {
    case "box":
      return [stretched(units.box(), solid.halfExtents)];
    case "wedge":
      return [stretched(units.wedge(), solid.halfExtents)];
    case "ellipsoid":
      return [stretched(units.sphere(true), solid.halfExtents)];
    case "cylinder":
      return [frustumForm(units, [-solid.halfHeight, solid.halfHeight], solid.radii, true)];
    case "capsule":
      return capsuleForms(units, solid.halfHeight, solid.radii);
    case "torus":
      return [
        stretched(units.torus(solid.minorRadius / solid.majorRadius), [
          solid.majorRadius,
          solid.majorRadius,
          solid.majorRadius,
        ]),
      ];
    case "mesh":
      return [stretched(facetedGeometry(solid.vertices, solid.triangles))];
    case "heightField":
      return [stretched(heightFieldGeometry(solid))];
    default:
      return [];
  }
}

/**
 * @param {UnitGeometries} units
 * @param {number[]} heights Of its lower end and its upper one.
 * @param {number[]} radii
 * @param {boolean} isMarked
 */
function frustumForm(units, [low, high], radii, isMarked) {
  const widest = Math.max(...radii);
  const geometry = units.frustum(
    radii.map((radius) => radius / widest),
    isMarked,
  );
  return stretched(geometry, [widest, (high - low) / 2, widest], (low + high) / 2);
}

/**
 * Two balls, and the cone that touches both, unless one holds the other.
 * @param {UnitGeometries} units
 * @param {number} halfHeight
 * @param {number[]} radii
 */
function capsuleForms(units, halfHeight, radii) {
  const centers = [-halfHeight, halfHeight];
  const balls = radii.map((radius, end) => stretched(units.sphere(false), [radius, radius, radius], centers[end]));
  const sine = (radii[0] - radii[1]) / (2 * halfHeight);
  if (!(Math.abs(sine) < 1)) return balls;
  const heights = radii.map((radius, end) => centers[end] + radius * sine);
  return [
    ...balls,
    frustumForm(
      units,
      heights,
      radii.map((radius) => radius * Math.sqrt(1 - sine * sine)),
      false,
    ),
  ];
}

/**
 * Presses all that is above Y = 0 flat.
 * @param {Form} form
 * @param {Solid} solid
 */
function belowSurface({ geometry, matrix }, solid) {
  const water = geometry.clone().applyMatrix4(matrix);
  const { position, normal, color } = water.attributes;
  // A ball may be wider above the surface than at it.
  const depth = matrix.elements[13];
  const shore = solid.type === "ellipsoid" ? Math.sqrt(Math.max(solid.halfExtents[0] ** 2 - depth ** 2, 0)) : Infinity;
  for (let corner = 0; corner < position.count; corner++) {
    if (position.getY(corner) <= 0) continue;
    const [x, z] = [position.getX(corner), position.getZ(corner)];
    const shrink = Math.min(1, shore / Math.hypot(x, z) || 0);
    position.setXYZ(corner, x * shrink, 0, z * shrink);
    if (shore < Infinity) normal.setXYZ(corner, 0, 1, 0);
  }
  color.array.fill(1);
  return stretched(water);
}
