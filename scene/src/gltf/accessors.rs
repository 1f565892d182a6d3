//! Reads lists of numbers out of the buffers.

use std::cell::Cell;

use detent_core::math::{Fix128, Vec3};

use super::buffers::Buffers;
use super::document::{Accessor, Document, Sparse};
use super::fault::{invalid, of_file};
use super::values::Whole;
use crate::error::{Result, SceneError, excerpt};
use crate::limits::MAX_GLTF_ELEMENTS;

/// No number in a buffer may be larger, so that no sum of its products overflows.
pub const LARGEST: Fix128 = Fix128::from_int(1_000_000_000);

pub struct Accessors<'a> {
    document: &'a Document<'a>,
    buffers: Buffers<'a>,
    /// How many elements have been read. A small file can ask for the same ones without end.
    spent: Cell<u64>,
}

#[derive(Clone, Copy)]
enum Component {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

/// Where elements lie in a buffer view.
struct Layout {
    view: Whole,
    offset: Whole,
    count: usize,
    element_bytes: usize,
}

impl Component {
    fn of(code: Whole) -> Option<Self> {
        Some(match *code {
            5120 => Self::I8,
            5121 => Self::U8,
            5122 => Self::I16,
            5123 => Self::U16,
            5125 => Self::U32,
            5126 => Self::F32,
            _ => return None,
        })
    }

    fn bytes(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }

    fn bits(self, bytes: &[u8]) -> u32 {
        bytes[..self.bytes()].iter().rev().fold(0, |bits, &byte| bits << 8 | u32::from(byte))
    }

    fn index(self, bytes: &[u8]) -> Option<u32> {
        matches!(self, Self::U8 | Self::U16 | Self::U32).then(|| self.bits(bytes))
    }

    fn number(self, bytes: &[u8], is_normalized: bool) -> Option<Fix128> {
        let bits = self.bits(bytes);
        let (value, most): (i64, i64) = match self {
            Self::F32 => return Fix128::from_f32(f32::from_bits(bits)).filter(|it| (-LARGEST..=LARGEST).contains(it)),
            Self::I8 => ((bits as i8).into(), i8::MAX.into()),
            Self::U8 => (bits.into(), u8::MAX.into()),
            Self::I16 => ((bits as i16).into(), i16::MAX.into()),
            Self::U16 => (bits.into(), u16::MAX.into()),
            Self::U32 => (bits.into(), u32::MAX.into()),
        };
        let number = if is_normalized { Fix128::from_ratio(value.max(-most), most) } else { Fix128::from_int(value) };
        (number <= LARGEST).then_some(number)
    }
}

impl<'a> Accessors<'a> {
    pub fn new(document: &'a Document<'a>, buffers: Buffers<'a>) -> Self {
        Self { document, buffers, spent: Cell::new(0) }
    }

    /// Counts work against the file's limit, before it is done.
    pub fn spend(&self, elements: usize) -> Result<()> {
        self.spent.set(self.spent.get().saturating_add(elements as u64));
        let excess = || format!("the colliders' meshes take more than {MAX_GLTF_ELEMENTS} vertices and indices in all");
        if self.spent.get() <= MAX_GLTF_ELEMENTS { Ok(()) } else { Err(of_file(excess())) }
    }

    pub fn vectors(&self, index: Whole) -> Result<Vec<Vec3>> {
        Ok(self.numbers(index, "VEC3")?.into_iter().map(Vec3::from_array).collect())
    }

    pub fn numbers<const N: usize>(&self, index: Whole, element_type: &str) -> Result<Vec<[Fix128; N]>> {
        let is_normalized = self.document.accessors[*index].normalized;
        let expected = format!("finite numbers within ±{LARGEST}");
        self.read(index, element_type, &expected, |component, bytes| component.number(bytes, is_normalized))
    }

    pub fn indices<const N: usize>(&self, index: Whole, element_type: &str) -> Result<Vec<[u32; N]>> {
        self.read(index, element_type, "unsigned integers", Component::index)
    }

    fn read<T: Copy + Default, const N: usize>(
        &self,
        index: Whole,
        element_type: &str,
        expected: &str,
        decode: impl Fn(Component, &[u8]) -> Option<T>,
    ) -> Result<Vec<[T; N]>> {
        let accessor = &self.document.accessors[*index];
        let component = component(index, accessor, element_type)?;
        let element = |bytes: &[u8]| {
            let mut element = [T::default(); N];
            for (number, bytes) in element.iter_mut().zip(bytes.chunks(component.bytes())) {
                *number = decode(component, bytes).ok_or_else(|| refusal(index, format!("must hold {expected}")))?;
            }
            Ok(element)
        };
        let (count, element_bytes) = (*accessor.count, N * component.bytes());
        self.spend(count.saturating_mul(N.div_ceil(4)))?;
        let mut elements = match accessor.buffer_view {
            Some(view) => {
                let layout = Layout { view, offset: accessor.byte_offset, count, element_bytes };
                self.slices(index, layout)?.map(element).collect::<Result<_>>()?
            }
            // It starts as zeros, and goes with another accessor that has a byte or more for each element.
            None if count as u64 <= self.buffers.size() => vec![[T::default(); N]; count],
            None => return Err(refusal(index, format!("has no \"bufferView\" for its {count} elements"))),
        };
        if let Some(sparse) = &accessor.sparse {
            for (position, bytes) in self.substitutes(index, sparse, element_bytes)? {
                let outside = || refusal(index, format!("has a sparse index that is not one of its {count} elements"));
                *position.and_then(|it| elements.get_mut(it as usize)).ok_or_else(outside)? = element(bytes)?;
            }
        }
        Ok(elements)
    }

    /// The position and the bytes of each element that a sparse accessor replaces.
    fn substitutes(
        &self,
        index: Whole,
        Sparse { count, indices, values }: &Sparse,
        element_bytes: usize,
    ) -> Result<impl Iterator<Item = (Option<u32>, &[u8])>> {
        self.spend(**count)?;
        let unknown = || refusal(index, "has sparse indices of an unknown \"componentType\"".into());
        let component = Component::of(indices.component_type).ok_or_else(unknown)?;
        let [indices, values] = [(indices, component.bytes()), (values, element_bytes)].map(|(list, element_bytes)| {
            self.slices(
                index,
                Layout { view: list.buffer_view, offset: list.byte_offset, count: **count, element_bytes },
            )
        });
        Ok(indices?.map(move |bytes| component.index(bytes)).zip(values?))
    }

    fn slices(&self, index: Whole, layout: Layout) -> Result<impl Iterator<Item = &[u8]>> {
        let Layout { view: Whole(number), offset, count, element_bytes } = layout;
        let view = &self.document.buffer_views[number];
        let stride = view.byte_stride.map_or(element_bytes, |stride| *stride);
        if stride < element_bytes {
            let cause =
                format!("has elements of {element_bytes} bytes, but bufferViews[{number}] has a stride of {stride}");
            return Err(refusal(index, cause));
        }
        let span = count.checked_sub(1).map_or(0, |gaps| gaps as u64 * stride as u64 + element_bytes as u64);
        let (end, length) = (*offset as u64 + span, *view.byte_length);
        if end > length as u64 {
            return Err(refusal(index, format!("ends at byte {end}, but bufferViews[{number}] has only {length}")));
        }
        let bytes = &self.buffers.bytes(*view.buffer)?[*view.byte_offset + *offset..];
        Ok((0..count).map(move |element| &bytes[element * stride..][..element_bytes]))
    }
}

fn component(index: Whole, accessor: &Accessor, element_type: &str) -> Result<Component> {
    if accessor.element_type != element_type {
        return Err(refusal(
            index,
            format!("must be of type {element_type}, but is {}", excerpt(&accessor.element_type)),
        ));
    }
    let unknown = || refusal(index, format!("has the unknown \"componentType\" {}", *accessor.component_type));
    Component::of(accessor.component_type).ok_or_else(unknown)
}

fn refusal(index: Whole, cause: String) -> SceneError {
    invalid(format_args!("accessors[{}]", *index), cause)
}
