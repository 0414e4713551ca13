//! `/analysis`: a board for trying moves, with the engine's value on each.

mod editor;
mod findings;
mod opinion;
mod setup;
mod table;
mod thinking;
mod tools;
mod tree;
mod variations;

use leptos::prelude::*;
use outflank_shared::{Game, Square};

use self::editor::Editor;
use self::table::Table;
use self::tree::Tree;
pub use self::tree::link_to;
use super::{address, damaged};
use crate::page;
use crate::text::analysis as text;
use crate::ui::{sentence, toast};

/// What lasts while the editor takes the board's place.
#[derive(Clone, Copy)]
struct Analysis {
    tree: RwSignal<Tree>,
    /// The game up to the position on the board.
    game: Memo<Game>,
    link: Memo<String>,
    is_editing: RwSignal<bool>,
    is_engine_on: RwSignal<bool>,
    shows_stable: RwSignal<bool>,
    shows_frontier: RwSignal<bool>,
}

impl Analysis {
    fn new(tree: Tree) -> Self {
        let tree = RwSignal::new(tree);
        Self {
            tree,
            game: Memo::new(move |_| tree.read().game()),
            link: Memo::new(move |_| tree.read().link()),
            is_editing: RwSignal::new(false),
            is_engine_on: RwSignal::new(true),
            shows_stable: RwSignal::new(false),
            shows_frontier: RwSignal::new(false),
        }
    }

    /// Plays moves from the position on the board, or says why it stopped.
    fn play(self, squares: &[Square]) {
        let played = self.tree.write().play_all(squares.iter().copied());
        if let Err(why) = played {
            toast(&sentence(&why));
        }
    }
}

pub fn page() -> AnyView {
    let analysis = match Tree::read(&page::fragment()) {
        Ok(tree) => Analysis::new(tree),
        Err(why) => return damaged::page(&why),
    };
    page::set_title(text::title());
    address::follow(analysis.link);
    let content = move || {
        if analysis.is_editing.get() {
            view! { <Editor analysis /> }.into_any()
        } else {
            view! { <Table analysis /> }.into_any()
        }
    };
    content.into_any()
}
