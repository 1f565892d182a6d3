// A table for each of some frames, unpacked only when it is wanted.

import { inflate, unpackChunk } from "./chunk.js";

/** Each takes about 8 MB. */
const MOST_CACHED_CHUNKS = 4;

export class Track {
  /**
   * @param {TrackEntry} entry
   * @param {string[]} chunks Those of all tracks, in base64.
   * @param {number[]} pinnedFrames
   */
  constructor(entry, chunks, pinnedFrames) {
    this.entry = entry;
    this.chunks = chunks;
    this.pinnedFrames = pinnedFrames;
    /** @type {Map<number, Promise<Sample[]>>} The one that was used last is last. */
    this.cache = new Map();
  }

  /**
   * The latest frame that it has, up to this one.
   * @param {number} frame
   */
  frameAtOrBefore(frame) {
    return Math.max(
      frame - (frame % (this.entry.stride ?? Infinity)),
      ...this.pinnedFrames.filter((pinned) => pinned <= frame),
    );
  }

  /**
   * The next frame that it has, which may be past the end.
   * @param {number} frame
   */
  frameAfter(frame) {
    const stride = this.entry.stride ?? Infinity;
    return Math.min(frame - (frame % stride) + stride, ...this.pinnedFrames.filter((pinned) => pinned > frame));
  }

  /**
   * The latest sample, up to this frame.
   * @param {number} frame
   */
  async at(frame) {
    const samples = await this.chunk(this.entry.starts.findLastIndex((start) => start <= frame));
    return samples.findLast((sample) => sample.frame <= frame) ?? samples[0];
  }

  /**
   * Starts on the chunk after a frame's, so that playing does not wait for it.
   * @param {number} frame
   */
  prefetch(frame) {
    const next = this.entry.starts.findIndex((start) => start > frame);
    if (next >= 0) void this.chunk(next);
  }

  /** @param {number} number */
  chunk(number) {
    const { firstChunk, width } = this.entry;
    const samples =
      this.cache.get(number) ?? inflate(this.chunks[firstChunk + number]).then((bytes) => unpackChunk(bytes, width));
    this.cache.delete(number);
    this.cache.set(number, samples);
    const [oldest] = this.cache.keys();
    if (this.cache.size > MOST_CACHED_CHUNKS) this.cache.delete(oldest);
    return samples;
  }
}
