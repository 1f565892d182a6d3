//! What each function becomes in its class.

use super::name_within_topic;
use crate::model::{Api, Delivery, Function, Output, Parameter, Passing, Type, TypeKind};
use anyhow::{Result, ensure};
use serde::Serialize;

/// Parameters that may be left out where they come last: those that narrow a query, and an event's data. A key is a
/// parameter of any function, or of one.
const OPTIONAL_PARAMETERS: [&str; 3] = ["filter", "ignored_bodies", "tick_emit.data"];

/// A function, as a member of a class.
#[derive(Debug, Serialize)]
pub struct Member {
    /// The function, without the prefix `detent_`: `body_get_pose`.
    pub function: String,
    /// The rest of its name after its class's: `get_pose`.
    pub name: String,
    /// Its doc comment.
    pub docs: Vec<String>,
    /// What it is.
    pub role: Role,
    /// The property that it reads or writes, in a language that has them: `pose`, or `is_valid`. Each property has a
    /// member with an output, and may have one without.
    pub property: Option<String>,
    /// The operator that it stands for. With one parameter, `-` is negation. `<=>` gives -1, 0 or 1.
    pub operator: Option<&'static str>,
    /// Whether it starts with two values of its own class, neither of which is its subject, as `min` and `dot` do.
    pub is_symmetric: bool,
    /// Whether it changes the value that it is called on. It is false for a resource or a handle.
    pub is_mutating: bool,
    /// Whether a call with well-typed arguments can fail.
    pub can_fail: bool,
    /// All of its parameters, in C's order.
    pub parameters: Vec<MemberParameter>,
    /// The name of the parameter that is the world of every handle that it takes or gives.
    pub world: Option<String>,
    /// What it gives.
    pub output: Option<Output>,
}

/// What a member is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The `create` of a resource.
    Constructor,
    /// The `destroy` of a resource.
    Destructor,
    /// The `default` of a definition.
    Default,
    /// It takes nothing, and gives a value of its own class.
    Constant,
    /// Any other that has no `this`.
    Static,
    /// Any other that has.
    Method,
}

/// A parameter of a member.
#[derive(Debug, Serialize)]
pub struct MemberParameter {
    /// Its name, its type, and how C passes it.
    #[serde(flatten)]
    pub parameter: Parameter,
    /// Who supplies it.
    pub origin: Origin,
    /// Whether it may be left out: a definition for its defaults, or an array for an empty one. So may all after it.
    pub has_default: bool,
}

/// Who supplies a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// It is what the member is called on.
    This,
    /// It is the world of the handle that the member is called on.
    World,
    /// The caller does.
    Caller,
}

impl Member {
    pub(super) fn new(function: &Function, api: &Api) -> Result<Self> {
        let world = world_index(function);
        let types = function.parameters.iter().map(|parameter| &parameter.parameter_type);
        let mut types = types.chain(function.output.iter().map(|output| &output.output_type));
        ensure!(world.is_some() || !types.any(|used| is_handle(used, api)), "a handle needs a parameter for its world");
        let receiver = function.receiver.map(|index| &function.parameters[index]);
        let locks = |parameter: &Parameter| matches!(parameter.passing, Passing::Shared | Passing::Exclusive);
        Ok(Self {
            function: function.name.clone(),
            name: name_within_topic(function).unwrap_or(&function.method).into(),
            docs: function.docs.clone(),
            role: role(function),
            property: getter_of(function, api).or_else(|| setter_of(function, api)).map(Into::into),
            operator: operator(function),
            is_symmetric: is_symmetric(function, api),
            is_mutating: receiver.is_some_and(|receiver| receiver.passing == Passing::InOut),
            can_fail: function.fallible || function.parameters.iter().any(locks),
            parameters: (0..function.parameters.len()).map(|index| parameter(function, index, api)).collect(),
            world: world.map(|index| function.parameters[index].name.clone()),
            output: function.output.clone(),
        })
    }

    /// The parameter that [`Self::world`] names.
    pub fn world_parameter(&self) -> Option<&MemberParameter> {
        self.parameters.iter().find(|it| Some(&it.parameter.name) == self.world.as_ref())
    }

    /// How C receives what it gives.
    pub fn delivery(&self) -> Option<Delivery> {
        self.output.as_ref().map(|output| output.delivery)
    }
}

fn role(function: &Function) -> Role {
    let gives_own_class = function.output.as_ref().is_some_and(|output| is_owner(&output.output_type, function));
    match (function.method.as_str(), function.receiver) {
        ("create", None) if gives_own_class => Role::Constructor,
        ("default", None) if gives_own_class => Role::Default,
        ("destroy", Some(_)) => Role::Destructor,
        (_, None) if gives_own_class && function.parameters.is_empty() && !function.fallible => Role::Constant,
        (_, None) => Role::Static,
        (_, Some(_)) => Role::Method,
    }
}

fn operator(function: &Function) -> Option<&'static str> {
    function.receiver.filter(|_| world_index(function).is_none())?;
    match function.method.as_str() {
        "add" => Some("+"),
        "sub" | "neg" => Some("-"),
        "mul" | "mul_scalar" | "mul_vec3" => Some("*"),
        "div" | "div_scalar" => Some("/"),
        "rem" => Some("%"),
        "compare" => Some("<=>"),
        _ => None,
    }
    .filter(|_| matches!(function.parameters[0].passing, Passing::Value | Passing::Pointer))
}

fn is_symmetric(function: &Function, api: &Api) -> bool {
    let is_own_value = |parameter: &Parameter| {
        is_owner(&parameter.parameter_type, function)
            && !api.definition_of(&parameter.parameter_type).is_some_and(|own| own.fields().is_empty())
    };
    matches!(function.parameters.as_slice(), [first, second, ..] if is_own_value(first) && is_own_value(second))
}

/// A value that has mutating methods makes no property, since `world.Rng.Next()` would quietly change a copy. Nor
/// does a definition, for the same reason, or what costs an allocation or must be freed.
fn getter_of<'a>(function: &'a Function, api: &Api) -> Option<&'a str> {
    let output = function.output.as_ref()?;
    let mutates = |other: &Function| {
        other.parameters.iter().any(|it| it.passing == Passing::InOut && it.parameter_type == output.output_type)
    };
    let is_plain = matches!(output.delivery, Delivery::Value | Delivery::Growable | Delivery::Text)
        && !api.functions.iter().any(mutates);
    let name = function.method.as_str();
    let property = name.strip_prefix("get_").or_else(|| name.starts_with("is_").then_some(name));
    property.filter(|_| is_plain && arguments(function, api).is_empty())
}

fn setter_of<'a>(function: &'a Function, api: &Api) -> Option<&'a str> {
    let property = function.method.strip_prefix("set_").filter(|_| function.output.is_none())?;
    let [value] = arguments(function, api)[..] else { return None };
    let reads_it = |other: &Function| {
        other.owner == function.owner
            && getter_of(other, api) == Some(property)
            && other.output.as_ref().is_some_and(|output| output.output_type == value.parameter_type)
    };
    api.functions.iter().any(reads_it).then_some(property)
}

fn arguments<'a>(function: &'a Function, api: &Api) -> Vec<&'a Parameter> {
    let indices = (0..function.parameters.len()).filter(|&index| origin(function, index, api) == Origin::Caller);
    indices.map(|index| &function.parameters[index]).collect()
}

fn origin(function: &Function, index: usize, api: &Api) -> Origin {
    let on_handle = function.receiver.is_some_and(|this| is_handle(&function.parameters[this].parameter_type, api));
    match Some(index) {
        index if index == function.receiver => Origin::This,
        index if index == world_index(function) && on_handle => Origin::World,
        _ => Origin::Caller,
    }
}

fn parameter(function: &Function, index: usize, api: &Api) -> MemberParameter {
    let parameter = &function.parameters[index];
    // No default can name a body.
    let names_nothing = || {
        let fields = api.definition_of(&parameter.parameter_type).map_or(&[][..], |definition| definition.fields());
        !fields.iter().any(|field| is_handle(&field.field_type, api))
    };
    let is_last_definition = parameter.passing == Passing::Definition
        && index + 1 == function.parameters.len()
        && function.method.starts_with("create")
        && names_nothing();
    let is_optional = |it: &Parameter| {
        OPTIONAL_PARAMETERS.iter().any(|key| *key == it.name || *key == format!("{}.{}", function.name, it.name))
    };
    let has_default = is_last_definition || function.parameters[index..].iter().all(is_optional);
    MemberParameter { parameter: parameter.clone(), origin: origin(function, index, api), has_default }
}

fn world_index(function: &Function) -> Option<usize> {
    function.parameters.iter().position(|parameter| parameter.parameter_type == Type::Named("World".into()))
}

fn is_owner(used: &Type, function: &Function) -> bool {
    matches!(used, Type::Named(name) if Some(name) == function.owner.as_ref())
}

fn is_handle(used: &Type, api: &Api) -> bool {
    api.definition_of(used).is_some_and(|definition| matches!(definition.kind, TypeKind::Handle))
}
