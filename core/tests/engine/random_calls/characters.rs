//! Draws the calls on characters, from ordinary values to the edges of the limits.

use crate::rig::*;

/// A number near `usual`; or, if `wild`, often one from anywhere between 0 and `limit`, in any order of magnitude.
pub fn amount(rng: &mut Rng, wild: bool, usual: f64, limit: Fix128) -> Fix128 {
    match if wild { rng.below(8) } else { 7 } {
        0 => Fix128::ZERO,
        1 => limit,
        2 => limit * fix(0.5_f64.powi(rng.below(50) as i32)),
        _ => fix(usual) * (rng.next_fix() + Fix128::HALF),
    }
}

pub fn arrow(rng: &mut Rng, wild: bool, usual: f64, limit: Fix128) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| amount(rng, wild, usual, limit) * Fix128::from_int(rng.range(-1, 2))))
}

fn definition(rng: &mut Rng, wild: bool) -> CharacterDef {
    use limits::*;
    let is_far = wild && rng.below(4) == 0;
    let mut def = CharacterDef::new(arrow(rng, is_far, 2.0, MAX_POSITION));
    def.rotation = if rng.below(4) == 0 { rng.rotation() } else { Quat::IDENTITY };
    def.velocity = arrow(rng, wild, 2.0, MAX_SPEED);
    def.control = if rng.below(3) == 0 { CharacterControl::Manual } else { CharacterControl::Input };
    let has_gravity = rng.below(3) == 0;
    let mut pick = |usual: f64, limit: Fix128| amount(rng, wild, usual, limit);
    def.radius = pick(0.3, MAX_CHARACTER_HEIGHT * Fix128::HALF).max(MIN_CHARACTER_RADIUS);
    def.height = pick(1.8, MAX_CHARACTER_HEIGHT).max(def.radius * Fix128::TWO);
    [def.crouch_height, def.step_height, def.snap_distance] = [1.2, 0.35, 0.5].map(|it| pick(it, MAX_CHARACTER_HEIGHT));
    [def.speed, def.crouch_speed, def.jump_speed, def.max_fall_speed] =
        [5.0, 2.0, 5.0, 50.0].map(|it| pick(it, MAX_SPEED));
    [def.acceleration, def.air_acceleration] = [40.0, 10.0].map(|it| pick(it, MAX_CHARACTER_ACCELERATION));
    [def.coyote_time, def.jump_buffer_time] = [0.1; 2].map(|it| pick(it, MAX_JUMP_GRACE));
    (def.max_slope, def.mass) = (pick(0.8, MAX_CHARACTER_SLOPE), pick(70.0, MAX_MASS).max(MIN_MASS));
    (def.max_push_force, def.gravity) = (pick(500.0, MAX_FORCE), has_gravity.then(|| pick(G, MAX_GRAVITY)));
    def
}

/// Makes one call on the characters of a world. It keeps them to a few.
pub fn call(world: &mut World, rng: &mut Rng, wild: bool) -> Result<()> {
    let chosen = world.characters().nth(rng.below(4) as usize);
    let Some(character) = chosen else {
        return world.create_character(&definition(rng, wild)).map(drop);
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
}
