//! Guards the bits of a simulation. `ci/test` runs it in a debug and a release build, which is why it stands alone.

use detent_core::{SEMANTICS_ID, SolverType};
use detent_samples::{fairground, playground, workshop};

/// If a change means to alter these, raise `SEMANTICS_ID` too.
#[test]
fn the_golden_checksums_hold() {
    let checksums = [playground(800), fairground(130), workshop()].map(|mut world| {
        world.step_many(90);
        world.checksum()
    });
    assert_eq!((SEMANTICS_ID, checksums), (1, [8_510_629_536_984_659_761, 5_895_220_339_603_074_646, 0]));
}

#[test]
fn the_golden_checksums_of_xpbd_hold() {
    let checksums = [playground(100), fairground(130), workshop()].map(|mut world| {
        let mut settings = world.settings();
        (settings.solver, settings.substeps) = (SolverType::Xpbd, 8);
        world.set_settings(&settings).unwrap();
        world.step_many(90);
        world.checksum()
    });
    assert_eq!((SEMANTICS_ID, checksums), (1, [13_902_438_643_213_103_950, 8_644_697_059_135_553_329, 0]));
}
