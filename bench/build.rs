//! Refuses to build against a Box3D that has its assertions on.

use std::env;

fn main() {
    println!("cargo::rerun-if-env-changed=CFLAGS");
    let flags = env::var("CFLAGS").unwrap_or_default();
    if !flags.split_whitespace().any(|flag| flag == "-DNDEBUG") {
        println!(
            "cargo::error=CFLAGS lacks -DNDEBUG, so Box3D would be timed with its assertions on. Run cargo from \
             inside bench/, where .cargo/config.toml sets it, or add -DNDEBUG to your own CFLAGS."
        );
    }
}
