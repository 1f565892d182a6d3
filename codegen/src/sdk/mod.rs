//! The API as classes with members: what all SDKs have in common, so that their templates hold only syntax.

mod docs;
mod fields;
mod members;

pub use docs::Spelling;
pub use fields::{FieldLayout, Layout, PublicField};
pub use members::{Member, MemberParameter, Origin, Role};

use crate::model::{Api, Constant, Function, Growth, Type, TypeDefinition, TypeKind};
use anyhow::{Context, Result};
use heck::ToUpperCamelCase;
use serde::Serialize;

/// The class of the constants and the functions that have no other.
pub const LIBRARY: &str = "Library";
/// The files of the API whose functions take and give only values. Each such function gets test vectors.
const MATHS_TOPICS: [&str; 6] = ["fix128", "vec3", "quat", "mat3", "pose", "rng"];

/// An SDK. Its doc comments are paragraphs in the names of one language, for the filter `comment`.
#[derive(Debug, Serialize)]
pub struct Sdk {
    /// The free-standing constants, without the prefix `DETENT_`.
    pub constants: Vec<Constant>,
    /// A class for each type, each after those of its fields, and then the namespaces.
    pub classes: Vec<Class>,
}

/// A type with its functions.
#[derive(Debug, Serialize)]
pub struct Class {
    /// Without the prefix `Detent`.
    pub name: String,
    /// Its doc comment.
    pub docs: Vec<String>,
    /// What it is.
    pub kind: ClassKind,
    /// Whether it is a number, a vector or the like, whose members all have test vectors.
    pub is_maths: bool,
    /// Whether its size in C is an argument, because it can gain fields.
    pub can_grow: bool,
    /// The values of an enum, or the flags.
    pub values: Vec<Constant>,
    /// The fields that users see.
    pub fields: Vec<PublicField>,
    /// Where its fields are in C, if it is a struct there.
    pub layout: Option<Layout>,
    /// Its functions.
    pub members: Vec<Member>,
}

/// What a class is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ClassKind {
    /// An open enum: a later library may add values.
    Enum,
    /// Bits that combine.
    Flags,
    /// An object that the program owns and must free.
    Resource,
    /// A part of a world. It becomes two types: `BodyHandle` has the bits alone, for fields and arrays, and `Body`
    /// also knows its world, and has the members.
    Handle,
    /// Plain data, with the layout of C.
    Struct,
    /// Settings with defaults, which may have optional fields.
    Definition,
    /// Static members alone.
    Namespace,
}

impl Sdk {
    /// Arranges an API, and spells its doc comments for a language.
    pub fn new(api: &Api, spelling: &Spelling) -> Result<Self> {
        let mut classes: Vec<_> = fields::in_order_of_use(api).into_iter().map(|used| Class::new(used, api)).collect();
        for function in &api.functions {
            let name = class_name(function);
            if classes.iter().all(|class| class.name != name) {
                classes.push(Class::namespace(&name));
            }
            let member = Member::new(function, api).with_context(|| format!("in the function `{}`", function.name))?;
            classes.iter_mut().find(|class| class.name == name).expect("it was just added").members.push(member);
        }
        let mut sdk = Self { constants: api.constants.clone(), classes };
        for constant in &mut sdk.constants {
            constant.name = constant.name.trim_start_matches("DETENT_").into();
        }
        docs::respell(&mut sdk, spelling)?;
        Ok(sdk)
    }

    /// The class of a type, if it is one of the API's own.
    pub fn class_of(&self, used: &Type) -> Option<&Class> {
        self.classes.iter().find(|class| matches!(used, Type::Named(name) if *name == class.name))
    }
}

impl Class {
    fn new(definition: &TypeDefinition, api: &Api) -> Self {
        let (kind, values) = match &definition.kind {
            TypeKind::Enum { values } => (ClassKind::Enum, values.clone()),
            TypeKind::Flags { values } => (ClassKind::Flags, values.clone()),
            TypeKind::Resource => (ClassKind::Resource, Vec::new()),
            TypeKind::Handle => (ClassKind::Handle, Vec::new()),
            TypeKind::Struct { growth: Growth::Definition, .. } => (ClassKind::Definition, Vec::new()),
            TypeKind::Struct { .. } => (ClassKind::Struct, Vec::new()),
        };
        Self {
            name: definition.name.clone(),
            docs: definition.docs.clone(),
            kind,
            is_maths: MATHS_TOPICS.iter().any(|topic| definition.topic.starts_with(topic)),
            can_grow: matches!(definition.kind, TypeKind::Struct { growth, .. } if growth != Growth::Fixed),
            values,
            fields: fields::public(definition),
            layout: fields::layout(definition, api),
            members: Vec::new(),
        }
    }

    fn namespace(name: &str) -> Self {
        let subject = match name {
            LIBRARY => "this build of Detent".into(),
            plural if plural.ends_with('s') => plural.to_lowercase(),
            singular => format!("a {}", singular.to_lowercase()),
        };
        Self {
            name: name.into(),
            docs: vec![format!("Tells about {subject}.")],
            kind: ClassKind::Namespace,
            is_maths: false,
            can_grow: false,
            values: Vec::new(),
            fields: Vec::new(),
            layout: None,
            members: Vec::new(),
        }
    }
}

fn class_name(function: &Function) -> String {
    match &function.owner {
        Some(owner) => owner.clone(),
        None if name_within_topic(function).is_some() => function.topic.to_upper_camel_case(),
        None => LIBRARY.into(),
    }
}

/// A function without an owner joins a namespace named after its file, if its name starts with the file's.
fn name_within_topic(function: &Function) -> Option<&str> {
    function.name.strip_prefix(&function.topic)?.strip_prefix('_').filter(|_| function.owner.is_none())
}
