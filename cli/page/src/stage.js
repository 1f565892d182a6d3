// The camera, the lights and the sky.

import * as THREE from "../three/parts.js";
import { union } from "./framing.js";
import { vector } from "./pieces.js";

const SKY = { pole: "#10141f", horizon: "#3d4b70" };
/** Towards the sun, the fill light and the camera, with Y up. */
const [SUN, FILL, EYE] = /** @type {Triple[]} */ ([
  [-0.5, 1, 0.65],
  [0.8, 0.3, -0.4],
  [0.45, 0.52, 1],
]);
/** In pixels. */
const SHADOW_SIZE = 2048;
/** The width that the sidebar takes from the picture, in CSS pixels. */
const SIDEBAR_WIDTH = 250;

/** How much of the picture's width or height the subject takes. */
const FILL_SHARE = 0.86;

/**
 * How far a box reaches from a point along a vector, times that vector's length.
 * @param {THREE.Box3} box
 * @param {THREE.Vector3} way
 * @param {THREE.Vector3} from
 */
function support({ min, max }, way, from) {
  return new THREE.Vector3(way.x > 0 ? max.x : min.x, way.y > 0 ? max.y : min.y, way.z > 0 ? max.z : min.z)
    .sub(from)
    .dot(way);
}

function skyDome() {
  const geometry = new THREE.SphereGeometry(1, 16, 48);
  const { position } = geometry.attributes;
  const colors = new THREE.BufferAttribute(new Float32Array(3 * position.count), 3);
  for (let corner = 0; corner < position.count; corner++) {
    // A floor ends a little below the horizon, where it must fade into the same colour.
    const share = Math.min(1.7 * Math.max(Math.abs(position.getY(corner)) - 0.07, 0), 1);
    new THREE.Color(SKY.horizon).lerp(new THREE.Color(SKY.pole), share * (2 - share)).toArray(colors.array, 3 * corner);
  }
  const material = new THREE.MeshBasicMaterial({
    vertexColors: true,
    side: THREE.BackSide,
    fog: false,
    toneMapped: false,
    depthWrite: false,
    dithering: true,
  });
  return Object.assign(new THREE.Mesh(geometry.setAttribute("color", colors), material), { renderOrder: -1 });
}

export class Stage {
  scene = new THREE.Scene();
  camera = new THREE.PerspectiveCamera(36);
  sun = new THREE.DirectionalLight("#fff0dc", 2.7);
  sky = skyDome();
  fog = new THREE.Fog(SKY.horizon);
  /** All that is drawn is measured from here, so that the floats of a graphics card are fine enough anywhere. */
  anchor = new THREE.Vector3();
  /** What was framed last, from the film's origin. */
  subject = new THREE.Sphere();
  /** The share of the width that the sidebar hides. */
  covered = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Triple} gravity
   */
  constructor(canvas, gravity) {
    if (gravity.some(Boolean)) this.camera.up.copy(vector(gravity)).negate().normalize();
    this.upright = new THREE.Quaternion().setFromUnitVectors(new THREE.Vector3(0, 1, 0), this.camera.up);
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.renderer.toneMapping = THREE.NeutralToneMapping;
    this.renderer.shadowMap.enabled = true;
    this.controls = Object.assign(new THREE.OrbitControls(this.camera, canvas), {
      enableDamping: true,
      dampingFactor: 0.25,
      zoomToCursor: true,
    });
    this.sky.quaternion.copy(this.upright);
    this.scene.fog = this.fog;
    this.light();
    this.resize();
  }

  light() {
    const [ambient, fill] = [
      new THREE.HemisphereLight("#dbe4ff", "#6b6470", 1.45),
      new THREE.DirectionalLight("#a9c2ff", 0.7),
    ];
    ambient.position.copy(this.camera.up);
    fill.position.copy(this.direction(FILL));
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(SHADOW_SIZE);
    this.sun.shadow.radius = 2;
    this.scene.add(this.sky, ambient, fill, this.sun, this.sun.target);
  }

  /** @param {Triple} withYUp */
  direction(withYUp) {
    return vector(withYUp).normalize().applyQuaternion(this.upright);
  }

  /** The picture's middle is that of the room beside the sidebar. */
  resize() {
    const { clientWidth: width, clientHeight: height } = this.renderer.domElement;
    this.covered = width > 3 * SIDEBAR_WIDTH ? SIDEBAR_WIDTH / width : 0;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(width, height, false);
    this.camera.setViewOffset(width, Math.max(height, 1), (-this.covered * width) / 2, 0, width, Math.max(height, 1));
  }

  distance() {
    return this.camera.position.distanceTo(this.controls.target);
  }

  /** How far one can see, in m. */
  horizon() {
    return 14 * Math.max(this.distance(), Math.min(this.subject.radius, 50 * this.distance()));
  }

  /**
   * Backs away until some boxes are all in the picture.
   * @param {THREE.Box3[]} boxes From the film's origin.
   * @param {THREE.Vector3} eye The way to the camera.
   */
  frame(boxes, eye = this.broadside(union(boxes))) {
    const { center } = union(boxes).getBoundingSphere(this.subject);
    const right = this.camera.up.clone().cross(eye).normalize();
    const slope = FILL_SHARE * Math.tan((this.camera.fov * Math.PI) / 360);
    const axes = [right, eye.clone().cross(right)];
    const slopes = [slope * this.camera.aspect * (1 - this.covered), slope];
    // Each edge of the picture is a plane, which is pushed out until it clears every box.
    const fits = axes.map((axis, index) => {
      const normals = [1, -1].map((sign) => eye.clone().multiplyScalar(slopes[index]).addScaledVector(axis, sign));
      const [high, low] = normals.map((normal) =>
        boxes.reduce((most, box) => Math.max(most, support(box, normal, center)), -Infinity),
      );
      return { shift: (high - low) / 2, distance: (high + low) / 2 / slopes[index] };
    });
    this.anchor.copy(center).addScaledVector(axes[0], fits[0].shift).addScaledVector(axes[1], fits[1].shift);
    this.controls.target.setScalar(0);
    this.camera.position.copy(eye).multiplyScalar(Math.max(fits[0].distance, fits[1].distance));
  }

  /**
   * The way to a camera that sees the longer side of a box.
   * @param {THREE.Box3} box
   */
  broadside(box) {
    const size = box.getSize(new THREE.Vector3()).applyQuaternion(this.upright.clone().invert());
    return this.direction(Math.abs(size.z) > 1.5 * Math.abs(size.x) ? [EYE[2], EYE[1], EYE[0]] : EYE);
  }

  /** The way to the camera now. */
  eye() {
    return this.camera.position.clone().sub(this.controls.target).normalize();
  }

  /**
   * Moves the camera and its target together.
   * @param {THREE.Vector3} point From the film's origin.
   */
  lookAt(point) {
    this.camera.position.sub(this.controls.target);
    this.controls.target.setScalar(0);
    this.anchor.copy(point);
  }

  /** Moves the anchor if the camera has left it far behind. Then it is true, and everything must be placed again. */
  keepAnchorNear() {
    const isFar = this.controls.target.length() > 100 * this.distance();
    if (isFar) this.lookAt(this.controls.target.clone().add(this.anchor));
    return isFar;
  }

  render() {
    const [distance, horizon] = [this.distance(), this.horizon()];
    Object.assign(this.camera, { near: distance / 50, far: 1.1 * horizon }).updateProjectionMatrix();
    Object.assign(this.fog, { near: horizon / 10, far: 0.8 * horizon });
    this.sky.position.copy(this.camera.position);
    this.sky.scale.setScalar(horizon);
    this.aimSun(0.9 * distance);
    this.renderer.render(this.scene, this.camera);
  }

  /** @param {number} reach How far from the target there are shadows, in m. */
  aimSun(reach) {
    const { camera } = this.sun.shadow;
    Object.assign(camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      near: 0,
      far: 8 * reach,
    }).updateProjectionMatrix();
    this.sun.shadow.normalBias = (3 * reach) / SHADOW_SIZE;
    this.sun.target.position.copy(this.controls.target);
    this.sun.position.copy(this.controls.target).addScaledVector(this.direction(SUN), 4 * reach);
  }

  /** @param {MouseEvent} event */
  rayThrough({ offsetX, offsetY }) {
    const [ray, { clientWidth, clientHeight }] = [new THREE.Raycaster(), this.renderer.domElement];
    ray.setFromCamera(
      new THREE.Vector2((2 * offsetX) / clientWidth - 1, 1 - (2 * offsetY) / clientHeight),
      this.camera,
    );
    return ray;
  }
}
