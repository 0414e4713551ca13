//! Accounts, profiles, the leaderboard and the privacy page.

mod entrance;
mod form;
mod leaderboard;
mod loading;
mod privacy;
mod profile;
mod reset;
mod settings;

use leptos::prelude::*;
use crate::page::{self, NotFound};

fn main() {
    page::start(|path| match path {
        ["sign-in"] => entrance::sign_in(),
        ["sign-up"] => entrance::sign_up(),
        ["reset"] => reset::page(),
        ["account"] => settings::page(),
        ["me"] => profile::own(),
        ["u", id] => profile::page(id),
        ["leaderboard"] => leaderboard::page(),
        ["privacy"] => privacy::page(),
        _ => NotFound().into_any(),
    });
}
