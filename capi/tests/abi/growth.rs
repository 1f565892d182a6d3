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

/// A struct's first size never changes. When one grows, its line here does.
#[test]
fn each_struct_has_grown_by_its_later_fields() {
    fn growth<T: Growable>() -> usize {
        size_of::<T>() - T::FIRST_SIZE
    }
    assert_eq!(growth::<DetentCapabilities>(), 0);
    assert_eq!(growth::<DetentLimits>(), 592);
    assert_eq!(growth::<DetentSettings>(), 40);
    assert_eq!(growth::<DetentBodyDef>(), 24);
    assert_eq!(growth::<DetentBodyState>(), 0);
    assert_eq!(growth::<DetentMassProperties>(), 0);
    assert_eq!(growth::<DetentColliderDef>(), 32);
    assert_eq!(growth::<DetentJointDef>(), 0);
    assert_eq!(growth::<DetentJointState>(), 0);
    assert_eq!(growth::<DetentCharacterDef>(), 0);
    assert_eq!(growth::<DetentCharacterInput>(), 0);
    assert_eq!(growth::<DetentCharacterState>(), 0);
    assert_eq!(growth::<DetentCharacterMove>(), 0);
    assert_eq!(growth::<DetentWheelDef>(), 0);
    assert_eq!(growth::<DetentAxleDef>(), 0);
    assert_eq!(growth::<DetentVehicleDef>(), 0);
    assert_eq!(growth::<DetentVehicleInput>(), 0);
    assert_eq!(growth::<DetentVehicleState>(), 0);
    assert_eq!(growth::<DetentWheelState>(), 0);
    assert_eq!(growth::<DetentBoneDef>(), 0);
    assert_eq!(growth::<DetentRagdollDef>(), 0);
    assert_eq!(growth::<DetentRagdollBone>(), 0);
    assert_eq!(growth::<DetentRagdollDrive>(), 0);
    assert_eq!(growth::<DetentKeyframe>(), 0);
    assert_eq!(growth::<DetentClipDef>(), 0);
    assert_eq!(growth::<DetentClipLayer>(), 0);
    assert_eq!(growth::<DetentIkGoal>(), 0);
    assert_eq!(growth::<DetentMaterial>(), 0);
    assert_eq!(growth::<DetentMaterialPair>(), 0);
    assert_eq!(growth::<DetentEvent>(), 0);
    assert_eq!(growth::<DetentDebugDrawSettings>(), 16);
    assert_eq!(growth::<DetentLoadOptions>(), 0);
    assert_eq!(growth::<DetentSceneBody>(), 0);
    assert_eq!(growth::<DetentBodyLoad>(), 0);
    assert_eq!(growth::<DetentEnergy>(), 0);
    assert_eq!(growth::<DetentCounters>(), 0);
    assert_eq!(growth::<DetentMemoryUsage>(), 0);
    assert_eq!(growth::<DetentProfile>(), 0);
    assert_eq!(growth::<DetentPhaseTime>(), 0);
    assert_eq!(growth::<DetentContact>(), 0);
    assert_eq!(growth::<DetentStepPause>(), 0);
    assert_eq!(growth::<DetentStepContact>(), 0);
    assert_eq!(growth::<DetentFieldDef>(), 0);
    assert_eq!(growth::<DetentQueryFilter>(), 0);
    assert_eq!(growth::<DetentHit>(), 0);
    assert_eq!(growth::<DetentOverlap>(), 0);
    assert_eq!(growth::<DetentClosestPoints>(), 0);
    assert_eq!(growth::<DetentImpact>(), 0);
    assert_eq!(growth::<DetentShapeMotion>(), 0);
    assert_eq!(growth::<DetentLidar>(), 0);
    assert_eq!(growth::<DetentImuReading>(), 0);
    assert_eq!(growth::<DetentContactReading>(), 0);
    assert_eq!(growth::<DetentEffect>(), 0);
    assert_eq!(growth::<DetentGameEvent>(), 0);
    assert_eq!(growth::<DetentSessionSettings>(), 8);
}

#[test]
fn a_collider_from_before_layers_is_on_the_default_ones() {
    let scene = Scene::new();
    let size = DetentColliderDef::FIRST_SIZE as u32;
    let old = DetentColliderDef { size, layers: 0, mask: 0, sensor: DetentBool(7), ..Default::default() };
    let collider = get!(detent_body_create_collider(scene.world, scene.body, scene.shape, &old));
    assert_eq!(get_sized!(detent_collider_get_def(scene.world, collider)), DetentColliderDef::default());
}
