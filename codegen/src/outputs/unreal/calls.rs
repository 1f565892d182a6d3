//! The statements of a node: check the pins, call the C function, and convert what it gives.

use super::names::{self, SPELLING};
use super::nodes::Signature;
use super::pins::Pin;
use crate::model::{Delivery, Parameter, Passing, Room};
use crate::sdk::{ClassKind, Role};
use anyhow::Result;
use heck::ToSnakeCase;

/// These lock a world as a change does, but leave its state alone, so they need no tick.
const OUTSIDE_THE_STATE: [&str; 4] =
    ["world_set_thread_count", "world_set_simd", "world_set_profiling", "world_reset_profile"];

/// A call in the making.
pub struct Call<'a> {
    signature: Signature<'a>,
    statements: Vec<String>,
    arguments: Vec<String>,
    /// What to do once it has succeeded.
    afterwards: Vec<String>,
}

impl<'a> Call<'a> {
    pub fn body(signature: Signature<'a>) -> Result<Vec<String>> {
        let context = if signature.has_context() { ", WorldContextObject" } else { "" };
        let start = format!("FDetentNodeCall Call(TEXT(\"{}\"){context});", signature.title());
        let mut call = Self { signature, statements: vec![start], arguments: Vec::new(), afterwards: Vec::new() };
        signature.parameters().try_for_each(|parameter| call.add_parameter(parameter))?;
        match signature.output()? {
            None => call.finish("false", &[], "true"),
            Some((pin, delivery)) if delivery.has_capacity() => call.fill(pin, delivery),
            Some((pin, delivery)) => call.receive(pin, delivery),
        }
        Ok(call.statements)
    }

    fn add_parameter(&mut self, parameter: &Parameter) -> Result<()> {
        if self.signature.is_optional_world(parameter) {
            self.add_world(parameter.passing);
            return Ok(());
        }
        let pin = self.signature.pin(parameter)?;
        let name = names::variable(&parameter.name, &parameter.parameter_type);
        let is_array = matches!(parameter.passing, Passing::Slice | Passing::GrowableSlice);
        if pin.has_ranges(self.signature.sdk) {
            self.statements.push(match pin {
                _ if is_array => format!("Call.CheckEach({name}, TEXT(\"{name}\"));"),
                Pin::Struct(_) => format!("{name}.CheckRanges(Call, TEXT(\"{name}\"));"),
                _ => format!("Call.CheckCount({name}, TEXT(\"{name}\"));"),
            });
        }
        if self.signature.member.role == Role::Destructor {
            self.statements.push(format!("Call.Disown({name}.Bits);"));
        }
        let argument = match parameter.passing {
            Passing::Value | Passing::Shared | Passing::Exclusive | Passing::Text => pin.write(&name),
            Passing::Slice | Passing::GrowableSlice => self.array(pin, &name, parameter.passing),
            Passing::Pointer | Passing::Definition => {
                self.statements.push(format!("const {} Native{name} = {};", pin.native(), pin.write(&name)));
                format!("&Native{name}")
            }
            Passing::InOut => {
                self.statements.push(format!("{} Native{name} = {};", pin.native(), pin.write(&name)));
                self.afterwards.push(format!("{name} = {};", pin.read(&format!("Native{name}"))));
                format!("&Native{name}")
            }
        };
        self.arguments.push(argument);
        Ok(())
    }

    fn add_world(&mut self, passing: Passing) {
        let Signature { member, class, .. } = self.signature;
        let resolve = match passing {
            // Nothing is valid in a world that is gone, and asking is no error.
            _ if class.kind == ClassKind::Handle && member.name == "is_valid" => "GetWorldToAsk",
            Passing::Exclusive if !OUTSIDE_THE_STATE.contains(&member.function.as_str()) => "GetWorldToChange",
            _ => "GetWorldToRead",
        };
        self.statements.push(format!("const DetentWorld NativeWorld = Call.{resolve}(World);"));
        self.arguments.push("NativeWorld".into());
    }

    fn array(&mut self, pin: Pin, name: &str, passing: Passing) -> String {
        let native = pin.native();
        let array = if native == "uint8_t" { name.into() } else { format!("Native{name}") };
        if array != name {
            self.statements.push(format!("const auto {array} = DetentArrayToNative<{native}>({name});"));
        }
        let size = if passing == Passing::GrowableSlice { format!(", sizeof({native})") } else { String::new() };
        format!("{array}.GetData(), static_cast<size_t>({array}.Num()){size}")
    }

    fn invocation(&self, outputs: &[&str]) -> String {
        let arguments: Vec<_> = self.arguments.iter().map(String::as_str).chain(outputs.iter().copied()).collect();
        format!("detent_{}({})", self.signature.member.function, arguments.join(", "))
    }

    fn finish(&mut self, failure: &str, outputs: &[&str], success: &str) {
        let succeeded = format!("Call.IsSound() && Call.Accept({})", self.invocation(outputs));
        match (self.afterwards.is_empty(), success) {
            (true, "true") => self.statements.push(format!("return {succeeded};")),
            (true, _) => self.statements.extend([
                format!("const bool bSucceeded = {succeeded};"),
                format!("return bSucceeded ? {success} : {failure};"),
            ]),
            (false, _) => {
                self.statements.extend([format!("if ({succeeded})"), "{".into()]);
                self.statements.extend(self.afterwards.iter().map(|statement| format!("\t{statement}")));
                self.statements.extend([format!("\treturn {success};"), "}".into(), format!("return {failure};")]);
            }
        }
    }

    fn receive(&mut self, pin: Pin, delivery: Delivery) {
        self.statements.push(format!("{} Out{{}};", pin.native()));
        let (zero, value) = (pin.zero(), pin.read("Out"));
        match (delivery, pin) {
            (Delivery::Optional, _) => {
                self.statements.extend(["DetentBool bOutFound = 0;".into(), format!("Found = {zero};")]);
                self.afterwards.push(format!("Found = bOutFound != 0 ? {value} : {zero};"));
                self.finish("false", &["&Out", "sizeof Out", "&bOutFound"], "bOutFound != 0");
            }
            (Delivery::Growable | Delivery::Definition, _) => self.finish(&zero, &["&Out", "sizeof Out"], &value),
            (Delivery::Resource, Pin::Struct(class)) => {
                let destroy = format!("detent_{}_destroy({{Bits}})", class.name.to_snake_case());
                self.afterwards.push(format!("Call.Own(Out.bits, [](uint64_t Bits) {{ {destroy}; }});"));
                self.finish(&zero, &["&Out"], &value);
            }
            _ => self.finish(&zero, &["&Out"], &value),
        }
    }

    fn fill(&mut self, pin: Pin, delivery: Delivery) {
        let (native, room) = (pin.native(), self.room());
        let (read, outputs) = match delivery {
            Delivery::Text => ("ReadText(".into(), "Out, Capacity, Count"),
            Delivery::Bytes => ("ReadBytes(".into(), "Out, Capacity, Count"),
            _ => (format!("ReadList<{}, {native}>({room}, ", pin.unreal()), "Out, Capacity, sizeof *Out, Count"),
        };
        let invocation = self.invocation(&[outputs]);
        self.statements.extend([
            format!("return Call.{read}[&]({native}* Out, size_t Capacity, size_t* Count) {{"),
            format!("\treturn {invocation};"),
            "});".into(),
        ]);
    }

    /// For how many elements to make room before the first call.
    fn room(&self) -> String {
        match self.signature.member.output.as_ref().and_then(|output| output.room.as_ref()) {
            None => "0".into(),
            Some(Room::Few(count)) => count.to_string(),
            Some(Room::OneEach(array)) => format!("{}.Num()", (SPELLING.parameter)(array)),
            Some(Room::Counted(counter)) => {
                let name = (SPELLING.parameter)(&counter.name);
                format!("Call.CountWith(detent_{}_get_count, Native{name})", counter.name)
            }
        }
    }
}
