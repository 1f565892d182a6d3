//! Reads the API's functions.

use super::scope::Scope;
use super::syntax::{argument_of, docs, plain_name};
use crate::model::{Delivery, Function, Growth, Output, Parameter, Passing, Room, Type};
use anyhow::{Context, Result, bail, ensure};
use syn::{FnArg, ItemFn, Pat, ReturnType, TypeReference};

/// The room for a `Found` list. C# takes it from the stack, which bounds it.
const USUALLY_FOUND: u32 = 32;

pub fn parse(item: &ItemFn, topic: &str, scope: &Scope) -> Result<Function> {
    let name = item.sig.ident.to_string();
    let parameters = item.sig.inputs.iter().map(|input| parameter(input, scope)).collect::<Result<Vec<_>>>()?;
    let (returned, fallible) = split_result(&item.sig.output);
    let output = returned.map(|returned| output(returned, &parameters, scope)).transpose().context("in its result")?;
    let changes = parameters.iter().any(|parameter| matches!(parameter.passing, Passing::Exclusive | Passing::InOut));
    ensure!(
        !(changes && output.as_ref().is_some_and(|output| output.delivery.has_capacity())),
        "it cannot both change something and return a list: a short buffer would be found after the change"
    );
    let (owner, method) = scope.split_owner(&name).unzip();
    let method = method.unwrap_or(&name).to_owned();
    let receiver = owner.as_ref().and_then(|owner| receiver(owner, &parameters));
    let docs = docs(&item.sig.ident, &item.attrs)?;
    Ok(Function { name, topic: topic.into(), docs, owner, method, receiver, parameters, output, fallible })
}

fn receiver(owner: &str, parameters: &[Parameter]) -> Option<usize> {
    parameters.iter().position(|parameter| {
        let is_array = matches!(parameter.passing, Passing::Slice | Passing::GrowableSlice);
        !is_array && parameter.parameter_type == Type::Named(owner.into())
    })
}

/// The type that a function gives on success, if any, and whether it is in a `Result`.
fn split_result(return_type: &ReturnType) -> (Option<&syn::Type>, bool) {
    let ReturnType::Type(_, returned) = return_type else { return (None, false) };
    match argument_of("Result", returned) {
        Some(syn::Type::Tuple(tuple)) if tuple.elems.is_empty() => (None, true),
        Some(success) => (Some(success), true),
        None => (Some(returned), false),
    }
}

fn parameter(input: &FnArg, scope: &Scope) -> Result<Parameter> {
    let FnArg::Typed(input) = input else { bail!("it cannot take `self`") };
    let Pat::Ident(pattern) = &*input.pat else { bail!("its parameters must have plain names") };
    let name = pattern.ident.to_string();
    ensure!(name != "out" && name != "result", "the name `{name}` is kept for the output");
    let passed = match &*input.ty {
        syn::Type::Reference(reference) => by_reference(reference, scope),
        other => by_value(other, scope),
    };
    let (parameter_type, passing) = passed.with_context(|| format!("in the parameter `{name}`"))?;
    Ok(Parameter { name, parameter_type, passing })
}

fn by_value(rust_type: &syn::Type, scope: &Scope) -> Result<(Type, Passing)> {
    let model_type = scope.resolve(rust_type)?;
    ensure!(scope.growth(&model_type) == Growth::Fixed, "a struct that can grow cannot be passed by value");
    Ok((model_type, Passing::Value))
}

fn by_reference(reference: &TypeReference, scope: &Scope) -> Result<(Type, Passing)> {
    let (target, is_mutable) = (&*reference.elem, reference.mutability.is_some());
    if let Some(handle) = scope.handle_of(target) {
        return Ok((handle, if is_mutable { Passing::Exclusive } else { Passing::Shared }));
    }
    if !is_mutable && plain_name(target).as_deref() == Some("str") {
        return Ok((Type::Text, Passing::Text));
    }
    let (element, is_slice) = match target {
        syn::Type::Slice(slice) => (&*slice.elem, true),
        other => (other, false),
    };
    let model_type = scope.resolve(element)?;
    let passing = match (is_mutable, is_slice, scope.growth(&model_type)) {
        (false, false, Growth::Fixed) => Passing::Pointer,
        (false, false, Growth::Definition) => Passing::Definition,
        (false, true, Growth::Fixed) => Passing::Slice,
        (false, true, _) => Passing::GrowableSlice,
        (true, false, Growth::Fixed) => Passing::InOut,
        (false, false, Growth::Growable) => bail!("a struct that can grow needs a `size` field to be passed alone"),
        (true, _, _) => bail!("only a resource or a struct that cannot grow can be changed in place"),
    };
    Ok((model_type, passing))
}

fn output(rust_type: &syn::Type, parameters: &[Parameter], scope: &Scope) -> Result<Output> {
    if let Some(handle) = scope.handle_of(rust_type) {
        return Ok(Output { output_type: handle, delivery: Delivery::Resource, room: None });
    }
    if plain_name(rust_type).as_deref() == Some("String") {
        return Ok(Output { output_type: Type::Text, delivery: Delivery::Text, room: None });
    }
    if let Some(inner) = argument_of("Option", rust_type) {
        let output_type = scope.resolve(inner)?;
        ensure!(scope.growth(&output_type) == Growth::Growable, "only a struct that can grow may be optional");
        return Ok(Output { output_type, delivery: Delivery::Optional, room: None });
    }
    let element = ["Vec", "OneEach", "Found"].into_iter().find_map(|list| argument_of(list, rust_type));
    let output_type = scope.resolve(element.unwrap_or(rust_type))?;
    let delivery = match (element.is_some(), scope.growth(&output_type)) {
        (false, Growth::Fixed) => Delivery::Value,
        (false, Growth::Growable) => Delivery::Growable,
        (false, Growth::Definition) => Delivery::Definition,
        (true, Growth::Fixed) if output_type == Type::Primitive("u8".into()) => Delivery::Bytes,
        (true, Growth::Fixed) => Delivery::List,
        (true, Growth::Growable) => Delivery::GrowableList,
        (true, Growth::Definition) => bail!("a list of definitions is not supported"),
    };
    Ok(Output { output_type, delivery, room: room(rust_type, parameters)? })
}

fn room(rust_type: &syn::Type, parameters: &[Parameter]) -> Result<Option<Room>> {
    if argument_of("OneEach", rust_type).is_none() {
        return Ok(argument_of("Found", rust_type).map(|_| Room::Few(USUALLY_FOUND)));
    }
    let room = parameters.iter().find_map(|parameter| match parameter.passing {
        Passing::Slice | Passing::GrowableSlice => Some(Room::OneEach(parameter.name.clone())),
        Passing::Definition => Some(Room::Counted(parameter.clone())),
        _ => None,
    });
    room.context("`OneEach` needs an array parameter or a definition").map(Some)
}
