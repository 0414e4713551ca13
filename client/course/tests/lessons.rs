//! The lessons' text is sound, and true of the client's source.

use std::collections::BTreeSet;
use std::{fs, path::Path};

use outflank_course::article::{Block, Span};
use outflank_course::exercises;
use outflank_course::lessons::{self, Lesson};

fn blocks() -> impl Iterator<Item = Block> {
    lessons::ALL.iter().flat_map(Lesson::blocks)
}

fn all_spans() -> impl Iterator<Item = Span> {
    blocks().flat_map(|block| match block {
        Block::Paragraph(spans) => spans,
        Block::List(items) => items.concat(),
        _ => Vec::new(),
    })
}

fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path),
        path => vec![(path.display().to_string(), fs::read_to_string(path).unwrap_or_default())],
    };
    folder.read_dir().unwrap().flat_map(read).collect()
}

fn client_sources() -> Vec<(String, String)> {
    let client = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    ["src", "assets", "static"].iter().flat_map(|folder| sources(&client.join(folder))).collect()
}

/// Whether the address is a lesson's, or has an arm such as `["play"] =>` among the client's
/// routes.
fn is_a_page(address: &str) -> bool {
    if let Some(slug) = address.strip_prefix("/learn/") {
        return lessons::ALL.iter().any(|lesson| lesson.slug == slug);
    }
    let segments: Vec<&str> = address.split('/').filter(|segment| !segment.is_empty()).collect();
    include_str!("../../src/app/route.rs").contains(&format!("{segments:?} =>"))
}

#[test]
fn every_exercise_is_in_a_lesson_and_every_insert_exists() {
    let inserts = blocks()
        .filter_map(|block| if let Block::Insert(name) = block { Some(name) } else { None });
    let known = exercises::ALL.iter().map(|exercise| exercise.name).chain([
        "danger-squares",
        "erase",
        "keep",
        "offline-copy",
    ]);
    assert_eq!(inserts.collect::<BTreeSet<_>>(), known.collect());
}

#[test]
fn no_markup_is_left_showing_and_every_link_leads_to_a_page() {
    for span in all_spans() {
        match span {
            Span::Plain(text) => assert!(!text.contains(['*', '`', '[', '#']), "{text}"),
            Span::Link { address, .. } => assert!(is_a_page(address), "{address}"),
            _ => {}
        }
    }
}

#[test]
fn the_page_on_storage_lists_exactly_the_keys_that_pages_store() {
    let mut stored = BTreeSet::new();
    for (_, source) in client_sources() {
        for call in source.split("Slot::new(").skip(1) {
            let (name, version) = call.split_once(')').unwrap().0.split_once(',').unwrap();
            stored.insert(format!(
                "outflank.{}.v{}",
                name.trim().trim_matches('"'),
                version.trim()
            ));
        }
    }
    let listed = all_spans().filter_map(|span| match span {
        Span::Code(key) if key.starts_with("outflank.") => Some(key.to_owned()),
        _ => None,
    });
    assert_eq!(listed.collect::<BTreeSet<_>>(), stored, "update article-stored in the catalogue");
}

#[test]
fn pages_store_nothing_except_through_slots_and_the_file_store() {
    let ways = ["set_item", "setItem", "session_storage", "indexed_db", "indexedDB", "set_cookie"];
    for (path, source) in client_sources() {
        let stores = ["browser/storage.rs", "browser/file_store.rs"];
        let is_a_store = stores.iter().any(|store| Path::new(&path).ends_with(store));
        assert!(is_a_store || !ways.iter().any(|way| source.contains(way)), "{path}");
    }
}
