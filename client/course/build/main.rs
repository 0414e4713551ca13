//! Turns the lessons and the course's messages into Rust, so that no page carries a parser.

mod markdown;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use outflank_catalogue::Area;

fn main() -> Result<(), Box<dyn Error>> {
    outflank_catalogue::generate(&[Area::plain("course")])?;
    println!("cargo::rerun-if-changed=lessons");
    let mut constants = Vec::new();
    for entry in fs::read_dir("lessons")? {
        let path = entry?.path();
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(slug) = file_name.strip_suffix(".md") else { continue };
        let blocks = markdown::to_rust(&fs::read_to_string(&path)?)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        let name = slug.replace('-', "_").to_uppercase();
        constants.push(format!("pub const {name}: &[Block<'static>] = {blocks};\n"));
    }
    constants.sort();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("lessons.rs"), constants.concat())?)
}
