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
        (1, [4_814_049_331_060_473_720, 13_291_151_950_759_352_093, 715_891_903_076_377_985])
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
        (1, [5_860_851_746_635_746_254, 7_747_273_876_315_240_352, 5_564_046_698_798_851_338])
    );
}
