//! Where the log goes, and how much of it.

use std::io::{IsTerminal, stderr};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::{Cli, LogFormat};

pub fn init(cli: &Cli) {
    // Only `trace` shows SQL statements, and never their values.
    let sql =
        if cli.log_level == LevelFilter::TRACE { LevelFilter::DEBUG } else { LevelFilter::WARN };
    let filter = Targets::new()
        .with_default(cli.log_level.min(LevelFilter::WARN))
        .with_target("sqlx::query", cli.log_level.min(sql))
        .with_target("outflank", cli.log_level);
    let lines = tracing_subscriber::fmt::layer().with_writer(stderr).with_target(false);
    let lines = match cli.log_format {
        LogFormat::Text => lines.with_ansi(stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter).init();
}
