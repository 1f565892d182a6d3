//! An input that is a list of actions, each of a fixed size.

use crate::dice::Dice;
use bytemuck::{Pod, cast_slice, pod_read_unaligned};

/// The whole actions that the bytes hold, up to a count.
pub fn read<Action: Pod>(bytes: &[u8], most: usize) -> Vec<Action> {
    bytes.chunks_exact(size_of::<Action>()).take(most).map(pod_read_unaligned).collect()
}

/// Adds, removes, repeats or changes a few actions. `make` gives a new one, or a variant of the one that it is given.
pub fn mutate<Action: Pod>(
    mut actions: Vec<Action>,
    dice: &mut Dice,
    make: impl Fn(Option<Action>, &mut Dice) -> Action,
) -> Vec<u8> {
    for _ in 0..=dice.below(6) {
        let (place, index) = (dice.below(actions.len() + 1), dice.below(actions.len()));
        match (dice.below(8), actions.get(index).copied()) {
            (0..=1, Some(_)) => drop(actions.remove(index)),
            (2, Some(action)) => actions.insert(place, action),
            (3..=4, Some(action)) => actions[index] = make(Some(action), dice),
            _ => actions.insert(place, make(None, dice)),
        }
    }
    cast_slice(&actions).to_vec()
}
