//! The moves tried on the analysis board. It touches no browser.

mod history;
mod link;
#[cfg(test)]
mod tests;

pub use history::{History, Shelf};
pub use link::link_to;
use outflank_shared::notation::Record;
use outflank_shared::{Color, Game, Square};

use crate::pages::study::turning;
use crate::text::analysis as text;

/// Enough for an evening's study, and few enough for a link and a page.
const MOST_MOVES: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    /// The game before any move, with its players and tags.
    start: Record,
    /// The first moves. Here and in every list of replies, the first is the main line.
    roots: Vec<Node>,
    /// The moves that lead to the position on the board.
    path: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq)]
struct Node {
    square: Square,
    color: Color,
    replies: Vec<Node>,
}

/// A part of the tree as it is listed: each variation comes after the move that it replaces.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Move {
        square: Square,
        color: Color,
        /// The moves up to and including this one. Its length is the move's number.
        path: Vec<Square>,
    },
    Variation(Vec<Entry>),
}

impl Tree {
    /// A tree without moves, at this game's first position.
    pub fn new(game: &Game) -> Self {
        let mut start = game.clone();
        start.truncate(0);
        Self { start: Record::new(start), roots: Vec::new(), path: Vec::new() }
    }

    /// The same, about a record's players and occasion. Its ending is not that of every line.
    fn about(record: &Record) -> Self {
        let mut tree = Self::new(&record.game);
        tree.start.players.clone_from(&record.players);
        tree.start.tags.clone_from(&record.tags);
        tree
    }

    /// The game up to the position on the board, with its players and tags.
    pub fn record(&self) -> Record {
        let mut record = Record::new(self.game());
        record.players.clone_from(&self.start.players);
        record.tags.clone_from(&self.start.tags);
        record
    }

    /// The game up to the position on the board.
    pub fn game(&self) -> Game {
        let mut game = self.start.game.clone();
        for &square in &self.path {
            // Only legal moves get into the tree.
            _ = game.play(square);
        }
        game
    }

    pub fn path(&self) -> &[Square] {
        &self.path
    }

    pub fn entries(&self) -> Vec<Entry> {
        entries(&self.roots, Vec::new())
    }

    /// Follows these moves, and adds those that are new. It stops at the first that it cannot.
    fn play_all(&mut self, squares: impl Iterator<Item = Square>) -> Result<(), String> {
        let mut game = self.game();
        for square in squares {
            let color = game.position().turn();
            game.play(square).map_err(|why| why.to_string())?;
            let depth = self.path.len();
            if !self.choices(depth).iter().any(|node| node.square == square) {
                if count(&self.roots) >= MOST_MOVES {
                    return Err(text::full(MOST_MOVES));
                }
                if let Some(choices) = self.choices_mut(depth) {
                    choices.push(Node { square, color, replies: Vec::new() });
                }
            }
            self.path.push(square);
        }
        Ok(())
    }

    /// Goes to a move that is in the tree.
    pub fn go_to(&mut self, path: &[Square]) {
        self.path = path.to_vec();
    }

    pub fn go_to_start(&mut self) {
        self.path.clear();
    }

    pub fn back(&mut self) {
        self.path.pop();
    }

    pub fn next_move(&self) -> Option<Square> {
        self.main_move(self.path.len())
    }

    pub fn forward(&mut self) {
        self.path.extend(self.next_move());
    }

    pub fn go_to_end(&mut self) {
        while let Some(square) = self.next_move() {
            self.path.push(square);
        }
    }

    pub fn is_in_variation(&self) -> bool {
        self.first_branching().is_some()
    }

    /// Goes back to where the path left the main line.
    pub fn leave_variation(&mut self) {
        if let Some(depth) = self.first_branching() {
            self.path.truncate(depth);
        }
    }

    /// Puts each move of the path first among its choices. The others keep their order.
    fn make_main_line(&mut self) {
        for depth in 0..self.path.len() {
            let square = self.path[depth];
            if let Some(choices) = self.choices_mut(depth)
                && let Some(index) = choices.iter().position(|node| node.square == square)
            {
                choices[..=index].rotate_right(1);
            }
        }
    }

    /// Shows every line in the next orientation.
    pub fn turn(&mut self) {
        let mut main_line = self.clone();
        main_line.go_to_start();
        main_line.go_to_end();
        let symmetry = turning::next(&main_line.game());
        let size = self.start.game.variant().size;
        let turn = |square: &mut Square| *square = symmetry.square(size, *square);
        self.start.game = symmetry.game(&self.start.game);
        self.path.iter_mut().for_each(turn);
        let mut waiting = Vec::from_iter(&mut self.roots);
        while let Some(Node { square, replies, .. }) = waiting.pop() {
            turn(square);
            waiting.extend(replies);
        }
    }

    /// Removes the move on the board, and all that follow it.
    fn delete(&mut self) {
        if let Some(square) = self.path.pop()
            && let Some(choices) = self.choices_mut(self.path.len())
        {
            choices.retain(|node| node.square != square);
        }
    }

    /// How many moves of the path are on the main line, unless all are.
    fn first_branching(&self) -> Option<usize> {
        (0..self.path.len()).find(|&depth| self.main_move(depth) != Some(self.path[depth]))
    }

    fn main_move(&self, depth: usize) -> Option<Square> {
        self.choices(depth).first().map(|node| node.square)
    }

    /// The moves that were tried after so many moves of the path.
    fn choices(&self, depth: usize) -> &[Node] {
        self.path[..depth].iter().fold(&self.roots, |nodes, &square| {
            nodes.iter().find(|node| node.square == square).map_or(&[], |node| &node.replies)
        })
    }

    fn choices_mut(&mut self, depth: usize) -> Option<&mut Vec<Node>> {
        self.path[..depth].iter().try_fold(&mut self.roots, |nodes, &square| {
            nodes.iter_mut().find(|node| node.square == square).map(|node| &mut node.replies)
        })
    }
}

fn count(nodes: &[Node]) -> usize {
    nodes.iter().map(|node| 1 + count(&node.replies)).sum()
}

/// The first of these choices and its main line, with their variations. `path` leads to the choices.
fn entries(mut choices: &[Node], mut path: Vec<Square>) -> Vec<Entry> {
    let mut listed = Vec::new();
    while let [main, others @ ..] = choices {
        let before = path.clone();
        path.push(main.square);
        listed.push(Entry::Move { square: main.square, color: main.color, path: path.clone() });
        for other in others {
            listed.push(Entry::Variation(entries(std::slice::from_ref(other), before.clone())));
        }
        choices = &main.replies;
    }
    listed
}
