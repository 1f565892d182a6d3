//! A program compiled with an older header keeps working.

use crate::calls::{assert_untouched, untouched};
use crate::scene::Scene;
use bytemuck::{Pod, Zeroable, cast};
use detent::api::*;
use detent::boundary::{input, output};
use detent::layout::{Definition, Growable};

/// A definition that has gained a field since its first release.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
struct Grown {
    size: u32,
    old: u32,
    new: u32,
}

impl Default for Grown {
    fn default() -> Self {
        Self { size: 12, old: 1, new: 2 }
    }
}

impl Growable for Grown {
    const FIRST_SIZE: usize = 8;
}

impl Definition for Grown {}

#[test]
fn missing_fields_take_their_defaults() {
    let old = [8_u32, 5, 8, 6];
    // SAFETY: the array holds two structs of 8 bytes.
    let (one, both) = unsafe {
        (
            input::definition::<Grown>("def", old.as_ptr().cast()),
            input::growable_slice::<Grown>("defs", old.as_ptr().cast(), 2, 8),
        )
    };
    assert_eq!(one.unwrap(), Grown { size: 8, old: 5, new: 2 });
    assert_eq!(both.unwrap(), [Grown { size: 8, old: 5, new: 2 }, Grown { size: 8, old: 6, new: 2 }]);
}

#[test]
fn a_definition_is_written_only_up_to_the_callers_size() {
    let mut place: Grown = untouched();
    // SAFETY: the place has more than 8 bytes.
    unsafe { output::Value::sized("out", &raw mut place, 8) }.unwrap().write_definition(Grown::default());
    assert_eq!((place.size, place.old), (8, 1));
    assert_untouched(&place.new);
}

#[test]
fn elements_are_written_at_the_callers_size() {
    let (mut place, mut count) = (untouched::<[u32; 5]>(), 0);
    // SAFETY: the place has room for two elements of 8 bytes.
    let list = unsafe { output::List::<Grown>::new(place.as_mut_ptr().cast(), 2, 8, Grown::FIRST_SIZE, &mut count) };
    list.unwrap().write(&[cast([1, 2, 3]), cast([4, 5, 6])]).unwrap();
    assert_eq!((count, place), (2, [1, 2, 4, 5, untouched()]));
}

#[test]
fn a_collider_from_before_layers_is_on_the_default_ones() {
    let scene = Scene::new();
    let size = DetentColliderDef::FIRST_SIZE as u32;
    let old = DetentColliderDef { size, layers: 0, mask: 0, sensor: DetentBool(7), ..Default::default() };
    let collider = get!(detent_body_create_collider(scene.world, scene.body, scene.shape, &old));
    assert_eq!(get_sized!(detent_collider_get_def(scene.world, collider)), DetentColliderDef::default());
}
