//! A bad network, made of seeded chance.

use crate::error::{Result, check_range, invalid};
use detent_core::math::Rng;
use std::collections::BTreeMap;
use std::time::Duration;

const LONGEST_DELAY: Duration = Duration::from_secs(60);
/// How much longer a reordered packet may take: some frames, so that others do overtake it.
const DETOUR: Duration = Duration::from_millis(80);

/// How a simulated link treats each packet. The default is a perfect link.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LinkConditions {
    /// The mean time on the way, in one direction. The ping is twice that.
    pub latency: Duration,
    /// A packet takes up to this much more or less.
    pub jitter: Duration,
    /// The share of packets that are lost, from 0 to 1.
    pub loss: f64,
    /// The share that take up to 80 ms longer still, and so are overtaken.
    pub reordering: f64,
    /// The share that arrive twice.
    pub duplication: f64,
    /// The same seed and the same traffic give the same fates.
    pub seed: u64,
}

impl LinkConditions {
    fn check(&self) -> Result<()> {
        for (field, delay) in [("latency", self.latency), ("jitter", self.jitter)] {
            if delay > LONGEST_DELAY {
                return Err(invalid(field, format!("must be at most {LONGEST_DELAY:?}, but is {delay:?}")));
            }
        }
        let shares = [("loss", self.loss), ("reordering", self.reordering), ("duplication", self.duplication)];
        shares.into_iter().try_for_each(|(field, share)| check_range(field, share, 0.0, 1.0))
    }
}

/// Packets on their way.
#[derive(Debug)]
pub struct Weather<Parcel> {
    conditions: LinkConditions,
    rng: Rng,
    /// By the time of their arrival, and then of their sending.
    parcels: BTreeMap<(Duration, u64), Parcel>,
    count: u64,
}

impl<Parcel> Default for Weather<Parcel> {
    fn default() -> Self {
        Self { conditions: LinkConditions::default(), rng: Rng::new(0), parcels: BTreeMap::new(), count: 0 }
    }
}

impl<Parcel: Clone> Weather<Parcel> {
    /// Packets that are on their way keep their fates.
    pub fn set_conditions(&mut self, conditions: &LinkConditions) -> Result<()> {
        conditions.check()?;
        (self.conditions, self.rng) = (*conditions, Rng::new(conditions.seed));
        Ok(())
    }

    pub fn send(&mut self, now: Duration, parcel: Parcel) {
        let LinkConditions { latency, jitter, loss, reordering, duplication, .. } = self.conditions;
        let copies = if self.draw() < loss { 0 } else { 1 + usize::from(self.draw() < duplication) };
        for parcel in std::iter::repeat_n(parcel, copies) {
            let detour = if self.draw() < reordering { DETOUR.mul_f64(self.draw()) } else { Duration::ZERO };
            let delay = (latency + jitter.mul_f64(2.0 * self.draw())).saturating_sub(jitter) + detour;
            self.count += 1;
            self.parcels.insert((now.saturating_add(delay), self.count), parcel);
        }
    }

    pub fn next_arrival(&mut self, now: Duration) -> Option<Parcel> {
        self.parcels.first_entry().filter(|entry| entry.key().0 <= now).map(|entry| entry.remove())
    }

    fn draw(&mut self) -> f64 {
        self.rng.next_fix().to_f64()
    }
}
