//! Turns the Fluent files in `en/` into Rust functions, from a build script. `README.md` is the guide.

mod message;
mod module;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::message::Message;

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
    /// A function for each message, which returns its text.
    pub const fn plain(name: &'static str) -> Self {
        Self { name, kind: Kind::Plain }
    }

    /// A function for each message, which returns its key and values beside its text.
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
        let path = path_of(area.name)?;
        println!("cargo::rerun-if-changed={}", path.display());
        code += &module::write(area, &read(area.name, &path)?);
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("text.rs"), code)?)
}

/// The id and text of each message in an area that has no values, for files that are not Rust.
pub fn texts(area: &str) -> Result<Vec<(String, String)>, Box<dyn Error>> {
    let with_id = |message: Message| match message.text {
        Some(text) => Ok((message.id, text)),
        None => Err(format!("{} cannot take values", message.id).into()),
    };
    read(area, &path_of(area)?)?.into_iter().map(with_id).collect()
}

fn path_of(area: &str) -> Result<PathBuf, Box<dyn Error>> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?)
        .ancestors()
        .map(|parent| parent.join("catalogue/en"))
        .find(|folder| folder.is_dir())
        .ok_or("there is no catalogue/en above this crate")?;
    Ok(folder.join(area).with_extension("ftl"))
}

fn read(area: &str, path: &Path) -> Result<Vec<Message>, String> {
    fs::read_to_string(path)
        .map_err(|error| error.to_string())
        .and_then(|source| message::read_all(area, &source))
        .map_err(|error| format!("{}: {error}", path.display()))
}
