//! `/analysis`: a board for trying moves, with the engine's value on each.

mod controls;
mod editor;
mod explorer;
mod findings;
mod kept;
mod keys;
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
use self::kept::KeptHistory;
use self::setup::Setup;
use self::table::Table;
pub use self::tree::link_to;
use self::tree::{History, Tree};
use super::{address, damaged};
use crate::browser::{focus, scope};
use crate::page;
use crate::text::analysis as text;
use crate::ui::{sentence, toast};

/// What lasts while the editor takes the board's place.
#[derive(Clone, Copy)]
struct Analysis {
    history: RwSignal<History>,
    kept: KeptHistory,
    /// The game up to the position on the board.
    game: Memo<Game>,
    link: Memo<String>,
    is_editing: RwSignal<bool>,
    /// What the editor holds while it is open.
    setup: RwSignal<Setup>,
    is_engine_on: RwSignal<bool>,
    shows_stable: RwSignal<bool>,
    shows_frontier: RwSignal<bool>,
}

impl Analysis {
    /// `draft` is what the address says of an open editor.
    fn new(tree: Tree, draft: Option<&str>) -> Self {
        let mut setup = Setup::new(&tree.game());
        let is_editing = draft.is_some_and(|draft| setup.resume(draft));
        let kept = KeptHistory::open(tree);
        let history = kept.history;
        Self {
            history,
            kept,
            setup: RwSignal::new(setup),
            game: Memo::new(move |_| history.read().tree().game()),
            link: Memo::new(move |_| history.read().tree().link()),
            is_editing: RwSignal::new(is_editing),
            is_engine_on: RwSignal::new(true),
            shows_stable: RwSignal::new(false),
            shows_frontier: RwSignal::new(false),
        }
    }

    fn go(self, step: impl FnOnce(&mut Tree)) {
        self.history.write().go(step);
    }

    /// Changes the moves.
    fn change<T>(self, edit: impl FnOnce(&mut History) -> T) -> T {
        self.kept.change(edit)
    }

    fn open_editor(self) {
        self.setup.set(Setup::new(&self.game.read_untracked()));
        self.is_editing.set(true);
    }

    /// The link, with what is being set up. Tracked.
    fn address(self) -> String {
        let mut address = self.link.get();
        if self.is_editing.get() {
            address::add_field(&mut address, "edit", &self.setup.read().spell());
        }
        address
    }

    /// Plays moves from the position on the board, or says why it stopped.
    fn play(self, squares: &[Square]) {
        let played = self.change(|history| history.play_all(squares));
        if let Err(why) = played {
            toast(&sentence(&why));
        }
    }
}

pub fn page() -> AnyView {
    let fields = page::fragment();
    let analysis = match Tree::read(&fields) {
        Ok(tree) => Analysis::new(tree, fields.get("edit")),
        Err(why) => return damaged::page(&why),
    };
    page::set_title(text::title());
    address::follow(Memo::new(move |_| analysis.address()));
    follow_editor(analysis.is_editing);
    let content = move || {
        if analysis.is_editing.get() {
            view! { <Editor analysis /> }.into_any()
        } else {
            view! { <Table analysis /> }.into_any()
        }
    };
    view! { <div class="analysis">{content}</div> }.into_any()
}

/// The button that opens or closes the editor goes with its screen. So the focus is handed on, and
/// the board is brought into view.
fn follow_editor(is_editing: RwSignal<bool>) {
    let hand_on = |&is_editing: &bool, _: Option<&bool>, _: Option<()>| {
        scope::next_frame(move || {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus::give_to_first(if is_editing { ".editor :checked" } else { ".variations" });
        });
    };
    Effect::watch(move || is_editing.get(), hand_on, false);
}
