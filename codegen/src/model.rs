//! The API as data, for templates in any language. In a template, an enum is an object with its variant in `kind`.

use serde::Serialize;

/// The whole API, in the order in which it is written.
#[derive(Debug, Default, Serialize)]
pub struct Api {
    /// Its free-standing constants.
    pub constants: Vec<Constant>,
    /// Its types.
    pub types: Vec<TypeDefinition>,
    /// Its functions, apart from `detent_last_error_message`, which alone returns no status.
    pub functions: Vec<Function>,
}

impl Api {
    /// The definition of a type, if it is one of the API's own.
    pub fn definition_of(&self, used: &Type) -> Option<&TypeDefinition> {
        self.types.iter().find(|definition| matches!(used, Type::Named(name) if *name == definition.name))
    }
}

/// A named number: one of its own, a value of an enum, or some flags.
#[derive(Clone, Debug, Serialize)]
pub struct Constant {
    /// As in Rust: `DETENT_ABI_VERSION`, or `DYNAMIC` within a type.
    pub name: String,
    /// The lines of its doc comment.
    pub docs: Vec<String>,
    /// Its value, a `u32`.
    pub value: u32,
}

/// A type that the API defines.
#[derive(Debug, Serialize)]
pub struct TypeDefinition {
    /// Without the prefix `Detent`: `BodyDef`.
    pub name: String,
    /// The file that defines it, without its extension.
    pub topic: String,
    /// The lines of its doc comment.
    pub docs: Vec<String>,
    /// What it is.
    #[serde(flatten)]
    pub kind: TypeKind,
}

impl TypeDefinition {
    /// Its fields, if it is plain data.
    pub fn fields(&self) -> &[Field] {
        match &self.kind {
            TypeKind::Struct { fields, .. } => fields,
            _ => &[],
        }
    }
}

/// What a type of the API is.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TypeKind {
    /// A `u32` with one of these values, or one that a later library adds.
    Enum {
        /// Its values.
        values: Vec<Constant>,
    },
    /// A `u32` whose bits combine.
    Flags {
        /// Its bits, and useful sets of them.
        values: Vec<Constant>,
    },
    /// A struct of one `u64`, `bits`, that names an object of the caller's. Its method `destroy` frees that.
    Resource,
    /// A struct of one `u64`, `bits`, that names a part of a world. Its methods take the world first.
    Handle,
    /// Plain data. It has no hidden padding, so a field's offset is the sum of the sizes before it on every target.
    Struct {
        /// Its fields. One named `padding` means nothing.
        fields: Vec<Field>,
        /// Whether it can gain more.
        growth: Growth,
        /// If it can, the least size in bytes that a caller may have.
        first_size: Option<u32>,
    },
}

/// Whether a struct can gain fields, and how the library learns the caller's size of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Growth {
    /// It never changes.
    Fixed,
    /// Its size is an argument.
    Growable,
    /// Its size is its first field when it is read, and an argument when it is written. Its method `default` makes one.
    Definition,
}

/// A field of a struct.
#[derive(Clone, Debug, Serialize)]
pub struct Field {
    /// In snake case.
    pub name: String,
    /// The lines of its doc comment.
    pub docs: Vec<String>,
    /// Its type, or that of its elements.
    #[serde(rename = "type")]
    pub field_type: Type,
    /// Its length, if it is an array, which is always of a primitive.
    pub length: Option<u32>,
}

/// A use of a type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "name", rename_all = "snake_case")]
pub enum Type {
    /// `u8`, `u32`, `u64`, `i32`, `i64`, `f32` or `f64`.
    Primitive(String),
    /// A truth value, which crosses the ABI as the byte `DetentBool`.
    Bool,
    /// UTF-8 text that ends with a NUL.
    Text,
    /// The [`TypeDefinition`] with this name.
    Named(String),
}

/// A function. In C it returns a status, and takes its parameters and then its output.
#[derive(Debug, Serialize)]
pub struct Function {
    /// Without the prefix `detent_`: `body_apply_impulse`.
    pub name: String,
    /// The file that defines it, without its extension.
    pub topic: String,
    /// The lines of its doc comment.
    pub docs: Vec<String>,
    /// The type that its name starts with, if any: `Body`.
    pub owner: Option<String>,
    /// The rest of its name: `apply_impulse`.
    pub method: String,
    /// The index of the first parameter of its owner's type, which is a method's `this`. A static method has none.
    pub receiver: Option<usize>,
    /// What it takes.
    pub parameters: Vec<Parameter>,
    /// What it gives.
    pub output: Option<Output>,
    /// Whether it can refuse for a reason of its own, beyond bad pointers, sizes, truth values and resources.
    pub fallible: bool,
}

/// A parameter, which may be several arguments in C.
#[derive(Clone, Debug, Serialize)]
pub struct Parameter {
    /// In snake case.
    pub name: String,
    /// Its type, or that of its elements.
    #[serde(rename = "type")]
    pub parameter_type: Type,
    /// How C passes it.
    pub passing: Passing,
}

/// How C passes a parameter `name` of a type `T`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Passing {
    /// `T name`.
    Value,
    /// `const T *name`.
    Pointer,
    /// `const T *name`, with its `size` field set.
    Definition,
    /// `T *name`, which is read and written.
    InOut,
    /// `const T *name, size_t name_count`.
    Slice,
    /// `const T *name, size_t name_count, size_t name_element_size`.
    GrowableSlice,
    /// `const char *name`.
    Text,
    /// `T name`, a resource that the call only reads.
    Shared,
    /// `T name`, a resource that the call changes.
    Exclusive,
}

/// What a function gives.
#[derive(Clone, Debug, Serialize)]
pub struct Output {
    /// Its type, or that of its elements.
    #[serde(rename = "type")]
    pub output_type: Type,
    /// How C receives it.
    pub delivery: Delivery,
    /// For how many elements of a list an SDK makes room before it calls, so that the work is seldom done twice.
    pub room: Option<Room>,
}

/// How long a list is likely to be.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Room {
    /// As long as the array parameter with this name.
    OneEach(String),
    /// As long as the member `get_count` of this parameter says.
    Counted(Parameter),
    /// At most this long.
    Few(u32),
}

/// How C receives an output of a type `T`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    /// `T *out`.
    Value,
    /// `T *out`, a new resource for the caller to destroy.
    Resource,
    /// `T *out, size_t out_size`.
    Growable,
    /// `T *out, size_t out_size`, and the library sets the `size` field.
    Definition,
    /// `T *out, size_t out_size, DetentBool *out_found`. If nothing is found, `out` is not written.
    Optional,
    /// `T *out, size_t out_capacity, size_t out_element_size, size_t *out_count`.
    List,
    /// The same arguments as a list, for elements that can grow.
    GrowableList,
    /// `uint8_t *out, size_t out_capacity, size_t *out_count`.
    Bytes,
    /// `char *out, size_t out_capacity, size_t *out_count`, which counts the NUL.
    Text,
}

impl Delivery {
    /// Whether the caller's buffer can turn out to be too short.
    pub fn has_capacity(self) -> bool {
        matches!(self, Self::List | Self::GrowableList | Self::Bytes | Self::Text)
    }
}
