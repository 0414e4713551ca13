//! The moves tried on the analysis board.

use outflank_shared::{Color, Game, Square};

/// Enough for an evening's study, and few enough for a link and a page.
pub const MOST_MOVES: usize = 1000;

#[derive(Clone, PartialEq)]
pub struct Tree {
    /// The game before any move.
    start: Game,
    roots: Vec<Node>,
    /// The moves that lead to the position on the board.
    path: Vec<Square>,
}

#[derive(Clone, PartialEq)]
pub struct Node {
    pub square: Square,
    pub color: Color,
    /// The first is the main line.
    pub replies: Vec<Node>,
}

impl Tree {
    /// A tree with this game's moves as its only line, at its end. `lines` may add more, as
    /// [`Tree::lines`] wrote them.
    pub fn new(game: &Game, lines: &str) -> Result<Self, String> {
        let mut start = game.clone();
        start.truncate(0);
        let mut tree = Self { start, roots: Vec::new(), path: Vec::new() };
        for line in lines.split('.') {
            let moves = line.trim_start_matches(|c: char| c.is_ascii_digit());
            tree.path.truncate(line[..line.len() - moves.len()].parse().unwrap_or(0));
            let (mut game, shared) = (tree.game(), tree.path.len());
            crate::game::link::play_all(&mut game, moves)?;
            game.squares().skip(shared).try_for_each(|square| tree.play(square))?;
        }
        tree.path.clear();
        game.squares().try_for_each(|square| tree.play(square))?;
        Ok(tree)
    }

    /// Every line, main line first, each as the number of moves that it shares with the one before
    /// and then its own: `f5d6c3.1f6e6`. It is empty if the path is all there is.
    pub fn lines(&self) -> String {
        fn write(nodes: &[Node], depth: usize, text: &mut String) {
            for (index, node) in nodes.iter().enumerate() {
                if index > 0 {
                    *text += &format!(".{depth}");
                }
                *text += &node.square.to_string();
                write(&node.replies, depth + 1, text);
            }
        }
        let mut text = String::new();
        if count(&self.roots) > self.path.len() {
            write(&self.roots, 0, &mut text);
        }
        text
    }

    /// The game up to the position on the board.
    pub fn game(&self) -> Game {
        let mut game = self.start.clone();
        _ = self.path.iter().try_for_each(|&square| game.play(square).map(drop));
        game
    }

    pub fn roots(&self) -> &[Node] {
        &self.roots
    }

    pub fn path(&self) -> &[Square] {
        &self.path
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

    /// Follows a move, and adds it as a variation if it is new.
    pub fn play(&mut self, square: Square) -> Result<(), String> {
        let (mut game, depth) = (self.game(), self.path.len());
        let color = game.position().turn();
        game.play(square).map_err(|why| why.to_string())?;
        if !self.choices(depth).iter().any(|node| node.square == square) {
            if count(&self.roots) >= MOST_MOVES {
                return Err(format!("an analysis holds {MOST_MOVES} moves: delete some to go on"));
            }
            self.choices_mut(depth)
                .into_iter()
                .for_each(|nodes| nodes.push(Node { square, color, replies: Vec::new() }));
        }
        self.path.push(square);
        Ok(())
    }

    /// Goes to a move that is in the tree.
    pub fn go_to(&mut self, path: &[Square]) {
        self.path = path.to_vec();
    }

    pub fn back(&mut self) {
        self.path.pop();
    }

    pub fn next_move(&self) -> Option<Square> {
        self.choices(self.path.len()).first().map(|node| node.square)
    }

    pub fn forward(&mut self) {
        self.path.extend(self.next_move());
    }

    pub fn go_to_end(&mut self) {
        while self.next_move().is_some() {
            self.forward();
        }
    }

    /// The depths at which the path leaves a main line.
    fn branchings(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.path.len())
            .filter(|&at| self.choices(at).first().map(|it| it.square) != Some(self.path[at]))
    }

    pub fn is_in_variation(&self) -> bool {
        self.branchings().next().is_some()
    }

    /// Goes back to where the path left the game's main line.
    pub fn leave_variation(&mut self) {
        let depth = self.branchings().next();
        self.path.truncate(depth.unwrap_or(usize::MAX));
    }

    pub fn make_main_line(&mut self) {
        for (depth, square) in self.path.clone().into_iter().enumerate() {
            if let Some(nodes) = self.choices_mut(depth)
                && let Some(index) = nodes.iter().position(|node| node.square == square)
            {
                nodes[..=index].rotate_right(1);
            }
        }
    }

    /// Removes the move on the board, and all that follow it.
    pub fn delete(&mut self) {
        if let Some(square) = self.path.pop()
            && let Some(nodes) = self.choices_mut(self.path.len())
        {
            nodes.retain(|node| node.square != square);
        }
    }
}

fn count(nodes: &[Node]) -> usize {
    nodes.iter().map(|node| 1 + count(&node.replies)).sum()
}
