//! Supplies the arguments of a call, with one of them spoiled.

use crate::calls::{assert_refused, last_message, untouched};
use crate::full_scene::FullScene;
use bytemuck::{Pod, bytes_of, cast, cast_slice_mut};
use detent::api::{DetentBool, DetentStatus};
use detent::layout::Definition;

/// Makes a call once for each way to spoil one of its arguments. It must be refused, blame that one, and change
/// nothing.
pub fn check(function: &str, call: impl Fn(&mut Probe) -> DetentStatus) {
    let scene = FullScene::new();
    let checksum = scene.checksum();
    for fault in 0.. {
        let mut probe = Probe { scene: &scene, countdown: fault, expected: None, memory: Vec::new(), last_size: 0 };
        let status = call(&mut probe);
        let Some((expected, cause)) = probe.expected else {
            assert_ne!(status, DetentStatus::INVALID_POINTER, "{}", last_message());
            assert_ne!(status, DetentStatus::INTERNAL_ERROR, "{}", last_message());
            return;
        };
        assert_refused(status, expected, &cause);
        assert!(last_message().starts_with(&format!("{function}: ")));
        assert!(probe.memory.iter().all(|(now, before)| now == before), "it wrote, despite {cause:?}");
        assert_eq!(scene.checksum(), checksum);
    }
}

pub struct Probe<'a> {
    pub scene: &'a FullScene,
    /// How many faults to pass over before making one.
    countdown: isize,
    /// The status and the cause that the fault calls for.
    expected: Option<(DetentStatus, String)>,
    /// What each pointer points to, and a copy from before the call.
    memory: Vec<(Vec<u64>, Vec<u64>)>,
    /// The size of the latest pointer's type.
    last_size: usize,
}

impl Probe<'_> {
    pub fn input<T: Pod + Default>(&mut self, name: &str) -> *mut T {
        self.pointer(name, T::default())
    }

    pub fn output<T: Pod>(&mut self, name: &str) -> *mut T {
        self.pointer(name, untouched())
    }

    pub fn definition<T: Definition>(&mut self, name: &str) -> *mut T {
        self.last_size = size_of::<T>();
        let (mut definition, size) = (T::default(), self.size(name) as u32);
        bytemuck::bytes_of_mut(&mut definition)[..4].copy_from_slice(&size.to_ne_bytes());
        self.pointer(name, definition)
    }

    /// The length of the latest pointer's array.
    pub fn count(&mut self, name: &str) -> usize {
        let cause = format!(": {name}: {} elements cannot fit", usize::MAX);
        if self.spoils(DetentStatus::INVALID_VALUE, cause) { usize::MAX } else { 1 }
    }

    /// The size of the latest pointer's type.
    pub fn size(&mut self, name: &str) -> usize {
        let size = self.last_size;
        let faults = [
            (0, DetentStatus::INVALID_VALUE),
            (size - 1, DetentStatus::INVALID_VALUE),
            (size + 8, DetentStatus::UNSUPPORTED),
        ];
        let mut spoils =
            |&(size, status): &_| self.spoils(status, format!(": {name}: its size is given as {size} bytes"));
        faults.into_iter().find(&mut spoils).map_or(size, |(size, _)| size)
    }

    pub fn handle<T: Pod>(&mut self, handle: T) -> T {
        let never_issued = cast::<T, u64>(handle) ^ 1 << 48;
        let spoils = |_: &u64| self.spoils(DetentStatus::STALE_HANDLE, "handle is stale".into());
        [0, never_issued].into_iter().find(spoils).map_or(handle, cast)
    }

    pub fn boolean(&mut self, name: &str) -> DetentBool {
        DetentBool(if self.spoils(DetentStatus::INVALID_VALUE, format!(": {name}: must be 0 or 1")) { 2 } else { 1 })
    }

    fn pointer<T: Pod>(&mut self, name: &str, value: T) -> *mut T {
        self.last_size = size_of::<T>();
        // The spare words would show a write past the end.
        let mut words = vec![untouched::<u64>(); size_of::<T>() / 8 + 3];
        cast_slice_mut(&mut words)[..size_of::<T>()].copy_from_slice(bytes_of(&value));
        let before = words.clone();
        let pointer = words.as_mut_ptr().cast::<T>();
        self.memory.push((words, before));
        if self.spoils(DetentStatus::INVALID_POINTER, format!(": {name}: must not be null")) {
            return std::ptr::null_mut();
        }
        let misaligns =
            align_of::<T>() > 1 && self.spoils(DetentStatus::INVALID_POINTER, format!(": {name}: must be aligned"));
        pointer.wrapping_byte_add(misaligns.into())
    }

    /// Whether it is this fault's turn.
    fn spoils(&mut self, status: DetentStatus, cause: String) -> bool {
        self.countdown -= 1;
        let is_due = self.countdown == -1;
        if is_due {
            self.expected = Some((status, cause));
        }
        is_due
    }
}
