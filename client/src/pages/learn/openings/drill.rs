//! One go at a line: the player's side of it from memory, and then the book's replies. It touches
//! no browser.

use outflank_shared::{Color, Game, Goal, Position, Square, Symmetry};

use crate::engine::jobs::{BookMoves, Spot};
use crate::game::link::spelt;

/// A drill goes on for this many moves past its line, while the book has them.
const BOOK_MOVES: usize = 6;
/// In the book, a move this close to the best is right. The opponent may play one twice as far off.
const GOOD_ENOUGH: f32 = 2.0;

type Book = Result<Vec<(Square, f32)>, &'static str>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    YourMove,
    /// For the book, or for the opponent's move.
    Waiting,
    Wrong(Square),
    Done,
    /// The book did not load, for this reason.
    Trouble(&'static str),
}

pub struct Drill {
    line: Game,
    you: Color,
    game: Game,
    /// The drill begins after the first number of moves, and ends after the second.
    from: usize,
    until: usize,
    /// What the book has for the position, once the line has ended.
    book: Option<Book>,
    refused: Option<Square>,
    is_shown: bool,
    /// For each miss, a line, and how many of its moves had been made.
    slips: Vec<(String, usize)>,
}

impl Drill {
    pub fn new(line: Game, you: Color) -> Self {
        let game = first_moves(&line, 0);
        let until = line.squares().count() + BOOK_MOVES;
        Self {
            line,
            you,
            game,
            from: 0,
            until,
            book: None,
            refused: None,
            is_shown: false,
            slips: Vec::new(),
        }
    }

    /// The one move that comes after so many of the line.
    pub fn of_slip(line: Game, made: usize) -> Self {
        let game = first_moves(&line, made);
        let from = game.squares().count();
        Self {
            from,
            until: from + 1,
            you: game.position().turn(),
            game,
            ..Self::new(line, Color::Black)
        }
    }

    pub fn start_again(&mut self) {
        let game = first_moves(&self.line, self.from);
        *self = Self {
            game,
            from: self.from,
            until: self.until,
            ..Self::new(self.line.clone(), self.you)
        };
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn you(&self) -> Color {
        self.you
    }

    pub const fn refused(&self) -> Option<Square> {
        self.refused
    }

    pub fn slips(&self) -> &[(String, usize)] {
        &self.slips
    }

    /// For each move that the player has made, how many came before it.
    pub fn own_moves(&self) -> impl Iterator<Item = usize> {
        let is_own = |&made: &usize| first_moves(&self.game, made).turn() == Some(self.you);
        (self.from..self.made()).filter(is_own)
    }

    pub fn is_on_the_line(&self) -> bool {
        self.made() < self.line.squares().count()
    }

    pub fn stage(&self) -> Stage {
        match (&self.book, self.refused) {
            _ if self.made() >= self.until || self.game.turn().is_none() => Stage::Done,
            (_, Some(square)) => Stage::Wrong(square),
            (Some(Err(why)), _) => Stage::Trouble(why),
            (Some(Ok(moves)), _) if moves.is_empty() => Stage::Done,
            (None, _) if !self.is_on_the_line() => Stage::Waiting,
            _ if self.game.turn() == Some(self.you) => Stage::YourMove,
            _ => Stage::Waiting,
        }
    }

    /// The right moves, once they have been asked for.
    pub fn shown(&self) -> Vec<Square> {
        if self.is_shown { self.moves_within(GOOD_ENOUGH) } else { Vec::new() }
    }

    pub fn try_move(&mut self, square: Square) {
        if !matches!(self.stage(), Stage::YourMove | Stage::Wrong(_)) {
            return;
        }
        if self.moves_within(GOOD_ENOUGH).contains(&square) {
            self.accept(square);
        } else {
            self.refused = Some(square);
            self.note_slip();
        }
    }

    /// Takes a wrong move back, or else asks for the book again after a failure.
    pub fn try_again(&mut self) {
        self.refused = None;
        self.book.take_if(|book| book.is_err());
    }

    pub fn show_the_move(&mut self) {
        if matches!(self.stage(), Stage::YourMove | Stage::Wrong(_)) {
            self.refused = None;
            self.is_shown = true;
            self.note_slip();
        }
    }

    pub fn wanted_book(&self) -> Option<BookMoves> {
        let is_wanted =
            self.book.is_none() && !self.is_on_the_line() && self.stage() == Stage::Waiting;
        is_wanted.then(|| BookMoves(Spot::new(self.game.position(), Goal::Most)))
    }

    pub fn hear(&mut self, book: Book) {
        self.book = Some(book);
    }

    /// The number of the opponent's move that is due, if it is known what they may play.
    pub fn reply_due(&self) -> Option<usize> {
        (self.stage() == Stage::Waiting && self.wanted_book().is_none()).then(|| self.made())
    }

    /// `seed` chooses among the book's moves.
    pub fn reply(&mut self, seed: u32) {
        let moves = self.moves_within(2.0 * GOOD_ENOUGH);
        let choice = if self.is_on_the_line() { 0 } else { seed as usize % moves.len().max(1) };
        if let Some(&square) = moves.get(choice).filter(|_| self.reply_due().is_some()) {
            self.accept(square);
        }
    }

    fn made(&self) -> usize {
        self.game.squares().count()
    }

    /// On the line, those that reach its next position in any orientation, its own move first.
    fn moves_within(&self, discs: f32) -> Vec<Square> {
        if let Some(Ok(book)) = &self.book {
            let best = book.first().map_or(0.0, |best| best.1);
            return book.iter().filter(|it| it.1 >= best - discs).map(|it| it.0).collect();
        }
        let own = self.line.squares().nth(self.made());
        let reached = |mut position: Position, square| {
            position.play(square).ok().map(|_| Symmetry::standard(&position))
        };
        let wanted = own
            .and_then(|square| reached(*first_moves(&self.line, self.made()).position(), square));
        let position = *self.game.position();
        let mut moves = Vec::from_iter(
            position.legal_moves().filter(|square| reached(position, square) == wanted).iter(),
        );
        moves.sort_by_key(|&square| Some(square) != own);
        moves
    }

    fn accept(&mut self, square: Square) {
        _ = self.game.play(square);
        self.book = None;
        self.refused = None;
        self.is_shown = false;
    }

    fn note_slip(&mut self) {
        let slip =
            (spelt(if self.is_on_the_line() { &self.line } else { &self.game }), self.made());
        // Any first move is right.
        if self.made() > 0 && !self.slips.contains(&slip) {
            self.slips.push(slip);
        }
    }
}

fn first_moves(line: &Game, count: usize) -> Game {
    Game::replay(line.variant(), line.squares().take(count)).unwrap_or_else(|_| line.clone())
}

#[cfg(test)]
mod tests {
    use super::super::line;
    use super::*;

    const TIGER: &str = "f5d6c3d3c4";

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    fn play(drill: &mut Drill, moves: &[&str]) {
        for name in moves {
            drill.try_move(square(name));
            drill.reply(0);
        }
    }

    #[test]
    fn the_line_turns_to_follow_the_players_first_move() {
        let mut drill = Drill::new(line(TIGER).unwrap(), Color::Black);
        play(&mut drill, &["c4", "f6", "f5"]);
        assert_eq!(spelt(drill.game()), "c4e3f6e6f5");
        assert!(drill.own_moves().eq([0, 2, 4]));
        assert!(drill.slips().is_empty() && drill.wanted_book().is_some());
        drill.hear(Ok(Vec::new()));
        assert_eq!(drill.stage(), Stage::Done);
    }

    #[test]
    fn a_miss_is_noted_once_and_comes_back_as_one_move() {
        let mut drill = Drill::new(line(TIGER).unwrap(), Color::White);
        drill.reply(7);
        play(&mut drill, &["d6", "f4", "g5"]);
        assert_eq!(drill.stage(), Stage::Wrong(square("g5")));
        drill.show_the_move();
        assert_eq!(
            (drill.shown(), drill.slips()),
            (vec![square("d3")], &[(TIGER.to_owned(), 3)][..])
        );

        let mut again = Drill::of_slip(line(TIGER).unwrap(), 3);
        assert_eq!((again.you(), again.stage()), (Color::White, Stage::YourMove));
        play(&mut again, &["d3"]);
        assert_eq!((again.stage(), spelt(again.game()).as_str()), (Stage::Done, "f5d6c3d3"));
    }

    #[test]
    fn after_the_line_any_good_move_of_the_book_is_right() {
        let mut drill = Drill::of_slip(line("f5d6").unwrap(), 2);
        drill.hear(Err("No engine."));
        assert_eq!(drill.stage(), Stage::Trouble("No engine."));
        drill.try_again();
        assert!(drill.wanted_book().is_some());
        drill.hear(Ok(vec![(square("c3"), 0.0), (square("c5"), -1.0), (square("c4"), -3.0)]));
        play(&mut drill, &["c4", "c5"]);
        assert_eq!((drill.stage(), drill.slips()), (Stage::Done, &[("f5d6".to_owned(), 2)][..]));
    }
}
