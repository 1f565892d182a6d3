//! Random calls on characters, from ordinary values to the edges of the limits.

use super::*;

/// A number near `usual`; or, if `wild`, often one from anywhere between 0 and `limit`, in any order of magnitude.
fn amount(rng: &mut Rng, wild: bool, usual: f64, limit: Fix128) -> Fix128 {
    match if wild { rng.below(8) } else { 7 } {
        0 => Fix128::ZERO,
        1 => limit,
        2 => limit * fix(0.5_f64.powi(rng.below(50) as i32)),
        _ => fix(usual) * (rng.next_fix() + Fix128::HALF),
    }
}

fn arrow(rng: &mut Rng, wild: bool, usual: f64, limit: Fix128) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| amount(rng, wild, usual, limit) * Fix128::from_int(rng.range(-1, 2))))
}

fn definition(rng: &mut Rng, wild: bool) -> CharacterDef {
    use limits::*;
    let is_far = wild && rng.below(4) == 0;
    let mut def = CharacterDef::new(arrow(rng, is_far, 2.0, MAX_POSITION));
    def.rotation = if rng.below(4) == 0 { rng.rotation() } else { Quat::IDENTITY };
    def.velocity = arrow(rng, wild, 2.0, MAX_SPEED);
    def.control = CONTROLS[usize::from(rng.below(3) == 0)];
    let has_gravity = rng.below(3) == 0;
    let mut pick = |usual: f64, limit: Fix128| amount(rng, wild, usual, limit);
    def.radius = pick(RADIUS, MAX_CHARACTER_HEIGHT * Fix128::HALF).max(MIN_CHARACTER_RADIUS);
    def.height = pick(HEIGHT, MAX_CHARACTER_HEIGHT).max(def.radius * Fix128::TWO);
    [def.crouch_height, def.step_height, def.snap_distance] = [1.2, 0.35, 0.5].map(|it| pick(it, MAX_CHARACTER_HEIGHT));
    [def.speed, def.crouch_speed, def.jump_speed, def.max_fall_speed] =
        [5.0, 2.0, 5.0, 50.0].map(|it| pick(it, MAX_SPEED));
    [def.acceleration, def.air_acceleration] = [40.0, 10.0].map(|it| pick(it, MAX_CHARACTER_ACCELERATION));
    [def.coyote_time, def.jump_buffer_time] = [0.1; 2].map(|it| pick(it, MAX_JUMP_GRACE));
    (def.max_slope, def.mass) = (pick(0.8, MAX_CHARACTER_SLOPE), pick(70.0, MAX_MASS).max(MIN_MASS));
    (def.max_push_force, def.gravity) = (pick(500.0, MAX_FORCE), has_gravity.then(|| pick(G, MAX_GRAVITY)));
    def
}

/// Makes one call on the characters of a world, which must accept it. It keeps them to a few.
pub fn call(world: &mut World, rng: &mut Rng, wild: bool) {
    let chosen = world.characters().nth(rng.below(4) as usize);
    let Some(character) = chosen else {
        world.create_character(&definition(rng, wild)).unwrap();
        return;
    };
    match rng.below(12) {
        0 => world.remove_character(character),
        1 => world.set_character_def(character, &definition(rng, wild)),
        2 => world.set_character_velocity(character, arrow(rng, wild, 5.0, limits::MAX_SPEED)),
        3 => {
            let CharacterDef { position, rotation, .. } = definition(rng, wild);
            world.set_character_pose(character, Pose::new(position, rotation))
        }
        4..7 => world.move_character(character, arrow(rng, wild, 0.3, limits::MAX_CHARACTER_MOVE)).map(drop),
        _ => {
            let mut input = CharacterInput::new(arrow(rng, wild, 1.0, limits::MAX_SPEED));
            (input.jump, input.crouch) = (rng.below(3) == 0, rng.below(3) == 0);
            world.set_character_input(character, &input)
        }
    }
    .unwrap();
}

/// One of each kind of thing that a character meets.
fn yard(rng: &mut Rng, wild: bool) -> World {
    let mut settings = Settings::default();
    (settings.sleep_speed, settings.sleep_time) = (fix(1.0), fix(0.05));
    if wild {
        settings.tick_rate = [1, 60, limits::MAX_TICK_RATE][rng.below(3) as usize];
        settings.gravity = arrow(rng, wild, G, limits::MAX_GRAVITY);
    }
    let mut world = World::new(&settings).unwrap();
    fixed(plane()).at([0.0, -2.0, 0.0]).add(&mut world);
    fixed(grid(4, 2.0, |x, z| (x * z).sin() - 1.0)).add(&mut world);
    for make in [fixed, kinematic, kinematic, dynamic, dynamic] {
        let size = amount(rng, wild, 1.0, limits::MAX_SIZE).to_f64().max(0.01);
        let mut part = make(movable_shapes(size).swap_remove(rng.below(12) as usize).1).turned(rng.rotation());
        (part.body.position, part.collider.one_way) = (arrow(rng, false, 2.0, Fix128::ZERO), rng.below(6) == 0);
        part.collider.density = fix(size.powi(-3).max(1e-6));
        part.body.mass = Some(amount(rng, wild, 50.0, limits::MAX_MASS).max(fix(0.001)));
        if part.body.body_type != BodyType::Static {
            part.body.velocity = arrow(rng, wild, 1.0, limits::MAX_SPEED);
            part.body.angular_velocity = arrow(rng, wild, 1.0, limits::MAX_ANGULAR_SPEED);
        }
        part.add(&mut world);
    }
    world
}

/// A twin that is loaded from a snapshot before each tick must keep up bit for bit.
fn follow(seed: u64, wild: bool) {
    let (mut rng, mut twin) = (Rng::new(seed), World::default());
    let mut world = yard(&mut rng, wild);
    for _ in 0..25 {
        twin.load_snapshot(&world.snapshot().unwrap()).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let stream = rng.next_u64();
        for world in [&mut world, &mut twin] {
            let mut rng = Rng::new(stream);
            call(world, &mut rng, wild);
            world.step_many(2);
            call(world, &mut rng, wild);
        }
        assert_eq!(world.checksum(), twin.checksum(), "seed {seed}: {:?}", world.differences(&twin));
    }
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("DETENT_TEST_SEEDS").map_or(30, |count| count.parse().unwrap())
}

#[test]
fn ordinary_calls_survive_snapshots() {
    seeds().for_each(|seed| follow(seed, false));
}

#[test]
fn calls_at_the_limits_never_overflow() {
    seeds().for_each(|seed| follow(seed, true));
}
