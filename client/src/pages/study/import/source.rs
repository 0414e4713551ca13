//! What the visitor has handed over, and what was found in it.

use std::sync::Arc;

use crate::browser::files;
use crate::ui::sentence;
use outflank_shared::notation::{self, Format, MAX_BYTES, ReadOptions, Record};
use web_sys::FileList;

/// A file's name and bytes. Pasted text has no name.
#[derive(Clone)]
pub struct Source {
    pub name: Option<String>,
    /// `None` if the browser could not read the file.
    bytes: Option<Arc<[u8]>>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Found {
    pub records: Arc<[Record]>,
    pub formats: Vec<Format>,
    pub problems: Vec<String>,
    pub notes: Vec<String>,
}

impl Source {
    pub fn text(text: &str) -> Self {
        Self { name: None, bytes: Some(text.as_bytes().into()) }
    }

    /// The list is copied at once, because the browser empties it after the event.
    pub fn files(list: &FileList) -> impl Future<Output = Vec<Self>> + use<> {
        let chosen: Vec<_> = (0..list.length()).filter_map(|index| list.get(index)).collect();
        async move {
            let mut sources = Vec::new();
            for file in chosen {
                // One byte past the limit is enough for the reader to refuse the file.
                let bytes = files::read(&file, MAX_BYTES + 1).await.map(Arc::from);
                sources.push(Self { name: Some(file.name()), bytes });
            }
            sources
        }
    }
}

/// Reads every source. WTHOR's lists of names serve the files that come with them.
pub fn read(sources: &[Source], mut options: ReadOptions) -> Found {
    let is_list = |source: &&Source| source.bytes.as_ref().is_some_and(|b| options.names.add(b));
    let (lists, games): (Vec<&Source>, Vec<&Source>) = sources.iter().partition(is_list);
    let (mut found, mut records) = (Found::default(), Vec::new());
    for source in if games.is_empty() { lists } else { games } {
        let named = |text: String| match &source.name {
            Some(name) => format!("{name}: {}", sentence(&text)),
            None => sentence(&text),
        };
        match source.bytes.as_ref().map(|bytes| notation::read_with(bytes, &options)) {
            None => found.problems.push(named("it could not be opened".to_owned())),
            Some(Err(error)) => found.problems.push(named(error.to_string())),
            Some(Ok(reading)) => {
                found.problems.extend(reading.errors.iter().map(|error| named(error.to_string())));
                found.notes.extend(reading.notes.into_iter().map(named));
                if !found.formats.contains(&reading.format) {
                    found.formats.push(reading.format);
                }
                records.extend(reading.records);
            }
        }
    }
    Found { records: records.into(), ..found }
}
