//! Values at the limits, in random company. Overflow checks are on, so a number that wraps is a panic.

use super::*;
use detent_core::limits::*;

struct Dice(Rng);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        (self.0.next_fix() * Fix128::from(count as u32)).to_int() as usize
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Zero, tiny, ordinary or the limit.
    fn size(&mut self, limit: Fix128) -> Fix128 {
        let ordinary = self.0.next_fix();
        self.pick(&[Fix128::ZERO, Fix128::EPSILON, fix(1e-9), ordinary, ordinary, limit])
    }

    fn signed(&mut self, limit: Fix128) -> Fix128 {
        self.size(limit) * self.pick(&[Fix128::ONE, -Fix128::ONE])
    }

    fn vector(&mut self, limit: Fix128) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.signed(limit)))
    }

    fn rotation(&mut self) -> Quat {
        let parts = [(); 4].map(|()| self.signed(Fix128::MAX));
        if parts == [Fix128::ZERO; 4] { Quat::IDENTITY } else { Quat::from_array(parts) }
    }

    fn bone(&mut self, index: usize) -> BoneDef {
        let parent = (index > 0).then(|| self.below(index) as u32);
        let mut collider = ColliderDef::new(sphere(self.pick(&[0.0011, 0.1, 10_000.0])));
        collider.density = fix(1e-4);
        let mut bone = BoneDef::new(parent, self.vector(MAX_SIZE), collider);
        bone.mass = Some(self.pick(&[MIN_MASS, Fix128::ONE, MAX_MASS]));
        (bone.rotation, bone.limit_center, bone.axis) = (self.rotation(), self.rotation(), self.0.unit_vector());
        bone.joint_type =
            self.pick(&[BoneJointType::ConeTwist, BoneJointType::Hinge, BoneJointType::Ball, BoneJointType::Fixed]);
        (bone.min_angle, bone.max_angle) = (-self.size(Fix128::PI), self.size(Fix128::PI));
        bone.swing = [(); 2].map(|()| self.size(Fix128::PI));
        let [stiffness, damping, max_torque, friction] = [(); 4].map(|()| self.size(MAX_TORQUE));
        bone.muscle = self.pick(&[None, Some(Muscle::new(stiffness, damping, max_torque, friction))]);
        bone
    }

    fn layer(&mut self, world: &mut World, bones: usize) -> ClipLayer {
        let duration = self.pick(&[MIN_CLIP_DURATION, Fix128::ONE, MAX_CLIP_DURATION]);
        let times = [Fix128::ZERO, fix(1e-9), duration];
        let keys = (0..bones as u32).flat_map(|bone| times.map(|time| (bone, time))).map(|(bone, time)| {
            let mut key = Keyframe::new(bone, time, self.rotation());
            key.position = self.vector(MAX_SIZE);
            key
        });
        let mut def = ClipDef::new(duration, keys.collect());
        def.looping = self.pick(&[false, true]);
        let mut layer = ClipLayer::new(world.create_clip(&def).unwrap());
        (layer.time, layer.speed) = (self.signed(MAX_CLIP_DURATION), self.signed(MAX_ANIMATION_RATE));
        (layer.weight, layer.weight_rate) = (self.size(Fix128::ONE), self.signed(MAX_ANIMATION_RATE));
        layer.additive = self.pick(&[false, true]);
        layer
    }

    fn world(&mut self) -> World {
        let mut settings = Settings::default();
        (settings.gravity, settings.tick_rate) = (self.vector(MAX_GRAVITY), self.pick(&[1, 60, MAX_TICK_RATE]));
        World::new(&settings).unwrap()
    }

    fn direct(&mut self, world: &mut World, ragdoll: RagdollHandle) {
        let bones = world.ragdoll_bones(ragdoll).unwrap();
        let layers = [(); 2].map(|()| self.layer(world, bones.len()));
        world.set_ragdoll_layers(ragdoll, &layers).unwrap();
        let last = 1 + self.below(bones.len() - 1) as u32;
        let first = bones[last as usize].parent.filter(|&parent| parent != 0).unwrap_or(last);
        let (mut goal, rotation) =
            (IkGoal::new(first, last, self.vector(MAX_SIZE), self.vector(MAX_POSITION)), self.rotation());
        goal.rotation = self.pick(&[None, Some(rotation)]);
        world.set_ragdoll_ik_goals(ragdoll, &[goal]).unwrap();
        let pose: Vec<_> = bones.iter().map(|_| Pose::new(self.vector(MAX_POSITION), self.rotation())).collect();
        world.set_ragdoll_base_pose(ragdoll, self.pick(&[PoseSpace::Local, PoseSpace::World]), &pose).unwrap();
        world.change_drive(ragdoll, |drive| {
            (drive.blend, drive.blend_rate) = (self.size(Fix128::ONE), self.signed(MAX_ANIMATION_RATE));
            (drive.position, drive.rotation) = (self.vector(MAX_POSITION), self.rotation());
            drive.anchored = self.pick(&[false, true]);
        });
    }
}

#[test]
fn no_mixture_of_extreme_values_overflows_or_makes_an_unsound_state() {
    for seed in 0..std::env::var("DETENT_TEST_SEEDS").map_or(80, |seeds| seeds.parse().unwrap()) {
        let mut dice = Dice(Rng::new(seed));
        let (mut world, mut def) = (dice.world(), RagdollDef::new((0..5).map(|index| dice.bone(index)).collect()));
        def.root_type = dice.pick(&[BodyType::Dynamic, BodyType::Kinematic, BodyType::Static]);
        let ragdoll = world.create_ragdoll(&def).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        for _ in 0..3 {
            dice.direct(&mut world, ragdoll);
            world.step_many(3);
            assert_eq!(world.local_target(ragdoll).len(), world.local(ragdoll).len());
            world.load_snapshot(&world.snapshot().unwrap()).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        }
    }
}

#[test]
fn the_smallest_and_largest_humanoids_hold_their_pose_far_from_the_origin() {
    for height in [MIN_HUMANOID_HEIGHT, MAX_HUMANOID_HEIGHT] {
        for mass in [MIN_HUMANOID_MASS, MAX_MASS] {
            let (mut world, mut def) = (earth(), RagdollDef::humanoid(height, mass).unwrap());
            def.position = vector([9e11, 0.0, -9e11]);
            let ragdoll = world.create_ragdoll(&def).unwrap();
            world.set_ragdoll_blend(ragdoll, Fix128::ONE).unwrap();
            world.run(0.5);
            assert!(world.miss(ragdoll).0 < 1e-3 * height.to_f64(), "{height} m, {mass} kg: {:?}", world.miss(ragdoll));
        }
    }
}

#[test]
fn the_longest_chain_is_built_and_reaches() {
    let mut world = space();
    let ragdoll = world.create_ragdoll(&arm_def(MAX_BONES - 1)).unwrap();
    let goal = IkGoal::new(1, MAX_BONES - 1, Vec3::X, vector([100.0, 120.0, 0.0]));
    let placed = world.solve_ragdoll_ik(ragdoll, &goal, PoseSpace::World, &world.placed(ragdoll)).unwrap();
    assert_near_vector(placed[255].transform_point(Vec3::X), [100.0, 120.0, 0.0], 0.01);
}
