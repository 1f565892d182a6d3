// What the user has chosen to see, and the tables that it takes.

import { Poses } from "./poses.js";

export class State {
  frame = 0;
  isPlaying = false;
  speed = 1;
  /** The side that is drawn solid, with its layers and readings. */
  side = 0;
  /** Whether the other side is laid over it. */
  isOverlaid = false;
  layers = new Set(["joints"]);
  /** In octaves. */
  forceGain = 0;
  seesThrough = false;
  /** @type {import("./solids.js").Pick | null} Always a body. */
  selection = null;
  /** @type {import("./solids.js").Pick | null} */
  followed = null;
  /** Whether it has changed since it was last drawn. */
  isNew = true;

  /** @param {Partial<State>} changes */
  set(changes) {
    Object.assign(this, changes, { isNew: true });
  }
}

/**
 * All that is shown of one frame. `poses` and `words` are by side, and there are words only with a selection.
 * @typedef {{ state: State, frame: number, poses: Poses[], layers: Map<string, Sample>, words: Sample[] }} Shot
 */

/**
 * @param {import("./film.js").Film} film
 * @param {State} live It may change while this waits, so the shot has a copy.
 * @returns {Promise<Shot>}
 */
export async function loadShot({ sides, looks }, live) {
  const state = Object.assign(new State(), live);
  const { tracks } = sides[state.side];
  const frame = tracks.poses.frameAtOrBefore(state.frame);
  const names = [...state.layers].filter((name) => tracks[name]?.entry.stride);
  /** @param {import("./track.js").Track} track */
  const sample = (track) => {
    const wanted = track.at(frame);
    if (state.isPlaying) track.prefetch(frame);
    return wanted;
  };
  const [poses, layers, words] = await Promise.all([
    Promise.all(sides.map((side) => sample(side.tracks.poses))),
    Promise.all(names.map((name) => sample(tracks[name]))),
    Promise.all(state.selection ? sides.map((side) => sample(side.tracks.words)) : []),
  ]);
  return {
    state,
    frame,
    words,
    poses: poses.map((it) => new Poses(it, looks)),
    layers: new Map(names.map((name, index) => [name, layers[index]])),
  };
}
