// What `cli/src/view` writes into a page. Lengths are in m, and a body is known by its row in its side's tables.

type Triple = [number, number, number];

type Solid =
  | { type: "box" | "wedge" | "ellipsoid"; halfExtents: Triple }
  | { type: "capsule" | "cylinder"; halfHeight: number; radii: [bottom: number, top: number] }
  | { type: "torus"; majorRadius: number; minorRadius: number }
  | { type: "plane"; normal: Triple }
  | { type: "mesh"; vertices: Triple[]; triangles: Triple[] }
  | HeightField
  | { type: "unknown" };

type HeightField = {
  type: "heightField";
  columns: number;
  spacing: [number, number];
  heights: number[];
  holes: number[];
};

type Shape = { solid: Solid; bounds: [Triple, Triple] | null; outline: number[]; outlineUnit: number };
type Finish = "solid" | "trigger" | "tyre" | "water";
type Part = { shape: number; position: Triple; rotation: [...Triple, number]; finish: Finish };
type Look = { parts: Part[]; positionBits: number; rotationBits: number };

type BodyActor = {
  role: "body";
  index: number | null;
  node: number | null;
  name: string | null;
  handle: string;
  userData: string;
  ragdoll: number | null;
};
type Actor = BodyActor | { role: "wheel"; chassis: number } | { role: "water" };

type EventGroup = [frame: number, count: number, examples: number[][]];

type Readings = {
  ticks: number[];
  checksums: string[];
  kineticEnergy: number[];
  potentialEnergy: number[];
  stepMicroseconds: (number | null)[];
  events: Record<string, EventGroup[] | undefined>;
};

type SideDescription = {
  name: string;
  actors: Actor[];
  readings: Readings;
  usedLayers: string[];
  layerScales: { fractionBits: number; highForce: number | null; highLoad: number | null };
};

type Comparison = {
  tick: number | null;
  frame: number | null;
  comparedFrame: number | null;
  pairsByIndex: boolean;
  differences: [what: string, a: string, b: string][];
  differenceCount: number;
};

type Description = {
  ticks: number[];
  pinnedFrames: number[];
  tickRate: number;
  gravity: Triple;
  scale: { origin: Triple; size: number; forceScale: number };
  shapes: Shape[];
  looks: Look[];
  sides: SideDescription[];
  comparison: Comparison | null;
  notes: string[];
};

type TrackEntry = { width: number; stride: number | null; firstChunk: number; starts: number[] };

/** One frame's numbers, row by row. */
type Sample = { frame: number; table: Float64Array };
