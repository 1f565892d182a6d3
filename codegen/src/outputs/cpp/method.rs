//! What C++ needs to know about a member of the API.

use super::syntax::variable;
use super::types::Types;
use crate::model::{Delivery, Parameter, Passing, Type};
use crate::sdk::{ClassKind, Member, MemberParameter, Origin, Role};
use heck::ToUpperCamelCase;

/// What `detail::Arithmetic` works out without the library.
#[rustfmt::skip]
const IN_HEADER: [&str; 21] = [
    "fix128_add", "fix128_sub", "fix128_mul", "fix128_neg", "fix128_compare",
    "vec3_add", "vec3_sub", "vec3_neg", "vec3_mul_scalar", "vec3_dot", "vec3_cross",
    "quat_mul", "quat_neg", "quat_dot", "quat_rotate",
    "mat3_add", "mat3_sub", "mat3_mul", "mat3_mul_vec3", "mat3_mul_scalar",
    "pose_mul",
];

/// A member of the API, in its class.
#[derive(Clone, Copy)]
pub struct Method<'a> {
    pub types: Types<'a>,
    pub member: &'a Member,
}

/// How a function reports a failure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// It throws or aborts.
    Plain,
    /// It returns a `Result`.
    Try,
}

impl<'a> Method<'a> {
    pub fn name(self, style: Style) -> String {
        format!("{}{}", if style == Style::Try { "Try" } else { "" }, self.member.name.to_upper_camel_case())
    }

    /// Whether it is called on an object.
    pub fn has_this(self) -> bool {
        self.member.role == Role::Method && !self.member.is_symmetric && !self.is_free()
    }

    /// An enum has no members, so its functions stand free.
    pub fn is_free(self) -> bool {
        matches!(self.types.class.kind, ClassKind::Enum | ClassKind::Flags)
    }

    pub fn is_in_header(self) -> bool {
        IN_HEADER.contains(&self.member.function.as_str())
    }

    /// Its operator. Comparison has four, which are written by hand.
    pub fn operator(self) -> Option<&'static str> {
        self.member.operator.filter(|symbol| *symbol != "<=>")
    }

    pub fn gives_list(self) -> bool {
        matches!(self.member.delivery(), Some(Delivery::List | Delivery::GrowableList | Delivery::Bytes))
    }

    /// Whether it may be a program's first call on more than maths.
    pub fn checks_abi(self) -> bool {
        self.member.role == Role::Default || self.member.delivery() == Some(Delivery::Resource) && !self.has_this()
    }

    /// Beside the library's own reasons, text may hold a NUL, and a buffer may be short.
    pub fn can_fail(self) -> bool {
        let takes_text = self.member.parameters.iter().any(|it| it.parameter.passing == Passing::Text);
        self.member.can_fail || takes_text || self.gives_list() || self.checks_abi()
    }

    /// The parameters that stand between its brackets.
    pub fn arguments(self) -> impl Iterator<Item = &'a MemberParameter> {
        self.member.parameters.iter().filter(move |it| it.origin == Origin::Caller || !self.has_this())
    }

    /// The C handle of the world of its handles.
    pub fn world(self) -> String {
        let world = self.member.world_parameter().expect("a member with handles has a world");
        match world.origin {
            Origin::This if self.has_this() => "GetNative()".into(),
            Origin::World if self.has_this() => "GetNativeWorld()".into(),
            _ => format!("{}.GetNative()", variable(&world.parameter.name)),
        }
    }

    /// A parameter's type and name.
    pub fn declare(self, Parameter { name, parameter_type: used, passing }: &Parameter) -> String {
        let own = self.types.name(used);
        let is_small = !matches!(self.types.kind(used), Some(ClassKind::Struct | ClassKind::Resource));
        let declared = match passing {
            Passing::Value if *used == Type::Primitive("i64".into()) => "Integer".into(),
            Passing::Value if is_small => own,
            Passing::Value | Passing::Pointer | Passing::Definition | Passing::Shared => format!("const {own}&"),
            Passing::InOut | Passing::Exclusive => format!("{own}&"),
            Passing::Slice | Passing::GrowableSlice if self.types.is_handle(used) => format!("Many<{own}>"),
            Passing::Slice | Passing::GrowableSlice => format!("Span<const {own}>"),
            Passing::Text => "std::string_view".into(),
        };
        format!("{declared} {}", variable(name))
    }

    /// What its plain form returns.
    pub fn output_type(self) -> String {
        match &self.member.output {
            None => "void".into(),
            Some(output) if self.gives_list() => format!("std::vector<{}>", self.types.name(&output.output_type)),
            Some(output) if output.delivery == Delivery::Optional => {
                format!("std::optional<{}>", self.types.name(&output.output_type))
            }
            Some(output) => self.types.name(&output.output_type),
        }
    }

    /// Calls it from outside its class, with an expression for each of C's parameters.
    pub fn invocation(self, style: Style, operands: &[String]) -> String {
        let this = self.member.parameters.iter().position(|it| it.origin == Origin::This).filter(|_| self.has_this());
        let mut arguments = operands.to_vec();
        let scope = this.map_or(format!("{}::", self.types.class.name), |index| arguments.remove(index) + ".");
        format!("{scope}{}({})", self.name(style), arguments.join(", "))
    }

    /// The body that works it out in the header, with an expression for each of C's parameters.
    pub fn arithmetic(self, style: Style, operands: &[String]) -> Vec<String> {
        let operation = format!("{}({})", self.name(Style::Plain), operands.join(", "));
        if !self.can_fail() {
            return vec![format!("return detail::Arithmetic::{operation};")];
        }
        let ending = if style == Style::Try { "OrError" } else { "OrFail" };
        vec![
            format!("detail::Arithmetic arithmetic(\"detent_{}\");", self.member.function),
            format!("return arithmetic.{ending}(arithmetic.{operation});"),
        ]
    }

    pub fn specifier(self, style: Style) -> &'static str {
        if self.is_in_header() && style == Style::Plain { "constexpr" } else { "inline" }
    }
}
