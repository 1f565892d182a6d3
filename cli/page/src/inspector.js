// The panel of the selected body.

import { create, element } from "./dom.js";
import { bodyAt } from "./film.js";
import { SIDE_LETTERS, bodyName, spoken } from "./format.js";
import { vector } from "./pieces.js";
import { readWords, wordRows } from "./words.js";

export class Inspector {
  /** The frame whose words are shown. */
  wordsFrame = 0;

  /**
   * @param {import("./film.js").Film} film
   * @param {import("./state.js").State} state
   */
  constructor(film, state) {
    this.film = film;
    element("deselect").onclick = () => state.set({ selection: null });
    element("follow").onclick = () => state.set({ followed: isFollowingSelection(state) ? null : state.selection });
    element("to-words").onclick = () => state.set({ frame: this.wordsFrame, isPlaying: false });
  }

  /** @param {import("./state.js").Shot} shot */
  show(shot) {
    const { selection } = shot.state;
    element("inspector").hidden = !selection;
    if (!selection) return;
    element("body-name").textContent = bodyName(bodyAt(this.film.sides[selection.side], selection.row));
    element("follow").ariaPressed = String(isFollowingSelection(shot.state));
    const facts = this.facts(shot, selection).flatMap(([term, value]) =>
      value ? [create("dt", {}, term), create("dd", {}, value)] : [],
    );
    element("facts").replaceChildren(...facts);
    this.showWords(shot, selection);
  }

  /**
   * @param {import("./state.js").Shot} shot
   * @param {import("./solids.js").Pick} selection
   * @returns {[string, string | false][]} Those that are false are left out.
   */
  facts(shot, { side, row }) {
    const [body, poses] = [bodyAt(this.film.sides[side], row), shot.poses[side]];
    const identity = [
      body.index !== null && `index ${body.index}`,
      body.node !== null && `node ${body.node}`,
      `handle ${body.handle}`,
      body.userData !== "0" && `user data ${body.userData}`,
    ];
    const wakefulness = poses.type(row) === "dynamic" && (poses.isAsleep(row) ? "asleep" : "awake");
    const lacksWords = shot.words[side].frame !== shot.frame;
    return [
      ["Run", this.film.sides.length > 1 && SIDE_LETTERS[side]],
      ["Body", identity.filter(Boolean).join(", ")],
      [
        "State",
        poses.has(row) ? [poses.type(row), wakefulness].filter(Boolean).join(", ") : "not in the world at this tick",
      ],
      ["Near", poses.has(row) && lacksWords && this.roughPosition(poses, row)],
    ];
  }

  /**
   * With no more digits than the pose has.
   * @param {import("./poses.js").Poses} poses
   * @param {number} row
   */
  roughPosition(poses, row) {
    const digits = Math.floor(this.film.looks[poses.look(row)].positionBits * Math.log10(2));
    return `${poses
      .position(row)
      .add(vector(this.film.scale.origin))
      .toArray()
      .map((value) => value.toFixed(digits))
      .join(", ")} m`;
  }

  /**
   * @param {import("./state.js").Shot} shot
   * @param {import("./solids.js").Pick} selection
   */
  showWords({ words, frame }, { side, row }) {
    const { sides } = this.film;
    const ticks = words.map((sample, number) => sides[number].readings.ticks[sample.frame]);
    const [tick, now] = [ticks[side], sides[side].readings.ticks[frame]];
    const numbers = words.map((sample, number) =>
      ticks[number] === tick ? readWords(sample, number === side ? row : sides[side].partners[row]) : undefined,
    );
    const shown = numbers[side] ? numbers.filter((each) => each !== undefined) : [];
    const absence =
      sides.length > shown.length
        ? `, where ${shown.length ? `run ${SIDE_LETTERS[1 - side]} has no words for it` : "it is not in the world"}`
        : "";
    this.wordsFrame = words[side].frame;
    element("words-title").textContent = spoken(`raw words at tick ${tick}${absence}`);
    element("words").replaceChildren(...(shown.length ? wordRows(shown) : []));
    element("words-note").hidden = tick === now;
    element("words-reason").textContent =
      `This page had no room for the words of tick ${now}. To get them, run detent view with --from ${now} --steps 0.`;
    element("to-words").textContent = `Go to tick ${tick}`;
  }
}

/** @param {import("./state.js").State} state */
function isFollowingSelection({ followed, selection }) {
  return followed !== null && followed.side === selection?.side && followed.row === selection.row;
}
