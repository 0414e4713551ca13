//! Outflank's client: one application, whose pages are in `pages`. `docs/client.md` is the guide.

mod api;
mod app;
mod backoff;
mod board;
mod browser;
mod challenge;
mod engine;
mod game;
mod identity;
mod json;
mod language;
mod linked_rooms;
mod lists;
mod lobby;
mod mistakes;
mod outbox;
mod owners;
mod page;
mod pages;
mod people;
mod progress;
mod push;
mod seen_results;
mod settings;
mod site;
mod socket;
mod text;
mod typed;
mod ui;

/// A smaller download than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    app::start();
}
