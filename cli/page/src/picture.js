// Puts a shot on the stage: bodies, planes, outlines and layers.

import * as THREE from "../three/parts.js";
import { BODY_COLORS, COLORS, SIDE_COLORS, heatColor, layerColor, loadOf } from "./colors.js";
import { bodyAt, bodyRow } from "./film.js";
import { Layers, topLoad } from "./layers.js";
import { MATERIALS } from "./materials.js";
import { Models } from "./pieces.js";
import { Planes } from "./planes.js";
import { Solids } from "./solids.js";
import { Strokes } from "./strokes.js";

/**
 * @typedef {import("./state.js").Shot} Shot
 * @typedef {import("./solids.js").Pick} Pick
 */

/** A selected body's outline is left out if it has more numbers than this, since it would hide the body. */
const LONGEST_SELECTION_OUTLINE = 6 * 2000;

/** How many bodies are tried, to tell whether most are hidden. */
const SIGHT_LINES = 16;

export class Picture {
  solids = new Solids();
  outlines = new Strokes(0);
  selectionOutline = new Strokes(0.45);

  /**
   * @param {import("./film.js").Film} film
   * @param {import("./stage.js").Stage} stage
   */
  constructor(film, stage) {
    this.film = film;
    this.stage = stage;
    this.models = new Models(film);
    this.planes = new Planes(film.scale.size);
    this.layers = new Layers(film);
    stage.scene.add(
      ...[this.solids, this.outlines, this.selectionOutline, this.planes, this.layers].map((part) => part.group),
    );
  }

  /** @param {Shot} shot */
  place(shot) {
    const { side, isOverlaid, selection, layers, forceGain } = shot.state;
    this.solids.clear();
    this.planes.placed = [];
    for (const row of shot.poses[side].rows()) {
      this.placeActor(shot, { side, row });
      if (layers.has("shapes")) this.outline(shot, { side, row }, this.outlines, COLORS.outline);
    }
    for (const row of isOverlaid ? shot.poses[1 - side].rows() : []) {
      if (this.differs(shot, { side: 1 - side, row })) this.placeActor(shot, { side: 1 - side, row });
    }
    if (selection && shot.poses[selection.side].has(selection.row)) {
      const { length } = this.models.outline(shot.poses[selection.side].look(selection.row));
      if (length <= LONGEST_SELECTION_OUTLINE) this.outline(shot, selection, this.selectionOutline, COLORS.selection);
    }
    for (const part of [this.solids, this.outlines, this.selectionOutline]) part.finish();
    this.layers.draw(shot.layers, this.stage.anchor, forceGain);
  }

  render() {
    this.planes.draw(this.stage);
    this.stage.render();
  }

  /**
   * The body under a ray. One that can be seen through counts only if no other but a plane is behind it.
   * @param {THREE.Raycaster} ray
   * @returns {Pick | null}
   */
  pick(ray) {
    const isClear = (/** @type {THREE.Material} */ material) =>
      Number(material.transparent && material !== MATERIALS.ghost);
    const hits = [this.solids, this.planes].flatMap((part) =>
      part.hits(ray).sort((a, b) => isClear(a.material) - isClear(b.material) || a.distance - b.distance),
    );
    for (const { owner } of hits) {
      const row = owner && bodyRow(this.film.sides[owner.side], owner.row);
      if (owner && row !== undefined) return { side: owner.side, row };
    }
    return null;
  }

  /**
   * Whether static bodies stand between the camera and most of the others, as walls around a pile do.
   * @param {Shot} shot The one on the stage.
   */
  isWalledIn({ poses, state }) {
    const [own, { anchor, camera }] = [poses[state.side], this.stage];
    const moving = own
      .rows()
      .filter((row) => this.film.sides[state.side].actors[row].role === "body" && own.type(row) !== "static");
    const probes = moving.filter((_, index) => index % Math.ceil(moving.length / SIGHT_LINES) === 0);
    const isHidden = (/** @type {number} */ row) => {
      const way = own.position(row).sub(anchor).sub(camera.position);
      const hits = this.solids.hits(new THREE.Raycaster(camera.position, way.clone().normalize(), 0, way.length()));
      return hits.some(({ owner, material }) => owner && !material.transparent && own.type(owner.row) === "static");
    };
    return probes.filter(isHidden).length > 0.6 * probes.length;
  }

  /**
   * Whether an actor's body is not the same on the other side.
   * @param {Shot} shot
   * @param {Pick} actor
   */
  differs({ poses, frame }, { side, row }) {
    const [own, other] = [this.film.sides[side], this.film.sides[1 - side]];
    const body = bodyRow(own, row);
    if (body === undefined) return false;
    const partner = own.partners[body] ?? -1;
    if (!poses[1 - side].has(partner) || poses[side].look(body) !== poses[1 - side].look(partner)) return true;
    return own.readings.ticks[frame] === other.readings.ticks[frame]
      ? poses[side].differs(body)
      : poses[side].type(body) !== "static";
  }

  /**
   * @param {Shot} shot
   * @param {Pick} actor
   */
  placeActor(shot, actor) {
    const [poses, { anchor }] = [shot.poses[actor.side], this.stage];
    const { pieces, planes } = this.models.model(poses.look(actor.row));
    const [pose, matrix, tint] = [poses.matrix(actor.row, anchor), new THREE.Matrix4(), this.tint(shot, actor)];
    const isGhost = actor.side !== shot.state.side;
    const isGlass = shot.state.seesThrough && poses.type(actor.row) === "static";
    for (const piece of pieces) {
      const material = isGhost ? MATERIALS.ghost : materialOf(piece, isGlass);
      const color =
        piece.finish === "solid" || isGhost ? (tint ?? this.ownColor(poses, actor, piece)) : COLORS[piece.finish];
      this.solids.batch(piece.geometry, material).add(matrix.multiplyMatrices(pose, piece.matrix), color, actor);
    }
    for (const { normal, point, finish } of planes) {
      const placed = {
        normal: normal.clone().transformDirection(pose),
        point: point.clone().applyMatrix4(pose).add(anchor),
      };
      this.planes.placed.push({ ...placed, finish, owner: actor, isVeiled: isGhost || finish === "trigger" });
    }
  }

  /**
   * The colour that a layer or the comparison gives an actor, if any does.
   * @param {Shot} shot
   * @param {Pick} actor
   */
  tint(shot, actor) {
    const { side, row } = actor;
    if (side !== shot.state.side) return SIDE_COLORS[side];
    const [load, sleep] = [shot.layers.get("load")?.table[row], shot.layers.get("sleep")?.table[row]];
    if (load) return heatColor(loadOf(load) / topLoad(this.film));
    if (sleep) return layerColor(sleep);
    if (!shot.state.isOverlaid) return undefined;
    if (this.differs(shot, actor)) return SIDE_COLORS[side];
    return shot.poses[side].type(row) === "static" ? undefined : COLORS.agreed;
  }

  /**
   * @param {import("./poses.js").Poses} poses
   * @param {Pick} body
   * @param {import("./pieces.js").Piece} piece
   */
  ownColor(poses, { side, row }, piece) {
    const type = poses.type(row);
    if (type !== "dynamic") return piece.type === "heightField" ? COLORS.terrain : COLORS[type];
    const { ragdoll, index } = bodyAt(this.film.sides[side], row);
    return BODY_COLORS[(ragdoll ?? index ?? row) % BODY_COLORS.length];
  }

  /**
   * @param {Shot} shot
   * @param {Pick} actor
   * @param {Strokes} strokes
   * @param {THREE.Color} color
   */
  outline({ poses }, { side, row }, strokes, color) {
    if (this.film.sides[side].actors[row].role !== "body") return;
    const [corners, pose] = [this.models.outline(poses[side].look(row)), poses[side].matrix(row, this.stage.anchor)];
    const [start, end] = [new THREE.Vector3(), new THREE.Vector3()];
    for (let index = 0; index < corners.length; index += 6) {
      strokes.line(
        start.fromArray(corners, index).applyMatrix4(pose),
        end.fromArray(corners, index + 3).applyMatrix4(pose),
        color,
      );
    }
  }
}

/**
 * @param {import("./pieces.js").Piece} piece
 * @param {boolean} isGlass
 */
function materialOf({ finish, type }, isGlass) {
  if (finish === "trigger" || finish === "water") return MATERIALS[finish];
  if (isGlass) return MATERIALS.glass;
  return type === "mesh" || type === "heightField" ? MATERIALS.sheet : MATERIALS.solid;
}
