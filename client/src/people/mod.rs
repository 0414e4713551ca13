//! Other players: their names, and what one can do about them.

mod blocks;
mod choices;
mod menu;
mod mutes;
mod name;
pub mod presets;
pub mod ratings;
mod report;
pub mod standing;

pub use blocks::{blocked, is_blocked, set_blocked};
pub use menu::{MenuDialog, PlayerMenu};
pub use mutes::{is_muted, muted, set_muted};
pub use name::{PlayerName, is_deleted, name_in_text, translated_name};

/// Keeps the blocks, the mutes and the viewer's standing up to date, for the whole application.
pub fn keep_current() {
    blocks::keep_current();
    mutes::keep_current();
    standing::keep_current();
}
