//! The state as bytes: a signature, a format version, a list of named sections in Borsh's encoding, and the XXH3-128
//! of all that.

use super::geometry::{find_assets, read_assets, read_hashes, write_assets};
use super::state::{Lifetime, State};
use super::{GeometryLibrary, SEMANTICS_ID, World, validate};
use crate::error::{Error, Result, invalid};
use crate::limits::MAX_SNAPSHOT_BYTES;
use crate::shape::Asset;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{format, string::String, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};
use xxhash_rust::xxh3::xxh3_128;

/// The version of the snapshot format that this build writes.
pub const SNAPSHOT_VERSION: u32 = 1;
/// The high byte and the line ending show whether a transfer treated the file as text, as in PNG.
const SIGNATURE: &[u8; 12] = b"\x89DETENT-SS\r\n";
const SECTION_VERSION: u32 = 1;
const EMBEDDED: &str = "geometry";
/// The hashes of the geometry that is left out.
const OMITTED: &str = "omitted geometry";

/// The caller's own bytes in a snapshot, by their names.
pub type Attachments = BTreeMap<String, Vec<u8>>;

#[derive(BorshSerialize, BorshDeserialize)]
struct Contents {
    semantics_id: u32,
    sections: Vec<Section>,
}

#[derive(BorshSerialize, BorshDeserialize)]
struct Section {
    role: Role,
    name: String,
    version: u32,
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
enum Role {
    /// What the user made.
    Durable,
    /// What only the semantics id that wrote it can read.
    Cache,
    /// The caller's own bytes.
    Attachment,
}

pub(super) fn refusal(cause: impl Into<String>) -> Error {
    Error::InvalidSnapshot(cause.into())
}

/// Whether bytes start as a snapshot does. It says nothing of the rest.
pub fn is_snapshot(bytes: &[u8]) -> bool {
    bytes.starts_with(&SIGNATURE[..SIGNATURE.len() - 2])
}

/// The bytes that [`World::snapshot_with_attachments`] put into a snapshot under a name, if there are any.
pub fn snapshot_attachment(snapshot: &[u8], name: &str) -> Result<Option<Vec<u8>>> {
    Ok(Contents::open(snapshot)?.into_section(Role::Attachment, name))
}

/// The hashes of the geometry that a snapshot leaves out, which must be at hand to load it.
pub fn snapshot_omitted_geometry(snapshot: &[u8]) -> Result<Vec<[u8; 32]>> {
    read_hashes(&Contents::open(snapshot)?.into_section(Role::Durable, OMITTED).unwrap_or_default())
}

impl World {
    /// The whole state as bytes, geometry included, for saves, late joiners and bug reports.
    pub fn snapshot(&self) -> Result<Vec<u8>> {
        self.snapshot_with_attachments(&[])
    }

    /// A snapshot that also carries named bytes of the caller's own. [`snapshot_attachment`] reads them back; they are
    /// no part of the world or its checksum.
    pub fn snapshot_with_attachments(&self, attachments: &[(&str, &[u8])]) -> Result<Vec<u8>> {
        self.snapshot_without(&GeometryLibrary::default(), attachments)
    }

    /// A snapshot that leaves every mesh, hull and height field to its hash. It loads where those are at hand.
    pub fn snapshot_without_geometry(&self) -> Result<Vec<u8>> {
        self.snapshot_without(&self.geometry(), &[])
    }

    /// A snapshot with attachments that leaves the `known` geometry to its hashes, and embeds the rest.
    pub fn snapshot_without(&self, known: &GeometryLibrary, attachments: &[(&str, &[u8])]) -> Result<Vec<u8>> {
        if attachments.iter().map(|(_, bytes)| bytes.len() as u64).sum::<u64>() > MAX_SNAPSHOT_BYTES {
            return Err(too_large());
        }
        let mut sections = Vec::new();
        let mut add = |role, name: &str, bytes| {
            sections.push(Section { role, name: name.into(), version: SECTION_VERSION, bytes })
        };
        self.state.encode(|name, lifetime, bytes| {
            add(if lifetime == Lifetime::Durable { Role::Durable } else { Role::Cache }, name, bytes);
        });
        let (omitted, embedded): (Vec<_>, Vec<_>) =
            self.geometry().assets.into_values().partition(|asset| known.assets.contains_key(&asset.hash()));
        if !embedded.is_empty() {
            add(Role::Durable, EMBEDDED, write_assets(&embedded)?);
        }
        if !omitted.is_empty() {
            add(Role::Durable, OMITTED, omitted.iter().flat_map(Asset::hash).collect());
        }
        attachments.iter().for_each(|&(name, bytes)| add(Role::Attachment, name, bytes.to_vec()));
        let contents = Contents { semantics_id: SEMANTICS_ID, sections };
        match contents.repeated_name() {
            Some(name) => Err(invalid("attachments", format!("two are named {name:?}"))),
            None => contents.seal(),
        }
    }

    /// Replaces the whole state with a snapshot's, once all of that has been checked. Threads and lanes stay as set.
    ///
    /// A snapshot from a build with another [`SEMANTICS_ID`] loads without its cached contacts, so it goes on plausibly,
    /// but not with the bits that it would have had.
    ///
    /// Geometry that the snapshot leaves out is taken from the world as it is now.
    pub fn load_snapshot(&mut self, snapshot: &[u8]) -> Result<()> {
        self.load_snapshot_with_geometry(snapshot, &GeometryLibrary::default()).map(drop)
    }

    /// As [`Self::load_snapshot`], but it also takes geometry from a library, and gives the snapshot's attachments.
    pub fn load_snapshot_with_geometry(&mut self, snapshot: &[u8], library: &GeometryLibrary) -> Result<Attachments> {
        let Contents { semantics_id, sections } = Contents::open(snapshot)?;
        let keeps_caches = semantics_id == SEMANTICS_ID;
        let (mut state, mut assets, mut attachments) = (State::default(), BTreeMap::new(), Attachments::new());
        for Section { role, name, version, bytes } in sections {
            let lifetime = match role {
                Role::Durable => Lifetime::Durable,
                Role::Cache if keeps_caches => Lifetime::Cache,
                Role::Cache => continue,
                Role::Attachment => {
                    attachments.insert(name, bytes);
                    continue;
                }
            };
            if version != SECTION_VERSION {
                return Err(refusal(format!("its section {name:?} has version {version}, which needs a newer Detent")));
            }
            let unreadable = || refusal(format!("its section {name:?} is malformed, or needs a newer Detent"));
            match name.as_str() {
                EMBEDDED => assets.extend(read_assets(&bytes)?),
                OMITTED => assets.extend(find_assets(&read_hashes(&bytes)?, [library, &self.geometry()])?),
                _ => state.decode(&name, lifetime, &bytes).ok_or_else(unreadable)?,
            }
        }
        validate::adopt(&mut state, &assets, keeps_caches)?;
        self.state = state;
        Ok(attachments)
    }
}

pub(super) fn too_large() -> Error {
    refusal(format!("it is larger than {MAX_SNAPSHOT_BYTES} bytes"))
}

impl Contents {
    fn seal(&self) -> Result<Vec<u8>> {
        let covered = (SIGNATURE, SNAPSHOT_VERSION, self);
        let length = borsh::object_length(&covered).ok().and_then(|length| length.checked_add(size_of::<u128>()));
        let length = length.filter(|&length| length as u64 <= MAX_SNAPSHOT_BYTES).ok_or_else(too_large)?;
        let mut bytes = Vec::with_capacity(length);
        covered.serialize(&mut bytes).map_err(|_| too_large())?;
        bytes.extend_from_slice(&xxh3_128(&bytes).to_le_bytes());
        Ok(bytes)
    }

    fn open(snapshot: &[u8]) -> Result<Self> {
        if snapshot.len() as u64 > MAX_SNAPSHOT_BYTES {
            return Err(too_large());
        }
        if !is_snapshot(snapshot) {
            return Err(refusal("it does not start as a Detent snapshot does"));
        }
        let damaged = || refusal("it is cut short or altered: its hash does not match");
        let (covered, hash) = snapshot.split_last_chunk().ok_or_else(damaged)?;
        if xxh3_128(covered) != u128::from_le_bytes(*hash) {
            return Err(damaged());
        }
        let (version, rest) =
            covered.strip_prefix(SIGNATURE).and_then(<[u8]>::split_first_chunk).ok_or_else(damaged)?;
        let version = u32::from_le_bytes(*version);
        if version != SNAPSHOT_VERSION {
            return Err(refusal(format!("it has version {version}, and this build reads version {SNAPSHOT_VERSION}")));
        }
        let contents: Self =
            borsh::from_slice(rest).map_err(|error| refusal(format!("its sections are malformed: {error}")))?;
        match contents.repeated_name() {
            Some(name) => Err(refusal(format!("it has two sections named {name:?}"))),
            None => Ok(contents),
        }
    }

    fn into_section(self, role: Role, name: &str) -> Option<Vec<u8>> {
        self.sections.into_iter().find(|section| section.role == role && section.name == name).map(|found| found.bytes)
    }

    fn repeated_name(&self) -> Option<&str> {
        let mut seen = BTreeSet::new();
        self.sections.iter().find(|section| !seen.insert((section.role, &section.name))).map(|section| &*section.name)
    }
}
