//! Saving files.

use super::DetentStatus;
use crate::error::{Error, Result};

/// Makes these bytes, such as a snapshot, the whole of a file. A save that fails or is interrupted leaves the earlier
/// file as it was.
pub fn save_file(path: &str, bytes: &[u8]) -> Result<()> {
    let saved = detent_files::save(path, bytes);
    saved.map_err(|cause| Error::new(DetentStatus::IO_ERROR, cause).about(path))
}
