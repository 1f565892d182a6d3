//! `KHR_physics_rigid_bodies` and `KHR_implicit_shapes` as a file holds them, with the instances of a mesh.

use serde::Deserialize;

use super::document::Attributes;
use super::values::{Number, Rotation, Vector, Whole};

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub struct Extensions {
    #[serde(rename = "KHR_physics_rigid_bodies")]
    pub physics: Physics,
    #[serde(rename = "KHR_implicit_shapes")]
    pub implicit: ImplicitShapes,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub struct ImplicitShapes {
    pub shapes: Vec<Shape>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct Shape {
    #[serde(rename = "type")]
    pub shape_type: String,
    pub sphere: Option<Box<Dimensions>>,
    #[serde(rename = "box")]
    pub cuboid: Option<Box<Dimensions>>,
    pub capsule: Option<Box<Dimensions>>,
    pub cylinder: Option<Box<Dimensions>>,
    pub plane: Option<Box<Dimensions>>,
}

/// Each type of shape has some of these.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
pub struct Dimensions {
    pub radius: Option<Number>,
    pub size: Option<Vector>,
    pub height: Option<Number>,
    pub radius_bottom: Option<Number>,
    pub radius_top: Option<Number>,
    pub size_x: Option<Number>,
    pub size_z: Option<Number>,
    pub double_sided: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
pub struct Physics {
    pub physics_materials: Vec<Material>,
    pub collision_filters: Vec<Filter>,
    pub physics_joints: Vec<JointDescription>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
pub struct Material {
    pub name: Option<String>,
    pub static_friction: Option<Number>,
    pub dynamic_friction: Option<Number>,
    pub restitution: Option<Number>,
    pub friction_combine: Option<Combine>,
    pub restitution_combine: Option<Combine>,
}

/// Of two rules, the earlier in this list wins.
#[derive(Clone, Copy, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "camelCase")]
pub enum Combine {
    Average,
    Minimum,
    Maximum,
    Multiply,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
pub struct Filter {
    pub collision_systems: Vec<String>,
    pub collide_with_systems: Option<Vec<String>>,
    pub not_collide_with_systems: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub struct JointDescription {
    pub limits: Vec<Limit>,
    pub drives: Vec<Drive>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
pub struct Limit {
    pub linear_axes: Vec<Whole>,
    pub angular_axes: Vec<Whole>,
    pub min: Option<Number>,
    pub max: Option<Number>,
    pub stiffness: Option<Number>,
    pub damping: Option<Number>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct Drive {
    #[serde(rename = "type")]
    pub movement: Movement,
    pub mode: DriveMode,
    pub axis: Whole,
    pub max_force: Option<Number>,
    pub position_target: Option<Number>,
    pub velocity_target: Option<Number>,
    pub stiffness: Option<Number>,
    pub damping: Option<Number>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub enum Movement {
    Linear,
    Angular,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub enum DriveMode {
    Force,
    Acceleration,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub struct NodeExtensions {
    #[serde(rename = "KHR_physics_rigid_bodies")]
    pub physics: NodePhysics,
    #[serde(rename = "EXT_mesh_gpu_instancing")]
    pub instancing: Option<Box<Instancing>>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct Instancing {
    pub attributes: Attributes,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub struct NodePhysics {
    pub motion: Option<Box<Motion>>,
    pub collider: Option<Box<Collider>>,
    pub trigger: Option<Box<Trigger>>,
    pub joint: Option<Box<Joint>>,
}

impl NodePhysics {
    pub fn is_empty(&self) -> bool {
        self.motion.is_none() && self.collider.is_none() && self.trigger.is_none() && self.joint.is_none()
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
pub struct Motion {
    pub is_kinematic: bool,
    pub mass: Option<Number>,
    pub center_of_mass: Option<Vector>,
    pub inertia_diagonal: Option<Vector>,
    pub inertia_orientation: Option<Rotation>,
    pub linear_velocity: Vector,
    pub angular_velocity: Vector,
    pub gravity_factor: Option<Number>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct Collider {
    pub geometry: Geometry,
    pub physics_material: Option<Whole>,
    pub collision_filter: Option<Whole>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
pub struct Trigger {
    pub geometry: Option<Geometry>,
    pub nodes: Vec<Whole>,
    pub collision_filter: Option<Whole>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
pub struct Geometry {
    pub shape: Option<Whole>,
    pub node: Option<Whole>,
    /// Later drafts name a mesh, where earlier ones name its node.
    pub mesh: Option<Whole>,
    pub convex_hull: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct Joint {
    pub connected_node: Whole,
    pub joint: Whole,
    #[serde(default)]
    pub enable_collision: bool,
}
