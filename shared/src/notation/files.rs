//! Game files on disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::{MAX_BYTES, WthorNames};

/// A file's bytes, for [`read`](super::read). It stops one byte past [`MAX_BYTES`], which is enough
/// for the reader to refuse the file.
pub fn file_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl WthorNames {
    /// The lists of players and tournaments that lie in the same folder as a WTHOR file.
    pub fn beside(file: &Path) -> Self {
        let folder =
            file.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
        let mut names = Self::default();
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().to_str().is_some_and(Self::is_file_name)
                && let Ok(bytes) = file_bytes(&entry.path())
            {
                names.add(&bytes);
            }
        }
        names
    }
}
