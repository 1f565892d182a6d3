//! What this build of the library is, and what it can do.

use super::convert::unnamed;
use super::*;
use crate::error::Result;
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};

/// The version of the ABI that a program is compiled for. It changes only when programs must be compiled again.
pub const DETENT_ABI_VERSION: u32 = 1;

/// The vector instructions that the solver runs on. All of them give the same bits.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentLanes(pub u32);

impl DetentLanes {
    /// Plain integers, on any CPU.
    pub const PORTABLE: Self = Self(0);
    /// AVX2, on x86.
    pub const AVX2: Self = Self(1);
    /// NEON, on AArch64.
    pub const NEON: Self = Self(2);
    /// AVX-512, on x86-64.
    pub const AVX512: Self = Self(3);
    /// The vectors of WebAssembly.
    pub const SIMD128: Self = Self(4);

    pub(super) fn from_name(name: &str) -> Result<Self> {
        match name {
            "portable" => Ok(Self::PORTABLE),
            "avx2" => Ok(Self::AVX2),
            "neon" => Ok(Self::NEON),
            "avx512" => Ok(Self::AVX512),
            "simd128" => Ok(Self::SIMD128),
            other => Err(unnamed(other)),
        }
    }
}

/// What this build can do on this CPU.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentCapabilities {
    /// The best lanes, which a new world runs on.
    pub lanes: DetentLanes,
    /// Whether a world can step on several threads.
    pub has_threads: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
}

impl Growable for DetentCapabilities {
    const FIRST_SIZE: usize = 8;
}

/// A SHA-256 hash.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSha256 {
    /// Its bytes, in the order in which a hash is printed.
    pub bytes: [u8; 32],
}

/// The library's release, such as "0.1.0".
pub fn get_version() -> String {
    detent_core::VERSION.into()
}

/// The version of the library's ABI. In C, compare it with `DETENT_ABI_VERSION` before any other call.
pub fn get_abi_version() -> u32 {
    DETENT_ABI_VERSION
}

/// A number that changes whenever a release changes the bits of a simulation. Builds that share it give the same
/// results.
pub fn get_semantics_id() -> u32 {
    detent_core::SEMANTICS_ID
}

/// The version of the snapshot format that this build writes.
pub fn get_snapshot_version() -> u32 {
    detent_core::SNAPSHOT_VERSION
}

/// The version of the replay format that this build writes.
pub fn get_replay_version() -> u32 {
    detent_net::REPLAY_VERSION
}

/// What this build can do on this CPU.
pub fn get_capabilities() -> Result<DetentCapabilities> {
    let lanes = DetentLanes::from_name(detent_core::available_lanes())?;
    Ok(DetentCapabilities { lanes, has_threads: detent_core::HAS_THREADS.into(), padding: [0; 3] })
}
