//! Where the characters of two worlds differ.

use super::{Comparison, World};
use crate::control::character::CharacterMotion;
use crate::control::character::public::{CharacterDef, CharacterInput, CharacterState};
use crate::dynamics::CharacterHandle;

impl Comparison {
    pub(super) fn characters(&mut self, worlds: [&World; 2]) {
        let pools = worlds.map(|world| &world.state.characters);
        self.slots("characters", pools, |this, prefix, slot| this.character(prefix, worlds, slot));
    }

    fn character(&mut self, prefix: &str, worlds: [&World; 2], slot: u32) {
        let sides = worlds.map(|world| {
            let handle = CharacterHandle(world.state.characters.handle(slot));
            (&world.state, world.state.find_character(handle).expect("its slot is in use"))
        });
        compare_fields!(self, prefix, CharacterDef, sides.map(|(state, index)| state.character_def(index));
            position, rotation, velocity, radius, height, crouch_height, step_height, snap_distance, max_slope, mass,
            max_push_force, control, speed, crouch_speed, acceleration, air_acceleration, jump_speed, gravity,
            max_fall_speed, coyote_time, jump_buffer_time, layers, mask, group, user_data);
        let motions: [CharacterMotion; 2] = sides.map(|(state, index)| state.character_motions[index]);
        compare_fields!(self, format_args!("{prefix}input."), CharacterInput, motions.map(|it| it.input());
            movement, jump, crouch);
        // The pose and the velocity were compared with the definition.
        let states = sides.map(|(state, index)| CharacterState {
            position: Default::default(),
            rotation: Default::default(),
            velocity: Default::default(),
            ..state.character_state(index)
        });
        compare_fields!(self, prefix, CharacterState, states;
            position, rotation, velocity, ground_state, ground_body, ground_collider, ground_part, ground_material,
            ground_point, ground_normal, ground_velocity, ground_turn, crouching, jumped, hit_wall, hit_ceiling, crushed);
        self.field(format_args!("{prefix}coyote_ticks"), motions.map(|it| it.coyote_ticks));
        self.field(format_args!("{prefix}jump_buffer_ticks"), motions.map(|it| it.jump_ticks));
    }
}
