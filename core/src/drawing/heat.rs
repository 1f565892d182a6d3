//! The colours of a heat map of load.

use super::palette::HEAT;
use crate::math::Fix128;
use alloc::vec::Vec;

/// One in this many loaded bodies may be off the scale, so that a blow to a few does not turn all the others blue.
const OUTLIER_SHARE: usize = 20;

/// A colour for each load.
pub struct HeatMap {
    /// By the index of the body, in N.
    loads: Vec<Fix128>,
    /// The least load that has the hottest colour. It is above zero.
    max_load: Fix128,
}

impl HeatMap {
    pub fn new(loads: Vec<Fix128>, max_load: Option<Fix128>) -> Self {
        Self { max_load: max_load.unwrap_or_else(|| fitting_max_load(&loads)), loads }
    }

    pub fn color(&self, body: u32) -> u32 {
        let steps = HEAT.len() - 1;
        let place = self.loads[body as usize].min(self.max_load) / self.max_load * Fix128::from(steps as u32);
        let step = (place.to_int() as usize).min(steps - 1);
        let fraction = place - Fix128::from(step as u32);
        let [cold, hot] = [HEAT[step], HEAT[step + 1]].map(|color| color.to_be_bytes().map(u32::from));
        let mix = |channel: usize| Fix128::from(cold[channel]).lerp(hot[channel].into(), fraction).round().to_int();
        u32::from_be_bytes([0, 1, 2, 3].map(|channel| mix(channel) as u8))
    }
}

fn fitting_max_load(loads: &[Fix128]) -> Fix128 {
    let mut loaded: Vec<Fix128> = loads.iter().copied().filter(|&load| load > Fix128::ZERO).collect();
    let Some(last) = loaded.len().checked_sub(1) else { return Fix128::ONE };
    let outliers = loaded.len() / OUTLIER_SHARE;
    *loaded.select_nth_unstable(last - outliers).1
}
