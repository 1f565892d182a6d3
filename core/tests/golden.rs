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
    assert_eq!(
        (SEMANTICS_ID, checksums),
        (1, [3_081_902_497_143_158_413, 5_895_220_339_603_074_646, 6_734_207_796_575_150_219])
    );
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
    assert_eq!(
        (SEMANTICS_ID, checksums),
        (1, [8_023_913_099_328_065_596, 8_644_697_059_135_553_329, 8_833_608_174_931_125_341])
    );
}
