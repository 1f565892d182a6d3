//! A fan or a grid of rays from a point on a body.

use super::*;
use crate::error::Result;
use crate::layout::{Definition, Growable, OneEach};
use bytemuck::{Pod, Zeroable};
use detent_core::limits::MAX_RAYS;
use detent_core::{Lidar, World};

/// A range finder on a body. In its own frame it looks along -Z, with +Y up and +X to the right.
///
/// Its beams are evenly spaced from the least angle to the greatest, both included. A single one is halfway between.
/// In C, start from `detent_lidar_default`, `detent_lidar_fan` or `detent_lidar_ring`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentLidar {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// Unused.
    pub padding: [u8; 4],
    /// Where it is in its body's frame, in m.
    pub position: DetentVec3,
    /// How it is turned in its body's frame.
    pub rotation: DetentQuat,
    /// How many beams a row has. 1 by default.
    pub columns: u32,
    /// How many rows it has. 1 by default.
    pub rows: u32,
    /// The first column's angle, in rad. Positive is to the left: counter-clockwise about +Y.
    pub min_azimuth: DetentFix128,
    /// The last column's angle, in rad.
    pub max_azimuth: DetentFix128,
    /// The first row's angle, in rad. Positive is up.
    pub min_elevation: DetentFix128,
    /// The last row's angle, in rad.
    pub max_elevation: DetentFix128,
    /// How far it sees, in m. 100 by default.
    pub range: DetentFix128,
}

impl Growable for DetentLidar {
    const FIRST_SIZE: usize = 208;
}

impl Definition for DetentLidar {}

impl Default for DetentLidar {
    fn default() -> Self {
        Lidar::default().into()
    }
}

impl From<Lidar> for DetentLidar {
    fn from(lidar: Lidar) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            padding: [0; 4],
            position: lidar.position.into(),
            rotation: lidar.rotation.into(),
            columns: lidar.columns,
            rows: lidar.rows,
            min_azimuth: lidar.min_azimuth.into(),
            max_azimuth: lidar.max_azimuth.into(),
            min_elevation: lidar.min_elevation.into(),
            max_elevation: lidar.max_elevation.into(),
            range: lidar.range.into(),
        }
    }
}

impl DetentLidar {
    fn to_core(self) -> Lidar {
        let mut lidar = Lidar::default();
        (lidar.columns, lidar.rows) = (self.columns, self.rows);
        lidar.position = self.position.to_core();
        lidar.rotation = self.rotation.to_core();
        lidar.min_azimuth = self.min_azimuth.to_core();
        lidar.max_azimuth = self.max_azimuth.to_core();
        lidar.min_elevation = self.min_elevation.to_core();
        lidar.max_elevation = self.max_elevation.to_core();
        lidar.range = self.range.to_core();
        lidar
    }
}

/// A lidar with one beam, straight ahead.
pub fn lidar_default() -> DetentLidar {
    DetentLidar::default()
}

/// One level row that spans an angle in radians, half of it to each side.
pub fn lidar_fan(columns: u32, angle: DetentFix128) -> DetentLidar {
    Lidar::fan(columns, angle.to_core()).into()
}

/// One level row all the way round, whose first beam points ahead.
pub fn lidar_ring(columns: u32) -> DetentLidar {
    Lidar::ring(columns).into()
}

/// How many beams a lidar has, which is the length of a scan. It is 0 if they are more than `max_rays`.
pub fn lidar_get_count(lidar: &DetentLidar) -> u32 {
    lidar.columns.checked_mul(lidar.rows).filter(|&count| count <= MAX_RAYS).unwrap_or(0)
}

/// The first hit of each beam of a lidar on a body, row by row. That of one which misses has `is_hit` off. It does not
/// see that body.
pub fn body_scan_lidar(
    world: &World,
    body: DetentBody,
    lidar: &DetentLidar,
    filter: &DetentQueryFilter,
    ignored_bodies: &[DetentBody],
) -> Result<OneEach<DetentHit>> {
    let filter = filter.to_core(ignored_bodies)?;
    world.scan_lidar(body.to_core(), &lidar.to_core(), &filter)?.into_iter().map(DetentHit::or_miss).collect()
}
