// Numbers and names, for people.

const PREFIXES = ["n", "µ", "m", "", "k", "M", "G", "T", "P", "E"];
const MOST_NAME_CHARACTERS = 200;
export const SIDE_LETTERS = ["a", "b"];

/**
 * Three digits and a metric prefix.
 * @param {number} value
 * @param {string} unit
 */
export function withUnit(value, unit) {
  const rounded = Number(value.toPrecision(3));
  const power = Math.min(Math.floor(Math.log10(Math.abs(rounded)) / 3), 6);
  return power < -3 ? `0 ${unit}` : `${Number((rounded / 1000 ** power).toPrecision(3))} ${PREFIXES[power + 3]}${unit}`;
}

/**
 * Short enough for a table, but never zero unless the value is.
 * @param {number} value
 */
export function decimal(value) {
  const size = Math.abs(value);
  if (size > 0 && size < 1e-4) return value.toExponential(2);
  return value.toFixed(size < 1000 ? 6 : 2);
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** @param {string} name */
export function shortName(name) {
  return name.length > MOST_NAME_CHARACTERS ? `${name.slice(0, MOST_NAME_CHARACTERS)}…` : name;
}

/** @param {BodyActor} body */
export function bodyName({ name, index, handle }) {
  if (name) return shortName(name);
  return index === null ? `handle ${handle}` : `body ${index}`;
}

/**
 * An identifier such as `joint_limits`, as words.
 * @param {string} identifier
 */
export function spoken(identifier) {
  return identifier[0].toUpperCase() + identifier.slice(1).replaceAll("_", " ");
}
