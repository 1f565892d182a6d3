// Keeps the picture and the panels in step with the state.

import { element } from "./dom.js";
import { boxOf, openingView, sceneBoxes } from "./framing.js";
import { Inspector } from "./inspector.js";
import { Legends } from "./legends.js";
import { Picture } from "./picture.js";
import { Sidebar } from "./sidebar.js";
import { Stage } from "./stage.js";
import { State, loadShot } from "./state.js";
import { Timeline } from "./timeline.js";
import { Transport } from "./transport.js";

/** After a longer pause, such as in a hidden tab, playing goes on where it was. In s. */
const LONGEST_PAUSE = 0.25;

/** How much is in sight around the first body that differs, in diagonals of it. */
const DIFFERENCE_MARGIN = 2;

export class Viewer {
  state = new State();
  /** @type {import("./state.js").Shot | undefined} The one on the stage. */
  shot;
  needsRender = false;

  /** @param {import("./film.js").Film} film */
  constructor(film) {
    this.film = film;
    this.stage = new Stage(element("canvas", HTMLCanvasElement), film.gravity);
    this.picture = new Picture(film, this.stage);
    this.transport = new Transport(film, this.state);
    this.timeline = new Timeline(film, this.state);
    this.panels = [
      this.transport,
      this.timeline,
      ...[Sidebar, Inspector, Legends].map((Panel) => new Panel(film, this.state)),
    ];
    this.stage.controls.addEventListener("change", () => (this.needsRender = true));
    element("canvas").addEventListener("webglcontextrestored", () => (this.needsRender = true));
    new ResizeObserver(() => {
      this.stage.resize();
      // A canvas is empty after a change of size.
      if (this.shot) this.picture.render();
    }).observe(element("view"));
  }

  /** Sets the camera for the state's frame, and for the first difference if that is where it is. */
  async open() {
    // The lanes take their room first.
    this.timeline.build(this.state);
    this.stage.resize();
    const { boxes, traveller } = await openingView(this.film, this.picture.models, this.state.frame);
    this.stage.frame(boxes);
    if (traveller !== undefined) this.state.set({ followed: { side: 0, row: traveller } });
    const shot = await loadShot(this.film, this.state);
    this.shot = shot;
    if (shot.frame === this.film.comparison?.frame) this.frameSelection(DIFFERENCE_MARGIN);
    this.present(shot);
    this.state.set({ seesThrough: this.picture.isWalledIn(shot) });
  }

  /** It never ends, and draws only when something has changed. */
  async run() {
    for (let before = performance.now(); ;) {
      const now = await new Promise(requestAnimationFrame);
      this.transport.advance(Math.min(Math.max(now - before, 0) / 1000, LONGEST_PAUSE));
      before = now;
      const { isNew } = this.state;
      if (isNew) {
        this.state.isNew = false;
        element("view").ariaBusy = "true";
        this.present(await loadShot(this.film, this.state));
      }
      this.stage.controls.update();
      if (this.shot && this.stage.keepAnchorNear()) this.picture.place(this.shot);
      if (this.needsRender) this.picture.render();
      this.needsRender = false;
      if (isNew) element("view").ariaBusy = String(this.state.isNew);
    }
  }

  /** @param {import("./state.js").Shot} shot */
  present(shot) {
    const { followed } = shot.state;
    const poses = followed && shot.poses[followed.side];
    if (followed && poses?.has(followed.row)) this.stage.lookAt(poses.position(followed.row));
    this.shot = shot;
    this.picture.place(shot);
    for (const panel of this.panels) panel.show(shot);
    this.needsRender = true;
  }

  frameScene() {
    if (!this.shot) return;
    const { side } = this.shot.state;
    this.stage.frame(sceneBoxes(this.film, this.picture.models, [this.shot.poses[side]], side));
    this.state.set({ followed: null });
  }

  /**
   * Closes in on the selected body, from where the camera is.
   * @param {number} margin In diagonals of the body.
   */
  frameSelection(margin = 0.6) {
    const { selection } = this.state;
    const poses = selection && this.shot?.poses[selection.side];
    if (!selection || !poses?.has(selection.row) || this.picture.models.model(poses.look(selection.row)).planes.length)
      return;
    const box = boxOf(poses, this.picture.models, selection.row);
    this.stage.frame(
      [box.expandByScalar(margin * (box.min.distanceTo(box.max) || this.film.scale.size))],
      this.stage.eye(),
    );
    this.state.set({ followed: this.state.followed && selection });
  }

  /** Goes to the first frame that differs, and selects the first body that does. */
  async goToDifference() {
    const frame = this.film.comparison?.frame ?? null;
    if (frame === null) return;
    this.transport.goTo(frame);
    const shot = await loadShot(this.film, this.state);
    const bodies = this.film.sides.flatMap(({ actors }, side) =>
      shot.poses[side]
        .rows()
        .filter((row) => actors[row].role === "body")
        .map((row) => ({ side, row })),
    );
    const selection = bodies.find((body) => this.picture.differs(shot, body)) ?? null;
    this.state.set({ selection, followed: null });
    if (selection) this.stage.lookAt(shot.poses[selection.side].position(selection.row));
  }
}
