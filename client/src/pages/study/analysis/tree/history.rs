//! A tree with its earlier forms. Every change to the moves goes through here, and so can be undone.

use outflank_shared::{Game, Square, Variant};
use serde::{Deserialize, Serialize};

use super::{Tree, count};
use crate::page::Fields;

/// A step is a link of up to 3 KB, and a browser gives a site 5 MB.
const MOST_STEPS: usize = 100;
/// Enough for the tabs that someone has open at once.
const MOST_HISTORIES: usize = 5;

pub struct History {
    /// Its place on the [`Shelf`].
    id: u32,
    tree: Tree,
    undo: Vec<Step>,
    redo: Vec<Step>,
}

/// The histories that the device stores, with the one that was changed last at the end.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Shelf(Vec<Kept>);

#[derive(Serialize, Deserialize)]
struct Kept {
    id: u32,
    link: String,
    undo: Vec<Step>,
    redo: Vec<Step>,
}

/// The tree on the other side of a change.
#[derive(Clone, Serialize, Deserialize)]
struct Step {
    link: String,
    change: Change,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Change {
    Addition,
    /// Something was removed or put in another order.
    Loss,
}

impl History {
    /// Goes on from the stored history of this analysis. One that has none, such as a pasted
    /// position, counts as a change to the analysis that was changed last, and is stored as `new_id`.
    pub fn resume(opened: Tree, shelf: Shelf, new_id: u32) -> Self {
        let readable =
            |Kept { id, link, undo, redo }| Some(Self { id, tree: read(&link)?, undo, redo });
        let mut earlier: Vec<_> = shelf.0.into_iter().filter_map(readable).collect();
        if let Some(own) = earlier.iter().rposition(|it| it.tree.has_moves_of(&opened)) {
            return Self { tree: opened, ..earlier.swap_remove(own) };
        }
        let Some(last) = earlier.pop() else { return Self::new(opened, new_id) };
        let mut history = Self { id: new_id, ..last };
        if history.tree.is_blank() {
            history.tree = opened;
        } else {
            history.replace(opened);
        }
        history
    }

    pub fn new(tree: Tree, id: u32) -> Self {
        Self { id, tree, undo: Vec::new(), redo: Vec::new() }
    }

    pub fn put_on(&self, shelf: &mut Shelf) {
        let Self { id, tree, undo, redo } = self;
        shelf.0.retain(|kept| kept.id != *id);
        shelf.0.push(Kept { id: *id, link: tree.link(), undo: undo.clone(), redo: redo.clone() });
        shelf.0.drain(..shelf.0.len().saturating_sub(MOST_HISTORIES));
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Moves about in the tree, which is no change to it.
    pub fn go(&mut self, step: impl FnOnce(&mut Tree)) {
        step(&mut self.tree);
    }

    /// Follows these moves, and adds those that are new. It stops at the first that it cannot.
    pub fn play_all(&mut self, squares: &[Square]) -> Result<(), String> {
        self.change(Change::Addition, |tree| tree.play_all(squares.iter().copied()))
    }

    /// Removes the move on the board and all that follow it, and says how many they were.
    pub fn delete(&mut self) -> usize {
        let before = count(&self.tree.roots);
        self.change(Change::Loss, Tree::delete);
        before - count(&self.tree.roots)
    }

    pub fn make_main_line(&mut self) {
        self.change(Change::Loss, Tree::make_main_line);
    }

    pub fn turn(&mut self) {
        self.change(Change::Addition, Tree::turn);
    }

    pub fn replace(&mut self, other: Tree) {
        self.change(Change::Loss, |tree| *tree = other);
    }

    /// Keeps a tree that was turned down, for [`Self::redo`].
    pub fn set_aside(&mut self, other: &Tree) {
        self.redo.push(Step { link: other.link(), change: Change::Loss });
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        travel(&mut self.tree, &mut self.undo, &mut self.redo);
    }

    pub fn redo(&mut self) {
        travel(&mut self.tree, &mut self.redo, &mut self.undo);
    }

    fn change<T>(&mut self, change: Change, edit: impl FnOnce(&mut Tree) -> T) -> T {
        let before = self.tree.clone();
        let outcome = edit(&mut self.tree);
        if !before.has_moves_of(&self.tree) {
            self.undo.push(Step { link: before.link(), change });
            self.redo.clear();
            self.forget_a_step_if_full();
        }
        outcome
    }

    /// Old additions go first, so that playing on never pushes out what was lost.
    fn forget_a_step_if_full(&mut self) {
        if self.undo.len() > MOST_STEPS {
            let older = &self.undo[..MOST_STEPS / 2];
            let addition = older.iter().position(|step| step.change == Change::Addition);
            self.undo.remove(addition.unwrap_or(0));
        }
    }
}

impl Tree {
    /// Whether the two differ at most in the position that they show.
    fn has_moves_of(&self, other: &Self) -> bool {
        self.start == other.start && self.roots == other.roots
    }

    /// Whether it is what a new analysis board starts with.
    fn is_blank(&self) -> bool {
        *self == Self::new(&Game::new(Variant::default()))
    }
}

/// Takes the last step of `from`, and notes the way back. Storage may have damaged a step.
fn travel(tree: &mut Tree, from: &mut Vec<Step>, back: &mut Vec<Step>) {
    while let Some(Step { link, change }) = from.pop() {
        if let Some(other) = read(&link) {
            back.push(Step { link: std::mem::replace(tree, other).link(), change });
            return;
        }
    }
}

fn read(link: &str) -> Option<Tree> {
    Tree::read(&Fields::parse(link.split_once('#')?.1)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::study::samples::{THROWN_AWAY, game, square};

    const STUDY: &str = "/analysis#moves=f5f6&black=Ann&lines=f5d6c3d3.1f6e6";
    const SIX: &str = "/analysis#moves=&size=6";

    fn opened(link: &str, earlier: Option<&History>) -> History {
        let mut shelf = Shelf::default();
        if let Some(history) = earlier {
            history.put_on(&mut shelf);
        }
        opened_as(0, link, &shelf)
    }

    fn opened_as(id: u32, link: &str, shelf: &Shelf) -> History {
        let stored = serde_json::to_string(shelf).unwrap();
        History::resume(read(link).unwrap(), serde_json::from_str(&stored).unwrap(), id)
    }

    #[test]
    fn each_tab_finds_its_own_steps_after_a_reload() {
        let mut shelf = Shelf::default();
        let mut first = opened_as(1, STUDY, &shelf);
        first.delete();
        first.put_on(&mut shelf);
        for id in 2..20 {
            let link = if id == 2 { SIX } else { "/analysis#moves=c2&size=6" };
            let mut second = opened_as(id, link, &shelf);
            second.go(Tree::go_to_start);
            second.play_all(&[square("c2")]).unwrap();
            second.put_on(&mut shelf);
        }
        let mut reloaded = opened_as(20, &first.tree().link(), &shelf);
        reloaded.undo();
        assert_eq!(reloaded.tree().link(), STUDY);
        assert!(!reloaded.can_undo());
    }

    #[test]
    fn the_shelf_keeps_the_histories_that_were_changed_last() {
        let mut shelf = Shelf::default();
        for id in [1, 2, 3, 4, 5, 1, 6] {
            History::new(read(SIX).unwrap(), id).put_on(&mut shelf);
        }
        assert_eq!(shelf.0.iter().map(|kept| kept.id).collect::<Vec<_>>(), [3, 4, 5, 1, 6]);
    }

    #[test]
    fn every_kind_of_change_is_undone_and_redone() {
        let changes: [fn(&mut History); 4] = [
            |history| assert_eq!(history.delete(), 2),
            History::make_main_line,
            |history| history.replace(read(SIX).unwrap()),
            |history| history.play_all(&[square("f7")]).unwrap(),
        ];
        for change in changes {
            let mut history = opened(STUDY, None);
            change(&mut history);
            let changed = history.tree().link();
            assert_ne!(changed, STUDY);
            history.undo();
            assert_eq!(history.tree().link(), STUDY);
            assert!(!history.can_undo());
            history.redo();
            assert_eq!(history.tree().link(), changed);
            assert!(!history.can_redo());
        }
    }

    #[test]
    fn moving_about_and_a_refused_move_are_no_changes() {
        let mut history = opened(STUDY, None);
        history.play_all(&[square("e6")]).unwrap();
        assert!(history.play_all(&[square("a1")]).is_err());
        history.go(Tree::go_to_start);
        assert_eq!(history.delete(), 0);
        assert!(!history.can_undo());
    }

    #[test]
    fn a_loss_can_be_undone_after_any_number_of_new_moves() {
        let mut history = opened(STUDY, None);
        history.replace(Tree::new(&game("")));
        for first in ["c4", "e6", "f5", "d3"] {
            history.go(Tree::go_to_start);
            history.play_all(&[square(first)]).unwrap();
            while let Some(next) = history.tree().game().position().legal_moves().iter().next() {
                history.play_all(&[next]).unwrap();
            }
        }
        assert_eq!(history.undo.len(), MOST_STEPS);
        while history.can_undo() {
            history.undo();
        }
        assert_eq!(history.tree().link(), STUDY);
    }

    #[test]
    fn a_reload_keeps_the_steps_wherever_it_stands_in_the_tree() {
        let mut history = opened(STUDY, None);
        history.delete();
        let mut reloaded = opened("/analysis#moves=&black=Ann&lines=f5d6c3d3", Some(&history));
        assert_eq!(reloaded.tree().path(), []);
        reloaded.undo();
        assert_eq!(reloaded.tree().link(), STUDY);
        assert!(!reloaded.can_undo());
    }

    #[test]
    fn opening_another_position_can_be_undone() {
        let mut pasted = opened(SIX, Some(&opened(STUDY, None)));
        assert_eq!(pasted.tree().link(), SIX);
        pasted.undo();
        assert_eq!(pasted.tree().link(), STUDY);
        assert!(!opened(SIX, Some(&opened("/analysis#", None))).can_undo());
    }

    #[test]
    fn a_cancelled_set_up_can_be_had_after_all() {
        let mut history = opened(STUDY, None);
        history.set_aside(&read(SIX).unwrap());
        assert_eq!(history.tree().link(), STUDY);
        history.redo();
        assert_eq!(history.tree().link(), SIX);
    }

    #[test]
    fn the_stored_format_is_read_and_a_damaged_step_is_skipped() {
        let link = format!("/analysis#moves={THROWN_AWAY}");
        let stored = serde_json::json!([{
            "id": 1,
            "link": SIX,
            "undo": [{"link": link, "change": "loss"}, {"link": "#moves=a1", "change": "addition"}],
            "redo": [],
        }]);
        let mut history =
            History::resume(read(SIX).unwrap(), serde_json::from_value(stored).unwrap(), 2);
        history.undo();
        assert_eq!(history.tree().link(), link);
    }
}
