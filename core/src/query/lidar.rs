//! A fan or a grid of rays from one point.

use super::Line;
use super::ray::check_distance;
use crate::error::{Result, check_range, check_rotation, check_vector, invalid};
use crate::limits::{MAX_RAYS, MAX_SIZE};
use crate::math::{Fix128, Pose, Quat, Vec3};
use alloc::{format, vec::Vec};

/// A range finder on a body. In its own frame it looks along -Z, with +Y up and +X to the right.
///
/// Its beams are evenly spaced from the least angle to the greatest, both included. A single one is halfway between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lidar {
    /// Where it is in its body's frame, in m.
    pub position: Vec3,
    /// How it is turned in its body's frame.
    pub rotation: Quat,
    /// How many beams a row has. 1 by default.
    pub columns: u32,
    /// How many rows it has. 1 by default.
    pub rows: u32,
    /// The first column's angle, in rad. Positive is to the left: counter-clockwise about +Y.
    pub min_azimuth: Fix128,
    /// The last column's angle, in rad.
    pub max_azimuth: Fix128,
    /// The first row's angle, in rad. Positive is up.
    pub min_elevation: Fix128,
    /// The last row's angle, in rad.
    pub max_elevation: Fix128,
    /// How far it sees, in m. 100 by default.
    pub range: Fix128,
}

impl Default for Lidar {
    fn default() -> Self {
        Self::fan(1, Fix128::ZERO)
    }
}

impl Lidar {
    /// One level row that spans an angle in radians, half of it to each side.
    pub fn fan(columns: u32, angle: Fix128) -> Self {
        Self {
            position: Vec3::ZERO,
            rotation: Quat::IDENTITY,
            columns,
            rows: 1,
            min_azimuth: -(angle * Fix128::HALF),
            max_azimuth: angle * Fix128::HALF,
            min_elevation: Fix128::ZERO,
            max_elevation: Fix128::ZERO,
            range: Fix128::from_int(100),
        }
    }

    /// One level row all the way round, whose first beam points ahead.
    pub fn ring(columns: u32) -> Self {
        let max_azimuth = Fix128::TAU - Fix128::TAU / Fix128::from(columns.max(1));
        Self { max_azimuth, ..Self::fan(columns, Fix128::ZERO) }
    }

    fn check(&self) -> Result<()> {
        check_vector("position", self.position, MAX_SIZE)?;
        check_range("columns", self.columns, 1, MAX_RAYS)?;
        check_range("rows", self.rows, 1, MAX_RAYS)?;
        let beams = u64::from(self.columns) * u64::from(self.rows);
        if beams > MAX_RAYS.into() {
            return Err(invalid("rows", format!("times columns must be at most {MAX_RAYS}, but is {beams}")));
        }
        // A little more than a turn and a quarter of one, so that these may be given as floats.
        let (turn, quarter) = (Fix128::from_ratio(6_284, 1_000), Fix128::from_ratio(1_571, 1_000));
        check_range("min_azimuth", self.min_azimuth, -turn, turn)?;
        check_range("max_azimuth", self.max_azimuth, self.min_azimuth, turn)?;
        check_range("min_elevation", self.min_elevation, -quarter, quarter)?;
        check_range("max_elevation", self.max_elevation, self.min_elevation, quarter)
    }

    /// Its beams on a body at this pose, row by row.
    pub(crate) fn beams(&self, body: Pose) -> Result<impl Iterator<Item = Line>> {
        self.check()?;
        let rotation = (body.rotation * check_rotation("rotation", self.rotation)?.widen()).normalize();
        let (origin, length) = (body.transform_point(self.position), check_distance("range", self.range)?);
        let [right, up, back] = [Vec3::X, Vec3::Y, Vec3::Z].map(|axis| rotation.rotate(axis));
        let azimuths = sines_and_cosines(self.columns, self.min_azimuth, self.max_azimuth);
        let level: Vec<Vec3> = azimuths.map(|(sine, cosine)| -(right * sine + back * cosine)).collect();
        let elevations: Vec<_> = sines_and_cosines(self.rows, self.min_elevation, self.max_elevation).collect();
        Ok((0..level.len() * elevations.len()).map(move |beam| {
            let (sine, cosine) = elevations[beam / level.len()];
            Line { origin, direction: level[beam % level.len()] * cosine + up * sine, length }
        }))
    }
}

fn sines_and_cosines(count: u32, least: Fix128, greatest: Fix128) -> impl Iterator<Item = (Fix128, Fix128)> {
    let share = move |index: u32| Fix128::checked_from_ratio(index.into(), (count - 1).into()).unwrap_or(Fix128::HALF);
    (0..count).map(move |index| least.lerp(greatest, share(index)).sin_cos())
}
