//! The faces around a vertex of a mesh.

use crate::math::narrow::{Fix64, Vec64};
use crate::shape::{Face, Topology};

/// The most faces that a walk visits each way. It bounds the cost at the hub of a huge fan.
const MAX_STEPS: usize = 64;

/// A vertex, as a corner of one face.
#[derive(Clone, Copy)]
pub struct Corner<'a> {
    pub mesh: &'a Topology,
    pub face: &'a Face,
    pub index: usize,
}

impl<'a> Corner<'a> {
    #[inline(always)]
    pub fn position(self) -> Vec64 {
        self.mesh.vertices[self.face.corners[self.index] as usize]
    }

    /// The other two corners of its face.
    #[inline(always)]
    pub fn others(self) -> [Self; 2] {
        [1, 2].map(|step| Self { index: (self.index + step) % 3, ..self })
    }

    /// The same vertex in the face across the edge that starts at it, or across the one that ends at it.
    #[inline(always)]
    fn across(self, forward: bool) -> Option<Self> {
        let (face, edge) = self.mesh.neighbour(self.face, if forward { self.index } else { (self.index + 2) % 3 })?;
        Some(Self { face, index: if forward { (edge + 1) % 3 } else { edge }, ..self })
    }

    /// The same vertex in each face that is joined to its own by edges, its own first.
    pub fn fan(self) -> impl Iterator<Item = Self> {
        let mut forward = true;
        let next = move |corner: &Self| match corner.across(forward) {
            Some(next) if core::ptr::eq(next.face, self.face) => None,
            None if forward => {
                forward = false;
                self.across(false)
            }
            next => next,
        };
        core::iter::successors(Some(self), next).take(2 * MAX_STEPS)
    }

    /// Whether no edge from the vertex rises along `direction` by more than a `slope`.
    pub fn sticks_out(self, direction: Vec64, slope: Fix64) -> bool {
        self.fan().flat_map(Self::others).all(|other| {
            let spoke = other.position() - self.position();
            let rise = direction.dot_exact(spoke);
            rise.0 <= 0 || rise <= slope.times(spoke.length())
        })
    }

    /// How far along `direction` the surface gets by going uphill from the vertex. It stops once it is past `enough`.
    pub fn summit(self, direction: Vec64, enough: Fix64) -> Fix64 {
        let height = |corner: &Self| direction.dot(corner.position());
        let mut top = self;
        for _ in 0..MAX_STEPS {
            match top.fan().flat_map(Self::others).max_by_key(height) {
                Some(next) if height(&next) > height(&top) && height(&top) <= enough => top = next,
                _ => break,
            }
        }
        height(&top)
    }
}
