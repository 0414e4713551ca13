//! Takes an input through a reader, file by file.

use std::cell::Cell;

use outflank_language::Language;
use outflank_reader::{AddNames, Listing, Read, Speak};
use outflank_shared::notation::{MAX_BYTES, Problem};
use wasm_bindgen::JsCast;
use web_sys::Blob;

use super::found::Found;
use super::input::{File, Input};
use super::reader::Reader;
use super::server_link::ServerLink;
use crate::browser::{file_store, files};
use crate::text::import as text;

/// Which part of all the bytes the present file is.
#[derive(Clone, Copy, Default)]
pub struct Stretch {
    start: f64,
    length: f64,
}

impl Stretch {
    /// The share of all the bytes that is done, given the share of this file's.
    pub fn overall(self, share: f64) -> f64 {
        self.start + share * self.length
    }
}

/// A file of games, or the text in the box, which has no name.
struct Source {
    name: Option<String>,
    content: Blob,
}

/// Gives back the input as it is to be kept. An error is a sentence, and is worth another try.
pub async fn read(
    reader: &Reader,
    mut input: Input,
    stretch: &Cell<Stretch>,
) -> Result<(Input, Found, Listing), String> {
    let speak = Speak { pack: Language::current().pack().to_owned() };
    reader.ask(&speak, None).await.ok_or(text::reader_failed())?;
    let mut found = Found::default();
    let mut sources = Vec::new();
    for file in std::mem::take(&mut input.files) {
        match content_of(&file).await {
            Err(why) => found.problems.add(Some(&file.name), &why),
            Ok(content) => {
                if !reader.ask(&AddNames, Some(&content)).await.ok_or(text::reader_failed())? {
                    sources
                        .push(Source { name: Some(file.name.clone()), content: content.clone() });
                }
                input.files.push(File { content: Some(content), ..file });
            }
        }
    }
    if input.has_text() {
        match text_of(&input.typed).await? {
            Err(why) => found.problems.add(None, &why),
            Ok(typed) => {
                let content = files::from_text(&typed).ok_or(text::reader_failed())?;
                sources.push(Source { name: None, content });
            }
        }
    } else if sources.is_empty() && !input.files.is_empty() {
        found.notes.add(None, text::only_names());
    }

    let request = Read { size: input.size, goal: input.goal };
    let bytes: f64 = sources.iter().map(|source| source.content.size()).sum();
    for Source { name, content } in &sources {
        let start = stretch.get().overall(1.0);
        stretch.set(Stretch { start, length: content.size() / bytes.max(1.0) });
        let report = reader.ask(&request, Some(content)).await.ok_or(text::reader_failed())?;
        found.add(name.as_deref(), report);
    }
    let listing = reader.ask(&input.place.query(), None).await.ok_or(text::reader_failed())?;
    Ok((input, found, listing))
}

/// A file's bytes, safe from changes on the disk, or why there are none.
async fn content_of(file: &File) -> Result<Blob, String> {
    match &file.content {
        None => {
            // The kept file goes when the store is next written, and this one must not.
            let kept = file_store::load(file.id).await.ok_or(text::no_longer_kept())?;
            Ok(files::copy(&kept).await.ok_or(text::no_longer_kept())?)
        }
        Some(content) if content.size() > MAX_BYTES as f64 => Err(Problem::TooLarge.to_string()),
        Some(content) if content.is_instance_of::<web_sys::File>() => {
            Ok(files::copy(content).await.ok_or(text::not_opened())?)
        }
        Some(content) => Ok(content.clone()),
    }
}

/// What to read for the text in the box, or why there is nothing. The outer error may pass.
async fn text_of(typed: &str) -> Result<Result<String, String>, String> {
    let Some(link) = ServerLink::read(typed) else { return Ok(Ok(typed.to_owned())) };
    match link.fetch().await {
        Err(failure) if failure.is_temporary() => Err(failure.message),
        fetched => Ok(fetched.map_err(|failure| failure.message)),
    }
}
