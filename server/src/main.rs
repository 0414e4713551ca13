//! Outflank's server: rooms, storage, accounts, and the client embedded.
//!
//! `docs/architecture.md` has the layers, and `layers.rs` holds the modules to them.

mod account;
mod archive;
mod assets;
mod blocks;
mod cli;
mod database;
mod explorer;
mod export;
mod health;
mod http;
mod id;
mod language;
#[cfg(test)]
mod layers;
mod limits;
mod live;
mod lobby;
mod machine;
mod matchmaking;
mod memory;
mod metrics;
mod moderation;
mod notify;
mod online;
mod person;
mod plain_text;
mod play;
mod progress;
mod qr;
mod rating;
mod refusal;
mod room;
mod routes;
mod secret;
mod shared_run;
mod shutdown;
mod site;
mod store;
mod text;
mod time;
mod tournament;

use std::num::NonZero;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    // Storage and the kernel's networking need a core too, and each further thread costs wake-ups.
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    if std::env::var_os("TOKIO_WORKER_THREADS").is_none() {
        runtime.worker_threads((cores - 1).max(1));
    }
    let runtime = runtime.enable_all().on_thread_park(memory::release).build();
    match runtime.expect("the system has threads to spare").block_on(cli::run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("outflank: {error}");
            ExitCode::FAILURE
        }
    }
}
