//! Makes the client's text, and has the linker keep what the bundler needs to split the program.

use std::{env, error::Error};

use outflank_catalogue::Area;

fn main() -> Result<(), Box<dyn Error>> {
    if env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm" {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    outflank_catalogue::generate(&[
        Area::lookup("refusal"),
        Area::lookup("failure"),
        Area::plain("app"),
        Area::plain("board"),
        Area::plain("game"),
        Area::plain("home"),
        Area::plain("lobby"),
        Area::plain("people"),
        Area::plain("room"),
        Area::plain("watch"),
        // The lazy areas.
        Area::plain("account"),
        Area::plain("clock"),
        Area::plain("device"),
        Area::plain("lessons"),
        Area::plain("moderation"),
        Area::plain("openings"),
        Area::plain("privacy"),
        Area::plain("profile"),
        Area::plain("puzzles"),
        Area::plain("storage"),
        Area::plain("tournament"),
        Area::plain("analysis"),
        Area::plain("explorer"),
        Area::plain("export"),
        Area::plain("import"),
        Area::plain("replay"),
        Area::plain("review"),
    ])
}
