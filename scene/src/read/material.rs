//! A scene's `materials` and `material_pairs`, what refers to them, and the entries that change them.

use std::collections::BTreeMap;

use detent_core::limits::MAX_MATERIALS;
use detent_core::{CombineRule, Material, MaterialPair};

use super::entry::allow;
use crate::change::{Change, read_change};
use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::Operation;
use crate::palette::{self, Palette};
use crate::stage::Stage;

pub const FIELDS: &[&str] = &[
    "friction",
    "static_friction",
    "restitution",
    "rolling_resistance",
    "friction_direction",
    "directional_friction",
    "surface_velocity",
    "friction_combine",
    "restitution_combine",
];
const PAIR_FIELDS: &[&str] = &["materials", "friction", "static_friction", "restitution", "rolling_resistance"];
const RULES: &[(&str, CombineRule)] = &[
    ("default", CombineRule::Default),
    ("average", CombineRule::Average),
    ("min", CombineRule::Min),
    ("multiply", CombineRule::Multiply),
    ("max", CombineRule::Max),
];

pub fn define_all(list: Node, stage: &mut Stage) -> Result<()> {
    list.at_most(MAX_MATERIALS)?.for_each(|node| {
        let material = node.object(&[&["name"], FIELDS].concat())?;
        let name = material.optional("name", |name| new_name(name, stage.palette))?;
        let values = change(&material)?.applied_to(Material::default());
        palette::define(stage.palette.list(name), &values, stage.world).map_err(|error| material.refusal(error))
    })
}

fn new_name(node: Node, palette: &Palette) -> Result<String> {
    let name = node.string()?;
    match palette.find(&name).and_then(|number| palette.index(number)) {
        Some(index) => Err(node.invalid(format!("is the name of materials[{index}] already"))),
        None => Ok(name.into()),
    }
}

pub fn change(object: &Object) -> Result<Change<Material>> {
    Ok(read_change!(object => Material {
        friction: Node::number,
        static_friction: Node::number,
        restitution: Node::number,
        rolling_resistance: Node::number,
        friction_direction: Node::vector,
        directional_friction: Node::number,
        surface_velocity: Node::vector,
        friction_combine: rule,
        restitution_combine: rule,
    }))
}

fn rule(word: Node) -> Result<CombineRule> {
    word.choice("combine rule", RULES)
}

/// A material of the list, by its name or its number, or 0 for none.
pub fn number(node: Node, palette: &Palette) -> Result<u32> {
    let names = palette.names();
    if !node.is_string() {
        let expected = || format!("a material's name, or its number from 1 to {}, or 0 for none", names.len());
        let number = node.whole().ok().filter(|&number: &u32| number as usize <= names.len());
        return number.map(|number| palette.in_world(number)).ok_or_else(|| node.mismatch(&expected()));
    }
    let name = node.string()?;
    palette.find(&name).ok_or_else(|| {
        let known: Vec<&str> = names.iter().filter_map(Option::as_deref).collect();
        node.unknown_name("material", &name, &known)
    })
}

/// The engine keeps pairs in order, so it takes them fastest in that order.
pub fn define_pairs(list: Node, stage: &mut Stage) -> Result<()> {
    let mut in_order = BTreeMap::new();
    let nodes = list.at_most(MAX_MATERIALS)?;
    for (index, node) in nodes.items()?.into_iter().enumerate() {
        let object = node.object(PAIR_FIELDS)?;
        let (numbers, pair) = (pair_numbers(&object, stage.palette)?, pair(&object)?);
        if let Some((earlier, ..)) = in_order.insert(numbers, (index, pair, object)) {
            return Err(node.invalid(format!("names the same two materials as material_pairs[{earlier}]")));
        }
    }
    in_order.into_iter().try_for_each(|([first, second], (_, pair, object))| {
        stage.world.set_material_pair(first, second, &pair).map_err(|error| object.refusal(error))
    })
}

/// With the lower first.
fn pair_numbers(object: &Object, palette: &Palette) -> Result<[u32; 2]> {
    let list = object.required("materials")?;
    match list.array("materials", |material| number(material, palette))? {
        [0, 0] => Err(list.invalid("must hold a material other than 0, which stands for none")),
        [first, second] => Ok([first.min(second), first.max(second)]),
    }
}

fn pair(object: &Object) -> Result<MaterialPair> {
    let change = read_change!(object => MaterialPair {
        friction: Node::number,
        static_friction: Node::number,
        restitution: Node::number,
        rolling_resistance: Node::number,
    });
    Ok(change.applied_to(MaterialPair::default()))
}

pub fn set(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &[&["material"], FIELDS].concat())?;
    let number = number(entry.required("material")?, stage.palette)?;
    Ok(Operation::SetMaterial { number, change: change(entry)? })
}

pub fn set_pair(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, PAIR_FIELDS)?;
    Ok(Operation::SetMaterialPair { numbers: pair_numbers(entry, stage.palette)?, pair: pair(entry)? })
}

pub fn remove_pair(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["materials"])?;
    let numbers @ [first, second] = pair_numbers(entry, stage.palette)?;
    if stage.world.material_pair(first, second).is_none() {
        return Err(entry.required("materials")?.invalid("names a pair that has no values of its own by then"));
    }
    Ok(Operation::RemoveMaterialPair { numbers })
}
