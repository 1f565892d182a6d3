// A body's exact numbers, from the table that `cli/src/view/cast.rs` writes.

import { create } from "./dom.js";
import { SIDE_LETTERS, decimal } from "./format.js";

/** The names of each quantity and of its components, in the order of a row. */
const QUANTITIES = /** @type {const} */ ([
  ["position, m", ["x", "y", "z"]],
  ["rotation", ["x", "y", "z", "w"]],
  ["velocity, m/s", ["x", "y", "z"]],
  ["angular velocity, rad/s", ["x", "y", "z"]],
  ["mass and load", ["kg", "N"]],
]);
const NUMBERS_IN_A_ROW = 15;

/**
 * Each number's 128 bits, in units of 2^-64. A body that is not there has none.
 * @param {Sample} sample
 * @param {number | undefined} row
 */
export function readWords({ table }, row) {
  if (row === undefined) return undefined;
  const thirds = table.subarray(3 * NUMBERS_IN_A_ROW * row, 3 * NUMBERS_IN_A_ROW * (row + 1));
  // A rotation is never zero.
  if (!thirds.some(Boolean)) return undefined;
  const third = (/** @type {number} */ index) => BigInt(thirds[index]);
  return Array.from(
    { length: NUMBERS_IN_A_ROW },
    (_, number) => (third(3 * number) << 80n) + (third(3 * number + 1) << 32n) + third(3 * number + 2),
  );
}

/**
 * A number that is the same on both sides has one row, and any other has two.
 * @param {bigint[][]} sides The numbers of one side, or of both.
 */
export function wordRows(sides) {
  let next = 0;
  return QUANTITIES.flatMap(([title, components], quantity) => {
    const columns = quantity === 0 ? ["hi", "lo"].map((word) => create("th", {}, word)) : [];
    const heading = create("tr", {}, create("th", { colSpan: 4 - columns.length }, title), ...columns);
    const rows = components.flatMap((component) => {
      const [a, b = a] = sides.map((numbers) => numbers[next]);
      next++;
      return a === b ? [wordRow(component, a, a)] : [wordRow(component, a, b, 0), wordRow(component, b, a, 1)];
    });
    return [heading, ...rows];
  });
}

/**
 * @param {string} component
 * @param {bigint} bits
 * @param {bigint} other Its digits that differ are marked.
 * @param {number} [side]
 */
function wordRow(component, bits, other, side) {
  const letter = side === undefined ? "" : SIDE_LETTERS[side];
  const words = [64n, 0n].map((shift) => {
    const [own, others] = [bits, other].map((value) =>
      BigInt.asUintN(64, value >> shift)
        .toString(16)
        .padStart(16, "0"),
    );
    const digits =
      own === others
        ? [own]
        : [...own].map((digit, index) => (digit === others[index] ? digit : create("mark", {}, digit)));
    const title = shift ? `hi = ${bits >> shift}` : `lo = ${BigInt.asUintN(64, bits)}`;
    return create("td", { title }, ...digits);
  });
  const cells = [`${component} ${letter}`.trim(), decimal(Number(bits) / 2 ** 64)].map((text) =>
    create("td", {}, text),
  );
  return create("tr", { className: letter && `side-${letter}` }, ...cells, ...words);
}
