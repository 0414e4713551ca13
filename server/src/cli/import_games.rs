//! `outflank import-games`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use outflank_shared::notation::{self, ReadOptions, WthorNames};

use super::{Cli, storage};
use crate::explorer::{Import, Stage};

/// A file's further bad games are only counted.
const MOST_PROBLEMS: usize = 10;

/// Nothing is stored until every file has been read.
pub async fn run(cli: &Cli, files: &[PathBuf]) -> anyhow::Result<()> {
    let database = storage::open_database(cli).await?;
    let database_name = storage::database_name(cli)?;
    if database.site().await?.is_none() {
        eprintln!("No site has run on {database_name} yet. Is it the server's database?");
    }
    let mut import = Import::begin(&database).await?;
    let is_names = |file: &&PathBuf| {
        file.file_name().and_then(|it| it.to_str()).is_some_and(WthorNames::is_file_name)
    };
    let (name_files, files): (Vec<_>, Vec<_>) = files.iter().partition(is_names);
    ensure!(!files.is_empty(), "those are WTHOR's lists of names; name the .wtb files beside them");
    let mut unreadable = 0;
    for file in files {
        let name = file.display();
        let bytes = notation::file_bytes(file).with_context(|| format!("cannot read {name}"));
        let mut options = ReadOptions::default();
        options.names = WthorNames::beside(file);
        for list in &name_files {
            let bytes = notation::file_bytes(list)
                .with_context(|| format!("cannot read {}", list.display()))?;
            ensure!(options.names.add(&bytes), "{} is no list of WTHOR's names", list.display());
        }
        let reading = bytes.and_then(|bytes| {
            notation::read_packed(&bytes, &options).with_context(|| name.to_string())
        });
        let reading =
            reading.map_err(|error| anyhow::anyhow!("{error:#}\nNo game was imported."))?;
        for error in reading.errors().take(MOST_PROBLEMS) {
            eprintln!("{name}: skipped {error}");
        }
        for note in &reading.notes {
            eprintln!("{name}: {note}");
        }
        unreadable += reading.error_count();
        reading.records().for_each(|record| import.add(&record.unpack()));
        eprintln!("Games read from {name}: {}", reading.record_count());
    }
    let added = import.added;
    let left_out = [
        ("Already there", import.repeated),
        ("Left out, as not the usual 8×8 game", import.of_other_variants),
        ("Left out, for want of a result", import.without_result),
        ("Left out, as unreadable", unreadable),
    ];
    let all = import.finish(&database, &mut show_progress()).await;
    let all = all.context("the import was cut short; the same command will finish it")?;
    println!("Added: {added}");
    for (label, count) in left_out.into_iter().filter(|&(_, count)| count > 0) {
        println!("{label}: {count}");
    }
    println!("Games from files in the explorer: {all}");
    println!("Database: {database_name}");
    Ok(())
}

/// One line that is rewritten on a terminal, and a line for each tenth elsewhere.
fn show_progress() -> impl FnMut(Stage, usize, usize) + Send {
    let mut last = None;
    move |stage, done, all| {
        let label = match stage {
            Stage::StoringGames => "Storing games",
            Stage::CountingPositions => "Counting positions",
        };
        let percent = 100 * done / all;
        if io::stderr().is_terminal() {
            eprint!("\r{label}: {percent}%{}", if done == all { "\n" } else { "" });
        } else if last.replace((stage, percent / 10)) != last {
            eprintln!("{label}: {percent}%");
        }
    }
}
