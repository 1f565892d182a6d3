//! Snapshots, for saves, late joiners and bug reports, and the caller's own bytes within them.

use super::*;
use crate::error::{Error, Result};
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_core::{GeometryLibrary, World};

/// Names a list of the game's own named bytes, to be carried in a snapshot. They are no part of a world or its
/// checksum.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentAttachments {
    /// Zero names nothing.
    pub bits: u64,
}

/// What a [`DetentAttachments`] names.
#[derive(Default)]
pub struct Attachments(Vec<(String, Vec<u8>)>);

impl Resource for Attachments {
    type Handle = DetentAttachments;
    const NAME: &'static str = "attachment list";
}

/// The world's whole state as bytes, meshes included. In C, asking for the size costs as much as saving, so keep
/// the buffer.
pub fn world_save_snapshot(world: &World) -> Result<Vec<u8>> {
    Ok(world.snapshot()?)
}

/// A snapshot that also carries attachments, which `detent_snapshot_get_attachment` reads back.
pub fn world_save_snapshot_with_attachments(world: &World, attachments: &Attachments) -> Result<Vec<u8>> {
    world_save_snapshot_without(world, &GeometryLibrary::default(), attachments)
}

/// A snapshot that leaves every mesh to its hash. It loads where those meshes are at hand.
pub fn world_save_snapshot_without_geometry(world: &World) -> Result<Vec<u8>> {
    Ok(world.snapshot_without_geometry()?)
}

/// A snapshot with attachments that leaves the `known` geometry to its hashes, and embeds the rest.
pub fn world_save_snapshot_without(
    world: &World,
    known: &GeometryLibrary,
    attachments: &Attachments,
) -> Result<Vec<u8>> {
    let borrowed: Vec<_> = attachments.0.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect();
    Ok(world.snapshot_without(known, &borrowed)?)
}

/// Replaces the world's state with a snapshot's, once all of that has been checked. Threads and lanes stay as set.
///
/// A snapshot from a build with another semantics id loads without its cached contacts, so it goes on plausibly, but
/// not with the bits that it would have had.
///
/// Geometry that the snapshot leaves out is taken from the world as it is now.
pub fn world_load_snapshot(world: &mut World, snapshot: &[u8]) -> Result<()> {
    Ok(world.load_snapshot(snapshot)?)
}

/// As `detent_world_load_snapshot`, but it also takes geometry from a library.
pub fn world_load_snapshot_with_geometry(world: &mut World, snapshot: &[u8], library: &GeometryLibrary) -> Result<()> {
    Ok(world.load_snapshot_with_geometry(snapshot, library).map(drop)?)
}

/// Whether bytes start as a snapshot does. It says nothing of the rest.
pub fn snapshot_has_signature(bytes: &[u8]) -> bool {
    detent_core::is_snapshot(bytes)
}

/// The bytes that a snapshot carries under a name, or `DETENT_STATUS_NOT_FOUND`.
pub fn snapshot_get_attachment(snapshot: &[u8], name: &str) -> Result<Vec<u8>> {
    let missing = || Error::new(DetentStatus::NOT_FOUND, format_args!("the snapshot has no attachment named {name:?}"));
    detent_core::snapshot_attachment(snapshot, name)?.ok_or_else(missing)
}

/// The hashes of the geometry that a snapshot leaves out, which must be at hand to load it.
pub fn snapshot_get_omitted_geometry(snapshot: &[u8]) -> Result<Vec<DetentSha256>> {
    Ok(detent_core::snapshot_omitted_geometry(snapshot)?.into_iter().map(|bytes| DetentSha256 { bytes }).collect())
}

/// Creates an empty list of attachments.
pub fn attachments_create() -> Attachments {
    Attachments::default()
}

/// Destroys a list of attachments.
pub fn attachments_destroy(attachments: DetentAttachments) -> Result<()> {
    registry::remove::<Attachments>(attachments)
}

/// Whether the list of attachments exists: it was created, and has not been destroyed.
pub fn attachments_is_valid(attachments: DetentAttachments) -> bool {
    registry::contains::<Attachments>(attachments)
}

/// Copies bytes into the list under a name, in place of any that had it.
pub fn attachments_set(attachments: &mut Attachments, name: &str, bytes: &[u8]) {
    attachments.0.retain(|(other, _)| other != name);
    attachments.0.push((name.into(), bytes.into()));
}
