//! The functions that a member of the API becomes: a plain one, a `Try` twin if it can fail, both again with a buffer
//! if it gives a list, and its operators.

use super::calls::Call;
use super::method::{Method, Style};
use super::syntax::variable;
use crate::model::Passing;
use crate::sdk::{ClassKind, MemberParameter, Origin, Role};
use serde::Serialize;

/// A function in C++.
#[derive(Serialize)]
pub struct Function {
    docs: Vec<String>,
    /// Its line in its class. An operator has none.
    declaration: Option<String>,
    /// The first line of its definition.
    head: String,
    body: Vec<String>,
}

/// One of a member's functions.
#[derive(Clone, Copy)]
struct Form<'a> {
    method: Method<'a>,
    style: Style,
    /// Whether it fills the caller's buffer, and returns the count.
    has_buffer: bool,
}

/// The functions that a member adds to its class.
pub fn members(method: Method) -> Vec<Function> {
    let styles: &[Style] = match method.member.role {
        Role::Destructor => &[],
        _ if !method.can_fail() => &[Style::Plain],
        _ if method.operator().is_some() => &[Style::Try],
        _ => &[Style::Plain, Style::Try],
    };
    let buffers: &[bool] = if method.gives_list() { &[false, true] } else { &[false] };
    let forms =
        buffers.iter().flat_map(|&has_buffer| styles.iter().map(move |&style| Form { method, style, has_buffer }));
    forms.map(Form::function).collect()
}

/// A member's operator and, where that keeps the type, the one that assigns.
pub fn operators(method: Method) -> Vec<Function> {
    let Some(symbol) = method.operator() else { return Vec::new() };
    let all = &method.member.parameters;
    let names: Vec<_> = all.iter().map(|it| variable(&it.parameter.name)).collect();
    let parameters: Vec<_> = all.iter().map(|it| method.declare(&it.parameter)).collect();
    let (specifier, returns, own) = (method.specifier(Style::Plain), method.output_type(), &method.types.class.name);
    let body = match method.is_in_header() {
        true => method.arithmetic(Style::Plain, &names),
        false if method.can_fail() => vec![format!("return {}.Value();", method.invocation(Style::Try, &names))],
        false => vec![format!("return {};", method.invocation(Style::Plain, &names))],
    };
    let head = format!("[[nodiscard]] {specifier} {returns} operator{symbol}({}) {{", parameters.join(", "));
    let mut operators = vec![Function { docs: method.member.docs.clone(), declaration: None, head, body }];
    if let ([left, right], true) = (names.as_slice(), returns == *own) {
        let head = format!("{specifier} {own}& operator{symbol}=({own}& {left}, {}) {{", parameters[1]);
        let body = vec![format!("return {left} = {left} {symbol} {right};")];
        operators.push(Function { docs: Vec::new(), declaration: None, head, body });
    }
    operators
}

impl Form<'_> {
    fn function(self) -> Function {
        let (method, class) = (self.method, &self.method.types.class.name);
        if matches!(method.member.role, Role::Constructor | Role::Default) && self.style == Style::Plain {
            return self.constructor();
        }
        let (returns, name) = (self.returns(), method.name(self.style));
        let scope = if method.is_free() { String::new() } else { format!("{class}::") };
        let suffix = if self.is_const() { " const" } else { "" };
        Function {
            docs: self.docs(),
            declaration: Some(format!("{}{returns} {name}({}){suffix};", self.prefix(), self.parameters(true))),
            head: format!(
                "{} {returns} {scope}{name}({}){suffix} {{",
                method.specifier(self.style),
                self.parameters(false)
            ),
            body: self.body(),
        }
    }

    fn constructor(self) -> Function {
        let class = &self.method.types.class.name;
        let explicit = if self.method.member.parameters.is_empty() { "" } else { "explicit " };
        Function {
            docs: self.docs(),
            declaration: Some(format!("{explicit}{class}({});", self.parameters(true))),
            head: format!("inline {class}::{class}({}) : {class}({}.Value()) {{", self.parameters(false), self.twin()),
            body: Vec::new(),
        }
    }

    /// A twin stands right under its plain form, and shares its comment.
    fn docs(self) -> Vec<String> {
        match (self.style, self.has_buffer) {
            (Style::Try, _) if self.method.operator().is_none() => Vec::new(),
            (_, true) => vec!["The same into `out`, which it may reuse. It returns the count.".into()],
            _ => self.method.member.docs.clone(),
        }
    }

    fn prefix(self) -> String {
        let method = self.method;
        let changes = |it: &MemberParameter| matches!(it.parameter.passing, Passing::InOut | Passing::Exclusive);
        let only_reads = !method.member.parameters.iter().any(changes) && !self.has_buffer;
        [
            (only_reads && method.member.output.is_some() && self.style == Style::Plain, "[[nodiscard]] "),
            (!method.has_this() && !method.is_free(), "static "),
            (method.is_free(), "inline "),
            (method.specifier(self.style) == "constexpr", "constexpr "),
        ]
        .into_iter()
        .filter_map(|(applies, word)| applies.then_some(word))
        .collect()
    }

    /// A handle is like a pointer: a constant one can still change what it names.
    fn is_const(self) -> bool {
        let changes_this = |it: &MemberParameter| {
            it.origin == Origin::This && matches!(it.parameter.passing, Passing::InOut | Passing::Exclusive)
        };
        let method = self.method;
        method.has_this()
            && (method.types.class.kind == ClassKind::Handle || !method.member.parameters.iter().any(changes_this))
    }

    fn returns(self) -> String {
        let value = if self.has_buffer { "std::size_t".into() } else { self.method.output_type() };
        if self.style == Style::Try { format!("Result<{value}>") } else { value }
    }

    fn element(self) -> String {
        self.method.types.stored(&self.method.member.output.as_ref().expect("it gives a list").output_type)
    }

    fn parameters(self, with_defaults: bool) -> String {
        let declare = |it: &MemberParameter| {
            self.method.declare(&it.parameter) + if it.has_default && with_defaults { " = {}" } else { "" }
        };
        self.list(declare, || format!("Buffer<{}> out", self.element()))
    }

    /// Spells each argument. The buffer stands before those that may be left out.
    fn list(self, spell: impl Fn(&MemberParameter) -> String, buffer: impl FnOnce() -> String) -> String {
        let those =
            |have_defaults| self.method.arguments().filter(move |it| it.has_default == have_defaults).map(&spell);
        those(false).chain(self.has_buffer.then(buffer)).chain(those(true)).collect::<Vec<_>>().join(", ")
    }

    /// Passes the arguments on to the `Try` form.
    fn twin(self) -> String {
        let names = self.list(|it| variable(&it.parameter.name), || "out".into());
        format!("{}({names})", self.method.name(Style::Try))
    }

    fn body(self) -> Vec<String> {
        let method = self.method;
        if method.is_in_header() {
            let operand = |it: &MemberParameter| match it.origin {
                Origin::This if method.has_this() => "*this".into(),
                _ => variable(&it.parameter.name),
            };
            method.arithmetic(self.style, &method.member.parameters.iter().map(operand).collect::<Vec<_>>())
        } else if self.style == Style::Plain && method.can_fail() {
            vec![format!("{}{}.Value();", if self.returns() == "void" { "" } else { "return " }, self.twin())]
        } else if method.gives_list() && !self.has_buffer {
            self.collect()
        } else {
            Call::new(method, self.style).finish()
        }
    }

    /// Gives a list in a new vector.
    fn collect(self) -> Vec<String> {
        let (types, output) = (self.method.types, self.method.member.output.as_ref().expect("it gives a list"));
        let result = match types.is_handle(&output.output_type) {
            true => format!("detail::BindAll<{}>({}, out)", types.name(&output.output_type), self.method.world()),
            false => "out".into(),
        };
        vec![
            format!("std::vector<{}> out;", self.element()),
            format!("DETENT_TRY({});", Self { has_buffer: true, ..self }.twin()),
            format!("return {result};"),
        ]
    }
}
