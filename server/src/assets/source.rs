//! Where the client's files come from.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::PathBuf;

use axum::body::Bytes;

/// Paths and contents, listed by `build.rs`. Empty under `OUTFLANK_SKIP_CLIENT`.
static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/client_files.rs"));

#[derive(Clone)]
pub struct File {
    pub content: Bytes,
    pub etag: String,
}

impl File {
    pub fn new(content: Bytes) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(&content);
        Self { etag: format!("\"{:016x}\"", hasher.finish()), content }
    }
}

pub enum Source {
    Embedded(HashMap<&'static str, File>),
    /// Read on every request, so that a rebuilt client needs no restart.
    Folder(PathBuf),
}

impl Source {
    pub fn embedded() -> Self {
        let file = |&(path, content)| (path, File::new(Bytes::from_static(content)));
        Self::Embedded(EMBEDDED.iter().map(file).collect())
    }

    /// The file at a request's path, which starts with a slash.
    pub async fn get(&self, path: &str) -> Option<File> {
        match self {
            Self::Embedded(files) => files.get(path).cloned(),
            Self::Folder(folder) => {
                let relative = path.strip_prefix('/')?;
                let file = relative.split('/').all(is_plain_name).then(|| folder.join(relative))?;
                let read = move || std::fs::read(file).map(|content| File::new(content.into()));
                tokio::task::spawn_blocking(read).await.ok()?.ok()
            }
        }
    }
}

/// Nothing that could lead out of the folder, on any system.
fn is_plain_name(name: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"._-".contains(&byte);
    !name.is_empty() && !name.starts_with('.') && name.bytes().all(allowed)
}
