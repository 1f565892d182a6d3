//! A scene's `config`.

use detent_core::{Settings, SolverType, World};

use crate::error::Result;
use crate::json::Node;

const FIELDS: &[&str] = &["gravity", "tick_rate", "substeps", "sleep", "sleep_speed", "sleep_time", "solver", "seed"];
const SOLVERS: &[(&str, SolverType)] = &[("tgs", SolverType::Tgs), ("xpbd", SolverType::Xpbd)];

pub fn create_world(node: Node) -> Result<World> {
    let (config, mut settings) = (node.object(FIELDS)?, Settings::default());
    config.set("gravity", &mut settings.gravity, Node::vector)?;
    config.set("tick_rate", &mut settings.tick_rate, Node::whole)?;
    config.set("substeps", &mut settings.substeps, Node::whole)?;
    config.set("sleep", &mut settings.sleep, Node::boolean)?;
    config.set("sleep_speed", &mut settings.sleep_speed, Node::number)?;
    config.set("sleep_time", &mut settings.sleep_time, Node::number)?;
    config.set("seed", &mut settings.seed, Node::whole)?;
    config.set("solver", &mut settings.solver, |word| word.choice("solver", SOLVERS))?;
    World::new(&settings).map_err(|error| config.refusal(error))
}
