//! Names and argument labels, after Swift's API design guidelines.

use crate::model::{Delivery, Parameter, Passing, Type};
use crate::sdk::{Member, Origin, Role};
use heck::{ToSnakeCase, ToUpperCamelCase};

/// The label of an argument that has none.
const NO_LABEL: &str = "_";

const KEYWORDS: &str = "as associatedtype await borrowing break case catch class consuming continue default defer \
    deinit do else enum extension fallthrough false fileprivate for func guard if import in init inout internal is let \
    nil operator precedencegroup private protocol public repeat rethrows return self static struct subscript super \
    switch throw throws true try typealias var where while";

const ABBREVIATIONS: [(&str, &str); 7] = [
    ("abi", "ABI"),
    ("id", "ID"),
    ("ik", "IK"),
    ("imu", "IMU"),
    ("simd", "SIMD"),
    ("u32", "UInt32"),
    ("u64", "UInt64"),
];

/// The types that would hide one of the standard library in every file that imports Detent, and their names in Swift.
const TYPE_NAMES: [(&str, &str); 1] = [("Character", "CharacterController")];

/// Names that read better than those which the rules give. A key is a function, or a member of any class. An entry
/// applies only to a member with as many arguments as it has labels.
const IDIOMS: &[(&str, &str)] = &[
    ("add", "adding(_:)"),
    ("sub", "subtracting(_:)"),
    ("mul", "multiplied(by:)"),
    ("mul_scalar", "multiplied(by:)"),
    ("mul_vec3", "multiplied(by:)"),
    ("div", "divided(by:)"),
    ("div_scalar", "divided(by:)"),
    ("rem", "remainder(dividingBy:)"),
    ("neg", "negated()"),
    ("saturating_add", "addingSaturating(_:)"),
    ("saturating_sub", "subtractingSaturating(_:)"),
    ("saturating_mul", "multipliedSaturating(by:)"),
    ("compare", "compare(to:)"),
    ("min", "minimum(_:_:)"),
    ("max", "maximum(_:_:)"),
    ("min_value", "min()"),
    ("max_value", "max()"),
    ("clamp", "clamped(low:high:)"),
    ("sqrt", "squareRoot()"),
    ("pow_int", "pow(integer:)"),
    ("atan2", "atan2(y:x:)"),
    ("distance", "distance(to:)"),
    ("lerp", "lerp(to:fraction:)"),
    ("slerp", "slerp(to:fraction:)"),
    ("normalize", "normalized()"),
    ("transpose", "transposed()"),
    ("format", "formatted()"),
    ("format_decimals", "formatted(decimals:)"),
    ("fix128_from_int", "init(_:)"),
    ("fix128_from_double", "init(double:)"),
    ("fix128_from_float", "init(float:)"),
    ("fix128_parse", "init(parsing:)"),
    ("vec3_from_ints", "init(integers:_:_:)"),
    ("quat_from_rotation_vector", "init(rotationVector:)"),
    ("quat_from_rotation_arc", "init(from:to:)"),
    ("quat_from_mat3", "init(_:)"),
    ("mat3_from_quat", "init(_:)"),
    ("quat_rotate", "rotate(_:)"),
    ("quat_inverse_rotate", "inverseRotate(_:)"),
    ("rng_next_below", "next(below:)"),
    ("rng_next_int_range", "nextInt(low:high:)"),
    ("rng_next_fix128_range", "nextFix128(low:high:)"),
    ("world_random_below", "random(below:)"),
    ("world_random_int_range", "randomInt(low:high:)"),
    ("world_random_fix128_range", "randomFix128(low:high:)"),
    ("world_step_many", "step(ticks:)"),
    ("shape_create_mesh_with_materials", "mesh(vertices:triangles:materials:)"),
    ("shape_create_height_field_with_cells", "heightField(columns:rows:heights:spacingX:spacingZ:holes:materials:)"),
    ("shape_create_scaled", "scaled(by:)"),
    ("world_set_material", "setMaterial(_:to:)"),
    ("world_has_material", "hasMaterial(_:)"),
    ("world_get_material", "material(_:)"),
    ("world_remove_material", "removeMaterial(_:)"),
    ("world_set_material_pair", "setMaterialPair(_:_:to:)"),
    ("world_has_material_pair", "hasMaterialPair(_:_:)"),
    ("world_get_material_pair", "materialPair(_:_:)"),
    ("world_remove_material_pair", "removeMaterialPair(_:_:)"),
    ("body_set_ignoring", "setIgnoring(_:to:)"),
    ("body_is_ignoring", "isIgnoring(_:)"),
    ("collider_set_ignoring", "setIgnoring(_:to:)"),
    ("collider_is_ignoring", "isIgnoring(_:)"),
    ("world_create_field_for_bodies", "createField(for:def:)"),
    ("world_get_joint_def_at", "jointDef(_:between:and:at:axis:)"),
    ("joint_def_from_type", "init(defaultsFor:)"),
    ("joint_set_target", "setTarget(_:)"),
    ("joint_axis_driven", "driven(by:)"),
    ("character_move", "move(by:)"),
    ("world_create_vehicle", "createVehicle(wheels:axles:def:)"),
    ("vehicle_set_wheels", "setWheels(_:axles:)"),
    ("vehicle_set_wheel_def", "setWheelDef(_:to:)"),
    ("vehicle_set_torque_curve", "setTorqueCurve(_:)"),
    ("vehicle_set_gear_ratios", "setGearRatios(_:)"),
    ("vehicle_set_axle_def", "setAxleDef(_:to:)"),
    ("skeleton_set_bone_def", "setBoneDef(_:to:)"),
    ("skeleton_blend_poses", "blendPoses(from:to:fraction:)"),
    ("clip_sample", "sample(at:over:)"),
    ("ragdoll_get_pose", "pose(in:)"),
    ("ragdoll_set_pose", "setPose(in:to:)"),
    ("ragdoll_get_target", "target(in:)"),
    ("ragdoll_get_base_pose", "basePose(in:)"),
    ("ragdoll_set_base_pose", "setBasePose(in:to:)"),
    ("ragdoll_set_muscle", "setMuscle(bone:to:)"),
    ("ragdoll_get_layer", "layer(at:)"),
    ("ragdoll_set_layer", "setLayer(at:to:)"),
    ("ragdoll_get_ik_goal", "ikGoal(at:)"),
    ("ragdoll_solve_ik", "solveIK(in:pose:goal:)"),
    ("ray_between", "init(from:to:)"),
    ("world_cast_ray", "castRay(_:filter:ignoring:)"),
    ("world_cast_ray_any", "castRayAny(_:filter:ignoring:)"),
    ("world_cast_ray_all", "castRayAll(_:filter:ignoring:)"),
    ("world_cast_rays", "castRays(_:filter:ignoring:)"),
    ("world_cast_shape", "castShape(_:rotation:along:filter:ignoring:)"),
    ("world_cast_shape_all", "castShapeAll(_:rotation:along:filter:ignoring:)"),
    ("world_overlap_point", "overlapPoint(_:filter:ignoring:)"),
    ("world_overlap_box", "overlapBox(min:max:filter:ignoring:)"),
    ("world_overlap_shape", "overlapShape(_:at:filter:ignoring:)"),
    ("world_get_closest_point", "closestPoint(to:within:filter:ignoring:)"),
    ("world_get_closest_to_shape", "closestPoint(to:at:within:filter:ignoring:)"),
    ("collider_get_closest_points", "closestPoints(to:)"),
    ("collider_get_closest_points_to_shape", "closestPoints(to:at:)"),
    ("shape_get_time_of_impact", "timeOfImpact(moving:with:moving:within:)"),
    ("collider_get_time_of_impact", "timeOfImpact(with:within:)"),
    ("body_get_time_of_impact", "timeOfImpact(with:within:)"),
    ("body_scan_lidar", "scanLidar(_:filter:ignoring:)"),
    ("body_read_imu", "readIMU(at:since:)"),
    ("world_save_checkpoint", "saveCheckpoint(over:)"),
    ("world_load_snapshot_with_geometry", "loadSnapshot(_:geometry:)"),
    ("snapshot_get_omitted_geometry", "omittedGeometry(in:)"),
    ("snapshot_has_signature", "hasSignature(_:)"),
    ("snapshot_get_attachment", "attachment(in:named:)"),
    ("checkpoint_ring_restore", "restore(_:to:)"),
    ("session_set_input", "setInput(player:bytes:)"),
    ("session_set_standard_input", "setStandardInput(player:to:)"),
    ("session_next_tick", "nextTick(for:into:)"),
    ("session_get_draw_poses", "drawPoses(in:)"),
    ("session_poll_packet", "pollPacket(into:)"),
    ("session_push_packet", "pushPacket(from:bytes:)"),
    ("scene_file_create_with", "init(bytes:folder:options:)"),
    ("scene_file_open", "init(path:)"),
    ("scene_file_open_with", "init(path:options:)"),
    ("scene_file_get_bodies", "bodies(in:)"),
    ("scene_file_get_body_name", "bodyName(at:)"),
    ("prefab_open", "init(path:number:)"),
    ("replay_open", "init(path:)"),
    ("replay_read_tick", "readTick(_:into:)"),
    ("replay_seek", "seek(_:to:)"),
    ("replay_next_tick", "nextTick(for:into:)"),
    ("replay_get_draw_poses", "drawPoses(in:)"),
    ("udp_transport_set_peer_address", "setPeerAddress(peer:to:)"),
    ("udp_transport_receive", "receive(into:)"),
    ("udp_transport_send", "send(from:)"),
    ("simulated_link_receive", "receive(into:)"),
    ("simulated_link_send", "send(from:)"),
];

/// Words that leave a member's name to label an argument.
const PREPOSITIONS: [&str; 8] = ["at", "before", "by", "from", "in", "to", "with", "without"];

/// Members that take their receiver as an argument, because it is no more their subject than the other one.
const WITHOUT_SUBJECT: [&str; 3] = ["min", "max", "atan2"];

/// What a member is called.
pub struct Name {
    /// The part before the parentheses, which is `init` for an initialiser.
    pub base: String,
    /// A label for each of [`arguments`].
    pub labels: Vec<String>,
}

impl Name {
    pub fn of(member: &Member) -> Self {
        let arguments = arguments(member);
        let idioms =
            IDIOMS.iter().filter(|(key, _)| *key == member.function || is_value(member) && *key == member.name);
        let idiom = idioms.map(|(_, name)| Self::parse(name)).find(|name| name.labels.len() == arguments.len());
        idiom.unwrap_or_else(|| Self::by_rule(member, &arguments))
    }

    pub fn is_initializer(&self) -> bool {
        self.base == "init"
    }

    fn parse(name: &str) -> Self {
        let (base, labels) = name.trim_end_matches(')').split_once('(').expect("an idiom has parentheses");
        Self { base: base.into(), labels: labels.split_terminator(':').map(Into::into).collect() }
    }

    fn by_rule(member: &Member, arguments: &[&Parameter]) -> Self {
        let mut labels: Vec<_> = arguments.iter().map(|argument| camel_case(&argument.name)).collect();
        if member.role == Role::Constructor || member.name.starts_with("from_") && is_factory(member) {
            return Self { base: "init".into(), labels };
        }
        if let Some(kind) = member.name.strip_prefix("create_").filter(|_| is_factory(member)) {
            return Self { base: identifier(kind), labels };
        }
        let mut words = member.name.strip_prefix("get_").unwrap_or(&member.name);
        if let Some(first) = arguments.first() {
            labels[0] = first_label(member, first);
        }
        if labels.len() == 2 && labels[0] == "of" && words.starts_with("set_") {
            labels[1] = "to".into();
        }
        if let Some((start, preposition)) = arguments.last().and_then(|last| split_preposition(words, &last.name)) {
            words = start;
            labels[arguments.len() - 1] = preposition.into();
        } else if let Some((start, preposition)) = split_ending(words).filter(|_| !arguments.is_empty()) {
            words = start;
            labels[0] = preposition.into();
        }
        // Even in backticks, Swift takes `init` after a dot for an initialiser.
        Self { base: identifier(if words == "init" { "initialize" } else { words }), labels }
    }

    /// The arguments of a call, from their values.
    pub fn label(&self, values: impl IntoIterator<Item = String>) -> Vec<String> {
        let labelled = |(label, value): (&String, String)| match label.as_str() {
            NO_LABEL => value,
            "inout" => format!("`inout`: {value}"),
            _ => format!("{label}: {value}"),
        };
        self.labels.iter().zip(values).map(labelled).collect()
    }
}

/// The parameters that stand between a member's parentheses.
pub fn arguments(member: &Member) -> Vec<&Parameter> {
    let is_argument = |origin| origin == Origin::Caller || is_static(member);
    member.parameters.iter().filter(|it| is_argument(it.origin)).map(|it| &it.parameter).collect()
}

/// Whether a member is called on its type.
pub fn is_static(member: &Member) -> bool {
    !matches!(member.role, Role::Method | Role::Destructor)
        || member.is_symmetric && is_value(member) && WITHOUT_SUBJECT.contains(&member.name.as_str())
}

/// Whether a member is the reading half of a property.
pub fn is_property(member: &Member) -> bool {
    member.property.is_some() && member.output.is_some()
}

/// How a doc comment names a member.
pub fn reference(member: &Member) -> String {
    let name = Name::of(member);
    let base = name.base.trim_matches('`');
    if is_property(member) || member.role == Role::Constant {
        return base.into();
    }
    format!("{base}({})", name.labels.iter().map(|label| format!("{label}:")).collect::<String>())
}

/// The name of the form of a list function that refills an array. As in Cocoa, it keeps its `get`.
pub fn refilling(member: &Member, name: &Name) -> String {
    let base = name.base.trim_matches('`');
    if member.name.starts_with("get_") {
        format!("get{}{}", base[..1].to_uppercase(), &base[1..])
    } else {
        escape(base)
    }
}

/// Generated text, with each whole word of [`TYPE_NAMES`] replaced.
pub fn respell_types(text: &str) -> String {
    let is_boundary = |character: char| !character.is_ascii_alphanumeric() && character != '_';
    let respell = |piece: &str| {
        let (word, rest) = piece.split_at(piece.trim_end_matches(is_boundary).len());
        TYPE_NAMES.iter().find(|(name, _)| *name == word).map_or(word, |(_, own)| own).to_owned() + rest
    };
    text.split_inclusive(is_boundary).map(respell).collect()
}

/// From snake case, upper or lower.
pub fn camel_case(name: &str) -> String {
    let capitalise = |word: &str| match ABBREVIATIONS.iter().find(|(short, _)| *short == word) {
        Some((_, spelling)) => (*spelling).into(),
        None => word.to_upper_camel_case(),
    };
    let name = name.to_lowercase();
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    first + &words.map(capitalise).collect::<String>()
}

/// [`camel_case`], for use in code.
pub fn identifier(name: &str) -> String {
    escape(&camel_case(name))
}

fn escape(name: &str) -> String {
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { format!("`{name}`") } else { name.into() }
}

/// The first argument needs no label if the member's name, or its type, already says what it is.
fn first_label(member: &Member, first: &Parameter) -> String {
    let is_accessor = member.name.starts_with("get_") || member.name.starts_with("set_");
    let is_named = matches!(first.parameter_type, Type::Named(_));
    if is_accessor && is_named && first.passing == Passing::Slice && member.world.is_some() {
        return "of".into();
    }
    let is_object = matches!(first.passing, Passing::Definition | Passing::Shared | Passing::Exclusive);
    let is_in_name = member.name.split('_').any(|word| first.name.split('_').next_back() == Some(word));
    let is_operand = member.is_symmetric || member.property.is_some();
    if is_object || is_in_name || is_operand { NO_LABEL.into() } else { camel_case(&first.name) }
}

/// `apply_force_at_point`, whose last parameter is `point`, is `apply_force` and `at`.
fn split_preposition<'a>(words: &'a str, last: &str) -> Option<(&'a str, &'a str)> {
    split_ending(words.strip_suffix(last)?.strip_suffix('_')?)
}

/// `play_to` is `play` and `to`.
fn split_ending(words: &str) -> Option<(&str, &str)> {
    words.rsplit_once('_').filter(|(_, ending)| PREPOSITIONS.contains(ending))
}

/// Whether it is a static member that makes one of its own class.
fn is_factory(member: &Member) -> bool {
    let is_own_class = |name: &str| member.function == format!("{}_{}", name.to_snake_case(), member.name);
    member.role == Role::Static
        && member.output.as_ref().is_some_and(|output| {
            !output.delivery.has_capacity() && matches!(&output.output_type, Type::Named(name) if is_own_class(name))
        })
}

/// Whether it computes a value from values. The `add` of a list, which changes the list, is not `adding`.
fn is_value(member: &Member) -> bool {
    let is_copied = |passing| matches!(passing, Passing::Value | Passing::Pointer);
    member.world.is_none()
        && member.parameters.iter().all(|it| is_copied(it.parameter.passing))
        && member.output.as_ref().is_some_and(|output| output.delivery != Delivery::Resource)
}
