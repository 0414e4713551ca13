//! The bundle for learning and practice, all of which works offline.

mod clock;
mod lessons;
mod puzzles;

use leptos::prelude::*;
use crate::page::{self, NotFound};

fn main() {
    page::start(|path| match path {
        ["learn"] => lessons::Contents().into_any(),
        ["learn", slug] => lessons::page(slug),
        ["puzzles"] => puzzles::Contents().into_any(),
        ["puzzles", name] => puzzles::page(name),
        ["clock"] => clock::ClockPage().into_any(),
        _ => NotFound().into_any(),
    });
}
