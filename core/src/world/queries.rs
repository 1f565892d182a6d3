//! Asking a world what is where. Queries see every change so far, change nothing, and may run on several threads at once.

use super::World;
use crate::dynamics::space::Located;
use crate::dynamics::{BodyHandle, ColliderHandle};
use crate::error::{Result, check_count, check_each, check_vector, invalid};
use crate::limits::{MAX_POSITION, MAX_RAYS};
use crate::math::{Fix128, Pose, Quat, Vec3};
use crate::query::impact::{Mover, check_time, first_touch};
use crate::query::pair::{self, Probe, plane_normal};
use crate::query::{ClosestPoints, Hit, Impact, Overlap, QueryFilter, Ray};
use crate::query::{Line, Search, check_distance};
use crate::shape::Shape;
use alloc::vec::Vec;

impl World {
    /// The first place where a ray enters a collider. So it does not hit a solid that it starts in, on its way out.
    pub fn cast_ray(&self, ray: &Ray, filter: &QueryFilter) -> Result<Option<Hit>> {
        Ok(self.search(filter)?.first_ray_hit(&Line::new(ray)?))
    }

    /// Whether [`Self::cast_ray`] would hit anything. It is quicker, since it stops at whatever it finds first.
    pub fn cast_ray_any(&self, ray: &Ray, filter: &QueryFilter) -> Result<bool> {
        Ok(self.search(filter)?.has_ray_hit(&Line::new(ray)?))
    }

    /// Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and part.
    pub fn cast_ray_all(&self, ray: &Ray, filter: &QueryFilter) -> Result<Vec<Hit>> {
        Ok(self.search(filter)?.ray_hits(&Line::new(ray)?))
    }

    /// What [`Self::cast_ray`] gives for each ray.
    pub fn cast_rays(&self, rays: &[Ray], filter: &QueryFilter) -> Result<Vec<Option<Hit>>> {
        check_count("rays", rays.len(), MAX_RAYS)?;
        let search = self.search(filter)?;
        Ok(check_each("rays", rays, Line::new)?.iter().map(|line| search.first_ray_hit(line)).collect())
    }

    /// What a shape first touches as its origin moves along `path`, without turning. It may be any shape but a plane.
    ///
    /// An overlap at the start is a hit at distance 0, with a [depth](Hit::depth). A shape that only touches something
    /// there hits it if it moves towards it.
    pub fn cast_shape(&self, shape: &Shape, rotation: Quat, path: &Ray, filter: &QueryFilter) -> Result<Option<Hit>> {
        let line = Line::new(path)?;
        Ok(self.search(filter)?.first_shape_hit(&Probe::new(shape, Pose::new(path.origin, rotation))?, &line))
    }

    /// As [`Self::cast_shape`], with the first touch of every collider on the path: by depth, distance and collider.
    pub fn cast_shape_all(&self, shape: &Shape, rotation: Quat, path: &Ray, filter: &QueryFilter) -> Result<Vec<Hit>> {
        let line = Line::new(path)?;
        Ok(self.search(filter)?.shape_hits(&Probe::new(shape, Pose::new(path.origin, rotation))?, &line))
    }

    /// The colliders that hold a point, in the order of their handles. A mesh holds it only if it is closed.
    pub fn overlap_point(&self, point: Vec3, filter: &QueryFilter) -> Result<Vec<Overlap>> {
        check_vector("point", point, MAX_POSITION)?;
        Ok(self.search(filter)?.point_overlaps(point))
    }

    /// As [`Self::overlap_shape`], for a box of any size along the world's axes.
    pub fn overlap_box(&self, min: Vec3, max: Vec3, filter: &QueryFilter) -> Result<Vec<Overlap>> {
        check_vector("min", min, MAX_POSITION)?;
        check_vector("max", max, MAX_POSITION)?;
        if min.min(max) != min {
            return Err(invalid("max", "must not be less than min on any axis"));
        }
        Ok(self.search(filter)?.box_overlaps(min, max))
    }

    /// The colliders that overlap a shape, in the order of their handles. A closed mesh overlaps what it encloses.
    pub fn overlap_shape(&self, shape: &Shape, pose: Pose, filter: &QueryFilter) -> Result<Vec<Overlap>> {
        Ok(self.search(filter)?.shape_overlaps(&Probe::new(shape, pose)?))
    }

    /// The nearest point of any collider's surface within `max_distance`. From inside a solid it has a [depth](Hit::depth).
    pub fn closest_point(&self, point: Vec3, max_distance: Fix128, filter: &QueryFilter) -> Result<Option<Hit>> {
        check_vector("point", point, MAX_POSITION)?;
        Ok(self.search(filter)?.closest(&Probe::point(point), check_distance("max_distance", max_distance)?))
    }

    /// As [`Self::closest_point`], from a shape. Its own nearest point is `distance - depth` along the hit's normal.
    pub fn closest_to_shape(
        &self,
        shape: &Shape,
        pose: Pose,
        max_distance: Fix128,
        filter: &QueryFilter,
    ) -> Result<Option<Hit>> {
        Ok(self.search(filter)?.closest(&Probe::new(shape, pose)?, check_distance("max_distance", max_distance)?))
    }

    /// Where two colliders are nearest to each other, whatever their layers.
    pub fn closest_points(&self, first: ColliderHandle, second: ColliderHandle) -> Result<ClosestPoints> {
        let [first, second] = self.find_pair(first, second)?.map(|collider| self.state.space().locate(collider));
        Ok(closest(&first, &second))
    }

    /// Where a collider and a shape are nearest to each other. The collider is the first of the two.
    pub fn closest_points_to_shape(
        &self,
        collider: ColliderHandle,
        shape: &Shape,
        pose: Pose,
    ) -> Result<ClosestPoints> {
        let collider = self.state.space().locate(self.state.find_collider(collider)?);
        Ok(closest(&collider, &Probe::new(shape, pose)?.located()))
    }

    /// When two colliders first touch within `max_time` seconds, if their bodies keep their present velocities.
    pub fn time_of_impact(
        &self,
        first: ColliderHandle,
        second: ColliderHandle,
        max_time: Fix128,
    ) -> Result<Option<Impact>> {
        let colliders = self.find_pair(first, second)?;
        check_time(max_time, colliders.map(|collider| self.mover(collider).spin))?;
        Ok(self.impact(colliders, max_time))
    }

    /// The earliest [`Self::time_of_impact`] between the colliders of two bodies, without their sensors.
    pub fn body_time_of_impact(
        &self,
        first: BodyHandle,
        second: BodyHandle,
        max_time: Fix128,
    ) -> Result<Option<Impact>> {
        let state = &self.state;
        let bodies = [state.find_body(first)?, state.find_body(second)?];
        if first == second {
            return Err(invalid("second", "must not be the same body as first"));
        }
        check_time(max_time, bodies.map(|body| state.body_state(body).angular_velocity))?;
        let solids = |body: u32| {
            state.bodies.derived(body).colliders.iter().copied().filter(|&it| !state.colliders.record(it).is_sensor())
        };
        let pairs = solids(bodies[0]).flat_map(|first| solids(bodies[1]).map(move |second| [first, second]));
        let impacts = pairs.filter(|&pair| !self.are_planes(pair)).filter_map(|pair| self.impact(pair, max_time));
        Ok(impacts.min_by_key(|impact| (impact.time, impact.colliders)))
    }

    #[inline]
    pub(super) fn search<'a>(&'a self, filter: &QueryFilter<'a>) -> Result<Search<'a>> {
        Search::new(self.state.space(), filter)
    }

    fn find_pair(&self, first: ColliderHandle, second: ColliderHandle) -> Result<[u32; 2]> {
        match [self.state.find_collider(first)?, self.state.find_collider(second)?] {
            _ if first == second => Err(invalid("second", "must not be the same collider as first")),
            pair if self.are_planes(pair) => Err(invalid("second", "must not be a plane if first is one")),
            pair => Ok(pair),
        }
    }

    fn are_planes(&self, colliders: [u32; 2]) -> bool {
        colliders.iter().all(|&collider| plane_normal(&self.state.space().locate(collider)).is_some())
    }

    fn mover(&self, collider: u32) -> Mover<'_> {
        let body = self.state.body_state(self.state.colliders.record(collider).body);
        Mover { shape: self.state.space().locate(collider), velocity: body.velocity, spin: body.angular_velocity }
    }

    fn impact(&self, colliders: [u32; 2], max_time: Fix128) -> Option<Impact> {
        let impact = first_touch(colliders.map(|collider| self.mover(collider)), max_time)?;
        Some(Impact {
            colliders: colliders.map(|collider| ColliderHandle(self.state.colliders.handle(collider))),
            ..impact
        })
    }
}

fn closest(first: &Located, second: &Located) -> ClosestPoints {
    pair::closest(first, second, Fix128::MAX).expect("any two shapes are within the greatest distance")
}
