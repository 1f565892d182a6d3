//! A member as a Kotlin function: its signature, and the statements that call the facade.

use super::names::{self, identifier};
use super::types::{Types, is_mutable, is_primitive, is_unsigned};
use crate::model::{Delivery, Output, Passing, Type};
use crate::render::LINE_WIDTH;
use crate::sdk::{Class, ClassKind, Member, MemberParameter, Origin, Role};
use anyhow::{Context, Result, ensure};
use heck::ToLowerCamelCase;
use serde::Serialize;

/// The functions that `Arithmetic.kt` has too. Where one of those gives null, the library is asked for its error.
const IN_KOTLIN: [&str; 15] = [
    "fix128_add",
    "fix128_sub",
    "fix128_mul",
    "fix128_neg",
    "fix128_abs",
    "fix128_compare",
    "fix128_min",
    "fix128_max",
    "fix128_from_int",
    "fix128_to_int",
    "vec3_from_ints",
    "vec3_add",
    "vec3_sub",
    "vec3_neg",
    "vec3_mul_scalar",
];
/// The symmetric members that read badly as methods.
const STATIC_MEMBERS: [&str; 3] = ["min", "max", "atan2"];
/// The room for a statement, at the deepest indentation that one has.
const STATEMENT_WIDTH: usize = LINE_WIDTH - 12;

#[derive(Serialize)]
pub struct Function {
    name: String,
    pub docs: Vec<String>,
    /// The function of UniFFI's that it calls.
    native: String,
    modifiers: &'static str,
    /// Set where two overloads would have one signature on the JVM.
    jvm_name: Option<String>,
    /// Each as it is declared.
    parameters: Vec<String>,
    parameter_names: Vec<String>,
    result_type: Option<String>,
    /// Its body, if that is a single expression.
    expression: Option<String>,
    /// Otherwise the lines of its body, before it returns `result`.
    statements: Vec<String>,
    result: Option<String>,
}

/// How a function takes the bodies, colliders and joints that it is not called on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handles {
    Bound,
    Raw,
}

/// A member, and all that its Kotlin depends on.
#[derive(Clone, Copy)]
pub struct Binding<'a> {
    pub class: &'a Class,
    pub member: &'a Member,
    pub types: Types<'a>,
    pub handles: Handles,
}

impl<'a> Binding<'a> {
    pub fn new(class: &'a Class, member: &'a Member, types: Types<'a>) -> Self {
        Self { class, member, types, handles: Handles::Bound }
    }

    /// Whether it belongs to the companion object.
    pub fn is_static(self) -> bool {
        self.member.role != Role::Method || self.member.is_symmetric && STATIC_MEMBERS.contains(&&*self.member.name)
    }

    pub fn takes_handles(self) -> bool {
        self.arguments().any(|it| self.types.is(&it.parameter.parameter_type, ClassKind::Handle))
    }

    pub fn has_native_call(self) -> bool {
        self.member.can_fail || self.in_kotlin().is_none()
    }

    pub fn function(self) -> Result<Function> {
        self.try_function().with_context(|| format!("in the function `{}`", self.member.function))
    }

    fn try_function(self) -> Result<Function> {
        let name = names::member(self.member);
        let modifiers = match name.as_str() {
            "compareTo" | "toString" => "override ",
            "contains" if self.arguments().count() == 1 => "operator ",
            _ if names::operator(self.member).is_some() => "operator ",
            _ => "",
        };
        let output = self.member.output.as_ref();
        Ok(Function {
            name,
            docs: self.docs(),
            native: names::native(self.member),
            modifiers,
            jvm_name: (self.handles == Handles::Raw).then(|| self.member.name.to_lower_camel_case() + "ByHandle"),
            parameters: self.arguments().map(|it| self.declaration(it)).collect::<Result<_>>()?,
            parameter_names: self.arguments().map(|it| self.expression(it)).collect(),
            result_type: output.map(|output| self.result_type(output)).transpose()?,
            expression: self.in_kotlin().filter(|_| !self.has_native_call()),
            statements: self.statements()?,
            result: self.result()?,
        })
    }

    fn arguments(self) -> impl Iterator<Item = &'a MemberParameter> {
        self.member.parameters.iter().filter(move |it| self.origin(it) == Origin::Caller)
    }

    fn origin(self, parameter: &MemberParameter) -> Origin {
        if self.is_static() { Origin::Caller } else { parameter.origin }
    }

    /// What stands for a parameter in the function's body.
    fn expression(self, parameter: &MemberParameter) -> String {
        match self.origin(parameter) {
            Origin::This => "this".into(),
            Origin::World => "world".into(),
            // As `Comparable` calls it.
            Origin::Caller if self.member.operator == Some("<=>") => "other".into(),
            Origin::Caller => identifier(&parameter.parameter.name),
        }
    }

    fn world(self) -> Result<String> {
        Ok(self.expression(self.member.world_parameter().context("it has no world")?))
    }

    fn docs(self) -> Vec<String> {
        let rename = |paragraph: String, it: &MemberParameter| {
            let name = format!("`{}`", it.parameter.name.to_lower_camel_case());
            paragraph.replace(&name, &format!("`{}`", self.expression(it).replace('`', "")))
        };
        self.member.docs.iter().map(|paragraph| self.member.parameters.iter().fold(paragraph.clone(), rename)).collect()
    }

    fn declaration(self, parameter: &MemberParameter) -> Result<String> {
        let used = &parameter.parameter.parameter_type;
        let element = match self.handles {
            Handles::Raw if self.types.is(used, ClassKind::Handle) => self.types.plain(used)?,
            _ => self.types.bound(used, self.member)?,
        };
        let default = match (parameter.has_default, is_slice(parameter)) {
            (true, false) => format!(" = {element}()"),
            (true, true) if is_primitive(used, "u8") => " = ByteArray(0)".into(),
            // A call that leaves the handles out must suit only one overload.
            (true, true) if self.handles == Handles::Bound => " = emptyList()".into(),
            _ => String::new(),
        };
        let declared = match is_slice(parameter) {
            true if is_primitive(used, "u8") => "ByteArray".into(),
            true => format!("List<{element}>"),
            false => element,
        };
        Ok(format!("{}: {declared}{default}", self.expression(parameter)))
    }

    fn result_type(self, output: &Output) -> Result<String> {
        let element = self.types.bound(&output.output_type, self.member)?;
        Ok(match output.delivery {
            Delivery::Bytes => "ByteArray".into(),
            Delivery::List | Delivery::GrowableList => format!("List<{element}>"),
            Delivery::Optional => format!("{element}?"),
            _ if self.member.role == Role::Constructor => "ResourceHandle".into(),
            _ => element,
        })
    }

    fn in_kotlin(self) -> Option<String> {
        let operands: Vec<_> = self.member.parameters.iter().map(|it| self.expression(it)).collect();
        let call = format!("{}({})", identifier(&self.member.function), operands.join(", "));
        IN_KOTLIN.contains(&self.member.function.as_str()).then_some(call)
    }

    fn changed(self) -> impl Iterator<Item = &'a MemberParameter> {
        self.member.parameters.iter().filter(|it| it.parameter.passing == Passing::InOut)
    }

    fn statements(self) -> Result<Vec<String>> {
        let mut lines = Vec::from_iter(self.in_kotlin().map(|call| format!("{call}?.let {{ return it }}")));
        let mut links = self.member.parameters.iter().map(|it| self.put(it)).collect::<Result<Vec<_>>>()?;
        let has_results = self.member.output.is_some() || self.changed().next().is_some();
        let (start, verb) = if has_results { ("val result = Call.start()", "ask") } else { ("Call.start()", "send") };
        links.push(format!(".{verb}(::{}{})", names::native(self.member), self.exception()));
        lines.extend(chain(start, &links));
        for parameter in self.changed() {
            let class = self.types.class(&parameter.parameter.parameter_type).filter(|class| is_mutable(class));
            let class = class.with_context(|| format!("`{}` is immutable in Kotlin", parameter.parameter.name))?;
            lines.push(format!("{}.assign(result.get{}())", self.expression(parameter), class.name));
        }
        Ok(lines)
    }

    /// The link of the call's chain that passes a parameter.
    fn put(self, parameter: &MemberParameter) -> Result<String> {
        let (used, name) = (&parameter.parameter.parameter_type, self.expression(parameter));
        let element = if is_slice(parameter) { "element" } else { &name };
        let put = match self.origin(parameter) {
            Origin::This if self.class.kind == ClassKind::Handle => "put(handle)".into(),
            _ if self.handles == Handles::Bound && self.types.is(used, ClassKind::Handle) => {
                format!("put({element}.handleIn({}))", self.world()?)
            }
            _ if is_unsigned(used, self.member) => format!("put({element}.to{}())", self.types.plain(used)?),
            _ if *used == Type::Text => format!("putText({element}, \"{}\")", name.replace('`', "")),
            _ if is_primitive(used, "u32") => format!("putCount({element}, \"{}\")", name.replace('`', "")),
            _ => format!("put({element})"),
        };
        Ok(match is_slice(parameter) {
            true if is_primitive(used, "u8") => format!(".put({name})"),
            true => format!(".putList({name}) {{ call, element -> call.{put} }}"),
            false => format!(".{put}"),
        })
    }

    /// The argument that picks the exception, where Kotlin's own numbers would throw a particular one.
    fn exception(self) -> &'static str {
        let gives_text = self.member.output.as_ref().is_some_and(|output| output.output_type == Type::Text);
        let takes_text = self.member.parameters.iter().any(|it| it.parameter.parameter_type == Type::Text);
        match self.class.is_maths && self.member.can_fail && !is_mutable(self.class) && !gives_text {
            true if takes_text => ", ::DetentNumberFormatException",
            true => ", ::DetentArithmeticException",
            false => "",
        }
    }

    fn result(self) -> Result<Option<String>> {
        let Some(Output { output_type: used, delivery, .. }) = &self.member.output else { return Ok(None) };
        let (plain, bound) = (self.types.plain(used)?, self.types.bound(used, self.member)?);
        ensure!(*delivery == Delivery::Resource || !self.types.is(used, ClassKind::Resource), "it lends a resource");
        let element = match delivery {
            Delivery::Bytes => "result.getBytes()".into(),
            Delivery::Optional => format!("if (result.buffer.hasRemaining()) result.get{plain}() else null"),
            Delivery::Resource if self.member.role == Role::Constructor => "result.getResourceHandle()".into(),
            Delivery::Resource => format!("{plain}(result.getResourceHandle())"),
            _ if self.types.is(used, ClassKind::Handle) => format!("{bound}({}, result.get{plain}())", self.world()?),
            _ if is_unsigned(used, self.member) => format!("result.get{plain}().to{bound}()"),
            _ => format!("result.get{plain}()"),
        };
        let is_list = matches!(delivery, Delivery::List | Delivery::GrowableList);
        Ok(Some(if is_list { format!("result.getAll {{ {element} }}") } else { element }))
    }
}

fn is_slice(parameter: &MemberParameter) -> bool {
    matches!(parameter.parameter.passing, Passing::Slice | Passing::GrowableSlice)
}

/// A chain of calls on one line, or else on a line each.
fn chain(start: &str, links: &[String]) -> Vec<String> {
    let line = format!("{start}{}", links.concat());
    if line.len() <= STATEMENT_WIDTH {
        return vec![line];
    }
    [start.into()].into_iter().chain(links.iter().map(|link| format!("    {link}"))).collect()
}
