//! Reversi on a plain array, sharing no code with the rules or the engine.

use outflank_shared::{Position, Square};

/// A column and a row.
pub type At = (i32, i32);

const DIRECTIONS: [At; 8] = [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];

/// 1 is a disc of the side whose move is judged, -1 the opponent's, and 0 an empty square.
#[derive(Clone)]
pub struct Plain {
    pub side: i32,
    cells: Vec<i32>,
}

pub fn at(square: Square) -> At {
    (square.column().into(), square.row().into())
}

impl Plain {
    pub fn of(position: &Position) -> Self {
        let value = |square| {
            position.disc_at(square).map_or(0, |it| if it == position.turn() { 1 } else { -1 })
        };
        Self {
            side: position.size().side().into(),
            cells: Square::all(position.size()).map(value).collect(),
        }
    }

    /// `None` off the board.
    pub fn get(&self, (column, row): At) -> Option<i32> {
        let is_on = (0..self.side).contains(&column) && (0..self.side).contains(&row);
        is_on.then(|| self.cells[(row * self.side + column) as usize])
    }

    /// The squares that pass a test, row by row.
    pub fn squares(&self, test: impl Fn(At) -> bool) -> Vec<At> {
        (0..self.side)
            .flat_map(|row| (0..self.side).map(move |column| (column, row)))
            .filter(|&it| test(it))
            .collect()
    }

    pub fn flips(&self, from: At, who: i32) -> Vec<At> {
        let mut flips = Vec::new();
        for (across, down) in DIRECTIONS.into_iter().filter(|_| self.get(from) == Some(0)) {
            let step =
                |steps: usize| (from.0 + steps as i32 * across, from.1 + steps as i32 * down);
            let run = Vec::from_iter((1..).map(step).take_while(|&it| self.get(it) == Some(-who)));
            if self.get(step(run.len() + 1)) == Some(who) {
                flips.extend(run);
            }
        }
        flips
    }

    pub fn moves(&self, who: i32) -> Vec<At> {
        self.squares(|it| !self.flips(it, who).is_empty())
    }

    pub fn after(&self, square: At, who: i32) -> Self {
        let mut after = self.clone();
        for (column, row) in self.flips(square, who).into_iter().chain([square]) {
            after.cells[(row * self.side + column) as usize] = who;
        }
        after
    }

    pub fn discs(&self, who: i32) -> Vec<At> {
        self.squares(|it| self.get(it) == Some(who))
    }

    pub fn is_frontier(&self, square: At, who: i32) -> bool {
        self.get(square) == Some(who) && around(square).any(|it| self.get(it) == Some(0))
    }

    /// The frontier discs of one side from a square onwards, in one direction.
    pub fn wall_from(&self, (column, row): At, (across, down): At, who: i32) -> Vec<At> {
        let is_edge = |line: i32| line == 0 || line == self.side - 1;
        let on_edge = if across == 0 { is_edge(column) } else { is_edge(row) };
        let line = (0..).map(|steps| (column + steps * across, row + steps * down));
        line.take_while(|&it| !on_edge && self.is_frontier(it, who)).collect()
    }

    pub fn is_corner(&self, (column, row): At) -> bool {
        self.get((column, row)).is_some()
            && column % (self.side - 1) == 0
            && row % (self.side - 1) == 0
    }

    /// Discs whose four lines each end at them, are full, or have such a disc of their colour next to them.
    pub fn stable(&self, who: i32) -> Vec<At> {
        let mut stable = Vec::new();
        loop {
            let holds = |square: At, &(across, down): &At| {
                let step = |steps: i32| (square.0 + steps * across, square.1 + steps * down);
                [1, -1].map(step).iter().any(|it| self.get(*it).is_none() || stable.contains(it))
                    || (-self.side..self.side).all(|steps| self.get(step(steps)) != Some(0))
            };
            let grown = self.squares(|it| {
                self.get(it) == Some(who) && DIRECTIONS[..4].iter().all(|way| holds(it, way))
            });
            if grown == stable {
                return stable;
            }
            stable = grown;
        }
    }
}

pub fn around((column, row): At) -> impl Iterator<Item = At> {
    DIRECTIONS.into_iter().map(move |(across, down)| (column + across, row + down))
}
