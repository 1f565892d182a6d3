//! The statements that call a C function.

use super::layout::{block, wrap};
use super::names::{self, camel_case, identifier};
use super::types::{Form, SwiftType};
use crate::model::{Delivery, Output, Parameter, Passing, Room};
use crate::sdk::{Member, Origin, Sdk};
use anyhow::{Result, bail, ensure};

/// A call that leaves its output in `out`. The parser keeps the names `out` and `result` free.
#[derive(Default)]
pub struct Call {
    function: String,
    /// The statements before it.
    setup: Vec<String>,
    /// The openings of the closures that lend it memory, from the outside in.
    loans: Vec<String>,
    arguments: Vec<String>,
    /// The objects whose handles it uses, which must outlive it.
    owners: Vec<String>,
    /// The world of the handles that it takes and gives.
    pub world: String,
    pub throws: bool,
}

impl Call {
    pub fn new(member: &Member, sdk: &Sdk) -> Result<Self> {
        let value_of = |origin, parameter: &Parameter| match origin {
            Origin::This if !names::is_static(member) => "self".into(),
            Origin::World => "self.world".into(),
            _ => identifier(&parameter.name),
        };
        let world = member.world_parameter();
        let mut call = Self {
            function: format!("detent_{}", member.function),
            world: world.map(|it| value_of(it.origin, &it.parameter)).unwrap_or_default(),
            throws: member.can_fail,
            ..Self::default()
        };
        let makes_resource = member.delivery() == Some(Delivery::Resource);
        if makes_resource && member.can_fail && names::is_static(member) {
            call.setup.push("try Library.checkABIVersion()".into());
        }
        for it in &member.parameters {
            call.pass(&it.parameter, value_of(it.origin, &it.parameter), sdk)?;
        }
        if let Some(output) = &member.output {
            call.receive(output, member, sdk)?;
        }
        Ok(call)
    }

    /// Its statements, for a place that is `depth` levels deep.
    pub fn statements(&self, depth: usize) -> Vec<String> {
        let start = if self.loans.is_empty() { "let result = " } else { "" };
        let mut lines = wrap(&format!("{start}{}(", self.function), &self.arguments, ")", depth + self.loans.len());
        for (index, loan) in self.loans.iter().enumerate().rev() {
            lines = block(if index == 0 { format!("let result = {loan}") } else { loan.clone() }, lines);
        }
        let keeping = match self.owners.as_slice() {
            [] => String::new(),
            [owner] => format!(", keeping: {owner}"),
            owners => format!(", keeping: ({})", owners.join(", ")),
        };
        let check = if self.throws { "try Native.check" } else { "Native.require" };
        self.setup.iter().cloned().chain(lines).chain([format!("{check}(result{keeping})")]).collect()
    }

    fn pass(&mut self, parameter: &Parameter, value: String, sdk: &Sdk) -> Result<()> {
        if parameter.passing == Passing::Text {
            self.setup.push(format!("try Native.refuseNul(in: {value}, named: \"{}\")", camel_case(&parameter.name)));
            self.arguments.push(value);
            self.throws = true;
            return Ok(());
        }
        let swift = SwiftType::new(&parameter.parameter_type, sdk)?;
        if swift.form == Form::Resource {
            self.owners.push(value.clone());
        }
        match parameter.passing {
            Passing::Slice | Passing::GrowableSlice => self.pass_slice(parameter, &swift, &value),
            Passing::InOut => {
                let is_plain = matches!(swift.form, Form::Number | Form::RawRepresentable | Form::Struct);
                ensure!(is_plain, "Swift cannot change `{}` in place", parameter.name);
                self.arguments.push(format!("&{}", swift.to_c(&value)));
            }
            Passing::Pointer | Passing::Definition => {
                let (copy, value) = (identifier(&parameter.name), self.convert(parameter, &swift, &value));
                let annotation = if swift.form == Form::Bool { ": DetentBool" } else { "" };
                self.setup.push(format!("var {copy}{annotation} = {value}"));
                self.arguments.push(format!("&{copy}"));
            }
            _ => {
                let value = self.convert(parameter, &swift, &value);
                self.arguments.push(value);
            }
        }
        Ok(())
    }

    fn convert(&mut self, parameter: &Parameter, swift: &SwiftType, value: &str) -> String {
        if swift.form != Form::Handle {
            return swift.to_c(value);
        }
        if value != "self" {
            let name = camel_case(&parameter.name);
            self.setup.push(format!("try {}.refuseForeign({value}, named: \"{name}\")", self.world));
            self.throws = true;
        }
        swift.to_c(&format!("{value}.handle"))
    }

    fn pass_slice(&mut self, parameter: &Parameter, swift: &SwiftType, value: &str) {
        let elements = if swift.form == Form::Resource { format!("{value}.map(\\.raw)") } else { value.into() };
        self.loans.push(format!("Native.lend({elements}, as: {}.self) {{ {value} in", swift.c_name));
        self.arguments.extend([format!("{value}.baseAddress"), format!("{value}.count")]);
        self.arguments.extend((parameter.passing == Passing::GrowableSlice).then(|| swift.c_size()));
    }

    fn receive(&mut self, output: &Output, member: &Member, sdk: &Sdk) -> Result<()> {
        if output.delivery == Delivery::Text {
            self.setup.push("var out = Native.textBuffer()".into());
            self.receive_list("as: CChar.self", None);
            return Ok(());
        }
        let swift = SwiftType::new(&output.output_type, sdk)?;
        if swift.form == Form::Resource && output.delivery != Delivery::Resource {
            bail!("`{}` gives a resource that the caller does not own", member.function);
        }
        if output.delivery.has_capacity() {
            let options = format!("as: {}.self{}", swift.c_name, self.expect(output.room.as_ref(), sdk)?);
            self.receive_list(&options, (output.delivery != Delivery::Bytes).then(|| swift.c_size()));
        } else {
            self.setup.push(format!("var out = {}()", swift.c_name));
            self.arguments.push("&out".into());
            let has_size = matches!(output.delivery, Delivery::Growable | Delivery::Definition | Delivery::Optional);
            self.arguments.extend(has_size.then(|| swift.c_size()));
            if output.delivery == Delivery::Optional {
                self.setup.push("var outFound: DetentBool = 0".into());
                self.arguments.push("&outFound".into());
            }
        }
        Ok(())
    }

    /// The argument of `Native.fill` that makes room. By then, each parameter has been shadowed by its form in C.
    fn expect(&mut self, room: Option<&Room>, sdk: &Sdk) -> Result<String> {
        let count = match room {
            None => return Ok(String::new()),
            Some(Room::OneEach(array)) => format!("{}.count", identifier(array)),
            Some(Room::Counted(counter)) => {
                let counter = SwiftType::new(&counter.parameter_type, sdk)?.to_swift(&identifier(&counter.name));
                self.setup.push(format!("let outRoom = Int({counter}.count)"));
                "outRoom".into()
            }
            Some(Room::Few(count)) => count.to_string(),
        };
        Ok(format!(", expecting: {count}"))
    }

    fn receive_list(&mut self, options: &str, element_size: Option<String>) {
        self.loans.push(format!("Native.fill(&out, {options}) {{ out, outCapacity, outCount in"));
        self.arguments.extend(["out".into(), "outCapacity".into()]);
        self.arguments.extend(element_size);
        self.arguments.push("outCount".into());
    }
}

/// Whether a parameter is a slice of bodies, colliders or the like.
pub fn is_handle_slice(parameter: &Parameter, sdk: &Sdk) -> bool {
    parameter.passing == Passing::Slice
        && SwiftType::new(&parameter.parameter_type, sdk).is_ok_and(|swift| swift.form == Form::Handle)
}
