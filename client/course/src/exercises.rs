//! The boards in the lessons. `tests/exercises.rs` checks every claim that their words make.

use std::sync::LazyLock;

use outflank_shared::{Color, Game, Goal, Position, Square};

use crate::Text;
use crate::text::course as text;
use crate::themed::{self, ThemedPuzzle};

/// A board to play on, with a task.
pub struct Exercise {
    /// A lesson places it with a paragraph `@name`.
    pub name: &'static str,
    /// Rows, with a space between them.
    board: &'static str,
    turn: Color,
    goal: Goal,
    task: Text,
    /// The right first moves. With none, the board is for free play.
    answers: &'static str,
    right: Text,
    wrong: Text,
    /// The puzzle that it is made from, which gives its words in place of those three.
    puzzle: Option<&'static ThemedPuzzle>,
    /// Squares that light up after the right move.
    lit: &'static str,
}

impl Exercise {
    /// The exercise that a lesson's `@name` stands for.
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|exercise| exercise.name == name)
    }

    /// What the reader is asked to do.
    pub fn task(&self) -> String {
        match (self.puzzle, self.goal) {
            (None, _) => (self.task)().to_owned(),
            (Some(puzzle), Goal::Most) => text::tempted_task(self.turn, puzzle.tempting),
            (Some(puzzle), Goal::Fewest) => text::tempted_anti_task(self.turn, puzzle.tempting),
        }
    }

    /// What is said after a right first move.
    pub fn right(&self) -> String {
        self.puzzle.map_or_else(|| (self.right)().to_owned(), ThemedPuzzle::reason_with_solution)
    }

    /// What is said after any other first move.
    pub fn wrong(&self) -> String {
        self.puzzle.map_or_else(|| (self.wrong)().to_owned(), ThemedPuzzle::reason)
    }

    /// A new game from the exercise's position.
    pub fn game(&self) -> Game {
        let position = Position::from_board(&self.board.replace(' ', ""), self.turn);
        Game::from_position(position.expect("the tests read every board"), self.goal)
    }

    /// The right first moves; none if the board is for free play.
    pub fn answers(&self) -> Vec<Square> {
        squares(self.answers)
    }

    /// The squares to highlight after the right move.
    pub fn lit(&self) -> Vec<Square> {
        squares(self.lit)
    }
}

/// The squares diagonally next to the corners of the 8×8 board.
pub const X_SQUARES: &str = "b2 g2 b7 g7";
/// The edge squares next to the corners of the 8×8 board.
pub const C_SQUARES: &str = "b1 g1 a2 h2 a7 h7 b8 g8";

/// The squares in a list of names with spaces between them.
pub fn squares(names: &str) -> Vec<Square> {
    names.split(' ').flat_map(str::parse).collect()
}

const DEFAULTS: Exercise = Exercise {
    name: "",
    board: "------ ------ --OX-- --XO-- ------ ------",
    turn: Color::Black,
    goal: Goal::Most,
    task: || "",
    answers: "",
    right: || "",
    wrong: || "",
    puzzle: None,
    lit: "",
};

/// Every exercise.
pub static ALL: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    let mut all = written();
    // The last puzzle of each reason is its exercise, `@why-built-wall` for `built_wall`.
    for puzzle in themed::all().iter().rev() {
        let name = format!("why-{}", puzzle.cause.key().replace('_', "-"));
        if all.iter().all(|known| known.name != name) {
            all.push(of_puzzle(name, puzzle));
        }
    }
    all
});

/// Its names and squares are made once, and last as long as the program.
fn of_puzzle(name: String, puzzle: &'static ThemedPuzzle) -> Exercise {
    let counted = puzzle.cause.contrast().filter(|contrast| contrast.plies == 1);
    let lit = counted.iter().flat_map(|contrast| &contrast.best).map(|square| format!("{square} "));
    Exercise {
        name: name.leak(),
        board: puzzle.position.board().leak(),
        turn: puzzle.position.turn(),
        goal: puzzle.goal,
        answers: puzzle.solution.to_string().leak(),
        puzzle: Some(puzzle),
        lit: String::from_iter(lit).leak(),
        ..DEFAULTS
    }
}

fn written() -> Vec<Exercise> {
    vec![
        Exercise {
            name: "first-move",
            board: "-------- -------- -------- ---OX--- ---XO--- -------- -------- --------",
            task: text::first_move_task,
            answers: "d3 c4 f5 e6",
            right: text::first_move_right,
            ..DEFAULTS
        },
        Exercise {
            name: "three-lines",
            board: "------ --OOX- -OOX-- -XOO-- ----X- ------",
            task: text::three_lines_task,
            answers: "b2",
            right: text::three_lines_right,
            wrong: text::three_lines_wrong,
            lit: "c4",
            ..DEFAULTS
        },
        Exercise {
            name: "pass",
            board: "---O-- ---OOX --OOOX --OOOX --XO-X -XXXXX",
            task: text::pass_task,
            answers: "e5",
            right: text::pass_right,
            wrong: text::pass_wrong,
            ..DEFAULTS
        },
        Exercise {
            name: "wipe-out",
            board: "-------- -------- ----X--- ---OXX-- ---OOOX- ---OXX-- ----X--- --------",
            task: text::wipe_out_task,
            answers: "c5",
            right: text::wipe_out_right,
            wrong: text::wipe_out_wrong,
            ..DEFAULTS
        },
        Exercise {
            name: "one-disc",
            board: "-XXXXXX- XXXXXXXX XXXXXXXX XXXOXXXX XXXXXXXX XXXXXXXX XXXXXXXX -XXXXXX-",
            turn: Color::White,
            task: text::one_disc_task,
            ..DEFAULTS
        },
        Exercise {
            name: "mobility",
            board: "------ X--O-X OXOOO- -OOOOO --XX-- --XXX-",
            task: text::mobility_task,
            answers: "a4",
            right: text::mobility_right,
            wrong: text::mobility_wrong,
            lit: "b2 b6",
            ..DEFAULTS
        },
        Exercise {
            name: "corner",
            board: "-OOX-- X-XX-- XXOXO- X-OOX- --O--- ------",
            task: text::corner_task,
            answers: "a1",
            right: text::corner_right,
            wrong: text::corner_wrong,
            lit: "a1 b1 c1 d1 a2 a3 a4",
            ..DEFAULTS
        },
        Exercise {
            name: "keep-corners",
            board: "-OO-X- O-OX-X -OOOXX -XOOOX --OO-- --OOO-",
            task: text::keep_corners_task,
            answers: "a3",
            right: text::keep_corners_right,
            wrong: text::keep_corners_wrong,
            ..DEFAULTS
        },
        Exercise {
            name: "parity",
            board: "--OXXX OXXXOO OXOXOO OOXXX- OOOOXO XOOOOO",
            task: text::parity_task,
            answers: "f4",
            right: text::parity_right,
            wrong: text::parity_wrong,
            ..DEFAULTS
        },
        Exercise { name: "six", task: text::six_task, ..DEFAULTS },
        Exercise {
            name: "anti",
            board: "OOOOOX OXXXXX OOOXOX OOXOOX -OOOOX -XXXX-",
            goal: Goal::Fewest,
            task: text::anti_task,
            answers: "a5",
            right: text::anti_right,
            wrong: text::anti_wrong,
            ..DEFAULTS
        },
        Exercise {
            name: "open",
            board: "------ ------ ------ ------ ------ ------",
            task: text::open_task,
            ..DEFAULTS
        },
        Exercise {
            name: "perfect-six",
            board: "-XXX-- OXXXXO XXXXXO XXXOOO OOXOO- XXXXX-",
            turn: Color::White,
            task: text::perfect_six_task,
            answers: "a1",
            right: text::perfect_six_right,
            wrong: text::perfect_six_wrong,
            ..DEFAULTS
        },
        Exercise {
            name: "last-discs",
            board: "-------- -------- ----X--- ---OXX-- ---OX-X- ---OXX-- ----X--- --------",
            turn: Color::White,
            task: text::last_discs_task,
            answers: "f2 f3 g3 g4 g6 f7 g7 f8",
            right: text::last_discs_right,
            wrong: text::last_discs_wrong,
            ..DEFAULTS
        },
        Exercise {
            name: "take-them-all",
            board: "-------- -------- ---XXX-X -OXXXX-X -XOXXXXX ---O-X-- ----XXX- --------",
            task: text::take_them_all_task,
            answers: "a3",
            right: text::take_them_all_right,
            wrong: text::take_them_all_wrong,
            ..DEFAULTS
        },
    ]
}
