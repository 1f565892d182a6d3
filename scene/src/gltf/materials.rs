//! Physics materials. glTF ranks the rules for combining two of them in another order than the engine, so each pair
//! whose rules disagree gets its values written out.

use std::collections::{BTreeMap, BTreeSet};

use detent_core::limits::{MAX_FRICTION, MAX_MATERIALS};
use detent_core::math::Fix128;

use super::extensions::{Combine, Material};
use super::fault::{PHYSICS, between, problem, unsupported};
use super::text::{Fields, quoted, short};
use super::values::or;
use crate::error::{Problem, Result};

const DEFAULT_FRICTION: Fix128 = Fix128::from_ratio(6, 10);

pub struct Materials {
    pub items: Vec<Fields>,
    pub pairs: Vec<Fields>,
    /// The scene's number for each of the file's. Blender writes one for each object, and equal ones share a number.
    pub numbers: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Surface {
    friction: Fix128,
    static_friction: Fix128,
    restitution: Fix128,
    rules: Rules,
}

/// For friction, and for restitution.
type Rules = [Option<Combine>; 2];

impl Materials {
    pub fn write(materials: &[Material], notes: &mut Vec<Problem>) -> Result<Self> {
        let (mut known, mut names) = (BTreeMap::new(), BTreeSet::new());
        let (mut items, mut numbers, mut by_rules) = (Vec::new(), Vec::new(), BTreeMap::<Rules, Vec<_>>::new());
        for (index, material) in materials.iter().enumerate() {
            let surface = Surface::read(index, material, notes)?;
            numbers.push(*known.entry((surface, &material.name)).or_insert_with(|| {
                let name = material.name.as_deref().filter(|&name| names.insert(name));
                items.push(Fields::default().with_some("name", name.map(quoted)).and(&surface.fields()));
                by_rules.entry(surface.rules).or_default().push((items.len(), surface));
                items.len()
            }));
        }
        Ok(Self { pairs: pairs(&by_rules)?, items, numbers })
    }
}

fn pairs(by_rules: &BTreeMap<Rules, Vec<(usize, Surface)>>) -> Result<Vec<Fields>> {
    let groups = by_rules.iter().flat_map(|first| by_rules.range(..*first.0).map(move |second| (first, second)));
    let disputed = groups.filter(|((first, _), (second, _))| (0..2).any(|it| is_disputed(first[it], second[it])));
    let mut pairs = Vec::new();
    for ((_, firsts), (_, seconds)) in disputed {
        if pairs.len() as u64 + firsts.len() as u64 * seconds.len() as u64 > MAX_MATERIALS.into() {
            let cause = format!("make more than {MAX_MATERIALS} pairs whose rules for combining differ");
            return Err(unsupported(format_args!("{PHYSICS}.physicsMaterials"), cause));
        }
        for ((first, one), (second, other)) in firsts.iter().flat_map(|it| seconds.iter().map(move |with| (it, with))) {
            let named = Fields::default().with("materials", format_args!("[{second}, {first}]"));
            pairs.push(named.and(&one.combined(*other).fields()));
        }
    }
    Ok(pairs)
}

/// Whether the engine would pick the other of two rules. Both orders put the maximum before the product.
fn is_disputed(first: Option<Combine>, second: Option<Combine>) -> bool {
    first.zip(second).is_some_and(|(first, second)| first != second && first.min(second) < Combine::Maximum)
}

impl Surface {
    fn read(index: usize, material: &Material, notes: &mut Vec<Problem>) -> Result<Self> {
        let place = |field: &str| format!("{PHYSICS}.physicsMaterials[{index}].{field}");
        let mut value = |field: &str, number: Fix128, most: Fix128| {
            notes.extend((number > most).then(|| problem(place(field), format!("is lowered to {most}"))));
            between(place(field), number.min(most), Fix128::ZERO, most)
        };
        let friction = value("dynamicFriction", or(material.dynamic_friction, DEFAULT_FRICTION), MAX_FRICTION)?;
        let sticking = value("staticFriction", or(material.static_friction, DEFAULT_FRICTION), MAX_FRICTION)?;
        let restitution = value("restitution", or(material.restitution, Fix128::ZERO), Fix128::ONE)?;
        let rules = [material.friction_combine, material.restitution_combine];
        Ok(Self { friction, static_friction: sticking.max(friction), restitution, rules })
    }

    /// Where neither has a rule, the engine's defaults hold.
    fn combined(self, other: Self) -> Self {
        let rule = |it: usize, default| self.rules[it].into_iter().chain(other.rules[it]).min().unwrap_or(default);
        let (grip, bounce) = (rule(0, Combine::Average), rule(1, Combine::Maximum));
        Self {
            friction: combine(grip, self.friction, other.friction),
            static_friction: combine(grip, self.static_friction, other.static_friction),
            restitution: combine(bounce, self.restitution, other.restitution),
            rules: [None; 2],
        }
    }

    fn fields(self) -> Fields {
        let [grip, bounce] = self.rules.map(|rule| rule.map(|rule| quoted(rule_name(rule))));
        Fields::default()
            .with("friction", short(self.friction))
            .with_some("static_friction", (self.static_friction > self.friction).then(|| short(self.static_friction)))
            .with("restitution", short(self.restitution))
            .with_some("friction_combine", grip)
            .with_some("restitution_combine", bounce)
    }
}

fn combine(rule: Combine, first: Fix128, second: Fix128) -> Fix128 {
    match rule {
        Combine::Average => (first + second) * Fix128::HALF,
        Combine::Minimum => first.min(second),
        Combine::Maximum => first.max(second),
        Combine::Multiply => (first * second).min(MAX_FRICTION),
    }
}

fn rule_name(rule: Combine) -> &'static str {
    match rule {
        Combine::Average => "average",
        Combine::Minimum => "min",
        Combine::Maximum => "max",
        Combine::Multiply => "multiply",
    }
}
