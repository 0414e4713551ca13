//! Outflank's client: one application, whose pages are in `pages`. `docs/client.md` is the guide.

mod api;
mod app;
mod backoff;
mod board;
mod browser;
mod engine;
mod game;
mod identity;
mod lists;
mod mistakes;
mod outbox;
mod page;
mod pages;
mod seen_results;
mod settings;
mod socket;
mod text;
mod ui;

fn main() {
    app::start();
}
