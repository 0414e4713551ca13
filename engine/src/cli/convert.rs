use std::io::{self, Write};

use anyhow::ensure;
use outflank_shared::notation::{self, Export};

use crate::Output;
use crate::input::GameFile;

#[derive(clap::Args)]
pub struct Arguments {
    /// The format to write: transcript, ggf or pgn
    #[arg(long, value_name = "FORMAT")]
    to: Export,
    #[command(flatten)]
    input: GameFile,
}

pub fn run(arguments: &Arguments, output: Output) -> anyhow::Result<()> {
    ensure!(output == Output::Table, "convert writes game files, and has no JSON form");
    let written = notation::write(&arguments.input.read()?, arguments.to);
    for loss in &written.losses {
        eprintln!("note: {loss}");
    }
    Ok(io::stdout().lock().write_all(written.text.as_bytes())?)
}
