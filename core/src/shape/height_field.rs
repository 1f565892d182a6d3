//! The height field: a mesh that is made from a grid, and stored as one.

use super::points::check_one_each;
use super::{Mesh, Topology};
use crate::error::{Result, check_range, invalid};
use crate::limits::{MAX_HEIGHT_FIELD_CELLS, MAX_SIZE, MIN_SIZE};
use crate::math::Fix128;
use crate::math::narrow::{Fix64, Vec64};
use crate::support::heap_size;
use alloc::{format, vec::Vec};
use bytemuck::cast_slice;
use core::fmt;
use sha2::{Digest, Sha256};

/// An immutable grid of heights. Cloning it is cheap, and any number of colliders and worlds can share it.
///
/// A *cell* is the square between four heights. Cells are numbered as the heights are, with one fewer each way. Each is
/// cut into two triangles, whose parts are `2 * cell` at its -X, -Z corner and `2 * cell + 1` at its +X, +Z corner.
#[derive(Clone, PartialEq, Eq)]
pub struct HeightField(pub(super) Mesh);

/// What a height field has beyond its mesh.
pub struct Grid {
    columns: u32,
    rows: u32,
    spacing: [Fix64; 2],
    holes: Vec<bool>,
}

heap_size!(Grid { buffers: [holes] });

impl HeightField {
    /// Builds a field of `rows` rows along Z, each of `columns` heights along X, with `spacing` between them in X and
    /// in Z. It is centred on the origin in X and Z. Lengths are rounded to 2^-32 m.
    pub fn new(columns: u32, rows: u32, heights: &[Fix128], spacing: [Fix128; 2]) -> Result<Self> {
        Self::with_cells(columns, rows, heights, spacing, &[], &[])
    }

    /// As [`Self::new`], with whether each cell is a hole, and each cell's material (0 for the collider's own). Either
    /// list may be empty.
    pub fn with_cells(
        columns: u32,
        rows: u32,
        heights: &[Fix128],
        spacing: [Fix128; 2],
        holes: &[bool],
        materials: &[u32],
    ) -> Result<Self> {
        let mut grid = Grid::new(columns, rows, spacing)?;
        check_one_each("heights", heights.len(), (columns * rows) as usize, "column of each row")?;
        for (field, count) in [("holes", holes.len()), ("materials", materials.len())] {
            if count > 0 {
                check_one_each(field, count, grid.cell_count() as usize, "cell")?;
            }
        }
        if let Some(index) = heights.iter().position(|height| !(-MAX_SIZE..=MAX_SIZE).contains(height)) {
            check_range(&format!("heights[{index}]"), heights[index], -MAX_SIZE, MAX_SIZE)?;
        }
        if holes.contains(&true) {
            if !holes.contains(&false) {
                return Err(invalid("holes", "must leave at least one cell"));
            }
            grid.holes = holes.to_vec();
        }
        let heights: Vec<Fix64> = heights.iter().map(|&height| Fix64::narrow(height)).collect();
        let materials = super::mesh::unless_all_zero(materials);
        let hash = Sha256::new()
            .chain_update(b"grid\xff\xff\xff\xff")
            .chain_update(cast_slice(&[columns, rows, grid.holes.len() as u32]))
            .chain_update(cast_slice(&grid.spacing))
            .chain_update(cast_slice(&heights))
            .chain_update(cast_slice(&grid.holes))
            .chain_update(cast_slice(&materials));
        let topology = Topology::new(grid.vertices(&heights), grid.triangles());
        Ok(Self(Mesh::of_grid(hash.finalize().into(), topology, materials, grid)))
    }

    /// The SHA-256 of its contents, which names it in checksums and snapshots.
    pub fn hash(&self) -> [u8; 32] {
        self.0.hash()
    }

    /// How many heights lie along X.
    pub fn columns(&self) -> u32 {
        self.grid().columns
    }

    /// How many heights lie along Z.
    pub fn rows(&self) -> u32 {
        self.grid().rows
    }

    /// The distance between heights in X and in Z, as rounded.
    pub fn spacing(&self) -> [Fix128; 2] {
        self.grid().spacing.map(Fix64::widen)
    }

    /// Its heights, as rounded.
    pub fn heights(&self) -> impl ExactSizeIterator<Item = Fix128> {
        self.0.vertices().map(|vertex| vertex.y)
    }

    /// Whether each cell is a hole. It is empty if none is.
    pub fn holes(&self) -> &[bool] {
        &self.grid().holes
    }

    /// Each cell's material. It is empty if all are 0.
    pub fn materials(&self) -> &[u32] {
        self.0.materials()
    }

    fn grid(&self) -> &Grid {
        self.0.grid().expect("a height field's mesh is made from a grid")
    }
}

impl Grid {
    fn new(columns: u32, rows: u32, spacing: [Fix128; 2]) -> Result<Self> {
        check_range("columns", columns, 2, MAX_HEIGHT_FIELD_CELLS + 1)?;
        check_range("rows", rows, 2, MAX_HEIGHT_FIELD_CELLS + 1)?;
        let cells = u64::from(columns - 1) * u64::from(rows - 1);
        if cells > MAX_HEIGHT_FIELD_CELLS.into() {
            let reason = format!("give {cells} cells with {columns} columns, but the most is {MAX_HEIGHT_FIELD_CELLS}");
            return Err(invalid("rows", reason));
        }
        for (step, count) in spacing.into_iter().zip([columns, rows]) {
            // The limits hold for the step as it is rounded, so that a snapshot's copy passes too.
            let rounded = Fix64::narrow(step.clamp(Fix128::ZERO, MAX_SIZE * Fix128::from_int(4)));
            let widest = MAX_SIZE * Fix128::TWO / Fix128::from_int((count - 1).into());
            if !(Fix64::narrow(MIN_SIZE)..=Fix64::narrow(widest)).contains(&rounded) {
                check_range("spacing", step, MIN_SIZE, widest)?;
            }
        }
        Ok(Self { columns, rows, spacing: spacing.map(Fix64::narrow), holes: Vec::new() })
    }

    fn cell_count(&self) -> u32 {
        (self.columns - 1) * (self.rows - 1)
    }

    fn vertices(&self, heights: &[Fix64]) -> Vec<Vec64> {
        let place =
            |index: u32, count: u32, step: Fix64| Fix64(i64::from(index) * step.0 - i64::from(count - 1) * step.0 / 2);
        let vertex = |(index, &height): (usize, &Fix64)| {
            let (column, row) = (index as u32 % self.columns, index as u32 / self.columns);
            Vec64([place(column, self.columns, self.spacing[0]), height, place(row, self.rows, self.spacing[1])])
        };
        heights.iter().enumerate().map(vertex).collect()
    }

    /// Each triangle outside the holes, with its part.
    fn triangles(&self) -> impl Iterator<Item = (u32, [u32; 3])> {
        (0..self.cell_count()).filter(|&cell| self.holes.get(cell as usize) != Some(&true)).flat_map(|cell| {
            let near = cell + cell / (self.columns - 1);
            let far = near + self.columns;
            [(2 * cell, [near, far, near + 1]), (2 * cell + 1, [near + 1, far, far + 1])]
        })
    }
}

impl fmt::Debug for HeightField {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "HeightField({} columns, {} rows)", self.columns(), self.rows())
    }
}
