//! The table of materials. The game numbers them, so that meshes can name them before any world exists.

use super::World;
use super::state::State;
use crate::dynamics::material::{Material, MaterialPair, MaterialPairRecord, MaterialRecord};
use crate::error::{Result, invalid};
use crate::limits::MAX_MATERIALS;
use alloc::{format, vec::Vec};

impl World {
    /// Defines or changes the material with a number, which may be any but 0. It wakes what rests on that material.
    pub fn set_material(&mut self, number: u32, material: &Material) -> Result<()> {
        let (state, record) = (&mut self.state, MaterialRecord::new(number, material)?);
        let position = state.materials.binary_search_by_key(&number, MaterialRecord::number);
        if put(&mut state.materials, position, record)? {
            state.wake_on_materials(|numbers| numbers.contains(&number));
        }
        Ok(())
    }

    /// The material with a number, if it is defined.
    pub fn material(&self, number: u32) -> Option<Material> {
        self.state.catalog().material(number)
    }

    /// Forgets a material, if it is defined. Its colliders go back to their own friction and restitution.
    pub fn remove_material(&mut self, number: u32) {
        if let Ok(position) = self.state.materials.binary_search_by_key(&number, MaterialRecord::number) {
            self.state.materials.remove(position);
            self.state.wake_on_materials(|numbers| numbers.contains(&number));
        }
    }

    /// The numbers of the defined materials, in order.
    pub fn materials(&self) -> impl ExactSizeIterator<Item = u32> {
        self.state.materials.iter().map(MaterialRecord::number)
    }

    /// Sets what contacts between two material numbers have, in either order and whether those are defined or not.
    /// One of them may be 0, for colliders without a material.
    pub fn set_material_pair(&mut self, first: u32, second: u32, pair: &MaterialPair) -> Result<()> {
        let (state, record) = (&mut self.state, MaterialPairRecord::new([first, second], pair)?);
        let position = state.material_pairs.binary_search_by_key(&record.numbers, |pair| pair.numbers);
        if put(&mut state.material_pairs, position, record)? {
            state.wake_on_materials(|numbers| numbers.contains(&first) && numbers.contains(&second));
        }
        Ok(())
    }

    /// What has been set for two material numbers, if anything.
    pub fn material_pair(&self, first: u32, second: u32) -> Option<MaterialPair> {
        self.state.catalog().material_pair([first, second])
    }

    /// Lets two materials combine by their rules again.
    pub fn remove_material_pair(&mut self, first: u32, second: u32) {
        let key = MaterialPairRecord::key([first, second]);
        if let Ok(position) = self.state.material_pairs.binary_search_by_key(&key, |pair| pair.numbers) {
            self.state.material_pairs.remove(position);
            self.state.wake_on_materials(|numbers| numbers.contains(&first) && numbers.contains(&second));
        }
    }

    /// The pairs of numbers that have values of their own, in order, each with the lower first.
    pub fn material_pairs(&self) -> impl ExactSizeIterator<Item = [u32; 2]> {
        self.state.material_pairs.iter().map(|pair| pair.numbers)
    }
}

/// Puts a record where a search of a sorted list led, and says whether the list changed.
fn put<R: PartialEq>(list: &mut Vec<R>, position: core::result::Result<usize, usize>, record: R) -> Result<bool> {
    match position {
        Ok(position) if list[position] == record => return Ok(false),
        Ok(position) => list[position] = record,
        Err(position) if list.len() < MAX_MATERIALS as usize => list.insert(position, record),
        Err(_) => return Err(invalid("material", format!("a world holds at most {MAX_MATERIALS}, and as many pairs"))),
    }
    Ok(true)
}

impl State {
    /// `picks` is given the numbers of a contact's parts, and of its colliders, which undefined ones fall back on.
    fn wake_on_materials(&mut self, picks: impl Fn([u32; 4]) -> bool) {
        self.wake_islands(|state, island| {
            let (catalog, island) = (state.catalog(), state.sleepers.get(island));
            island.pairs.iter().any(|pair| {
                let [first, second] = pair.colliders.map(|collider| catalog.colliders.record(collider).material);
                island.contacts[pair.contacts()].iter().any(|contact| {
                    let part =
                        |side: usize| catalog.material_number(pair.colliders[side], contact.manifold.parts()[side]);
                    picks([part(0), part(1), first, second])
                })
            })
        });
    }
}
