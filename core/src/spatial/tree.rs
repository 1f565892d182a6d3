//! A tree of bounding boxes, four to a node.
//!
//! A query finds the same items whatever shape the tree has. Their order does depend on it, so callers sort. That keeps
//! trees out of the world's state.

use super::probe::Probe;
use super::{Bounds, Sweep, Vicinity};
use crate::support::{NONE, heap_size, prefetch, push, reserve};
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use core::array::from_fn;
use core::ops::ControlFlow;

const WIDTH: usize = 4;
/// Marks a child that is an item, and not a node.
const ITEM: u32 = 1 << 31;
/// Three siblings wait at each level, and even splits of 2^23 items are 13 levels deep.
const STACK_SIZE: usize = 64;

#[derive(Clone)]
struct Node {
    min: [[i64; WIDTH]; 3],
    max: [[i64; WIDTH]; 3],
    children: [u32; WIDTH],
}

impl Node {
    const EMPTY: Self = Self {
        min: [[Bounds::EMPTY.min[0]; WIDTH]; 3],
        max: [[Bounds::EMPTY.max[0]; WIDTH]; 3],
        children: [NONE; WIDTH],
    };

    /// A bit for each child that overlaps `bounds`.
    #[inline(always)]
    fn overlapping(&self, bounds: &Bounds) -> u32 {
        let mut gaps = [0; WIDTH];
        for axis in 0..3 {
            for (child, gap) in gaps.iter_mut().enumerate() {
                *gap |= (bounds.max[axis] - self.min[axis][child]) | (self.max[axis][child] - bounds.min[axis]);
            }
        }
        (0..WIDTH).fold(0, |mask, child| mask | u32::from(gaps[child] >= 0) << child)
    }

    #[inline(always)]
    fn child_bounds(&self, slot: usize) -> Bounds {
        Bounds { min: from_fn(|axis| self.min[axis][slot]), max: from_fn(|axis| self.max[axis][slot]) }
    }

    #[inline(always)]
    fn bounds(&self) -> Bounds {
        Bounds {
            min: from_fn(|axis| self.min[axis].into_iter().fold(i64::MAX, i64::min)),
            max: from_fn(|axis| self.max[axis].into_iter().fold(i64::MIN, i64::max)),
        }
    }
}

/// An item while the tree is built.
#[derive(Clone, Copy)]
struct Entry {
    /// Twice the centre of its bounds.
    center: [i64; 3],
    item: u32,
}

/// A tree over the items `0..count`.
#[derive(Clone, Default)]
pub struct Tree {
    /// Parents come before their children.
    nodes: Vec<Node>,
    entries: Vec<Entry>,
    count: usize,
    /// The looseness when it was built.
    built_looseness: u64,
}

heap_size!(Tree { buffers: [nodes, entries] });

impl Tree {
    /// A tree over items that never move.
    pub fn new(count: usize, bounds_of: impl Fn(usize) -> Bounds) -> Self {
        let mut tree = Self::default();
        tree.rebuild(count, &bounds_of);
        tree.entries = Vec::new();
        tree.nodes.shrink_to_fit();
        tree
    }

    /// Follows items that moved, came or went. It keeps the tree's shape until that has grown too loose.
    pub fn update(&mut self, count: usize, bounds_of: impl Fn(usize) -> Bounds) {
        if count != self.count || self.refit(&bounds_of) > self.built_looseness + self.built_looseness / 32 {
            self.rebuild(count, &bounds_of);
        }
    }

    fn rebuild(&mut self, count: usize, bounds_of: &impl Fn(usize) -> Bounds) {
        let mut entries = core::mem::take(&mut self.entries);
        entries.clear();
        reserve(&mut entries, count);
        entries.extend((0..count).map(|item| {
            let bounds = bounds_of(item);
            Entry { center: from_fn(|axis| bounds.min[axis] + bounds.max[axis]), item: item as u32 }
        }));
        self.nodes.clear();
        self.add_node(&mut entries);
        (self.entries, self.count) = (entries, count);
        self.built_looseness = self.refit(bounds_of);
    }

    fn add_node(&mut self, entries: &mut [Entry]) -> u32 {
        let node = push(&mut self.nodes, Node::EMPTY);
        let mut children = [NONE; WIDTH];
        if entries.len() <= WIDTH {
            children.iter_mut().zip(entries).for_each(|(child, entry)| *child = ITEM | entry.item);
        } else {
            for (child, part) in children.iter_mut().zip(halve(entries).into_iter().flat_map(halve)) {
                *child = match part {
                    [] => NONE,
                    [entry] => ITEM | entry.item,
                    _ => self.add_node(part),
                };
            }
        }
        self.nodes[node as usize].children = children;
        node
    }

    /// Recomputes every box, and returns the looseness: the sum of the nodes' log sizes, in eighths of a bit. A plain
    /// sum of sizes would be ruled by one body that fell far away.
    fn refit(&mut self, bounds_of: &impl Fn(usize) -> Bounds) -> u64 {
        let mut looseness = 0;
        for index in (0..self.nodes.len()).rev() {
            for slot in 0..WIDTH {
                let bounds = match self.nodes[index].children[slot] {
                    NONE => continue,
                    child if child & ITEM != 0 => bounds_of((child & !ITEM) as usize),
                    child => {
                        let bounds = self.nodes[child as usize].bounds();
                        looseness += log_size(&bounds);
                        bounds
                    }
                };
                let node = &mut self.nodes[index];
                for axis in 0..3 {
                    (node.min[axis][slot], node.max[axis][slot]) = (bounds.min[axis], bounds.max[axis]);
                }
            }
        }
        looseness
    }

    /// Calls `found` with every item that overlaps `bounds`.
    #[inline(always)]
    pub fn query(&self, bounds: &Bounds, mut found: impl FnMut(u32)) {
        _ = self.try_query(bounds, |item| {
            found(item);
            ControlFlow::Continue(())
        });
    }

    /// As [`Self::query`], until `found` breaks off.
    #[inline(always)]
    pub fn try_query(&self, bounds: &Bounds, mut found: impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        let mut stack = [0; STACK_SIZE];
        let mut depth = usize::from(self.count > 0);
        while depth > 0 {
            depth -= 1;
            let node = &self.nodes[stack[depth] as usize];
            let mut overlapping = node.overlapping(bounds);
            while overlapping != 0 {
                let child = node.children[overlapping.trailing_zeros() as usize % WIDTH];
                overlapping &= overlapping - 1;
                if child & ITEM != 0 {
                    found(child & !ITEM)?;
                } else {
                    stack[depth] = child;
                    depth += 1;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether any item overlaps `bounds`.
    #[inline]
    pub fn has_any_in(&self, bounds: &Bounds) -> bool {
        self.try_query(bounds, |_| ControlFlow::Break(())).is_break()
    }

    /// Calls `found` with every item that `sweep` may touch, roughly in the order in which it would. `found` may shorten
    /// the sweep or stop it, which holds for the next tree too.
    #[inline(always)]
    pub fn cast(&self, sweep: &mut Sweep, found: impl FnMut(u32, &mut Sweep)) {
        self.search(sweep, found);
    }

    /// Calls `found` with every item that may be in `vicinity`, roughly the nearest first. `found` may shrink the
    /// vicinity, which holds for the next tree too.
    #[inline(always)]
    pub fn nearest(&self, vicinity: &mut Vicinity, found: impl FnMut(u32, &mut Vicinity)) {
        self.search(vicinity, found);
    }

    #[inline(always)]
    fn search<P: Probe>(&self, probe: &mut P, mut found: impl FnMut(u32, &mut P)) {
        let mut stack = ArrayVec::<_, STACK_SIZE>::new();
        if self.count > 0 {
            stack.push((P::Key::default(), 0));
        }
        while let Some((key, child)) = stack.pop() {
            if key > probe.limit() {
                continue;
            }
            if child & ITEM != 0 {
                found(child & !ITEM, probe);
                continue;
            }
            let (node, siblings) = (&self.nodes[child as usize], stack.len());
            let mut overlapping = node.overlapping(probe.reach());
            while overlapping != 0 {
                let slot = overlapping.trailing_zeros() as usize % WIDTH;
                overlapping &= overlapping - 1;
                let child = node.children[slot];
                self.nodes.get(child as usize).into_iter().for_each(prefetch);
                let Some(key) = probe.key(&node.child_bounds(slot)) else { continue };
                // The nearest sibling ends up on top.
                let mut place = stack.len();
                stack.push((key, child));
                while place > siblings && stack[place - 1].0 < key {
                    stack[place] = stack[place - 1];
                    place -= 1;
                }
                stack[place] = (key, child);
            }
        }
    }
}

/// Eight times the logarithm of a box's girth in millimetres, roughly.
fn log_size(bounds: &Bounds) -> u64 {
    let girth = (0..3).map(|axis| (bounds.max[axis] - bounds.min[axis]).max(0) >> 10).sum::<i64>() + 8;
    let whole = girth.ilog2() - 3;
    u64::from(8 * whole) + (girth >> whole) as u64 - 8
}

/// Splits entries near the median of their longest axis, so that the lowest nodes are full.
fn halve(entries: &mut [Entry]) -> [&mut [Entry]; 2] {
    if entries.len() <= WIDTH {
        return [entries, &mut []];
    }
    let point = |entry: &Entry| Bounds { min: entry.center, max: entry.center };
    let spread = entries.iter().fold(point(&entries[0]), |spread, entry| spread.union(&point(entry)));
    let axis = (0..3).max_by_key(|&axis| spread.max[axis].abs_diff(spread.min[axis])).unwrap_or(0);
    let middle = (entries.len() / 2).next_multiple_of(WIDTH);
    entries.select_nth_unstable_by_key(middle, |entry| entry.center[axis]);
    entries.split_at_mut(middle).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;

    fn random_bounds(rng: &mut Rng) -> Bounds {
        let min = from_fn(|_| i64::from(rng.next_u32() >> 8));
        Bounds { min, max: min.map(|low| low + i64::from(rng.next_u32() >> 10)) }
    }

    #[test]
    fn queries_agree_with_brute_force_as_items_move() {
        let (mut rng, mut tree) = (Rng::new(4), Tree::default());
        for count in [0, 1, 4, 5, 17, 17, 300, 300] {
            let boxes: Vec<Bounds> = (0..count).map(|_| random_bounds(&mut rng)).collect();
            tree.update(count, |item| boxes[item]);
            for query in (0..50).map(|_| random_bounds(&mut rng)).chain([Bounds::EVERYTHING]) {
                let mut found = Vec::new();
                tree.query(&query, |item| found.push(item as usize));
                found.sort_unstable();
                assert_eq!(found, (0..count).filter(|&item| boxes[item].overlaps(&query)).collect::<Vec<_>>());
            }
        }
    }
}
