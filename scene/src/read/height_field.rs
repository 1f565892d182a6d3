//! The shape `heightfield`, whose lists are grids: rows along Z, each along X.

use detent_core::limits::{MAX_HEIGHT_FIELD_CELLS, MAX_SIZE};
use detent_core::{HeightField, Shape};

use super::material;
use crate::error::Result;
use crate::json::{Node, Object};
use crate::palette::Palette;

#[derive(Clone, Copy)]
struct Size {
    rows: usize,
    columns: usize,
}

pub fn read(shape: &Object, palette: &Palette) -> Result<Shape> {
    shape.allow(&["type", "heights", "spacing", "holes", "materials"])?;
    let (heights, spacing) = (shape.required("heights")?, shape.required("spacing")?.one_or_each()?);
    let size = measure(heights)?;
    let cells = Size { rows: size.rows - 1, columns: size.columns - 1 };
    let heights = grid(heights, size, "heights, as the first row does", |height| height.number_within(MAX_SIZE))?;
    let holes = shape.optional("holes", |list| holes(list, cells))?.unwrap_or_default();
    let materials =
        shape.optional("materials", |list| cell_grid(list, cells, |cell| material::number(cell, palette)))?;
    let (columns, rows) = (size.columns as u32, size.rows as u32);
    let field = HeightField::with_cells(columns, rows, &heights, spacing, &holes, &materials.unwrap_or_default());
    field.map(Shape::HeightField).map_err(|error| shape.refusal(error))
}

/// Counts before any height is read, so that too large a field is refused at once.
fn measure(heights: Node) -> Result<Size> {
    let mut size = Size { rows: 0, columns: 0 };
    heights.for_each(|row| {
        if size.rows == 0 {
            size.columns =
                if row.is_list() { row.count()? } else { return Err(row.mismatch("a row: a list of heights")) };
        }
        size.rows += 1;
        Ok(())
    })?;
    let Size { rows, columns } = size;
    if rows < 2 || columns < 2 {
        return Err(heights.invalid(format!("must hold at least 2 rows of 2 heights, but holds {rows} of {columns}")));
    }
    match (rows as u64 - 1) * (columns as u64 - 1) {
        cells if cells <= MAX_HEIGHT_FIELD_CELLS.into() => Ok(size),
        cells => Err(heights.invalid(format!("must make at most {MAX_HEIGHT_FIELD_CELLS} cells, but makes {cells}"))),
    }
}

fn grid<T>(list: Node, size: Size, items: &str, mut read: impl FnMut(Node) -> Result<T>) -> Result<Vec<T>> {
    let mut values = Vec::new();
    list.for_each(|row| match row.count()? {
        count if count == size.columns => row.for_each(|item| read(item).map(|value| values.push(value))),
        count => Err(row.invalid(format!("must hold {} {items}, but holds {count}", size.columns))),
    })?;
    Ok(values)
}

fn cell_grid<T>(list: Node, cells: Size, read: impl FnMut(Node) -> Result<T>) -> Result<Vec<T>> {
    match list.count()? {
        count if count == cells.rows => grid(list, cells, "cells, one fewer than a row of heights", read),
        count => {
            Err(list.invalid(format!("must hold {} rows, one fewer than `heights`, but holds {count}", cells.rows)))
        }
    }
}

/// A grid of flags, or a list of the cells that are holes.
fn holes(list: Node, cells: Size) -> Result<Vec<bool>> {
    if list.starts_with_list() {
        return cell_grid(list, cells, |flag| match flag.text() {
            "true" | "1" | "1.0" => Ok(true),
            "false" | "0" | "0.0" => Ok(false),
            _ => Err(flag.mismatch("true or 1 for a hole, or else false or 0")),
        });
    }
    let mut holes = vec![false; cells.rows * cells.columns];
    list.for_each(|cell| {
        let cell = cell.object(&["row", "column"])?;
        let (row, column) =
            (below(cell.required("row")?, cells.rows)?, below(cell.required("column")?, cells.columns)?);
        holes[row * cells.columns + column] = true;
        Ok(())
    })?;
    Ok(holes)
}

fn below(node: Node, count: usize) -> Result<usize> {
    let index = node.whole::<u32>().ok().map(|index| index as usize).filter(|&index| index < count);
    index.ok_or_else(|| node.mismatch(&format!("that of a cell, from 0 to {}", count - 1)))
}
