// Draws any number of copies of some geometries, with one call for each geometry and material.

import * as THREE from "../three/parts.js";

/** @typedef {{ side: number, row: number }} Pick A body, or something that belongs to one. */

class Batch {
  /**
   * @param {THREE.Group} group
   * @param {THREE.BufferGeometry} geometry
   * @param {THREE.Material} material
   */
  constructor(group, geometry, material) {
    this.group = group;
    this.mesh = new THREE.InstancedMesh(geometry, material, 0);
    this.colors = new Float32Array();
    /** @type {(Pick | undefined)[]} */
    this.owners = [];
  }

  /**
   * @param {THREE.Matrix4} matrix
   * @param {THREE.Color} color
   * @param {Pick} [owner]
   */
  add(matrix, color, owner) {
    const index = this.owners.push(owner) - 1;
    if (index === this.mesh.instanceMatrix.count) this.grow(Math.max(2 * index, 1));
    this.mesh.setMatrixAt(index, matrix);
    color.toArray(this.colors, 3 * index);
  }

  /** @param {number} capacity */
  grow(capacity) {
    const [old, colors] = [this.mesh, new Float32Array(3 * capacity)];
    this.mesh = new THREE.InstancedMesh(old.geometry, old.material, capacity);
    this.mesh.instanceMatrix.array.set(old.instanceMatrix.array);
    colors.set(this.colors);
    this.colors = colors;
    this.mesh.instanceColor = new THREE.InstancedBufferAttribute(colors, 3);
    this.mesh.castShadow = this.mesh.receiveShadow = !old.material.transparent;
    this.mesh.renderOrder = old.material.userData.renderOrder ?? 0;
    this.mesh.frustumCulled = false;
    this.group.remove(old).add(this.mesh);
    old.dispose();
  }

  finish() {
    this.mesh.count = this.owners.length;
    this.mesh.visible = this.owners.length > 0;
    // It is worked out again when a ray needs it.
    this.mesh.boundingSphere = null;
    this.mesh.instanceMatrix.needsUpdate = true;
    if (this.mesh.instanceColor) this.mesh.instanceColor.needsUpdate = true;
  }
}

export class Solids {
  group = new THREE.Group();
  /** @type {Map<THREE.Material, Map<THREE.BufferGeometry, Batch>>} */
  batches = new Map();

  all() {
    return [...this.batches.values()].flatMap((byGeometry) => [...byGeometry.values()]);
  }

  clear() {
    for (const batch of this.all()) batch.owners.length = 0;
  }

  /**
   * @param {THREE.BufferGeometry} geometry
   * @param {THREE.Material} material
   */
  batch(geometry, material) {
    let byGeometry = this.batches.get(material);
    if (!byGeometry) this.batches.set(material, (byGeometry = new Map()));
    let batch = byGeometry.get(geometry);
    if (!batch) byGeometry.set(geometry, (batch = new Batch(this.group, geometry, material)));
    return batch;
  }

  finish() {
    for (const batch of this.all()) batch.finish();
  }

  /** @param {THREE.Raycaster} ray */
  hits(ray) {
    return this.all().flatMap(({ mesh, owners }) =>
      ray
        .intersectObject(mesh)
        .map(({ distance, instanceId }) => ({ distance, owner: owners[instanceId ?? 0], material: mesh.material })),
    );
  }
}
