//! Box3D, through its C interface. Whatever the scene does not set keeps Box3D's default.

use std::ptr;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use boxddd_sys::ffi;
use detent_core::math::{Quat, Vec3};

use crate::bones::rotation_floats;
use crate::engine::{Engine, Place};
use crate::scene::{Body, BodyKind, Collider, Config, Joint, Limb, Mass, Scene, Shape};
use crate::workload::Workload;

/// Box3D keeps its worlds in a global table, and adds and removes them without a lock of its own.
static WORLD_TABLE: Mutex<()> = Mutex::new(());

/// The world, and so every identifier here, is valid until this is dropped.
pub struct Box3d {
    world: ffi::b3WorldId,
    /// None for one that was removed.
    bodies: Vec<Option<ffi::b3BodyId>>,
    /// Shapes only borrow their meshes, so these must outlive the world.
    meshes: Vec<*mut ffi::b3MeshData>,
    seconds_per_tick: f32,
    substeps: i32,
}

impl Engine for Box3d {
    const NAME: &'static str = "Box3D";
    const SUPPORTS_THREADS: bool = true;

    fn build(workload: &Workload, threads: usize) -> Result<Self> {
        Self::new(&workload.scene, threads)
    }

    fn add_body(&mut self, body: &Body) -> Result<()> {
        // SAFETY: the world is valid, and the definition began as the default.
        let identifier = unsafe { ffi::b3CreateBody(self.world, &body_definition(body)) };
        self.bodies.push(Some(identifier));
        body.colliders.iter().try_for_each(|collider| self.add_collider(identifier, collider))?;
        if let Some(Mass { mass, center, inertia }) = body.mass {
            let [cx, cy, cz] = inertia.map(vector);
            let data = ffi::b3MassData { mass, center: vector(center), inertia: ffi::b3Matrix3 { cx, cy, cz } };
            // SAFETY: the body is valid.
            unsafe { ffi::b3Body_SetMassData(identifier, data) };
        }
        Ok(())
    }

    fn remove_body(&mut self, body: usize) -> Result<()> {
        let body = self.bodies[body].take().context("the body is gone")?;
        // SAFETY: the body is valid, and its identifier is forgotten.
        unsafe { ffi::b3DestroyBody(body) };
        Ok(())
    }

    fn set_velocity(&mut self, body: usize, velocity: [f32; 3]) -> Result<()> {
        let body = self.bodies[body].context("the body is gone")?;
        // SAFETY: the body is valid.
        unsafe { ffi::b3Body_SetLinearVelocity(body, vector(velocity)) };
        Ok(())
    }

    fn step(&mut self) {
        // SAFETY: the world is valid.
        unsafe { ffi::b3World_Step(self.world, self.seconds_per_tick, self.substeps) }
    }

    fn places(&self) -> Vec<Place> {
        let place = |&body: &ffi::b3BodyId| {
            // SAFETY: the body is valid.
            let (at, turn, kind) =
                unsafe { (ffi::b3Body_GetPosition(body), ffi::b3Body_GetRotation(body), ffi::b3Body_GetType(body)) };
            let (position, rotation) =
                ([at.x, at.y, at.z].map(f64::from), [turn.v.x, turn.v.y, turn.v.z, turn.s].map(f64::from));
            Place { position, rotation, is_dynamic: kind == ffi::b3BodyType_b3_dynamicBody }
        };
        self.bodies.iter().flatten().map(place).collect()
    }

    fn foreign_bytes() -> usize {
        // SAFETY: this only reads a counter.
        unsafe { ffi::b3GetByteCount() }.cast_unsigned() as usize
    }
}

impl Box3d {
    pub fn new(scene: &Scene, threads: usize) -> Result<Self> {
        let mut engine = Self::empty(&scene.config, threads)?;
        scene.bodies.iter().try_for_each(|body| engine.add_body(body))?;
        scene.joints.iter().for_each(|joint| engine.add_joint(joint));
        Ok(engine)
    }

    /// Takes a step of no time, in which Box3D tidies its trees and moves nothing.
    pub fn update_trees(&mut self) {
        // SAFETY: the world is valid.
        unsafe { ffi::b3World_Step(self.world, 0.0, self.substeps) }
    }

    /// The share of `translation` that comes before the nearest hit.
    pub fn cast_ray(&self, origin: [f32; 3], translation: [f32; 3]) -> Option<f32> {
        // SAFETY: the world is valid, and the filter is the default.
        let result = unsafe {
            ffi::b3World_CastRayClosest(self.world, vector(origin), vector(translation), ffi::b3DefaultQueryFilter())
        };
        result.hit.then_some(result.fraction)
    }

    fn empty(config: &Config, threads: usize) -> Result<Self> {
        ensure!(threads <= ffi::B3_MAX_WORKERS as usize, "Box3D takes at most {} threads", ffi::B3_MAX_WORKERS);
        // SAFETY: this only returns a value.
        let mut definition = unsafe { ffi::b3DefaultWorldDef() };
        definition.gravity = vector(config.gravity);
        definition.enableSleep = config.sleep;
        // Given no task callbacks, Box3D starts threads of its own.
        definition.workerCount = threads as u32;
        let _table = WORLD_TABLE.lock();
        // SAFETY: the definition began as the default, and the table is locked.
        let world = unsafe { ffi::b3CreateWorld(&definition) };
        ensure!(world.index1 != 0, "Box3D has no room for another world");
        Ok(Self {
            world,
            bodies: Vec::new(),
            meshes: Vec::new(),
            seconds_per_tick: config.seconds_per_tick(),
            substeps: config.substeps.into(),
        })
    }

    fn add_collider(&mut self, body: ffi::b3BodyId, collider: &Collider) -> Result<()> {
        let definition = shape_definition(collider);
        let add_capsule = |ends: [[f32; 3]; 2], radius: f32| {
            let [center1, center2] = ends.map(vector);
            // SAFETY: the body is valid, and Box3D copies the capsule.
            unsafe { ffi::b3CreateCapsuleShape(body, &definition, &ffi::b3Capsule { center1, center2, radius }) };
        };
        match collider.shape {
            Shape::Sphere { radius } => {
                let sphere = ffi::b3Sphere { center: vector([0.0; 3]), radius };
                // SAFETY: the body is valid, and Box3D copies the sphere.
                unsafe { ffi::b3CreateSphereShape(body, &definition, &sphere) };
            }
            Shape::Box { half_extents: [x, y, z] } => {
                // SAFETY: the body is valid, and Box3D copies the hull. It reads the arrays that follow the header,
                // so the pointer is to the whole box.
                unsafe {
                    ffi::b3CreateHullShape(body, &definition, ptr::from_ref(&ffi::b3MakeBoxHull(x, y, z)).cast())
                };
            }
            Shape::Capsule { half_height, radius } => {
                add_capsule([-half_height, half_height].map(|y| [0.0, y, 0.0]), radius)
            }
            Shape::Bone { ends, radius } => add_capsule(ends, radius),
            Shape::Mesh { ref vertices, ref triangles } => {
                let mesh = create_mesh(vertices, triangles)?;
                self.meshes.push(mesh);
                // SAFETY: the body is valid, and the mesh outlives the world.
                unsafe { ffi::b3CreateMeshShape(body, &definition, mesh, vector([1.0; 3])) };
            }
        }
        Ok(())
    }

    fn add_joint(&mut self, joint: &Joint) {
        // SAFETY: these only return values.
        let (mut ball, mut hinge) = unsafe { (ffi::b3DefaultSphericalJointDef(), ffi::b3DefaultRevoluteJointDef()) };
        match *joint {
            Joint::Ball { bodies, anchors } => self.place(&mut ball.base, bodies, anchors),
            Joint::Limb(ref limb @ Limb { swing: Some([first, second]), .. }) => {
                self.place_limb(&mut ball.base, limb);
                // Its cones are round, so this is the one of the same area.
                (ball.enableConeLimit, ball.coneAngle) = (true, (first * second).sqrt());
                (ball.enableTwistLimit, [ball.lowerTwistAngle, ball.upperTwistAngle]) = (true, limb.range);
                (ball.enableMotor, ball.maxMotorTorque) = (true, limb.friction);
            }
            Joint::Limb(ref limb) => {
                self.place_limb(&mut hinge.base, limb);
                (hinge.enableLimit, [hinge.lowerAngle, hinge.upperAngle]) = (true, limb.range);
                (hinge.enableMotor, hinge.maxMotorTorque) = (true, limb.friction);
                // SAFETY: the world and both bodies are valid, and the definition began as the default.
                unsafe { ffi::b3CreateRevoluteJoint(self.world, &hinge) };
                return;
            }
        }
        // SAFETY: the world and both bodies are valid, and the definition began as the default.
        unsafe { ffi::b3CreateSphericalJoint(self.world, &ball) };
    }

    fn place(&self, base: &mut ffi::b3JointDef, bodies: [usize; 2], anchors: [[f32; 3]; 2]) {
        [base.bodyIdA, base.bodyIdB] = bodies.map(|index| self.bodies[index].expect("joints come before any removal"));
        [base.localFrameA.p, base.localFrameB.p] = anchors.map(vector);
        base.collideConnected = false;
    }

    /// Box3D's joints twist about Z.
    fn place_limb(&self, base: &mut ffi::b3JointDef, limb: &Limb) {
        self.place(base, limb.bodies, limb.anchors);
        let frames = limb.frames.map(|frame| rotation_floats(frame * Quat::from_rotation_arc(Vec3::Z, Vec3::X)));
        [base.localFrameA.q, base.localFrameB.q] = frames.map(quaternion);
    }
}

impl Drop for Box3d {
    fn drop(&mut self) {
        let _table = WORLD_TABLE.lock();
        // SAFETY: the world is valid and never used again, and the table is locked.
        unsafe { ffi::b3DestroyWorld(self.world) };
        for &mesh in &self.meshes {
            // SAFETY: the mesh came from `b3CreateMesh`, and the shape that borrowed it went with the world.
            unsafe { ffi::b3DestroyMesh(mesh) };
        }
    }
}

fn body_definition(body: &Body) -> ffi::b3BodyDef {
    // SAFETY: this only returns a value.
    let mut definition = unsafe { ffi::b3DefaultBodyDef() };
    definition.type_ = match body.kind {
        BodyKind::Dynamic => ffi::b3BodyType_b3_dynamicBody,
        BodyKind::Static => ffi::b3BodyType_b3_staticBody,
    };
    definition.position = vector(body.position);
    definition.rotation = quaternion(body.rotation);
    definition
}

fn shape_definition(collider: &Collider) -> ffi::b3ShapeDef {
    // SAFETY: this only returns a value.
    let mut definition = unsafe { ffi::b3DefaultShapeDef() };
    definition.density = collider.density;
    definition.baseMaterial.friction = collider.friction;
    definition.baseMaterial.restitution = collider.restitution;
    definition
}

/// The caller owns the mesh, and frees it with `b3DestroyMesh`.
fn create_mesh(vertices: &[[f32; 3]], triangles: &[[u32; 3]]) -> Result<*mut ffi::b3MeshData> {
    let indices = triangles.as_flattened();
    ensure!(indices.iter().all(|&index| (index as usize) < vertices.len()), "a triangle names a missing vertex");
    let mut indices: Vec<_> = indices.iter().map(|&index| index.cast_signed()).collect();
    let mut vertices: Vec<_> = vertices.iter().copied().map(vector).collect();
    let definition = ffi::b3MeshDef {
        vertices: vertices.as_mut_ptr(),
        indices: indices.as_mut_ptr(),
        materialIndices: ptr::null_mut(),
        weldTolerance: 0.0,
        vertexCount: vertices.len().try_into()?,
        triangleCount: triangles.len().try_into()?,
        weldVertices: false,
        useMedianSplit: false,
        // With this on, some of the terrain's capsules, which land upright exactly on an edge, fall through the mesh.
        identifyEdges: false,
    };
    // SAFETY: the arrays are as long as their counts say, every index is in range, and Box3D copies both.
    let mesh = unsafe { ffi::b3CreateMesh(&definition, ptr::null_mut(), 0) };
    ensure!(!mesh.is_null(), "Box3D refused the mesh");
    Ok(mesh)
}

fn vector([x, y, z]: [f32; 3]) -> ffi::b3Vec3 {
    ffi::b3Vec3 { x, y, z }
}

fn quaternion([x, y, z, w]: [f32; 4]) -> ffi::b3Quat {
    ffi::b3Quat { v: vector([x, y, z]), s: w }
}
