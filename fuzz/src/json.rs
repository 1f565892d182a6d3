//! Changes JSON so that it stays JSON, and mostly stays a file of its kind.

use crate::dice::Dice;
use crate::extremes;
use serde_json::Value;
use std::collections::BTreeMap;

/// The values of sound files, by the name of the field that holds them, or that holds their list.
#[derive(Default)]
pub struct Donors(BTreeMap<String, Vec<Value>>);

impl Donors {
    pub fn new(files: &[Vec<u8>]) -> Self {
        let mut donors = Self::default();
        files.iter().flat_map(|file| serde_json::from_slice(file)).for_each(|file| donors.add("", &file));
        donors
    }

    fn add(&mut self, name: &str, value: &Value) {
        self.0.entry(name.into()).or_default().push(value.clone());
        match value {
            // The rest of a long list is more of the same.
            Value::Array(items) => items.iter().take(64).for_each(|item| self.add(name, item)),
            Value::Object(fields) => fields.iter().for_each(|(name, field)| self.add(name, field)),
            _ => {}
        }
    }

    /// Makes a few changes, unless the text is no JSON.
    pub fn mutate(&self, text: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
        let mut file = serde_json::from_slice(text).ok()?;
        for _ in 0..=dice.below(3) {
            self.descend("", &mut file, dice);
        }
        serde_json::to_vec(&file).ok()
    }

    fn descend(&self, name: &str, value: &mut Value, dice: &mut Dice) {
        let stops = dice.one_in(if name.is_empty() { 30 } else { 8 });
        match value {
            Value::Array(items) if items.iter().all(Value::is_number) && dice.one_in(3) => {
                let same = dice.one_in(2).then(|| extremes::real(dice));
                items.iter_mut().for_each(|item| *item = same.unwrap_or_else(|| extremes::real(dice)).into());
            }
            Value::Array(items) if !stops && !items.is_empty() => {
                self.descend(name, dice.pick_mut(items).unwrap(), dice)
            }
            Value::Object(fields) if !stops && !fields.is_empty() => {
                let index = dice.below(fields.len());
                let (name, field) = fields.iter_mut().nth(index).unwrap();
                self.descend(name, field, dice);
            }
            _ => drop(self.change(name, value, dice)),
        }
    }

    fn change(&self, name: &str, value: &mut Value, dice: &mut Dice) -> Option<()> {
        let donor = dice.pick(self.0.get(name)?)?;
        match (dice.below(8), &mut *value, donor) {
            (1..=2, Value::Number(number), _) if number.is_u64() => *value = extremes::whole(dice).into(),
            (1, Value::Number(number), _) => *value = (number.as_f64()? * extremes::real(dice)).into(),
            (1.., Value::Number(_), _) => *value = extremes::real(dice).into(),
            (1.., Value::Bool(flag), _) => *flag = !*flag,
            (1..=2, Value::Array(items), _) if !items.is_empty() => drop(items.remove(dice.below(items.len()))),
            (3..=4, Value::Array(items), _) => items.push(dice.pick(items)?.clone()),
            (5.., Value::Array(items), _) => {
                items.push(donor.as_array().map_or(Some(donor), |it| dice.pick(it))?.clone())
            }
            (1..=2, Value::Object(fields), _) => {
                let name = fields.keys().nth(dice.below(fields.len()))?.clone();
                fields.remove(&name);
            }
            (3.., Value::Object(fields), Value::Object(theirs)) => {
                let (name, field) = theirs.iter().nth(dice.below(theirs.len()))?;
                fields.insert(name.clone(), field.clone());
            }
            _ => *value = donor.clone(),
        }
        Some(())
    }
}
