//! Instruments that are built on queries. They keep no state, so they cannot fall out of step with a rollback.

use super::World;
use crate::dynamics::{BodyHandle, ColliderHandle};
use crate::error::{Result, check_rotation, check_vector};
use crate::limits::MAX_SIZE;
use crate::math::{Fix128, Pose, Vec3};
use crate::query::imu::Imu;
use crate::query::{ContactReading, Hit, ImuReading, ImuSample, Lidar, QueryFilter};
use alloc::{collections::BTreeSet, vec::Vec};

impl World {
    /// What each beam of a lidar on a body hits, row by row. It does not see that body.
    pub fn scan_lidar(&self, body: BodyHandle, lidar: &Lidar, filter: &QueryFilter) -> Result<Vec<Option<Hit>>> {
        let body = self.state.find_body(body)?;
        let (pose, mut search) = (self.state.body_state(body).pose(), self.search(filter)?);
        search.owner = Some(body);
        Ok(lidar.beams(pose)?.map(|beam| search.first_ray_hit(&beam)).collect())
    }

    /// What [`Self::read_imu`] will need to know of this tick.
    pub fn imu_sample(&self, body: BodyHandle) -> Result<ImuSample> {
        let state = self.body_state(body)?;
        Ok(ImuSample { tick: self.tick(), velocity: state.velocity, angular_velocity: state.angular_velocity })
    }

    /// What an inertial sensor at `mount`, in a body's frame, has felt since a sample of an earlier tick.
    ///
    /// It does not feel the world's gravity, as scaled for a dynamic body. It feels everything else, force fields too.
    pub fn read_imu(&self, body: BodyHandle, mount: Pose, previous: &ImuSample) -> Result<ImuReading> {
        let (record, derived) = self.state.bodies.get(self.state.find_body(body)?);
        check_vector("mount.position", mount.position, MAX_SIZE)?;
        let turn = check_rotation("mount.rotation", mount.rotation)?.widen();
        let imu = Imu {
            rotation: (self.body_state(body)?.rotation * turn).normalize(),
            lever: turn.inverse_rotate(mount.position - derived.inertia.center.widen()),
            gravity: self.state.settings.gravity * if record.is_dynamic() { record.gravity_scale } else { Fix128::ONE },
            tick_rate: self.state.settings.tick_rate,
        };
        imu.read(previous, &self.imu_sample(body)?)
    }

    /// What touched a body in the last step, or when it fell asleep.
    pub fn read_body_contact_sensor(&self, body: BodyHandle) -> Result<ContactReading> {
        self.read_contacts(body, |_| true)
    }

    /// What touched one collider, such as a foot, in the last step or when its body fell asleep.
    pub fn read_collider_contact_sensor(&self, collider: ColliderHandle) -> Result<ContactReading> {
        self.read_contacts(self.collider_body(collider)?, |own| own == collider)
    }

    fn read_contacts(&self, body: BodyHandle, picks: impl Fn(ColliderHandle) -> bool) -> Result<ContactReading> {
        let (mut others, mut force) = (BTreeSet::new(), Vec3::ZERO);
        for contact in self.body_contacts(body)?.iter().filter(|contact| picks(contact.colliders[0])) {
            others.insert(contact.colliders[1]);
            force = force.saturating_add(contact.force);
        }
        Ok(ContactReading { touching: !others.is_empty(), count: others.len() as u32, force })
    }
}
