// Planes have no end, so each is a square that stays under the camera's target.

import * as THREE from "../three/parts.js";
import { COLORS } from "./colors.js";

/** @typedef {import("./pieces.js").PlanePiece & { owner: import("./solids.js").Pick, isVeiled: boolean }} PlacedPlane */

/** A plane that is steeper than this cosine is a wall, which would hide the sky if it had no end. */
const LEAST_FLOOR_COSINE = 0.5;
/** Large triangles would lose the depth of what stands on them. */
const PLANE_CELLS = 16;

/** Two by two squares, with a line between them. */
function tileTexture() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 256 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#606c88";
  pen.fillRect(0, 0, 256, 256);
  for (const [x, y] of [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ]) {
    pen.fillStyle = x === y ? "#535f79" : "#4e5972";
    pen.fillRect(128 * x + 1, 128 * y + 1, 126, 126);
  }
  const texture = new THREE.CanvasTexture(canvas);
  return Object.assign(texture, {
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    colorSpace: THREE.SRGBColorSpace,
    anisotropy: 8,
  });
}

export class Planes {
  group = new THREE.Group();
  square = new THREE.PlaneGeometry(2, 2, PLANE_CELLS, PLANE_CELLS);
  tiles = tileTexture();
  /** @type {PlacedPlane[]} From the film's origin. */
  placed = [];
  /** @type {THREE.Mesh<THREE.BufferGeometry, THREE.Material>[]} */
  meshes = [];

  /** @param {number} bodySize In m. */
  constructor(bodySize) {
    /** The side of two squares, in m. */
    this.tileSize = 2 * 10 ** Math.floor(Math.log10(bodySize) + 0.8);
    const clear = { transparent: true, depthWrite: false, side: THREE.DoubleSide };
    this.materials = {
      floor: new THREE.MeshStandardMaterial({
        map: this.tiles,
        roughness: 0.95,
        polygonOffset: true,
        polygonOffsetFactor: 1,
        polygonOffsetUnits: 2,
      }),
      wall: new THREE.MeshStandardMaterial({ ...clear, color: COLORS.static, opacity: 0.16 }),
      trigger: new THREE.MeshStandardMaterial({ ...clear, color: COLORS.trigger, opacity: 0.15 }),
      water: new THREE.MeshStandardMaterial({ ...clear, color: COLORS.water, opacity: 0.55, roughness: 0.3 }),
    };
  }

  /** @param {import("./stage.js").Stage} stage */
  draw(stage) {
    const tileCount = Math.ceil(stage.horizon() / this.tileSize);
    this.tiles.repeat.setScalar(2 * tileCount);
    this.meshes.forEach((mesh, index) => (mesh.visible = index < this.placed.length));
    this.placed.forEach((plane, index) => {
      const mesh = (this.meshes[index] ??= Object.assign(new THREE.Mesh(this.square, this.materials.floor), {
        receiveShadow: true,
      }));
      const isLevel = plane.normal.dot(stage.camera.up) > LEAST_FLOOR_COSINE;
      const isEndless = plane.finish === "water" || (isLevel && !plane.isVeiled);
      mesh.material =
        plane.finish === "water" || plane.finish === "trigger"
          ? this.materials[plane.finish]
          : this.materials[isEndless ? "floor" : "wall"];
      mesh.quaternion.setFromUnitVectors(new THREE.Vector3(0, 0, 1), plane.normal);
      mesh.scale.setScalar(isEndless ? tileCount * this.tileSize : stage.subject.radius);
      const near = isEndless ? stage.controls.target.clone().add(stage.anchor) : stage.subject.center.clone();
      mesh.position.copy(this.cornerNear(near, plane, mesh.quaternion)).sub(stage.anchor);
      this.group.add(mesh);
    });
  }

  /**
   * The nearest corner of a tile, so that the tiles stand still as the square moves.
   * @param {THREE.Vector3} point
   * @param {PlacedPlane} plane
   * @param {THREE.Quaternion} rotation
   */
  cornerNear(point, plane, rotation) {
    const offset = point.sub(plane.point).applyQuaternion(rotation.clone().invert()).setZ(0);
    return offset
      .divideScalar(this.tileSize)
      .round()
      .multiplyScalar(this.tileSize)
      .applyQuaternion(rotation)
      .add(plane.point);
  }

  /** @param {THREE.Raycaster} ray */
  hits(ray) {
    return this.placed.flatMap(({ owner }, index) => {
      const mesh = this.meshes[index];
      return ray.intersectObject(mesh).map(({ distance }) => ({ distance, owner, material: mesh.material }));
    });
  }
}
