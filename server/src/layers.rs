//! Holds the top-level modules to their layers and their tables, by reading their source.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// Lowest first. A module may name only those that come before it here, so there is no cycle.
const LAYERS: [&[&str]; 6] = [
    &[
        "text",
        "language",
        "time",
        "secret",
        "id",
        "person",
        "refusal",
        "machine",
        "plain_text",
        "qr",
        "memory",
        "metrics",
        "shared_run",
        "shutdown",
        "site",
        "limits",
        "database",
        "http",
        "assets",
    ],
    &["store", "room", "live"],
    &["online", "account", "blocks", "rating", "archive"],
    &["play"],
    &[
        "notify",
        "matchmaking",
        "moderation",
        "tournament",
        "lobby",
        "explorer",
        "progress",
        "export",
        "health",
    ],
    &["routes", "cli", "main"],
];

/// What the order would allow, and the design does not.
const KEPT_APART: [(&str, &[&str]); 2] =
    [("live", &["room"]), ("room", &["database", "http", "limits", "metrics", "secret"])];

/// The SQL tables of each module. Only the owner writes to a table, and only `players` is read by
/// others, who join it for names.
const TABLES: [(&str, &[&str]); 13] = [
    ("database", &["site"]),
    (
        "account",
        &[
            "players",
            "former_guests",
            "tokens",
            "linked_devices",
            "password_resets",
            "throttles",
            "name_claims",
            "email_checks",
            "api_tokens",
        ],
    ),
    ("online", &["nodes", "online"]),
    ("blocks", &["blocks"]),
    ("rating", &["ratings", "variant_ratings", "refunds"]),
    ("archive", &["games", "plays"]),
    ("play", &["seatings", "chat_lines"]),
    ("notify", &["notices", "deliveries", "push_subscriptions", "mail_subscriptions", "push_keys"]),
    ("matchmaking", &["seeks", "challenges"]),
    ("moderation", &["reports", "report_lines", "acts"]),
    ("tournament", &["tournaments", "entries"]),
    ("explorer", &["library_games", "explorer_moves"]),
    ("progress", &["progress"]),
];

/// Each top-level module, with all of its code but the comments.
fn modules() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let named = paths.map(|path| (path.file_stem().unwrap().display().to_string(), code(&path)));
    named.filter(|(name, _)| name != "layers").collect()
}

fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn first_word(text: &str) -> &str {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    text.trim_start().split(|character| !is_in_word(character)).next().unwrap()
}

/// The top-level modules that some code names by a path from `crate`.
fn imports(code: &str) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        let Some(group) = path.strip_prefix('{') else {
            names.insert(first_word(path));
            continue;
        };
        names.insert(first_word(group));
        let mut depth = 0;
        for (at, character) in group.char_indices() {
            match character {
                '{' => depth += 1,
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                ',' if depth == 0 => _ = names.insert(first_word(&group[at + 1..])),
                _ => {}
            }
        }
    }
    names.remove("");
    names
}

/// The words that follow any of these keywords.
fn words_after<'a>(code: &'a str, keywords: &[&str]) -> BTreeSet<&'a str> {
    keywords.iter().flat_map(|&keyword| code.split(keyword).skip(1)).map(first_word).collect()
}

#[test]
fn imports_are_found_in_every_form() {
    let code = "use crate::a::B; use crate::{c, d::{E, f},\n g,\n}; let x = crate::h::i(j, k);";
    assert_eq!(imports(code), BTreeSet::from(["a", "c", "d", "g", "h"]));
}

#[test]
fn a_module_names_only_lower_ones() {
    let order = LAYERS.concat();
    let rank = |name: &str| {
        let rank = order.iter().position(|&known| known == name);
        rank.unwrap_or_else(|| panic!("`{name}` has no place in LAYERS"))
    };
    let modules = modules();
    assert_eq!(modules.len(), order.len(), "LAYERS must list each module once");
    for (module, code) in &modules {
        for import in imports(code) {
            assert!(rank(import) <= rank(module), "`{module}` names the higher `{import}`");
            let is_apart =
                |(name, others): &(&str, &[&str])| name == module && others.contains(&import);
            assert!(!KEPT_APART.iter().any(is_apart), "`{module}` must not name `{import}`");
        }
    }
}

#[test]
fn no_path_leaves_its_module_through_super() {
    let order = LAYERS.concat();
    for (module, code) in modules() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(&module);
        let is_inside = |name: &str| folder.join(name).with_extension("rs").exists();
        for name in words_after(&code, &["super::"]) {
            assert!(!order.contains(&name) || is_inside(name), "`{module}` names `super::{name}`");
        }
    }
}

#[test]
fn each_table_has_one_owner() {
    let migrations = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations"));
    let owned: BTreeSet<_> = TABLES.iter().flat_map(|(_, tables)| tables.iter().copied()).collect();
    assert_eq!(words_after(&migrations, &["CREATE TABLE "]), owned);
    for (module, code) in modules() {
        let written = words_after(&code, &["INSERT INTO ", "UPDATE ", "DELETE FROM "]);
        let read = words_after(&code, &["FROM ", "JOIN "]);
        let others = TABLES.iter().filter(|(owner, _)| *owner != module);
        for &table in others.flat_map(|(_, tables)| tables.iter()) {
            assert!(!written.contains(table), "`{module}` writes to `{table}`");
            assert!(table == "players" || !read.contains(table), "`{module}` reads `{table}`");
        }
    }
}
