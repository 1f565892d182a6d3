//! A scene's `timeline`.
//!
//! Entries are read in the order in which they apply, while a copy of the world changes as the real one will, but for
//! how its bodies move. So the engine itself says what exists by then, and what it would refuse.

use detent_core::{FieldType, World};

use super::entry;
use crate::error::Result;
use crate::json::Node;
use crate::operation::Operation;
use crate::scene::Scene;
use crate::stage::Stage;
use crate::timeline::{Entry, Timeline};

/// Gives a scene its timeline, and lists the parts that are to be added.
pub fn attach(list: Node, scene: &mut Scene) -> Result<()> {
    let nodes = list.items()?;
    let schedule = nodes.iter().enumerate().map(|(index, &node)| Ok((tick(node, &scene.world)?, index)));
    let mut schedule = schedule.collect::<Result<Vec<_>>>()?;
    schedule.sort_unstable();
    let mut copy = scene.create_world();
    let mut touched_fields: Vec<usize> = (0..scene.parts.fields.len()).collect();
    let Scene { parts, palette, .. } = scene;
    let mut stage = Stage { tick: Some(copy.tick()), world: &mut copy, parts, palette, shapes: Vec::new() };
    let entries = schedule.into_iter().map(|(tick, index)| {
        if stage.tick.replace(tick) != Some(tick) {
            touched_fields.drain(..).for_each(|field| remove_if_exploded(field, &mut stage));
        }
        let counts = stage.parts.counts();
        let operation = entry::rehearse(nodes[index], &mut stage)?;
        if let Operation::AddField { field, .. } | Operation::SetField { field, .. } = operation {
            touched_fields.push(field);
        }
        Ok(Entry { tick, index, counts, operation, text: nodes[index].text().into() })
    });
    scene.timeline = Timeline(entries.collect::<Result<_>>()?);
    Ok(())
}

fn tick(entry: Node, world: &World) -> Result<u64> {
    let entry = entry.tagged_object()?;
    let node = entry.tag("tick")?;
    let tick = node.whole()?;
    if tick < world.tick() {
        Err(node.invalid(format!("is before the world's tick, {}", world.tick())))
    } else {
        Ok(tick)
    }
}

/// The copy takes no steps, and a step is what removes an explosion.
fn remove_if_exploded(field: usize, stage: &mut Stage) {
    let def = stage.world.field_def(stage.parts.fields[field]);
    if def.is_ok_and(|def| def.enabled && matches!(def.field_type, FieldType::Explosion { .. })) {
        stage.world.remove_field(stage.parts.fields[field]).expect("the field has just been read");
    }
}
