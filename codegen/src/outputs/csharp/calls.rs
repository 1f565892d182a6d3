//! The statements that call an import.

use super::code::Code;
use super::names;
use super::types::Kind;
use crate::model::{Delivery, Output, Passing};
use crate::sdk::{Class, Member, MemberParameter, Origin, Role, Sdk};
use anyhow::{Context, Result, bail, ensure};

/// A parameter of a C# method.
#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub type_name: String,
    pub has_default: bool,
    /// The bound type, if it is a span of handles.
    pub bound_element: Option<String>,
}

/// A method's parameters and body. For a list or text, the body fills the span `result` if the whole fits, and
/// returns the length of the whole.
pub struct Call<'a> {
    member: &'a Member,
    sdk: &'a Sdk,
    pub parameters: Vec<Parameter>,
    /// The world of its handles.
    pub world: String,
    /// The method of `Errors` that takes the status.
    check: &'static str,
    before: Vec<String>,
    pins: Vec<String>,
    arguments: Vec<String>,
    after: Vec<String>,
}

impl Parameter {
    pub fn new(type_name: String, name: &str) -> Self {
        Self { name: name.into(), type_name, has_default: false, bound_element: None }
    }

    pub fn declaration(&self) -> String {
        format!("{} {}{}", self.type_name, self.name, if self.has_default { " = default" } else { "" })
    }

    /// Hands it on to another method.
    pub fn argument(&self) -> String {
        if self.type_name.starts_with("ref ") { format!("ref {}", self.name) } else { self.name.clone() }
    }
}

/// Whether a member takes its subject as a parameter.
pub fn is_static(member: &Member) -> bool {
    let has_this = member.parameters.iter().any(|parameter| parameter.origin == Origin::This);
    !has_this
        || names::operator(member).is_some()
        || member.is_symmetric && member.operator.is_none() && !member.is_mutating
}

impl<'a> Call<'a> {
    pub fn new(member: &'a Member, class: &Class, sdk: &'a Sdk) -> Result<Self> {
        let mut call = Self {
            member,
            sdk,
            parameters: Vec::new(),
            world: String::new(),
            check: check(member, class),
            before: Vec::new(),
            pins: Vec::new(),
            arguments: Vec::new(),
            after: Vec::new(),
        };
        if let Some(world) = member.world_parameter() {
            call.world = call.expression(world)?;
        }
        for parameter in &member.parameters {
            call.add_parameter(parameter)
                .with_context(|| format!("in the parameter `{}`", parameter.parameter.name))?;
        }
        if let Some(output) = &member.output {
            call.add_output(output).context("in its result")?;
        }
        Ok(call)
    }

    pub fn write_body(&self, code: &mut Code) {
        let head = format!("Errors.{}(Imports.detent_{}(", self.check, self.member.function);
        let invoke = |code: &mut Code| code.list(&head, &self.arguments, "));");
        code.block(|code| {
            self.before.iter().for_each(|statement| code.line(statement));
            self.pins.iter().for_each(|pin| code.line(format!("fixed ({pin})")));
            if self.pins.is_empty() {
                invoke(code)
            } else {
                code.block(invoke)
            }
            self.after.iter().for_each(|statement| code.line(statement));
        });
    }

    /// What the body calls a parameter's value.
    fn expression(&self, MemberParameter { parameter, origin, .. }: &MemberParameter) -> Result<String> {
        let is_extension = matches!(Kind::of(&parameter.parameter_type, self.sdk)?, Kind::Enum(_));
        let is_setter = self.member.property.is_some() && self.member.output.is_none();
        Ok(match origin {
            Origin::World if self.asks_validity() => "_world".into(),
            Origin::World => "World".into(),
            Origin::This if !is_static(self.member) && !is_extension => "this".into(),
            Origin::Caller if is_setter => "value".into(),
            Origin::This | Origin::Caller => names::variable(&parameter.name),
        })
    }

    fn asks_validity(&self) -> bool {
        self.member.name == "is_valid"
    }

    fn add_parameter(&mut self, member_parameter: &MemberParameter) -> Result<()> {
        let MemberParameter { parameter, origin, has_default } = member_parameter;
        let name = self.expression(member_parameter)?;
        let is_declared = name != "this" && *origin != Origin::World;
        let kind = Kind::of(&parameter.parameter_type, self.sdk)?;
        let mut declared = Parameter { has_default: *has_default, ..Parameter::new(kind.public(), &name) };
        match (parameter.passing, kind) {
            (Passing::Value | Passing::Shared | Passing::Exclusive, Kind::Resource(_)) => {
                self.pass_resource(kind, &name, is_declared);
            }
            (_, Kind::Resource(_)) => bail!("a resource can only be passed alone"),
            (Passing::Value | Passing::Pointer, Kind::Handle(_)) => self.pass_handle(kind, &name, parameter.passing),
            (Passing::Value, _) => self.arguments.push(kind.to_native(&name)),
            (Passing::Pointer | Passing::Definition, _) => self.pass_copy(kind, &name),
            (Passing::InOut, _) => {
                ensure!(is_declared || matches!(kind, Kind::Struct(_)), "only a struct can change itself");
                declared.type_name = format!("ref {}", kind.stored());
                self.pass_pinned(kind, &name, &format!("&{name}"));
            }
            (Passing::Slice | Passing::GrowableSlice, _) => {
                declared.type_name = format!("ReadOnlySpan<{}>", kind.stored());
                declared.bound_element = matches!(kind, Kind::Handle(_)).then(|| kind.public());
                self.pass_span(kind, &name, parameter.passing);
            }
            (Passing::Text, _) => {
                self.pass_pinned(Kind::Number("byte", "Byte"), &name, &format!("Utf8.Encode({name}, nameof({name}))"));
            }
            (Passing::Shared | Passing::Exclusive, _) => bail!("only a resource can be locked"),
        }
        self.parameters.extend(is_declared.then_some(declared));
        Ok(())
    }

    fn pass_resource(&mut self, kind: Kind, name: &str, is_declared: bool) {
        if is_declared {
            self.before.push(format!("Errors.ThrowIfNull({name}, nameof({name}));"));
        }
        let or_zero = format!("new {} {{ bits = NativeResource.BitsOrZero({name}) }}", kind.native());
        self.arguments.push(if self.asks_validity() { or_zero } else { kind.to_native(name) });
        self.after.push(format!("GC.KeepAlive({name});"));
    }

    fn pass_handle(&mut self, kind: Kind, name: &str, passing: Passing) {
        let handle =
            if name == "this" { "Handle".into() } else { format!("{name}.HandleIn({}, nameof({name}))", self.world) };
        if passing == Passing::Value {
            return self.arguments.push(kind.to_native(&handle));
        }
        let local = local(name, "Handle");
        self.before.push(format!("{} {local} = {handle};", kind.stored()));
        self.arguments.push(kind.to_native_pointer(&format!("&{local}")));
    }

    /// Passes the address of a value on the stack, which needs no pin.
    fn pass_copy(&mut self, kind: Kind, name: &str) {
        let local = if name == "this" { "self" } else { name };
        if name == "this" {
            self.before.push(format!("{} self = this;", kind.stored()));
        }
        if matches!(kind, Kind::Definition(_)) {
            self.before.push(format!("{local}.FillInDefaults();"));
        }
        self.arguments.push(kind.to_native_pointer(&format!("&{local}")));
    }

    fn pass_pinned(&mut self, kind: Kind, name: &str, source: &str) {
        let pointer = local(name, "Pointer");
        self.pins.push(format!("{}* {pointer} = {source}", kind.stored()));
        self.arguments.push(kind.to_native_pointer(&pointer));
    }

    fn pass_span(&mut self, kind: Kind, name: &str, passing: Passing) {
        if let Kind::Definition(definition) = kind {
            let copy = local(name, "Filled");
            self.before.push(format!("using PooledSpan<{definition}> {copy} = {definition}.WithDefaults({name});"));
            self.pass_pinned(kind, name, &format!("{copy}.Span"));
        } else {
            self.pass_pinned(kind, name, &format!("Spans.Of({name})"));
        }
        self.arguments.push(format!("(nuint){name}.Length"));
        self.arguments.extend((passing == Passing::GrowableSlice).then(|| size_of(kind)));
    }

    fn add_output(&mut self, Output { output_type, delivery, .. }: &Output) -> Result<()> {
        match delivery {
            Delivery::Resource => self.receive_resource(Kind::of(output_type, self.sdk)?),
            Delivery::Text | Delivery::Bytes => self.receive_list(Kind::Number("byte", "Byte"), false),
            Delivery::List | Delivery::GrowableList => self.receive_list(Kind::in_memory(output_type, self.sdk)?, true),
            Delivery::Optional => self.receive_optional(Kind::of(output_type, self.sdk)?),
            Delivery::Value => self.receive_value(Kind::in_memory(output_type, self.sdk)?, false),
            Delivery::Growable | Delivery::Definition => self.receive_value(Kind::of(output_type, self.sdk)?, true),
        }
        Ok(())
    }

    fn receive_value(&mut self, kind: Kind, is_sized: bool) {
        self.before.push(format!("{} result = default;", kind.stored()));
        self.arguments.push(kind.to_native_pointer("&result"));
        self.arguments.extend(is_sized.then(|| size_of(kind)));
        self.after.push(match kind {
            Kind::Handle(name) => format!("return new {name}({}, result);", self.world),
            _ => "return result;".into(),
        });
    }

    fn receive_optional(&mut self, kind: Kind) {
        self.before.extend([format!("{} result = default;", kind.stored()), "byte resultFound = 0;".into()]);
        self.arguments.extend([kind.to_native_pointer("&result"), size_of(kind), "&resultFound".into()]);
        self.after.push("return resultFound == 0 ? null : result;".into());
    }

    fn receive_resource(&mut self, kind: Kind) {
        // Whoever holds a resource has been through the check.
        if self.member.parameters.iter().all(|it| !matches!(it.parameter.passing, Passing::Shared | Passing::Exclusive))
        {
            self.before.insert(0, "Abi.Check();".into());
        }
        self.before.push(format!("{} result = default;", kind.native()));
        self.arguments.push("&result".into());
        self.after.push(match self.member.role {
            Role::Constructor => "Adopt(result.bits);".into(),
            _ => format!("return new {}(result);", kind.public()),
        });
    }

    fn receive_list(&mut self, element: Kind, is_sized: bool) {
        self.before.push("nuint resultCount = 0;".into());
        self.pass_pinned(element, "result", "result");
        self.arguments.push("(nuint)result.Length".into());
        self.arguments.extend(is_sized.then(|| size_of(element)));
        self.arguments.push("&resultCount".into());
        self.after.push("return checked((int)resultCount);".into());
    }
}

fn check(member: &Member, class: &Class) -> &'static str {
    match member.name.as_str() {
        _ if member.delivery().is_some_and(Delivery::has_capacity) => "CheckUnlessTooSmall",
        "is_valid" => "CheckUnlessStale",
        "div" | "div_scalar" | "rem" | "from_ratio" if class.is_maths => "CheckDivision",
        _ if class.is_maths => "CheckArithmetic",
        _ => "Check",
    }
}

/// A local variable that belongs to a parameter.
pub fn local(parameter: &str, suffix: &str) -> String {
    format!("{}{suffix}", parameter.trim_start_matches('@'))
}

fn size_of(kind: Kind) -> String {
    format!("(nuint)sizeof({})", kind.stored())
}
