//! Accounts, profiles, the leaderboard, the privacy page and the rules.

pub mod auth;
mod form;
mod kinds;
pub mod leaderboard;
pub mod mail_links;
mod next;
pub mod privacy;
pub mod profile;
pub mod reset;
pub mod rules;
pub mod settings;
pub mod viewer;

use leptos::prelude::*;

use crate::api::Failure;
use crate::page::NotFound;

/// For a request whose route every server has.
fn not_found(_: Failure) -> AnyView {
    NotFound().into_any()
}
