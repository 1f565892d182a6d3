//! Guards the bits of a simulation. `ci/test` runs it in a debug and a release build, which is why it stands alone.

use detent_core::{SEMANTICS_ID, SolverType, World};
use detent_samples::{fairground, playground, workshop};

fn with_xpbd(mut world: World) -> World {
    let mut settings = world.settings();
    (settings.solver, settings.substeps) = (SolverType::Xpbd, 8);
    world.set_settings(&settings).unwrap();
    world
}

fn checksums() -> String {
    let worlds = [
        ("playground", playground(800)),
        ("fairground", fairground(130)),
        ("workshop", workshop()),
        ("playground-xpbd", with_xpbd(playground(100))),
        ("fairground-xpbd", with_xpbd(fairground(130))),
        ("workshop-xpbd", with_xpbd(workshop())),
    ];
    let lines = worlds.map(|(name, mut world)| {
        world.step_many(90);
        format!("{name} {:016x}\n", world.checksum())
    });
    lines.concat()
}

/// Each semantics id has a file of its own, and `ci/test-promises` refuses a change to one that was committed.
#[test]
fn the_golden_checksums_hold() {
    let (path, checksums) = (format!("promises/checksums-{SEMANTICS_ID}.txt"), checksums());
    let golden = std::fs::read_to_string(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR")))
        .unwrap_or_else(|error| panic!("{path}: {error}. For a new semantics id, write this into it:\n{checksums}"));
    assert_eq!(checksums, golden, "the simulation's bits have changed. If that is meant, raise SEMANTICS_ID");
}
