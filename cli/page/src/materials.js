// The surfaces of bodies. Each copy of a geometry brings its own colour.

import * as THREE from "../three/parts.js";

/** @param {ConstructorParameters<typeof THREE.MeshStandardMaterial>[0]} settings */
const lit = (settings) => new THREE.MeshStandardMaterial({ roughness: 0.55, vertexColors: true, ...settings });

/**
 * It is pushed back a little, since it often shares a face with something solid.
 * @param {number} opacity
 */
const veil = (opacity, roughness = 0.55) =>
  lit({
    opacity,
    roughness,
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 1,
  });

export const MATERIALS = {
  solid: lit({}),
  /** A mesh may be open, and then its back can be seen. */
  sheet: lit({ roughness: 0.8, side: THREE.DoubleSide }),
  glass: veil(0.07),
  trigger: veil(0.22),
  water: veil(0.5, 0.25),
  /** The second side, which the first hides where they coincide. */
  ghost: veil(0.6),
};
MATERIALS.glass.side = THREE.DoubleSide;
