//! Which bodies a field acts on.

use super::*;

fn is_moving(world: &World, body: BodyHandle) -> bool {
    world.state(body).velocity != Vec3::ZERO
}

#[test]
fn many_regions_near_and_far_from_the_origin_agree_with_brute_force() {
    for origin in [Vec3::ZERO, Vec3::splat(fix(-9.99e11))] {
        let (mut world, mut rng, mut defs) = (space(), Rng::new(1), Vec::new());
        let place = |rng: &mut Rng| origin + rng.unit_vector() * rng.next_fix() * fix(12.0);
        for index in 0..60 {
            let mut def = FieldDef::new(accelerate([0.0, 60.0, 0.0]));
            let [x, y, z] = [(); 3].map(|()| fix(0.5) + rng.next_fix() * fix(4.0));
            def.region = [
                FieldRegion::Sphere { radius: x },
                FieldRegion::Box { half_extents: Vec3::new(x, y, z) },
                FieldRegion::Cylinder { half_height: y, radius: x },
            ][index % 3];
            (def.position, def.rotation) = (place(&mut rng), rng.rotation());
            world.create_field(&def).unwrap();
            defs.push(def);
        }
        let places: Vec<Vec3> = (0..400).map(|_| place(&mut rng)).collect();
        let bodies = places.iter().map(|&at| world.create_body(&BodyDef::new(BodyType::Dynamic, at)).unwrap());
        let bodies: Vec<BodyHandle> = bodies.collect();
        world.step();
        for (&body, place) in bodies.iter().zip(places) {
            let holds = |def: &&FieldDef| {
                let local = def.rotation.inverse_rotate(place - def.position).abs();
                match def.region {
                    FieldRegion::Sphere { radius } => local.length() < radius,
                    FieldRegion::Box { half_extents } => local.max(half_extents) == half_extents,
                    FieldRegion::Cylinder { half_height, radius } => {
                        local.y < half_height && Vec3::new(local.x, Fix128::ZERO, local.z).length() < radius
                    }
                    _ => true,
                }
            };
            let expected = defs.iter().filter(holds).fold(Vec3::ZERO, |sum, def| sum + def.rotation.rotate(Vec3::Y));
            assert_near_vector(world.state(body).velocity, floats(expected), 1e-6);
        }
        assert!(bodies.iter().filter(|&&body| is_moving(&world, body)).count() > 200);
    }
}

#[test]
fn a_mask_a_list_and_the_switch_each_limit_every_type() {
    let blast = explosion(1.0, FieldMode::Force, Falloff::Constant, 50.0);
    for field_type in [accelerate([1.0, 0.0, 0.0]), FieldType::wind(Vec3::X), FieldType::water(fix(9.0)), blast] {
        let moved = |change: &dyn Fn(&mut FieldDef, [BodyHandle; 3])| {
            let mut world = earth();
            let [first, second, gone] = [0, 1, 2].map(|index| {
                let mut part = pellet([f64::from(index), 0.0, 0.0]).with(|body| body.gravity_scale = Fix128::ZERO);
                part.collider.layers = 1 << (index * 31);
                part.add(&mut world)
            });
            world.remove_body(gone).unwrap();
            let heir = pellet([5.0, 0.0, 0.0]).with(|body| body.gravity_scale = Fix128::ZERO).add(&mut world);
            let field = add(&mut world, field_type);
            edit(&mut world, field, |def| change(def, [first, second, gone]));
            world.step();
            [first, second, heir].map(|body| is_moving(&world, body))
        };
        assert_eq!(moved(&|_, _| ()), [true; 3]);
        assert_eq!(moved(&|def, _| def.enabled = false), [false; 3]);
        assert_eq!(moved(&|def, _| def.mask = 1 << 31), [false, true, false]);
        assert_eq!(moved(&|def, _| def.bodies = Some(vec![])), [false; 3]);
        assert_eq!(moved(&|def, [first, _, gone]| def.bodies = Some(vec![gone, first])), [true, false, false]);
        assert_eq!(moved(&|def, bodies| (def.bodies, def.mask) = (Some(bodies.into()), !1)), [false, true, false]);
        let ball = FieldRegion::Sphere { radius: Fix128::TWO };
        assert_eq!(moved(&|def, _| def.region = ball), [true, true, false]);
    }
}

#[test]
fn a_body_is_pushed_once_however_many_colliders_and_entries_it_has() {
    let mut world = space();
    let body = pellet([0.0; 3]).add(&mut world);
    world.create_collider(body, &ColliderDef::new(cube(1.0))).unwrap();
    let field = add(&mut world, accelerate([1.0, 0.0, 0.0]));
    edit(&mut world, field, |def| def.bodies = Some(vec![body, BodyHandle::default(), body]));
    world.run(1.0);
    assert_near_vector(world.state(body).velocity, [1.0, 0.0, 0.0], 1e-12);
}

#[test]
fn fields_move_no_static_or_kinematic_body_and_no_locked_axis() {
    let mut world = space();
    let still = [fixed(cube(1.0)).at([3.0, 0.0, 0.0]), kinematic(cube(1.0))].map(|part| part.add(&mut world));
    let slider = pellet([5.0, 5.0, 0.0]).with(|body| body.locks = AxisLocks::LINEAR_X).add(&mut world);
    for field_type in [FieldType::wind(Vec3::ONE), explosion(1.0, FieldMode::Force, Falloff::Constant, 50.0)] {
        add(&mut world, field_type);
        let listed = add(&mut world, field_type);
        edit(&mut world, listed, |def| def.bodies = Some(still.into()));
    }
    world.run(1.0);
    assert!(!is_moving(&world, still[0]) && !is_moving(&world, still[1]));
    assert!(world.position(slider)[0] == 5.0 && world.position(slider)[1] > 5.35);
}
