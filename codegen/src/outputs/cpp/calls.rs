//! The statements that call a function of the C ABI, and return its outcome.

use super::method::{Method, Style};
use super::syntax::variable;
use super::types::{native, native_pointer, to_native};
use crate::model::{Delivery, Output, Parameter, Passing, Room};
use crate::sdk::{ClassKind, MemberParameter, Origin};

/// A call in the making.
pub struct Call<'a> {
    method: Method<'a>,
    style: Style,
    statements: Vec<String>,
    arguments: Vec<String>,
}

impl<'a> Call<'a> {
    /// Checks and converts the arguments.
    pub fn new(method: Method<'a>, style: Style) -> Self {
        let mut call = Self { method, style, statements: Vec::new(), arguments: Vec::new() };
        if method.checks_abi() {
            call.require("TryCheckAbi()");
        }
        method.member.parameters.iter().for_each(|parameter| call.add_parameter(parameter));
        call
    }

    fn add_parameter(&mut self, parameter: &MemberParameter) {
        let Parameter { parameter_type: used, passing, .. } = &parameter.parameter;
        let kind = self.method.types.kind(used);
        match parameter.origin {
            _ if !self.method.has_this() => self.add_argument(&parameter.parameter),
            Origin::World => self.arguments.push("GetNativeWorld()".into()),
            Origin::This => self.arguments.push(match (kind, passing) {
                (Some(ClassKind::Resource), _) => "GetNative()".into(),
                (Some(ClassKind::Handle), _) => to_native(used, "GetHandle()"),
                (_, Passing::Value) => to_native(used, "*this"),
                (_, Passing::Definition) => {
                    self.statements.push("const auto nativeThis = ToNative();".into());
                    "&nativeThis".into()
                }
                _ => native_pointer(used, "this"),
            }),
            Origin::Caller => self.add_argument(&parameter.parameter),
        }
    }

    fn add_argument(&mut self, parameter: &Parameter) {
        let (name, used) = (variable(&parameter.name), &parameter.parameter_type);
        let local = variable(&format!("native_{}", parameter.name));
        let argument = match parameter.passing {
            _ if self.method.types.kind(used) == Some(ClassKind::Resource) => format!("{name}.GetNative()"),
            Passing::Slice | Passing::GrowableSlice => self.slice(parameter, &name, &local),
            Passing::Value if self.method.types.is_handle(used) => {
                self.require(&format!("detail::CheckWorld(\"{name}\", {name}, {})", self.method.world()));
                to_native(used, &format!("{name}.GetHandle()"))
            }
            Passing::Value | Passing::Shared | Passing::Exclusive => to_native(used, &name),
            Passing::Pointer | Passing::InOut => native_pointer(used, &format!("&{name}")),
            Passing::Definition => {
                self.statements.push(format!("const auto {local} = {name}.ToNative();"));
                format!("&{local}")
            }
            Passing::Text => {
                self.require(&format!("detail::CheckText(\"{name}\", {name})"));
                format!("std::string({name}).c_str()")
            }
        };
        self.arguments.push(argument);
    }

    fn slice(&mut self, parameter: &Parameter, name: &str, local: &str) -> String {
        let used = &parameter.parameter_type;
        let element = self.method.types.stored(used);
        let mut span = format!("{name}.");
        if self.method.types.is_handle(used) {
            self.statements.extend([
                format!("std::vector<{element}> {local}Storage;"),
                format!(
                    "const auto {local} = detail::Gather(\"{name}\", {name}, {}, {local}Storage);",
                    self.method.world()
                ),
            ]);
            self.require(local);
            span = format!("{local}->");
        } else if self.method.types.kind(used) == Some(ClassKind::Definition) {
            self.statements.push(format!("const auto {local} = detail::EachToNative({name});"));
            return format!("{local}.data(), {local}.size(), sizeof({})", native(used));
        }
        let size =
            if parameter.passing == Passing::GrowableSlice { format!(", sizeof({element})") } else { String::new() };
        format!("{}, {span}size(){size}", native_pointer(used, &format!("{span}data()")))
    }

    /// Goes on only if an outcome is good.
    fn require(&mut self, outcome: &str) {
        self.statements.push(match self.style {
            Style::Plain => format!("{outcome}.Value();"),
            Style::Try => format!("DETENT_TRY({outcome});"),
        });
    }

    /// What makes the function's own result of a `Result`.
    fn ending(&self) -> &'static str {
        if self.style == Style::Plain { ".Value();" } else { ";" }
    }

    fn invocation(&self, outputs: &[&str]) -> String {
        let arguments: Vec<_> = self.arguments.iter().map(String::as_str).chain(outputs.iter().copied()).collect();
        format!("detent_{}({})", self.method.member.function, arguments.join(", "))
    }

    /// The whole body. A list goes to a buffer called `out`.
    pub fn finish(mut self) -> Vec<String> {
        match &self.method.member.output {
            None => self.statements.push(format!("return detail::Check({}){}", self.invocation(&[]), self.ending())),
            Some(output) if output.delivery.has_capacity() => self.fill(output),
            Some(output) => self.receive(output),
        }
        self.statements
    }

    fn fill(&mut self, Output { output_type: used, delivery, room }: &Output) {
        if let Some(room) = room {
            let count = match room {
                Room::OneEach(array) => self.length_of(array),
                Room::Counted(counter) => format!("{}.GetCount()", variable(&counter.name)),
                Room::Few(count) => count.to_string(),
            };
            self.statements.extend([
                "if (out.Resizable != nullptr) {".into(),
                format!("    out.Resizable->reserve({count});"),
                "}".into(),
            ]);
        }
        let (start, element) = match delivery {
            Delivery::Text => ("ReadText(", "char".into()),
            _ => ("Fill(out, ", self.method.types.stored(used)),
        };
        let (pointer, size) = (native_pointer(used, "outElements"), format!("sizeof({element})"));
        let invocation = match delivery {
            Delivery::Bytes | Delivery::Text => self.invocation(&[&pointer, "outCapacity", "outCount"]),
            _ => self.invocation(&[&pointer, "outCapacity", &size, "outCount"]),
        };
        self.statements.extend([
            format!(
                "return detail::{start}[&]({element}* outElements, std::size_t outCapacity, std::size_t* outCount) {{"
            ),
            format!("    return {invocation};"),
            format!("}}){}", self.ending()),
        ]);
    }

    /// The length of an array parameter. One of handles has been gathered.
    fn length_of(&self, array: &str) -> String {
        let mut parameters = self.method.member.parameters.iter().map(|it| &it.parameter);
        match parameters.any(|it| it.name == array && self.method.types.is_handle(&it.parameter_type)) {
            true => format!("{}->size()", variable(&format!("native_{array}"))),
            false => format!("{}.size()", variable(array)),
        }
    }

    fn receive(&mut self, Output { output_type: used, delivery, .. }: &Output) {
        let types = self.method.types;
        let is_converted = matches!(delivery, Delivery::Resource | Delivery::Definition);
        let (place, pointer) = match is_converted {
            true => (native(used), "&out".into()),
            false => (types.stored(used), native_pointer(used, "&out")),
        };
        let invocation = match delivery {
            Delivery::Growable | Delivery::Definition => self.invocation(&[&pointer, "sizeof out"]),
            Delivery::Optional => self.invocation(&[&pointer, "sizeof out", "&outFound"]),
            _ => self.invocation(&[&pointer]),
        };
        let result = match types.name(used) {
            name if is_converted => format!("{name}(out)"),
            name if types.is_handle(used) => format!("{name}({}, out)", self.method.world()),
            name if *delivery == Delivery::Optional => {
                self.statements.push("DetentBool outFound = 0;".into());
                format!("outFound != 0 ? std::optional<{name}>(out) : std::nullopt")
            }
            _ => "out".into(),
        };
        // Nothing is valid in a world that is gone.
        let asks_validity = self.method.member.name == "is_valid" && types.class.kind == ClassKind::Handle;
        let outcome = if asks_validity { "CheckUnlessStale" } else { "Check" };
        self.statements.push(format!("{place} out{{}};"));
        self.require(&format!("detail::{outcome}({invocation})"));
        self.statements.push(format!("return {result};"));
    }
}
