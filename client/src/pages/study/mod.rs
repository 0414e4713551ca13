//! The pages for looking at a game after it is played: import, replay, review and analysis.

mod address;
mod analysis;
mod describe;
mod export;
mod import;
mod line;
mod numbering;
mod replay;
mod review;

use leptos::prelude::*;
use crate::page::{self, NotFound};

fn main() {
    page::start(|path| match path {
        ["import"] => import::ImportPage().into_any(),
        ["g", id] => view! { <replay::ArchivedPage id=id.to_string() /> }.into_any(),
        ["analysis"] => analysis::linked_position(),
        ["replay"] => replay::linked_game(),
        _ => NotFound().into_any(),
    });
}
