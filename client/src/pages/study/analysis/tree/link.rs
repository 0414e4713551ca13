//! A whole analysis in an address. `moves` leads to the position shown. `lines` has every line, main
//! line first, each after a dot and the number of moves that it shares with the one before:
//! `/analysis#moves=f5f6&lines=f5d6c3.1f6e6`.

use outflank_shared::notation::Record;

use super::{Node, Tree, count};
use crate::game::link;
use crate::page::Fields;
use crate::pages::study::address;
use crate::pages::study::numbering::move_number;

const PATH: &str = "/analysis";

/// A link to the analysis board with this game on it, after so many plies.
pub fn link_to(record: &Record, plies: usize) -> String {
    let mut tree = Tree::about(record);
    // A game has only legal moves, and fewer than a tree holds.
    _ = tree.play_all(record.game.squares());
    tree.path.truncate(move_number(&record.game, plies));
    tree.link()
}

impl Tree {
    /// The analysis in a link's fragment, or what is wrong with it.
    pub fn read(fields: &Fields) -> Result<Self, String> {
        let shown = link::record(fields)?;
        let mut tree = Self::about(&shown);
        for line in fields.get("lines").unwrap_or_default().split('.') {
            tree.read_line(line)?;
        }
        tree.go_to_start();
        tree.play_all(shown.game.squares())?;
        Ok(tree)
    }

    /// Adds a line, while the path is still the line before it.
    fn read_line(&mut self, line: &str) -> Result<(), String> {
        let digits = line.bytes().take_while(u8::is_ascii_digit).count();
        let (shared, moves) = line.split_at(digits);
        self.path.truncate(shared.parse().unwrap_or(0));
        let mut game = self.game();
        link::play_all(&mut game, moves)?;
        self.play_all(game.squares().skip(self.path.len()))
    }

    /// The link to this analysis. It needs no `lines` if the path is all there is.
    pub fn link(&self) -> String {
        let mut link = link::to_record(PATH, &self.record());
        if count(&self.roots) > self.path.len() {
            let mut lines = String::new();
            write_lines(&self.roots, 0, &mut lines);
            address::add_field(&mut link, "lines", &lines);
        }
        link
    }
}

fn write_lines(choices: &[Node], depth: usize, text: &mut String) {
    for (index, node) in choices.iter().enumerate() {
        if index > 0 {
            *text += &format!(".{depth}");
        }
        *text += &node.square.to_string();
        write_lines(&node.replies, depth + 1, text);
    }
}
