//! A small world with one of everything, made through the ABI, and its twin made through the engine.

use crate::calls::{fix, vec3};
use detent::api::*;
use detent_core::math::{Fix128, Vec3};
use detent_core::{BodyDef, BodyHandle, BodyType, ColliderDef, FieldDef, JointDef, Shape, World};
use detent_net::{Recorder, ReplayInfo};

pub struct Scene {
    pub world: DetentWorld,
    /// A ball.
    pub shape: DetentShape,
    /// Static, with a plane.
    pub ground: DetentBody,
    /// Kinematic, with no collider.
    pub platform: DetentBody,
    /// Dynamic, with the ball.
    pub body: DetentBody,
    pub collider: DetentCollider,
    /// From the platform to the dynamic body.
    pub joint: DetentJoint,
    /// It does nothing.
    pub field: DetentField,
    pub checkpoint: DetentCheckpoint,
    pub attachments: DetentAttachments,
    pub checkpoint_ring: DetentCheckpointRing,
    pub geometry_library: DetentGeometryLibrary,
    pub tick: DetentTick,
    pub packet: DetentPacket,
    /// Offline, with one player.
    pub session: DetentSession,
    pub replay: DetentReplay,
    pub udp_transport: DetentUdpTransport,
    pub simulated_link: DetentSimulatedLink,
    pub scene_file: DetentSceneFile,
    pub prefab: DetentPrefab,
}

const EMPTY_FILE: &str = r#"{"format": "detent-scene", "version": 1}"#;

pub fn create_body(world: DetentWorld, body_type: DetentBodyType, position: DetentVec3) -> DetentBody {
    get!(detent_world_create_body(
        world,
        &DetentBodyDef { body_type, position, ..get_sized!(detent_body_def_default()) }
    ))
}

pub fn engine_handle(body: DetentBody) -> BodyHandle {
    BodyHandle::from_bits(body.bits)
}

impl Scene {
    pub fn new() -> Self {
        let world = get!(detent_world_create(&get_sized!(detent_settings_default())));
        let ground = create_body(world, DetentBodyType::STATIC, vec3(0, 0, 0));
        let platform = create_body(world, DetentBodyType::KINEMATIC, vec3(0, 2, 0));
        let body = create_body(world, DetentBodyType::DYNAMIC, vec3(2, 2, 0));
        let (plane, shape) =
            (get!(detent_shape_create_plane(&vec3(0, 1, 0))), get!(detent_shape_create_sphere(fix("0.5"))));
        let collider_def = get_sized!(detent_collider_def_default());
        get!(detent_body_create_collider(world, ground, plane, &collider_def));
        ok!(detent_shape_destroy(plane));
        let collider = get!(detent_body_create_collider(world, body, shape, &collider_def));
        let defaults = get_sized!(detent_joint_def_default());
        let joint_def = DetentJointDef { body_a: platform, body_b: body, anchor_b: vec3(-2, 0, 0), ..defaults };
        let joint = get!(detent_world_create_joint(world, &joint_def));
        let field = get!(detent_world_create_field(world, &get_sized!(detent_field_def_default())));
        let (checkpoint, attachments) =
            (get!(detent_world_create_checkpoint(world)), get!(detent_attachments_create()));
        let recording =
            Recorder::new(Vec::new(), &ReplayInfo::default(), &Self::twin(), &[]).unwrap().finish().unwrap();
        Self {
            world,
            shape,
            ground,
            platform,
            body,
            collider,
            joint,
            field,
            checkpoint,
            attachments,
            checkpoint_ring: get!(detent_checkpoint_ring_create(4)),
            geometry_library: get!(detent_geometry_library_create()),
            tick: get!(detent_tick_create()),
            packet: get!(detent_packet_create()),
            udp_transport: get!(detent_udp_transport_create(c"127.0.0.1:0".as_ptr())),
            simulated_link: get!(detent_simulated_link_create(&Default::default())),
            session: get!(detent_session_create(world, [0].as_ptr(), 1, &Default::default())),
            replay: get!(detent_replay_create(recording.as_ptr(), recording.len())),
            scene_file: get!(detent_scene_file_create(EMPTY_FILE.as_ptr(), EMPTY_FILE.len())),
            prefab: get!(detent_prefab_create(EMPTY_FILE.as_ptr(), EMPTY_FILE.len(), 0)),
        }
    }

    pub fn twin() -> World {
        let mut world = World::default();
        let ground = world.create_body(&BodyDef::new(BodyType::Static, Vec3::ZERO)).unwrap();
        let platform = world.create_body(&BodyDef::new(BodyType::Kinematic, Vec3::from_ints(0, 2, 0))).unwrap();
        let body = world.create_body(&BodyDef::new(BodyType::Dynamic, Vec3::from_ints(2, 2, 0))).unwrap();
        world.create_collider(ground, &ColliderDef::new(Shape::Plane { normal: Vec3::Y })).unwrap();
        world.create_collider(body, &ColliderDef::new(Shape::Sphere { radius: Fix128::HALF })).unwrap();
        world.create_joint(&JointDef::ball([platform, body], [Vec3::ZERO, Vec3::from_ints(-2, 0, 0)])).unwrap();
        world.create_field(&FieldDef::default()).unwrap();
        world
    }

    pub fn checksum(&self) -> u64 {
        get!(detent_world_get_checksum(self.world))
    }

    #[track_caller]
    pub fn assert_matches(&self, twin: &World) {
        assert_eq!(self.checksum(), twin.checksum());
    }

    #[track_caller]
    pub fn assert_unchanged(&self) {
        self.assert_matches(&Self::twin());
    }
}

impl Drop for Scene {
    /// A test may have destroyed any of them already.
    fn drop(&mut self) {
        status!(detent_world_destroy(self.world));
        status!(detent_shape_destroy(self.shape));
        status!(detent_checkpoint_destroy(self.checkpoint));
        status!(detent_attachments_destroy(self.attachments));
        status!(detent_checkpoint_ring_destroy(self.checkpoint_ring));
        status!(detent_geometry_library_destroy(self.geometry_library));
        status!(detent_tick_destroy(self.tick));
        status!(detent_packet_destroy(self.packet));
        status!(detent_session_destroy(self.session));
        status!(detent_replay_destroy(self.replay));
        status!(detent_udp_transport_destroy(self.udp_transport));
        status!(detent_simulated_link_destroy(self.simulated_link));
        status!(detent_scene_file_destroy(self.scene_file));
        status!(detent_prefab_destroy(self.prefab));
    }
}
