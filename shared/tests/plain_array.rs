//! The bitboards, held against the rules written the obvious way.

use outflank_shared::{Color, Game, Goal, Position, Size, Square, Start, Variant};

#[derive(Clone)]
struct Plain {
    side: i32,
    cells: Vec<char>,
    own: char,
    other: char,
}

impl Plain {
    fn new(side: i32, start: Start) -> Self {
        let mut plain =
            Self { side, cells: vec!['-'; (side * side) as usize], own: 'X', other: 'O' };
        if start == Start::Standard {
            for (index, disc) in plain.centre().into_iter().zip("OXXO".chars()) {
                plain.cells[index] = disc;
            }
        }
        plain
    }

    fn centre(&self) -> [usize; 4] {
        let side = self.side as usize;
        let low = self.side as usize / 2 - 1;
        [0, 1, side, side + 1].map(|offset| low * side + low + offset)
    }

    fn at(&self, x: i32, y: i32) -> Option<char> {
        let inside = (0..self.side).contains(&x) && (0..self.side).contains(&y);
        inside.then(|| self.cells[(y * self.side + x) as usize])
    }

    fn passed(&self) -> Self {
        Self { own: self.other, other: self.own, ..self.clone() }
    }

    fn played(&self, index: usize) -> Option<Self> {
        if self.cells[index] != '-' {
            return None;
        }
        let mut next = self.passed();
        next.cells[index] = self.own;
        if self.centre().iter().any(|&centre| self.cells[centre] == '-') {
            return self.centre().contains(&index).then_some(next);
        }
        let mut flipped = false;
        for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let mut x = index as i32 % self.side + dx;
            let mut y = index as i32 / self.side + dy;
            let mut run = Vec::new();
            while self.at(x, y) == Some(self.other) {
                run.push((y * self.side + x) as usize);
                x += dx;
                y += dy;
            }
            if self.at(x, y) == Some(self.own) {
                flipped |= !run.is_empty();
                run.into_iter().for_each(|cell| next.cells[cell] = self.own);
            }
        }
        flipped.then_some(next)
    }

    fn moves(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&index| self.played(index).is_some()).collect()
    }

    fn board(&self) -> String {
        self.cells.iter().collect()
    }
}

/// Tries every square, legal or not.
fn assert_agree(position: &Position, plain: &Plain) {
    assert_eq!(position.board(), plain.board());
    for (index, square) in Square::all(position.size()).enumerate() {
        let expected = plain.played(index);
        let mut after = *position;
        assert_eq!(after.play(square).is_ok(), expected.is_some(), "{square} on {}", plain.board());
        assert_eq!(position.legal_moves().contains(square), expected.is_some());
        assert_eq!(after.board(), expected.as_ref().unwrap_or(plain).board(), "after {square}");
    }
}

#[test]
fn random_games_agree_on_every_size_and_start() {
    let mut rng = fastrand::Rng::with_seed(1883);
    let mut passes = 0;
    for size in Size::ALL {
        for start in [Start::Standard, Start::Open].repeat(8) {
            let mut game = Game::new(Variant { size, goal: Goal::Most, start });
            let mut plain = Plain::new(size.side().into(), start);
            while let Some(index) = rng.choice(plain.moves()) {
                assert_eq!(game.turn() == Some(Color::Black), plain.own == 'X');
                assert_agree(game.position(), &plain);
                game.play(Square::from_index(size, index as u32).unwrap()).unwrap();
                plain = plain.played(index).unwrap();
                if plain.moves().is_empty() {
                    plain = plain.passed();
                    passes += plain.moves().len().min(1);
                }
            }
            assert!(game.outcome().is_some());
        }
    }
    assert!(passes > 0, "the seed must reach a forced pass");
}

#[test]
fn random_boards_agree() {
    let mut rng = fastrand::Rng::with_seed(1971);
    for size in Size::ALL.repeat(100) {
        // Mostly the opponent's discs, for runs that reach from edge to edge.
        let cells = (0..size.area()).map(|_| rng.choice(['O', 'O', 'O', 'O', 'X', '-']).unwrap());
        let plain = Plain { cells: cells.collect(), ..Plain::new(size.side().into(), Start::Open) };
        assert_agree(&Position::from_board(&plain.board(), Color::Black).unwrap(), &plain);
    }
}
