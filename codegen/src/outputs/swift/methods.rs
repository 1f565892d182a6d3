//! The declarations that a member becomes.

use super::call::{Call, is_handle_slice};
use super::layout::{block, wrap};
use super::names::{self, Name, camel_case, identifier};
use super::types::{Form, SwiftType};
use crate::model::{Delivery, Parameter, Passing, Type};
use crate::sdk::{Class, ClassKind, Member, Role, Sdk};
use anyhow::{Result, bail};
use serde::Serialize;

/// How deep the statements of a method are.
const BODY_DEPTH: usize = 2;

/// A method, an initialiser, a property or an operator.
#[derive(Serialize)]
pub struct Declaration {
    docs: Vec<String>,
    lines: Vec<String>,
}

/// One of the overloads of a member.
#[derive(Clone, Copy)]
struct Overload {
    /// It puts its list in the caller's array.
    refills: bool,
    /// Its slices hold `Body` and the like, in place of `BodyHandle`.
    is_bound: bool,
}

/// A member, with all that its declarations need.
pub struct Method<'a> {
    member: &'a Member,
    class: &'a Class,
    sdk: &'a Sdk,
    name: Name,
    call: Call,
    /// The type of what it gives, or of its list's elements. There is none for text.
    output: Option<SwiftType>,
}

impl<'a> Method<'a> {
    pub fn new(member: &'a Member, class: &'a Class, sdk: &'a Sdk) -> Result<Self> {
        let output = member.output.as_ref().filter(|output| output.delivery != Delivery::Text);
        let output = output.map(|output| SwiftType::new(&output.output_type, sdk)).transpose()?;
        Ok(Self { member, class, sdk, name: Name::of(member), call: Call::new(member, sdk)?, output })
    }

    pub fn declarations(&self) -> Result<Vec<Declaration>> {
        match self.member.role {
            // The class's template has these.
            Role::Destructor | Role::Default => Ok(Vec::new()),
            Role::Constant => Ok(vec![self.constant()]),
            _ if names::is_property(self.member) => Ok(vec![self.property()]),
            _ => self.overloads().map(|overload| self.function(overload)).collect(),
        }
    }

    fn overloads(&self) -> impl Iterator<Item = Overload> {
        let has_handles = names::arguments(self.member).iter().any(|parameter| is_handle_slice(parameter, self.sdk));
        [(false, false), (false, true), (true, false), (true, true)]
            .into_iter()
            .map(|(is_bound, refills)| Overload { refills, is_bound })
            .filter(move |overload| (has_handles || !overload.is_bound) && (self.gives_list() || !overload.refills))
    }

    fn constant(&self) -> Declaration {
        let opening = format!("public static let {}: {} = {{", self.name.base, self.result_type());
        let mut lines = block(opening, self.calling(BODY_DEPTH));
        *lines.last_mut().expect("a block ends with a brace") += "()";
        Declaration { docs: self.member.docs.clone(), lines }
    }

    fn property(&self) -> Declaration {
        let mut body = self.calling(BODY_DEPTH + usize::from(self.call.throws));
        if self.member.name == "is_valid" && self.class.kind == ClassKind::Handle {
            // The parts of a closed world are invalid, which is an answer and not an error.
            body.insert(body.len() - 2, "if Status(rawValue: result) == .staleHandle { return false }".into());
        }
        if self.call.throws {
            body = block("get throws {".into(), body);
        }
        let opening = format!("public {}var {}: {} {{", self.modifier(), self.name.base, self.result_type());
        Declaration { docs: self.member.docs.clone(), lines: block(opening, body) }
    }

    fn function(&self, overload: Overload) -> Result<Declaration> {
        let head = match (self.name.is_initializer(), self.class.kind) {
            (true, ClassKind::Resource) => "public convenience init(".into(),
            (true, _) => "public init(".into(),
            (false, _) => format!("public {}func {}(", self.modifier(), self.base(overload.refills)),
        };
        let throws = if self.call.throws || overload.is_bound { " throws" } else { "" };
        let returns = self.member.output.is_some() && !overload.refills && !self.name.is_initializer();
        let result = if returns { format!(" -> {}", self.result_type()) } else { String::new() };
        let mut signature = wrap(&head, &self.parameters(overload)?, &format!("){throws}{result} {{"), 1);
        let opening = signature.pop().expect("a signature has a line");
        let attribute = self.is_discardable().then(|| "@discardableResult".into());
        let lines = attribute.into_iter().chain(signature).chain(block(opening, self.body(overload))).collect();
        Ok(Declaration { docs: self.docs(overload), lines })
    }

    fn docs(&self, overload: Overload) -> Vec<String> {
        let refills = "It replaces the contents of `out`, and reuses its memory.";
        let is_bound = "This form copies the handles into an array, and refuses a part of another world.";
        let notes = [overload.refills.then_some(refills), overload.is_bound.then_some(is_bound)];
        self.member.docs.iter().cloned().chain(notes.into_iter().flatten().map(Into::into)).collect()
    }

    fn parameters(&self, overload: Overload) -> Result<Vec<String>> {
        let declare = |(parameter, label): (&Parameter, &String)| {
            let name = identifier(&parameter.name);
            let label = if *label == camel_case(&parameter.name) { String::new() } else { format!("{label} ") };
            let type_name = self.parameter_type(parameter, overload)?;
            let has_default =
                self.member.parameters.iter().any(|it| it.has_default && it.parameter.name == parameter.name);
            let default = match parameter.passing {
                Passing::Definition if has_default => " = .default".into(),
                // A call that leaves the handles out must suit only one overload.
                Passing::Slice if has_default && !overload.is_bound => {
                    format!(" = [{}]()", SwiftType::new(&parameter.parameter_type, self.sdk)?.stored_name())
                }
                _ => String::new(),
            };
            Ok(format!("{label}{name}: {type_name}{default}"))
        };
        let parameters = names::arguments(self.member).into_iter().zip(&self.name.labels).map(declare);
        let out = self.output.iter().filter(|_| overload.refills);
        parameters.chain(out.map(|element| Ok(format!("into out: inout [{}]", element.stored_name())))).collect()
    }

    fn parameter_type(&self, parameter: &Parameter, overload: Overload) -> Result<String> {
        if parameter.parameter_type == Type::Text {
            return Ok("String".into());
        }
        let swift = SwiftType::new(&parameter.parameter_type, self.sdk)?;
        Ok(match parameter.passing {
            Passing::Slice | Passing::GrowableSlice => {
                format!("some Collection<{}>", if overload.is_bound { swift.name } else { swift.stored_name() })
            }
            Passing::InOut => format!("inout {}", swift.name),
            _ => swift.name,
        })
    }

    fn body(&self, overload: Overload) -> Vec<String> {
        match &self.output {
            _ if overload.is_bound => self.forwarding(overload, overload.refills),
            Some(element) if self.gives_list() && !overload.refills => {
                let list = match element.form {
                    Form::Handle => format!("out.map {{ {}(world: {}, handle: $0) }}", element.name, self.call.world),
                    _ => "out".into(),
                };
                let start = format!("var out: [{}] = []", element.stored_name());
                [vec![start], self.forwarding(overload, true), vec![format!("return {list}")]].concat()
            }
            _ => self.calling(BODY_DEPTH),
        }
    }

    /// Calls the overload that takes plain handles.
    fn forwarding(&self, from: Overload, refills: bool) -> Vec<String> {
        let value = |parameter: &Parameter| match identifier(&parameter.name) {
            name if from.is_bound && is_handle_slice(parameter, self.sdk) => {
                format!("{}.handles(of: {name}, named: \"{}\")", self.call.world, camel_case(&parameter.name))
            }
            name if parameter.passing == Passing::InOut => format!("&{name}"),
            name => name,
        };
        let mut arguments = self.name.label(names::arguments(self.member).into_iter().map(value));
        arguments.extend(refills.then(|| "into: &out".into()));
        let attempt = if self.call.throws || from.is_bound { "try " } else { "" };
        let target = if names::is_static(self.member) && !self.name.is_initializer() { "Self" } else { "self" };
        wrap(&format!("{attempt}{target}.{}(", self.base(refills)), &arguments, ")", BODY_DEPTH)
    }

    /// Calls C, and hands over a result that is no list.
    fn calling(&self, depth: usize) -> Vec<String> {
        let mut lines = self.call.statements(depth);
        if self.member.output.is_none() || self.gives_list() {
            return lines;
        }
        let value = match &self.output {
            None => "Native.string(from: out)".into(),
            Some(swift) if swift.form == Form::Handle => {
                format!("{}(world: {}, handle: {})", swift.name, self.call.world, swift.to_swift("out"))
            }
            Some(swift) if self.is_optional() => format!("outFound == 0 ? nil : {}", swift.to_swift("out")),
            Some(swift) => swift.to_swift("out"),
        };
        lines.push(match self.class.kind {
            _ if !self.name.is_initializer() => format!("return {value}"),
            ClassKind::Resource => "self.init(raw: out)".into(),
            _ => format!("self = {value}"),
        });
        lines
    }

    /// The operators that trap where this member throws.
    pub fn operators(&self) -> Result<Vec<Declaration>> {
        let Some(symbol) = self.member.operator.filter(|_| self.output.is_some()) else { return Ok(Vec::new()) };
        let (class, base) = (&self.class.name, &self.name.base);
        let docs = vec![format!("`{}`, but it traps where that throws.", names::reference(self.member))];
        let trapping = |call: String| if self.call.throws { format!("Native.orTrap {{ try {call} }}") } else { call };
        let declare = |docs: &[String], signature: String, body: String| Declaration {
            docs: docs.to_vec(),
            lines: block(format!("public static {signature} {{"), vec![body]),
        };
        let right = match names::arguments(self.member)[..] {
            [] if symbol == "-" => {
                let signature = format!("prefix func - (operand: {class}) -> {}", self.result_type());
                return Ok(vec![declare(&docs, signature, trapping(format!("operand.{base}()")))]);
            }
            [right] => self.parameter_type(right, Overload { refills: false, is_bound: false })?,
            _ => bail!("`{}` has the wrong number of operands for `{symbol}`", self.member.function),
        };
        let value = trapping(format!("left.{base}({})", self.name.label(["right".into()]).concat()));
        let operands = format!("(left: {class}, right: {right})");
        if symbol == "<=>" {
            let docs = ["Whether `left` is below `right`.".into()];
            return Ok(vec![declare(&docs, format!("func < {operands} -> Bool"), format!("{value} < 0"))]);
        }
        let mut operators = vec![declare(&docs, format!("func {symbol} {operands} -> {}", self.result_type()), value)];
        if self.result_type() == *class {
            let signature = format!("func {symbol}= (left: inout {class}, right: {right})");
            let docs = [format!("Stores `left {symbol} right` in `left`.")];
            operators.push(declare(&docs, signature, format!("left = left {symbol} right")));
        }
        Ok(operators)
    }

    fn base(&self, refills: bool) -> String {
        if refills { names::refilling(self.member, &self.name) } else { self.name.base.clone() }
    }

    fn modifier(&self) -> &'static str {
        match (names::is_static(self.member), self.member.is_mutating) {
            (true, _) => "static ",
            (false, true) => "mutating ",
            (false, false) => "",
        }
    }

    fn result_type(&self) -> String {
        match &self.output {
            None => "String".into(),
            Some(element) if self.gives_list() => format!("[{}]", element.name),
            Some(swift) if self.is_optional() => format!("{}?", swift.name),
            Some(swift) => swift.name.clone(),
        }
    }

    fn is_optional(&self) -> bool {
        self.member.delivery() == Some(Delivery::Optional)
    }

    fn gives_list(&self) -> bool {
        self.output.is_some() && self.member.delivery().is_some_and(Delivery::has_capacity)
    }

    /// A call that changes something is of use without the new part's handle, a step's warnings or pause, or an
    /// update's count.
    fn is_discardable(&self) -> bool {
        let is_aside = |form| {
            matches!(form, Form::Handle | Form::RawRepresentable)
                || matches!(&*self.member.name, "update" | "begin_step")
        };
        self.member.parameters.iter().any(|it| it.parameter.passing == Passing::Exclusive)
            && self.output.as_ref().is_some_and(|swift| is_aside(swift.form))
    }
}
