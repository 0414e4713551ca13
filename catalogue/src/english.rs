//! The English files. They say which messages there are, and which values each takes.

use std::fs;
use std::path::Path;

use crate::message::{self, Message};

/// One file's messages, in its order.
pub struct English {
    pub area: String,
    pub messages: Vec<Message>,
}

pub fn read_all(folder: &Path) -> Result<Vec<English>, String> {
    crate::fluent_files(folder)?.iter().map(|path| read_area(path)).collect()
}

pub fn read_area(path: &Path) -> Result<English, String> {
    fs::read_to_string(path)
        .map_err(|error| error.to_string())
        .and_then(|source| English::read(&crate::stem(path), &source))
        .map_err(|error| format!("{}: {error}", path.display()))
}

impl English {
    pub fn read(area: &str, source: &str) -> Result<Self, String> {
        let messages = message::read_all(source)?;
        match messages.iter().find(|message| !message.id.starts_with(&format!("{area}-"))) {
            Some(stray) => Err(format!("{} must start with `{area}-`", stray.id)),
            None => Ok(Self { area: area.to_owned(), messages }),
        }
    }
}
