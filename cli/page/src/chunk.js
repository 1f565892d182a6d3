// Unpacks what `cli/src/view/chunk.rs` packs, which describes the format.

const IS_EXACT = 4;
const PREDICTORS = [
  [0, 0],
  [1, 0],
  [2, -1],
];

/** @param {string} base64 */
export async function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

class IntegerReader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.offset = 0;
  }

  /** It multiplies, since a shift would cut a number to 32 bits. */
  unsigned() {
    let value = 0;
    for (let weight = 1; ; weight *= 0x80) {
      const byte = this.bytes[this.offset++];
      value += (byte & 0x7f) * weight;
      if (!(byte & 0x80)) return value;
    }
  }

  signed() {
    const isNegative = this.bytes[this.offset] & 1;
    const code = this.unsigned();
    return isNegative ? -(code + 1) / 2 : code / 2;
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {number} width
 */
export function unpackChunk(bytes, width) {
  const reader = new IntegerReader(bytes);
  /** @type {Sample[]} */
  const samples = [];
  while (reader.offset < bytes.length) {
    const frame = reader.unsigned();
    const table = new Float64Array(reader.unsigned() * width);
    const [last, earlier] = [-1, -2].map((back) => samples.at(back)?.table ?? new Float64Array());
    for (let column = 0; column < width; column++) {
      const mode = reader.unsigned();
      const [lastWeight, earlierWeight] = PREDICTORS[mode % IS_EXACT];
      for (let index = column; index < table.length; index += width) {
        let value = mode < IS_EXACT ? reader.signed() : 0;
        if (index < last.length) value += lastWeight * last[index];
        if (index < earlier.length) value += earlierWeight * earlier[index];
        table[index] = value;
      }
    }
    samples.push({ frame, table });
  }
  return samples;
}
