// The viewer, used as people use it.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const {
  changed,
  click,
  clickWhatIsNew,
  detent,
  example,
  goTo,
  pixels,
  press,
  reportedWords,
  settle,
  shownWords,
  view,
  writeScene,
} = require("./support.cjs");

const box = (half) => ({ type: "box", half_extents: [half, half, half] });
const body = (shape, position, more) => ({ position, colliders: [{ shape }], ...more });
const floor = (position) => body({ type: "plane", normal: [0, 1, 0] }, position, { type: "static", name: "floor" });
/** The middle of the room beside the sidebar, which is where the camera looks. */
const middle = async (page) => {
  const { width, height } = await page.locator("#canvas").boundingBox();
  return { position: { x: (width + 250) / 2, y: height / 2 } };
};

test("it plays, steps, scrubs, goes to events, and draws each layer", async () => {
  const page = await view([example("scenes/ragdoll.json"), "--steps", 120], "layers=");
  const tick = async () => Number(await page.inputValue("#tick"));
  const start = await pixels();
  for (const [key, expected] of [
    ["ArrowRight", 1],
    ["Shift+ArrowRight", 11],
    ["ArrowLeft", 10],
    ["End", 120],
    ["ArrowRight", 120],
    ["Home", 0],
  ]) {
    await press(key);
    assert.equal(await tick(), expected, key);
  }
  await press("+");
  assert.equal(await page.inputValue("#speed"), "2");
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.getElementById("tick").value === "120");
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");

  const report = JSON.parse(detent("run", example("scenes/ragdoll.json"), "--steps", 120, "--json"));
  assert.match(await page.textContent("#checksums"), new RegExp(report.checksum));
  await click("#lanes button:text('Contact begin')");
  assert.equal(await tick(), report.events.find((event) => event.type === "contact_begin").tick);
  await press("Escape");
  await page.hover("#lanes canvas[aria-label=Energy]");
  assert.match(await page.textContent("#tooltip"), /^Energy at tick 60\ntotal .*J\nkinetic .*J\npotential .*J$/);

  await page.fill("#scrub", "100");
  await settle();
  assert.equal(await tick(), 100);
  const plain = await pixels();
  assert.ok(changed(start, plain) > 300);
  for (const layer of "contacts contact_forces friction_cones joints joint_limits load sleep islands bounds shapes centers_of_mass".split(
    " ",
  )) {
    await goTo(`layers=${layer}`);
    assert.ok(await page.isChecked(`input[name=${layer}]`));
    assert.ok(changed(plain, await pixels()) > 10, layer);
  }
  await click("input[name=load]");
  await click("input[name=sleep]");
  assert.deepEqual([await page.isVisible("#load-legend"), await page.isVisible("#sleep-legend")], [false, true]);
});

test("every type of shape is drawn solid and can be clicked, while it is in the world", async () => {
  const corners = [
    [-1, -1, -1],
    [1, -1, -1],
    [0, -1, 1],
    [0, 1, 0],
  ];
  const round = { half_height: 0.5, radius: 0.6 };
  const tapered = { half_height: 0.5, bottom_radius: 0.7, top_radius: 0.4 };
  const hill = Array.from({ length: 4 }, () => [0, 0.1, 0.1, 0]);
  const shapes = [
    box(0.7),
    { type: "sphere", radius: 0.8 },
    { type: "ellipsoid", radii: [1, 0.5, 0.7] },
    { type: "wedge", half_extents: [0.7, 0.7, 0.7] },
    ...["capsule", "cylinder", "cone"].map((type) => ({ type, ...round })),
    ...["tapered_capsule", "tapered_cylinder"].map((type) => ({ type, ...tapered })),
    { type: "torus", major_radius: 0.6, minor_radius: 0.5 },
    { type: "hull", points: corners },
    {
      type: "mesh",
      vertices: corners,
      triangles: [
        [0, 1, 2],
        [0, 3, 1],
        [1, 3, 2],
        [2, 3, 0],
      ],
    },
    { type: "heightfield", heights: hill, spacing: 0.7 },
  ];
  const holed = { type: "heightfield", heights: hill, spacing: 0.7, holes: [{ row: 1, column: 1 }] };
  const timeline = [...shapes, holed].flatMap((shape, tick) => [
    { tick, op: "add_body", body: body(shape, [0, 0, 0], { type: "static", name: shape.type }) },
    { tick: tick + 1, op: "remove_body", body: tick },
  ]);
  const page = await view([writeScene("shapes.json", { timeline }), "--steps", 15]);
  const empty = await pixels();
  for (const { type } of shapes) {
    await press("ArrowRight");
    assert.ok(changed(empty, await pixels()) > 500, type);
    await clickWhatIsNew(empty);
    assert.equal(await page.textContent("#body-name"), type);
  }
  await press("ArrowRight");
  assert.match(await page.textContent("#facts"), /not in the world/);
  await clickWhatIsNew(empty);
  assert.ok(await page.isHidden("#inspector"), "a click goes through a hole");
  await press("ArrowRight");
  assert.equal(changed(empty, await pixels()), 0);
});

test("a world looks the same far from the origin, and at another size", async () => {
  const pictures = [];
  for (const [at, size] of [
    [0, 1],
    [-999_999_999_000, 0.01],
    [0, 1000],
  ]) {
    const bodies = [
      floor([at, at, at]),
      body(box(size), [at, at + size, at], { name: "crate", mass: 1, gravity_scale: 0 }),
    ];
    const file = writeScene("crate.json", { bodies });
    const page = await view([file, "--steps", 1]);
    pictures.push(await pixels());
    await click("#canvas", await middle(page));
    assert.equal(await page.textContent("#body-name"), "crate");
    assert.deepEqual(await shownWords(), reportedWords(file, 0, 1));
  }
  for (const picture of pictures) assert.ok(changed(pictures[0], picture) < 0.01 * picture.length);
});

test("a page that had to thin its words says which tick's it shows, and they are exact", async () => {
  const spinning = { angular_velocity: [1, -2, 3], velocity: [-1, 0.3, 0] };
  const bodies = Array.from({ length: 40 }, (_, index) =>
    body({ type: "box", half_extents: [0.2, 0.3 + index / 99, 0.4] }, [2 * index, 0, 0], spinning),
  );
  const file = writeScene("tumbling.json", { bodies });
  const page = await view([file, "--steps", 300, "--max-size", 1], "tick=201&body=17");
  const shown = Number((await page.textContent("#words-title")).match(/tick (\d+)/)[1]);
  assert.ok(shown > 150 && shown < 201);
  assert.match(await page.innerText("#words-note"), /--from 201 --steps 0/);
  assert.deepEqual(await shownWords(), reportedWords(file, shown, 17));
  await click("#to-words");
  assert.deepEqual([await page.inputValue("#tick"), await page.isHidden("#words-note")], [String(shown), true]);
  await view([file, "--from", 201, "--steps", 0], "body=17");
  assert.deepEqual(await shownWords(), reportedWords(file, 201, 17));
});

test("two replays open at the first tick that differs, with both sides' words", async () => {
  const bodies = [floor(), ...["calm", "kicked"].map((name, index) => body(box(0.5), [2 * index, 3, 0], { name }))];
  const kick = { tick: 20, op: "apply_impulse", body: 2, impulse: [0, 0, 2000] };
  for (const [name, timeline] of [
    ["a", []],
    ["b", [kick]],
  ]) {
    detent("run", writeScene(`${name}.json`, { bodies, timeline }), "--steps", 70, "--record", `${name}.replay`);
  }
  const page = await view(["a.replay", "b.replay"]);
  assert.deepEqual([await page.inputValue("#tick"), await page.textContent("#body-name")], ["21", "kicked"]);
  assert.deepEqual(await shownWords("a"), reportedWords("a.json", 21, 2));
  assert.deepEqual(await shownWords("b"), reportedWords("b.json", 21, 2));
  assert.match(await page.textContent("#differences"), /kicked.*velocity/);
  const tints = async () => {
    const all = await pixels();
    return [
      all.some(([red, green]) => red > 150 && green < red / 2),
      all.some(([red, green]) => green > 140 && red < 0.6 * green),
    ];
  };
  await press("End");
  assert.deepEqual(await tints(), [true, true]);
  await press("Home");
  assert.deepEqual(await tints(), [false, false]);
  await click("#to-difference");
  assert.equal(await page.inputValue("#tick"), "21");
});

test("2,000 bodies that are stirred for 600 ticks keep every pose in under 30 MB", async (context) => {
  const slab = (position, half_extents, more) => body({ type: "box", half_extents }, position, more);
  const walls = [9, -9].flatMap((at) => [
    slab([at, 3, 0], [0.3, 3, 9], { type: "static" }),
    slab([0, 3, at], [9, 3, 0.3], { type: "static" }),
  ]);
  const paddle = slab([0, 1, 0], [8, 1, 0.2], { type: "kinematic", angular_velocity: [0, 1, 0] });
  const shapes = [box(0.4), { type: "sphere", radius: 0.45 }, { type: "capsule", half_height: 0.25, radius: 0.3 }];
  const load = Array.from({ length: 2000 }, (_, index) => {
    const place = [index % 12, Math.floor(index / 144) + 8, Math.floor(index / 12) % 12];
    return body(
      shapes[index % 3],
      place.map((cell) => 1.25 * cell - 7 + (index % 7) / 64),
    );
  });
  const file = writeScene("mixer.json", { bodies: [floor(), paddle, ...walls, ...load] });
  const page = await view([file], "tick=599&body=2005");
  const { size } = fs.statSync(new URL(page.url()));
  context.diagnostic(`the page has ${size} bytes`);
  assert.ok(size < 30e6);
  assert.deepEqual([await page.inputValue("#tick"), await page.textContent("#notes")], ["599", ""]);
  assert.match(await page.textContent("#facts"), /index 2005.*awake/);
});

test("a glTF file's bodies have their nodes", async () => {
  const page = await view([example("gltf/yard.gltf"), "--steps", 1], "body=ball");
  assert.match(await page.textContent("#facts"), /node 11,/);
});

test("names stay text", async () => {
  const names = [
    "</script><script>alert(1)</script>",
    "<!--<script>",
    "<img src=x onerror=alert(2)>",
    "a\u2028b\0c&amp;${d}`'\"",
    "x".repeat(100_000),
  ];
  const bodies = names.map((name, index) => body(box(0.5), [0, index, 0], { name }));
  const file = writeScene("<b onclick=alert(3)>&lt;.json", { bodies });
  const page = await view([file, "--steps", 5]);
  assert.equal(await page.title(), `${file} · Detent`);
  await click("#finder summary");
  for (const [index, name] of names.entries()) {
    await click(`#matches button >> nth=${index}`);
    assert.equal(await page.textContent("#body-name"), name.length > 200 ? `${name.slice(0, 200)}…` : name);
  }
  assert.equal(await page.locator("img, b, script").count(), 2);
});
