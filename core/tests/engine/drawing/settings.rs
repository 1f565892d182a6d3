use super::*;

/// Something of every layer, and enough bodies for threads.
fn busy_world() -> World {
    let mut world = fairground(130);
    let bodies = [30.0, 32.0].map(|x| crate::vehicles::chassis().at([x, 1.0, 0.0]).add(&mut world));
    world.create_vehicle(&world.car_def(bodies[0], -Vec3::Z, Vec3::Y).unwrap()).unwrap();
    world.create_joint(&JointDef::rope(bodies, [Vec3::ZERO; 2], fix(3.0))).unwrap();
    world.create_character(&CharacterDef::new(vector([20.0, 5.0, -2.5]))).unwrap();
    world
}

fn touches_box(line: &DebugLine, [low, high]: [Vec3; 2]) -> bool {
    (0..=8).map(|step| line.start.lerp(line.end, fix(f64::from(step) / 8.0))).any(|it| it.max(low).min(high) == it)
}

#[test]
fn a_drawing_is_the_same_on_any_threads_and_after_a_restore_and_changes_nothing() {
    let (mut world, mut twin) = (busy_world(), busy_world());
    twin.set_thread_count(3).unwrap();
    twin.set_simd(false);
    for _ in 0..3 {
        let start = twin.checkpoint();
        world.step_many(10);
        twin.step_many(10);
        assert_draw_alike([&world, &twin]);
        twin.restore_checkpoint(&start);
        twin.step_many(10);
        assert_draw_alike([&world, &twin]);
    }
    let mut undrawn = busy_world();
    undrawn.step_many(30);
    assert_eq!(world.checksum(), undrawn.checksum());
}

#[test]
fn layers_and_bodies_pick_their_own_part_of_the_whole() {
    let mut world = busy_world();
    world.step_many(30);
    let whole = draw(&world, DebugLayers::from_bits_retain(u32::MAX));
    for layer in DebugLayers::all() {
        let part = draw(&world, layer);
        assert!(part.lines.len() + part.points.len() > 0, "{layer:?}");
        assert!(
            ends(&part.lines).eq(whole.lines.iter().filter(|it| it.layer == layer).flat_map(|it| [it.start, it.end]))
        );
        assert!(part.points.iter().eq(whole.points.iter().filter(|point| point.layer == layer)));
    }
    assert_eq!(draw(&world, DebugLayers::from_bits_retain(1 << 31)), DebugDrawing::default());
    for body in world.bodies().step_by(7) {
        let own = draw_with(&world, DebugLayers::all(), |it| it.body = Some(body));
        assert!(own.lines.iter().all(|line| line.body == body));
        let is_own_shape = |line: &&DebugLine| line.layer == DebugLayers::SHAPES && line.body == body;
        assert!(own.lines.iter().filter(is_own_shape).eq(whole.lines.iter().filter(is_own_shape)));
    }
}

#[test]
fn a_box_keeps_all_that_touches_it_and_nothing_clear_of_it() {
    let (mut world, mut rng) = (space(), Rng::new(5));
    let terrain = height_field(30, 0.5, |x, z| x.sin() + z.cos());
    for shape in movable_shapes(2.0).into_iter().map(|(_, shape)| shape).chain([terrain]) {
        fixed(shape).at(floats(rng.unit_vector() * fix(4.0))).turned(rng.rotation()).add(&mut world);
    }
    let (whole, mut kept_count) = (draw(&world, DebugLayers::SHAPES).lines, 0);
    for _ in 0..20 {
        let center = rng.unit_vector() * fix(3.0);
        let corners @ [low, high] = [center - Vec3::ONE, center + vector([2.0, 1.0, 0.5])];
        let kept = draw_with(&world, DebugLayers::SHAPES, |it| it.bounds = Some(corners)).lines;
        assert!(whole.iter().filter(|line| touches_box(line, corners)).all(|line| kept.contains(line)));
        for DebugLine { start, end, .. } in &kept {
            let (least, most) = (start.min(*end).max(low), start.max(*end).min(high));
            assert_eq!(least.min(most), least);
        }
        kept_count += kept.len();
    }
    assert!(kept_count > 200, "{kept_count}");
}

#[test]
fn a_planes_grid_covers_a_box_anywhere() {
    let mut world = space();
    fixed(plane()).add(&mut world);
    let corners = [[1e9, -1.0, -300.0], [1e9 + 100.0, 1.0, -200.0]].map(vector);
    let lines = draw_with(&world, DebugLayers::SHAPES, |it| it.bounds = Some(corners)).lines;
    // Ten cells of 8 m each way, around the multiple of 8 m that is nearest to the box's middle.
    assert_fills(&lines, [1e9 + 48.0 - 80.0, 0.0, -248.0 - 80.0], [1e9 + 48.0 + 80.0, MARKER, -248.0 + 80.0], 1e-6);
}

#[test]
fn a_mesh_is_the_first_to_lose_lines_to_the_limit() {
    let mut world = space();
    fixed(height_field(10, 1.0, |_, _| 0.0)).add(&mut world);
    let block = dynamic(cube(1.0)).add(&mut world);
    let limited = |most| draw_with(&world, DebugLayers::SHAPES, |it| it.max_lines = most);
    let (cut, whole) = (limited(20), limited(12 + 320));
    assert_eq!((cut.is_truncated, whole.is_truncated, whole.lines.len()), (true, false, 12 + 320));
    assert!(cut.lines == whole.lines[..20] && cut.lines[..12].iter().all(|line| line.body == block));
}

#[test]
fn a_drawing_keeps_its_memory_and_survives_a_refusal() {
    let mut world = space();
    let [body, gone] = [(); 2].map(|()| dynamic(cube(1.0)).add(&mut world));
    let mut drawing = draw(&world, DebugLayers::SHAPES);
    let (before, memory) = (drawing.clone(), drawing.lines.as_ptr());
    world.remove_body(gone).unwrap();
    let mut refusal = |change: &dyn Fn(&mut DebugDrawSettings)| {
        let mut settings = DebugDrawSettings::default();
        change(&mut settings);
        world.debug_draw(&settings, &mut drawing).unwrap_err().to_string()
    };
    assert!(refusal(&|it| it.force_scale = fix(-1.0)).starts_with("force_scale"));
    assert!(refusal(&|it| it.max_load = Some(Fix128::ZERO)).starts_with("max_load"));
    assert!(refusal(&|it| it.marker_size = Fix128::ZERO).starts_with("marker_size"));
    assert!(refusal(&|it| it.bounds = Some([Vec3::Y, Vec3::X])).starts_with("bounds"));
    assert!(refusal(&|it| it.body = Some(gone)).contains("stale"));
    assert_eq!(drawing, before);
    world.debug_draw(&DebugDrawSettings::default(), &mut drawing).unwrap();
    assert_eq!((drawing.lines.len(), drawing.lines[0].body, drawing.lines.as_ptr()), (12, body, memory));
}
