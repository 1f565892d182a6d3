//! The methods, properties and operators of a class.

use super::calls::{self, Call, Parameter};
use super::code::Code;
use super::names;
use super::types::Kind;
use crate::model::{Delivery, Output, Room};
use crate::sdk::{Class, ClassKind, Member, Role, Sdk};
use anyhow::{Context, Result, ensure};

/// The members in `sdk-csharp/src/Maths`. All but `parse` are managed code, and the test vectors reach every one.
const HAND_WRITTEN: [(&str, &str); 5] = [
    (
        "Fix128",
        "min_value max_value epsilon pi tau half_pi e ln_2 add sub mul neg compare min max abs from_int to_int parse",
    ),
    ("Vec3", "from_ints add sub neg mul_scalar dot cross length_squared abs min max"),
    ("Quat", "identity mul neg conjugate dot rotate inverse_rotate"),
    ("Mat3", "identity from_diagonal transpose add sub mul mul_vec3 mul_scalar"),
    ("Pose", "identity transform_point inverse_transform_point inverse mul"),
];

/// The code of each member that no template and no hand-written file has.
pub fn of(class: &Class, sdk: &Sdk) -> Result<Vec<String>> {
    let members = class.members.iter().filter(|member| is_declared_here(member, class));
    let declare = |member| Declaration::new(member, class, sdk)?.write();
    members.map(|it| declare(it).with_context(|| format!("in the function `{}`", it.function))).collect()
}

/// Whether a struct needs no `ToString` that lists its fields.
pub fn has_own_text(class: &Class) -> bool {
    class.name == "Sha256" || class.members.iter().any(names::is_to_string)
}

fn is_declared_here(member: &Member, class: &Class) -> bool {
    let lists_it = |(owner, names): &(&str, &str)| *owner == class.name && names.split(' ').any(|it| it == member.name);
    let is_setter = is_property(member, class) && member.output.is_none();
    !matches!(member.role, Role::Destructor | Role::Default) && !is_setter && !HAND_WRITTEN.iter().any(lists_it)
}

/// An enum's members are extension methods, and C# has no extension properties.
pub fn is_property(member: &Member, class: &Class) -> bool {
    member.role == Role::Constant || member.property.is_some() && !is_enum(class)
}

fn is_enum(class: &Class) -> bool {
    matches!(class.kind, ClassKind::Enum | ClassKind::Flags)
}

struct Declaration<'a> {
    member: &'a Member,
    class: &'a Class,
    sdk: &'a Sdk,
    name: String,
    call: Call<'a>,
}

impl<'a> Declaration<'a> {
    fn new(member: &'a Member, class: &'a Class, sdk: &'a Sdk) -> Result<Self> {
        let name = names::operator(member).map_or_else(|| names::member(member), |it| format!("operator {it}"));
        ensure!(name != class.name, "C# lets no member have the name of its class");
        ensure!(!is_enum(class) || member.operator.is_none(), "C# lets no enum have operators");
        Ok(Self { member, class, sdk, name, call: Call::new(member, class, sdk)? })
    }

    fn write(&self) -> Result<String> {
        let mut code = Code::in_class();
        let output = self.member.output.as_ref();
        let kind = output.map(|output| Kind::of(&output.output_type, self.sdk)).transpose()?;
        match (output, kind) {
            (Some(Output { delivery: Delivery::Text, .. }), _) => self.write_text(&mut code)?,
            (Some(Output { delivery, room, .. }), Some(kind)) if delivery.has_capacity() => {
                self.write_list(&mut code, kind, room.as_ref());
            }
            (Some(Output { delivery: Delivery::Optional, .. }), Some(kind)) => {
                self.write_public(&mut code, &format!("{}?", kind.public()), &|code| self.call.write_body(code))?;
            }
            _ => {
                let result = kind.map_or("void".into(), Kind::public);
                self.write_public(&mut code, &result, &|code| self.call.write_body(code))?;
            }
        }
        Ok(code.finish())
    }

    fn write_public(&self, code: &mut Code, result: &str, body: &dyn Fn(&mut Code)) -> Result<()> {
        if is_property(self.member, self.class) {
            return self.write_property(code, result, body);
        }
        self.write_method(code, &self.member.docs, result, &self.call.parameters, body);
        Ok(())
    }

    fn write_property(&self, code: &mut Code, result: &str, getter: &dyn Fn(&mut Code)) -> Result<()> {
        let sets_it = |other: &&Member| other.output.is_none() && other.property == self.member.property;
        let setter = self.class.members.iter().find(sets_it).filter(|_| self.member.property.is_some());
        let setter_call = setter.map(|setter| Call::new(setter, self.class, self.sdk)).transpose()?;
        let mut docs = self.member.docs.clone();
        if let Some([first, rest @ ..]) = setter.map(|setter| setter.docs.as_slice()) {
            docs.push(format!("When it is set: {first}"));
            docs.extend_from_slice(rest);
        }
        code.documentation(&docs);
        let modifiers = if setter.is_some_and(|setter| setter.is_mutating) { "" } else { self.modifiers() };
        code.line(format!("public {modifiers}{result} {}", self.name));
        code.block(|code| {
            code.line("get");
            getter(code);
            if let Some(call) = setter_call {
                code.line("set");
                call.write_body(code);
            }
        });
        Ok(())
    }

    /// Writes a public method, and an overload for bound objects if it takes spans of handles.
    fn write_method(
        &self,
        code: &mut Code,
        docs: &[String],
        result: &str,
        parameters: &[Parameter],
        body: &dyn Fn(&mut Code),
    ) {
        let head = match self.member.role {
            Role::Constructor => format!("public {}(", self.class.name),
            _ if names::is_to_string(self.member) && !is_enum(self.class) => {
                format!("public override {}{result} {}(", self.modifiers(), self.name)
            }
            _ => format!("public {}{result} {}(", self.modifiers(), self.name),
        };
        code.documentation(docs);
        self.write_signature(code, &head, parameters);
        body(code);
        // A constructor cannot prepare arguments for another.
        if self.member.role != Role::Constructor && parameters.iter().any(|it| it.bound_element.is_some()) {
            code.line("");
            code.documentation(docs);
            self.write_bound_overload(code, &head, result, parameters);
        }
    }

    fn write_bound_overload(&self, code: &mut Code, head: &str, result: &str, parameters: &[Parameter]) {
        let (mut bound_parameters, mut statements, mut arguments) = (parameters.to_vec(), Vec::new(), Vec::new());
        // A call that leaves the span out goes to the other overload. So it is required here, with all before it.
        let last_span = parameters.iter().rposition(|it| it.bound_element.is_some());
        for (index, parameter) in bound_parameters.iter_mut().enumerate() {
            parameter.has_default &= Some(index) > last_span;
            let Some(element) = &parameter.bound_element else {
                arguments.push(parameter.argument());
                continue;
            };
            let (name, handles) = (&parameter.name, calls::local(&parameter.name, "Handles"));
            let head =
                format!("using PooledSpan<{element}Handle> {handles} = {}.HandlesIn(", self.static_name(element));
            statements.push((head, [self.call.world.clone(), name.clone(), format!("nameof({name})")]));
            arguments.push(format!("{handles}.Span"));
            parameter.type_name = format!("ReadOnlySpan<{element}>");
        }
        self.write_signature(code, head, &bound_parameters);
        code.block(|code| {
            statements.iter().for_each(|(head, arguments)| code.list(head, arguments, ");"));
            code.list(&format!("{}{}(", if result == "void" { "" } else { "return " }, self.name), &arguments, ");");
        });
    }

    fn write_text(&self, code: &mut Code) -> Result<()> {
        self.write_public(code, "string", &|code| {
            code.block(|code| {
                code.line("Span<byte> result = stackalloc byte[Utf8.FirstCapacity];");
                self.write_retries(code, ">", "byte");
                code.line("return Utf8.Decode(result.Slice(0, resultCount));");
            });
        })?;
        self.write_filler(code, "byte");
        Ok(())
    }

    fn write_list(&self, code: &mut Code, element: Kind, room: Option<&Room>) {
        let (stored, array) = (element.stored(), format!("{}[]", element.public()));
        self.write_method(code, &self.member.docs, &array, &self.call.parameters, &|code| {
            code.block(|code| self.write_new_array(code, element, room));
        });
        code.line("");
        let remark = "This form writes to <paramref name=\"result\"/>, and returns the count. If that is too short, \
            it throws a <see cref=\"BufferTooSmallException\"/>.";
        let docs = [self.member.docs.as_slice(), &[remark.into()]].concat();
        self.write_method(code, &docs, "int", &self.with_buffer(&stored), &|code| {
            let head = format!("return Errors.CheckRoom(result.Length, {}(", self.filler_name());
            code.block(|code| code.list(&head, &self.filler_arguments(), "));"));
        });
        self.write_filler(code, &stored);
    }

    fn write_new_array(&self, code: &mut Code, element: Kind, room: Option<&Room>) {
        let stored = element.stored();
        let (start, misfit, array) = match room {
            None => (format!("{stored}[] result = Array.Empty<{stored}>();"), "!=", "result"),
            Some(Room::OneEach(array)) => {
                (format!("var result = new {stored}[{}.Length];", names::variable(array)), "!=", "result")
            }
            Some(Room::Counted(counter)) => {
                (format!("var result = new {stored}[{}.Count];", names::variable(&counter.name)), "!=", "result")
            }
            Some(Room::Few(count)) => (
                format!("Span<{stored}> result = stackalloc {stored}[{count}];"),
                ">",
                "result.Slice(0, resultCount).ToArray()",
            ),
        };
        code.line(start);
        self.write_retries(code, misfit, &stored);
        code.line(match element {
            Kind::Handle(name) => format!("return {}.Bind({}, {array});", self.static_name(name), self.call.world),
            _ => format!("return {array};"),
        });
    }

    /// It is a loop because another thread can change the list between two calls.
    fn write_retries(&self, code: &mut Code, misfit: &str, element: &str) {
        code.line("int resultCount;");
        let head = format!("while ((resultCount = {}(", self.filler_name());
        code.list(&head, &self.filler_arguments(), &format!(")) {misfit} result.Length)"));
        code.block(|code| code.line(format!("result = new {element}[resultCount];")));
    }

    /// Writes the private method that the public forms of a list or a text share.
    fn write_filler(&self, code: &mut Code, element: &str) {
        code.line("");
        let head = format!("private {}int {}(", self.modifiers(), self.filler_name());
        code.list(&head, &self.with_buffer(element).iter().map(Parameter::declaration).collect::<Vec<_>>(), ")");
        self.call.write_body(code);
    }

    fn filler_name(&self) -> String {
        format!("{}Core", names::public(&self.member.name))
    }

    fn filler_arguments(&self) -> Vec<String> {
        self.with_buffer("").iter().map(Parameter::argument).collect()
    }

    /// The buffer stands before the parameters that may be left out.
    fn with_buffer(&self, element: &str) -> Vec<Parameter> {
        let those =
            |have_defaults| self.call.parameters.iter().filter(move |it| it.has_default == have_defaults).cloned();
        those(false).chain([Parameter::new(format!("Span<{element}>"), "result")]).chain(those(true)).collect()
    }

    fn write_signature(&self, code: &mut Code, head: &str, parameters: &[Parameter]) {
        let mut declarations: Vec<_> = parameters.iter().map(Parameter::declaration).collect();
        if is_enum(self.class) && parameters.first().is_some_and(|first| first.type_name == self.class.name) {
            declarations[0].insert_str(0, "this ");
        }
        code.list(head, &declarations, ")");
    }

    fn modifiers(&self) -> &'static str {
        match self.class.kind {
            _ if is_enum(self.class) || calls::is_static(self.member) => "static ",
            ClassKind::Struct | ClassKind::Definition if !self.member.is_mutating => "readonly ",
            _ => "",
        }
    }

    /// Names a type in an expression, where a member of the same name would hide it.
    fn static_name(&self, type_name: &str) -> String {
        let is_hidden = self.class.members.iter().any(|member| names::member(member) == type_name);
        if is_hidden { format!("Detent.{type_name}") } else { type_name.into() }
    }
}
