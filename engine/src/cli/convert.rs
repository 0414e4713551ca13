use std::io::{self, BufWriter, Write};

use anyhow::ensure;
use outflank_shared::notation::{Export, Writer};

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
    let reading = arguments.input.read()?;
    let mut writer = Writer::new(arguments.to);
    let mut out = BufWriter::new(io::stdout().lock());
    for record in reading.records() {
        out.write_all(writer.next_part(&record.unpack()).as_bytes())?;
    }
    out.flush()?;
    for loss in writer.into_losses() {
        eprintln!("note: {loss}");
    }
    Ok(())
}
