//! Accounts, profiles, the leaderboard and the privacy page.

pub mod auth;
mod form;
pub mod leaderboard;
mod next;
pub mod privacy;
pub mod profile;
pub mod reset;
pub mod settings;
mod viewer;

use leptos::prelude::*;

use crate::api::Failure;
use crate::page::NotFound;

/// For a request whose route every server has.
fn not_found(_: Failure) -> AnyView {
    NotFound().into_any()
}
