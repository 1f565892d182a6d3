//! The arguments of one call, in the order in which its function takes them.

use super::memory::Memory;
use super::vary::{Choice, Vary};
use bytemuck::{Pod, cast, cast_slice, cast_slice_mut};
use detent::api::{DetentBool, DetentStatus, DetentVec3};
use std::any::TypeId;
use std::ffi::{CStr, c_char};

/// The bytes of room for a list that a call gives.
const ROOM: usize = 64 << 10;
/// A count under one of these names is work that the caller asks for, in proportion. It is kept small.
const WORK: [&str; 2] = ["ticks", "threads"];
const TEXTS: [&CStr; 10] =
    [c"", c"ice", c"box", c"detent-scene", c"\xff", c"-0.5", c"1e400", c"1e-99999999999", c"9223372036854775808", c"."];

/// How to destroy a resource.
pub type Destroy = Box<dyn FnOnce(u64)>;

pub struct Call<'a> {
    choice: Choice<'a>,
    /// Whether it only sets the stage, with plain values and the latest of everything.
    is_tame: bool,
    /// What each pointer points to.
    buffers: Vec<Vec<u64>>,
    /// Of the latest pointer's array.
    count: usize,
    size: usize,
    /// The type of the output, and its buffer.
    output: Option<(TypeId, usize)>,
    /// How many elements the output has. A truth value is its low byte.
    written: Box<usize>,
    destroy: Option<Destroy>,
    /// The inputs as text, if they are wanted.
    pub log: Option<Vec<String>>,
}

/// What a call gave.
pub struct Output {
    pub element_type: TypeId,
    pub bytes: Vec<u8>,
    pub destroy: Option<Destroy>,
}

impl<'a> Call<'a> {
    pub fn new(memory: &'a Memory, seed: u32, is_tame: bool) -> Self {
        let calm = [2, 4, 8, 32][seed as usize % 4];
        let (choice, written) = (Choice { memory, seed: seed.into(), calm }, Box::new(1));
        Self {
            choice,
            is_tame,
            buffers: Vec::new(),
            count: 0,
            size: 0,
            output: None,
            written,
            destroy: None,
            log: None,
        }
    }

    pub fn value<T: Vary>(&mut self, name: &str) -> T {
        let mut value = if self.is_tame { self.tame() } else { wild(self.choice.part(name)) };
        if let (true, Ok([count])) =
            (WORK.contains(&name), bytemuck::try_cast_slice_mut::<T, u32>(std::slice::from_mut(&mut value)))
        {
            *count %= 8;
        }
        self.note(name, &value);
        value
    }

    fn tame<T: Vary>(&self) -> T {
        let latest = self.choice.memory.latest::<T>().filter(|_| T::IS_HANDLE);
        latest.map_or_else(T::tame, |latest| latest[self.choice.seed as usize % latest.len()])
    }

    pub fn pointer<T: Vary>(&mut self, name: &str) -> *mut T {
        let value: T = self.value(name);
        self.lend(&[value])
    }

    pub fn text(&mut self, name: &str) -> *const c_char {
        let text = self.choice.part(name).dice().choose(TEXTS);
        self.note(name, &text);
        text.as_ptr()
    }

    /// One that a call gave, perhaps with a change, or a new one. New lists of one call mostly have the same length.
    pub fn list<T: Vary>(&mut self, name: &str) -> *const T {
        let choice = self.choice.part(name);
        let (mut dice, memory) = (choice.dice(), choice.memory);
        let list = if self.is_tame {
            memory.latest().unwrap_or_else(|| vec![T::default()])
        } else if let Some(mut known) = memory.any_list::<T>(&mut dice).filter(|_| dice.one_in(2)) {
            dice.pick_mut(&mut known).filter(|_| dice.one_in(2)).into_iter().for_each(|it| it.vary(choice));
            known
        } else {
            let mut dice = if dice.one_in(4) { dice } else { self.choice.dice() };
            (0..dice.choose([0, 1, 1, 1, 2, 2, 3, 4, 4, 6, 9, 16])).map(|index| wild(choice.element(index))).collect()
        };
        self.note(name, &&list[..list.len().min(16)]);
        self.lend(&list)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn output<T: Pod>(&mut self) -> *mut T {
        self.reserve_output(1)
    }

    pub fn resource<T: Pod>(&mut self, destroy: unsafe extern "C" fn(T) -> DetentStatus) -> *mut T {
        // SAFETY: it takes no pointer.
        self.destroy = Some(Box::new(move |bits| _ = unsafe { destroy(cast(bits)) }));
        self.output()
    }

    pub fn room<T: Pod>(&mut self) -> *mut T {
        let is_short = !self.is_tame && self.choice.part("out").dice().one_in(8);
        self.reserve_output(if is_short { 1 } else { ROOM / size_of::<T>() })
    }

    pub fn written(&mut self) -> *mut usize {
        &raw mut *self.written
    }

    pub fn found(&mut self) -> *mut DetentBool {
        self.written().cast()
    }

    /// After a call that succeeded.
    pub fn into_output(self) -> Option<Output> {
        let (element_type, buffer) = self.output?;
        let bytes = cast_slice(&self.buffers[buffer])[..*self.written * self.size].to_vec();
        Some(Output { element_type, bytes, destroy: self.destroy })
    }

    fn note(&mut self, name: &str, value: &impl std::fmt::Debug) {
        self.log.iter_mut().for_each(|log| log.push(format!("{name}: {value:?}")));
    }

    fn reserve_output<T: Pod>(&mut self, count: usize) -> *mut T {
        self.output = Some((TypeId::of::<T>(), self.buffers.len()));
        self.reserve::<T>(count).as_mut_ptr().cast()
    }

    fn lend<T: Pod>(&mut self, values: &[T]) -> *mut T {
        let words = self.reserve::<T>(values.len());
        cast_slice_mut::<u64, u8>(words)[..size_of_val(values)].copy_from_slice(cast_slice(values));
        words.as_mut_ptr().cast()
    }

    fn reserve<T>(&mut self, count: usize) -> &mut [u64] {
        (self.count, self.size) = (count, size_of::<T>());
        self.buffers.push(vec![0; (count * size_of::<T>()).div_ceil(8)]);
        self.buffers.last_mut().unwrap()
    }
}

/// It starts from the default or from what a call gave, since a struct of random fields is always refused. One
/// that is larger than a vector sometimes stays as it is.
fn wild<T: Vary>(choice: Choice) -> T {
    let mut dice = choice.part("start").dice();
    let mut value: T = choice.memory.any(&mut dice).filter(|_| !dice.one_in(4)).unwrap_or_default();
    if size_of::<T>() <= size_of::<DetentVec3>() || !dice.one_in(4) {
        value.vary(choice);
    }
    value
}
