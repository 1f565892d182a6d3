//! Chooses among the kinds of lanes.

/// The lanes that a world runs on.
#[derive(Clone, Copy)]
pub enum LaneSet {
    Portable,
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2(fearless_simd::Avx2),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(super::wasm::Simd128),
}

impl LaneSet {
    /// Those that this CPU has, from the slowest; without `std`, those that the build targets.
    pub fn available() -> impl DoubleEndedIterator<Item = Self> {
        let _level = fearless_simd::Level::try_detect().unwrap_or(fearless_simd::Level::baseline());
        let sets = [
            Some(Self::Portable),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            _level.as_avx2().map(Self::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            _level.as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "aarch64")]
            _level.as_neon().map(Self::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Self::Simd128(super::wasm::Simd128)),
        ];
        sets.into_iter().flatten()
    }

    pub fn best() -> Self {
        Self::available().next_back().unwrap_or(Self::Portable)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128(_) => "simd128",
        }
    }
}

/// Compiles `$code` once for each kind of lanes, and runs the one that `$set` names.
macro_rules! on_lanes {
    ($set:expr, |$lanes:ident| $code:expr) => {{
        use $crate::solver::lanes::{LaneSet, Portable};
        match $set {
            LaneSet::Portable => on_lanes!(@run Portable, $lanes, $code),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            LaneSet::Avx2(token) => on_lanes!(@run token, $lanes, $code),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            LaneSet::Avx512(token) => on_lanes!(@run token, $lanes, $code),
            #[cfg(target_arch = "aarch64")]
            LaneSet::Neon(token) => on_lanes!(@run token, $lanes, $code),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            LaneSet::Simd128(token) => on_lanes!(@run token, $lanes, $code),
        }
    }};
    (@run $token:expr, $lanes:ident, $code:expr) => {{
        let $lanes = $token;
        $crate::solver::lanes::Lanes::run($lanes, #[inline(always)] || $code)
    }};
}
pub(in crate::solver) use on_lanes;
