//! One difference, for scripts and for people.

use detent_core::BodyHandle;
use detent_scene::Scene;
use serde::{Serialize, Serializer};

use crate::json::{Name, hash, verbatim};
use crate::terminal::printable_name;

/// So that they fit on a screen.
const MOST_SHOWN: usize = 8;
/// Enough for a rotation with every digit.
const MOST_VALUE_CHARACTERS: usize = 100;

#[derive(Default, Serialize)]
pub struct Difference {
    /// An index, or nothing for a field of the world.
    body: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "serialize_name")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    handle: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    user_data: Option<u64>,
    field: String,
    #[serde(serialize_with = "verbatim")]
    a: String,
    #[serde(serialize_with = "verbatim")]
    b: String,
}

fn serialize_name<Output: Serializer>(name: &Option<String>, output: Output) -> Result<Output::Ok, Output::Error> {
    name.as_deref().map(Name).serialize(output)
}

impl Difference {
    pub(super) fn new(difference: detent_core::Difference, owner: &Scene, index: Option<usize>) -> Self {
        let detent_core::Difference { body, field, a, b, .. } = difference;
        let name = index.and_then(|index| owner.bodies()[index].name.clone());
        let user_data = body.and_then(|body| owner.world.body_user_data(body).ok()).filter(|&data| data != 0);
        let is_layers = field.ends_with(".layers") || field.ends_with(".mask");
        let [a, b] = [a, b].map(|value| value.parse().ok().filter(|_| is_layers).map_or(value, layer_list));
        Self { body: index, name, handle: body.map(BodyHandle::to_bits), user_data, field, a, b }
    }

    /// Something other than a body, whose values are hex digits or absent.
    pub(super) fn of_digits(field: String, values: [Option<String>; 2]) -> Self {
        let [a, b] = values.map(|value| serde_json::Value::from(value).to_string());
        Self { field, a, b, ..Self::default() }
    }

    pub fn of_checksums(checksums: [u64; 2]) -> Self {
        Self::of_digits("checksum".into(), checksums.map(|checksum| Some(hash(checksum))))
    }

    /// The body's index, and its handle as a number.
    pub fn body(&self) -> (Option<usize>, Option<u64>) {
        (self.body, self.handle)
    }

    /// For people: what differs, and its two values.
    pub fn texts(&self) -> [String; 3] {
        let [a, b] = shortened([&self.a, &self.b]);
        [self.heading(), a, b]
    }

    fn lines(&self) -> [String; 3] {
        let [heading, a, b] = self.texts();
        [heading, format!("    a  {a}"), format!("    b  {b}")]
    }

    fn heading(&self) -> String {
        let Some(handle) = self.handle else { return self.field.clone() };
        let index = self.body.map(|index| format!("{index} ")).unwrap_or_default();
        let name = self.name.as_deref().map(|name| printable_name(name) + ", ").unwrap_or_default();
        let user_data = self.user_data.map(|data| format!(", user_data {data}")).unwrap_or_default();
        format!("body {index}({name}handle {handle}{user_data}): {}", self.field)
    }
}

/// A bit for each layer, as a scene file spells it. Many readers of JSON would round the number.
fn layer_list(bits: u64) -> String {
    let list = |bits: u64| (0..u64::BITS).filter(|layer| bits >> layer & 1 == 1).collect::<serde_json::Value>();
    if bits.count_ones() > u64::BITS / 2 { format!(r#"{{"except":{}}}"#, list(!bits)) } else { list(bits).to_string() }
}

/// For people: the first differences, and a count of the rest.
pub fn first_lines(differences: &[Difference]) -> Vec<String> {
    let rest = differences.len().saturating_sub(MOST_SHOWN);
    let lines = differences.iter().take(MOST_SHOWN).flat_map(Difference::lines);
    lines.chain((rest > 0).then(|| format!("and {rest} more"))).collect()
}

/// Cuts two long values down to the part where they begin to differ.
fn shortened(values: [&str; 2]) -> [String; 2] {
    let shared = values[0].chars().zip(values[1].chars()).take_while(|(a, b)| a == b).count();
    let start = if shared < MOST_VALUE_CHARACTERS { 0 } else { shared - MOST_VALUE_CHARACTERS / 2 };
    values.map(|value| {
        let mut rest = value.chars().skip(start);
        let part: String = rest.by_ref().take(MOST_VALUE_CHARACTERS).collect();
        let [before, after] = [start > 0, rest.next().is_some()].map(|is_cut| if is_cut { "..." } else { "" });
        format!("{before}{part}{after}")
    })
}
