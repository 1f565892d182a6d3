//! The objects that C owns through handles. A handle is a number that is never used twice, so a stale one, or one of
//! another kind, finds nothing.

use crate::api::DetentStatus;
use crate::error::{Error, Result};
use bytemuck::{Pod, cast};
use std::any::Any;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, PoisonError, RwLock, TryLockError};

/// An object that C creates, names by a handle, and destroys.
pub trait Resource: Send + Sync + 'static {
    /// Its handle: a struct of one `u64`.
    type Handle: Pod;
    /// What messages call it.
    const NAME: &'static str;
}

struct Slot<T> {
    /// Only ever tried, so no call waits for another.
    object: RwLock<T>,
    /// The lock's own flag would miss a panic in a reader.
    poisoned: AtomicBool,
}

/// Locked only to find, add or take out a slot, never while an object is used or dropped.
static SLOTS: RwLock<BTreeMap<u64, Arc<dyn Any + Send + Sync>>> = RwLock::new(BTreeMap::new());
static NEXT_HANDLE: AtomicU64 = AtomicU64::new(1);

/// Takes an object into the registry's care.
pub fn insert<T: Resource>(object: T) -> T::Handle {
    let handle = NEXT_HANDLE.fetch_add(1, Ordering::Relaxed);
    let slot = Arc::new(Slot { object: RwLock::new(object), poisoned: AtomicBool::new(false) });
    SLOTS.write().unwrap_or_else(PoisonError::into_inner).insert(handle, slot);
    cast(handle)
}

/// Makes a handle stale. Its object is dropped when the last call that is using it returns.
pub fn remove<T: Resource>(handle: T::Handle) -> Result<()> {
    // Holding the slot puts off its drop until the table is unlocked.
    let _slot = find::<T>(handle)?;
    let removed = SLOTS.write().unwrap_or_else(PoisonError::into_inner).remove(&cast(handle));
    removed.map(drop).ok_or_else(stale::<T>)
}

/// Whether a handle names an object of its kind.
pub fn contains<T: Resource>(handle: T::Handle) -> bool {
    find::<T>(handle).is_ok()
}

/// Lends an object to `work`, unless a call is changing it.
pub fn read<T: Resource, R>(handle: T::Handle, work: impl FnOnce(&T) -> Result<R>) -> Result<R> {
    let slot = find::<T>(handle)?;
    let object = slot.object.try_read().map_err(unavailable::<T, _>)?;
    slot.watch(|| work(&object))
}

/// Lends an object to `work` alone, unless any call is using it.
pub fn write<T: Resource, R>(handle: T::Handle, work: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
    let slot = find::<T>(handle)?;
    let mut object = slot.object.try_write().map_err(unavailable::<T, _>)?;
    slot.watch(|| work(&mut object))
}

fn find<T: Resource>(handle: T::Handle) -> Result<Arc<Slot<T>>> {
    let slot = SLOTS.read().unwrap_or_else(PoisonError::into_inner).get(&cast(handle)).cloned();
    slot.and_then(|slot| slot.downcast().ok()).ok_or_else(stale::<T>)
}

impl<T: Resource> Slot<T> {
    /// Runs `work` unless the slot is poisoned, and poisons it if `work` panics. The caller holds the object's lock,
    /// which orders the flag.
    fn watch<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        if self.poisoned.load(Ordering::Relaxed) {
            return Err(poisoned::<T>());
        }
        let tripwire = PoisonOnDrop(&self.poisoned);
        let result = work();
        std::mem::forget(tripwire);
        result
    }
}

struct PoisonOnDrop<'a>(&'a AtomicBool);

impl Drop for PoisonOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn stale<T: Resource>() -> Error {
    let reason = "it was destroyed, or never created";
    Error::new(DetentStatus::STALE_HANDLE, format_args!("the {} handle is stale: {reason}", T::NAME))
}

fn poisoned<T: Resource>() -> Error {
    let reason = "a call that used it hit an internal error, so it can only be destroyed";
    Error::new(DetentStatus::POISONED, format_args!("the {} is poisoned: {reason}", T::NAME))
}

fn unavailable<T: Resource, Guard>(error: TryLockError<Guard>) -> Error {
    let reason = "another thread is using it, and only read-only calls may overlap";
    match error {
        TryLockError::Poisoned(_) => poisoned::<T>(),
        TryLockError::WouldBlock => Error::new(DetentStatus::BUSY, format_args!("the {} is busy: {reason}", T::NAME)),
    }
}
