//! Turns the Fluent files in `en/` into Rust functions, and each translation beside that folder into
//! a pack. It runs at build time. `README.md` is the guide.

mod article;
mod english;
mod message;
mod module;
mod pseudo;
mod translation;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub use crate::translation::Translation;

/// One file of the catalogue, and the form in which a crate wants it.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    name: &'static str,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Plain,
    Keyed,
    Lookup,
}

impl Area {
    /// A function for each message, which returns its text in the current language.
    pub const fn plain(name: &'static str) -> Self {
        Self { name, kind: Kind::Plain }
    }

    /// A function for each message, which returns its key and values beside its English text.
    pub const fn keyed(name: &'static str) -> Self {
        Self { name, kind: Kind::Keyed }
    }

    /// One function, `find`, which gives the text for a key of a [`keyed`](Self::keyed) area.
    pub const fn lookup(name: &'static str) -> Self {
        Self { name, kind: Kind::Lookup }
    }
}

/// Writes `text.rs` into `OUT_DIR`, with a module for each area.
pub fn generate(areas: &[Area]) -> Result<(), Box<dyn Error>> {
    let mut code = String::new();
    if areas.iter().any(|area| area.kind == Kind::Keyed) {
        code += module::KEYED_TYPE;
    }
    for &area in areas {
        let path = folder()?.join("en").join(area.name).with_extension("ftl");
        println!("cargo::rerun-if-changed={}", path.display());
        code += &module::write(area, &english::read_area(&path)?)?;
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("text.rs"), code)?)
}

/// English, and then every translation. The error lists all that is wrong with one.
pub fn languages() -> Result<Vec<Translation>, String> {
    let folder = folder()?;
    let english = english::read_all(&folder.join("en"))?;
    let mut languages = vec![Translation::of_english(&english)?];
    for path in fluent_files(&folder)? {
        let source = fs::read_to_string(&path).map_err(|error| error.to_string());
        let translation =
            source.and_then(|source| Translation::read(&stem(&path), &source, &english));
        languages.push(translation.map_err(|error| format!("{}:\n{error}", path.display()))?);
    }
    Ok(languages)
}

/// A made-up language for tests: English, a third longer, without one ASCII letter.
pub fn pseudo_language() -> Result<Translation, String> {
    pseudo::translate(&english::read_all(&folder()?.join("en"))?)
}

fn folder() -> Result<PathBuf, String> {
    let start = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| ".".into());
    let mut folders = Path::new(&start).ancestors().map(|parent| parent.join("catalogue"));
    let found = folders.find(|folder| folder.join("en").is_dir());
    found.ok_or_else(|| "there is no catalogue/en above this crate".to_owned())
}

fn fluent_files(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_translation_is_whole() {
        let languages = super::languages().unwrap_or_else(|faults| panic!("{faults}"));
        assert!(languages.iter().any(|language| language.name() == "日本語"));
    }
}
