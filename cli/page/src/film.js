// Reads the recording out of the page. `cli/src/view/page.rs` describes its lines.

import { inflate } from "./chunk.js";
import { element } from "./dom.js";
import { Track } from "./track.js";

/**
 * `partners` has, for each row, the row of the same body on the other side.
 * @typedef {SideDescription & { tracks: Record<string, Track>, partners: (number | undefined)[] }} Side
 * @typedef {Omit<Description, "sides"> & { sides: Side[] }} Film
 */

/** @returns {Promise<Film>} */
export async function loadFilm() {
  const [first, second, ...chunks] = element("film").textContent.split("\n");
  const parse = async (/** @type {string} */ line) => JSON.parse(new TextDecoder().decode(await inflate(line)));
  /** @type {Description} */
  const description = await parse(first);
  /** @type {Record<string, TrackEntry>[]} */
  const listings = await parse(second);
  const sides = description.sides.map((side, number) => {
    const tracks = Object.entries(listings[number]).map(([name, entry]) => [
      name,
      new Track(entry, chunks, description.pinnedFrames),
    ]);
    return { ...side, tracks: Object.fromEntries(tracks), partners: findPartners(description, number) };
  });
  return { ...description, sides };
}

/**
 * @param {Description} description
 * @param {number} side
 */
function findPartners({ sides, comparison }, side) {
  if (!comparison) return [];
  /** @param {BodyActor} body */
  const key = (body) => (comparison.pairsByIndex ? (body.index ?? body.handle) : body.handle);
  const rows = new Map(
    sides[1 - side].actors.flatMap((actor, row) => (actor.role === "body" ? [[key(actor), row]] : [])),
  );
  return sides[side].actors.map((actor) => (actor.role === "body" ? rows.get(key(actor)) : undefined));
}

/**
 * The row of the body that an actor is, or belongs to. Water has none.
 * @param {Side} side
 * @param {number} row
 */
export function bodyRow(side, row) {
  const actor = side.actors[row];
  if (actor.role === "wheel") return actor.chassis;
  return actor.role === "body" ? row : undefined;
}

/**
 * @param {Side} side
 * @param {number} row It must be a body's.
 */
export function bodyAt(side, row) {
  return /** @type {BodyActor} */ (side.actors[row]);
}
