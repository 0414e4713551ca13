//! On random lines, every figure of every cause is counted again on a plain array.

use std::collections::BTreeSet;

use fastrand::Rng;
use outflank_shared::review::{Cause, Line};
use outflank_shared::{Game, Goal, Ply, Position, Size, Square, Variant};

use super::plain_board::{At, Plain, around, at};
use crate::review::causes::find_all;

/// A line's boards, from before its first move, and its plies: the mover's are the even ones.
struct Played {
    boards: Vec<Plain>,
    plies: Vec<Option<At>>,
}

impl Played {
    fn new(position: &Position, line: &Line) -> Self {
        let plies = Vec::from_iter(line.plies().map(|ply| ply.square().map(at)));
        let mut boards = vec![Plain::of(position)];
        for (made, ply) in plies.iter().enumerate() {
            let last = &boards[made];
            boards.push(ply.map_or(last.clone(), |square| last.after(square, who(made))));
        }
        Self { boards, plies }
    }

    fn first(&self) -> At {
        self.plies[0].unwrap()
    }

    /// The ply at which a square is played.
    fn ply_of(&self, square: At) -> Option<usize> {
        self.plies.iter().position(|&ply| ply == Some(square))
    }

    fn taker(&self, square: At) -> Option<i32> {
        self.ply_of(square).map(who)
    }

    /// What a cause counts in this line, after so many plies.
    fn count(&self, cause: &Cause, plies: usize, goal: Goal) -> Vec<At> {
        let board = &self.boards[plies.min(self.plies.len())];
        let flips = self.boards[0].flips(self.first(), 1);
        match cause {
            Cause::FlippedTooMany(_) => board.squares(|it| flips.contains(&it)),
            Cause::GrewFrontier(_) => board.squares(|it| board.is_frontier(it, 1)),
            Cause::MissedQuietMove(_) => board.squares(|it| {
                board.get(it) == Some(0) && around(it).any(|next| flips.contains(&next))
            }),
            Cause::BuiltWall(_) => {
                let from = |square| [(1, 0), (0, 1)].map(|way| board.wall_from(square, way, 1));
                board.discs(1).into_iter().flat_map(from).max_by_key(Vec::len).unwrap_or_default()
            }
            Cause::BrokeWall(_) | Cause::GaveManyMoves(_) => board.moves(-1),
            Cause::LeftFewMoves(_) => board.moves(1),
            Cause::SpentSpareMove(_) => {
                board.moves(1).into_iter().filter(|&it| is_safe(board, it, goal)).collect()
            }
            Cause::GaveStableDiscs(_) => board.stable(-1),
            Cause::MissedStableDiscs(_) | Cause::TookStableDiscs(_) => board.stable(1),
            Cause::WrongOrder(_) => board.discs(1),
            _ => unreachable!("{cause:?} counts nothing"),
        }
    }
}

const fn who(ply: usize) -> i32 {
    if ply.is_multiple_of(2) { 1 } else { -1 }
}

fn random_move(game: &mut Game, random: &mut Rng) -> Option<Square> {
    let square = random.choice(Vec::from_iter(game.position().legal_moves().iter()))?;
    game.play(square).ok().map(|_| square)
}

fn random_line(position: &Position, goal: Goal, random: &mut Rng) -> Line {
    let mut game = Game::from_position(*position, goal);
    let square = random_move(&mut game, random).unwrap();
    while game.plies().len() < 16 && random_move(&mut game, random).is_some() {}
    let after: Vec<Ply> = game.plies()[1..].to_vec();
    Line { square, discs: 0.0, after }
}

fn is_safe(board: &Plain, square: At, goal: Goal) -> bool {
    let opens = |it: &At| board.is_corner(*it) && board.flips(*it, -1).is_empty();
    match goal {
        Goal::Fewest => !board.is_corner(square),
        Goal::Most => {
            !around(square).any(|it| board.is_corner(it) && board.get(it) == Some(0))
                && !board.after(square, 1).moves(-1).iter().any(opens)
        }
    }
}

/// Whether what a cause says, beyond its counts, is so.
fn is_true(cause: &Cause, played: &Played, best: &Played, goal: Goal) -> bool {
    let before = &played.boards[0];
    let squares = Vec::from_iter(cause.squares().iter().copied().map(at));
    let can_take = |line: &Played, corner: At| {
        line.taker(corner) == Some(-1)
            || line.boards.iter().any(|it| it.moves(-1).contains(&corner))
    };
    let is_swindle = |line: &Played, swindler: i32| {
        let first = squares.iter().filter_map(|&it| line.ply_of(it)).min().unwrap();
        squares.len() == 2
            && squares.iter().all(|&it| line.taker(it) == Some(swindler))
            && squares.iter().all(|&it| line.boards[first + 1].flips(it, -swindler).is_empty())
    };
    let last_in_region =
        |line: &Played| squares.iter().map(|&it| line.ply_of(it).unwrap()).max().map(who);
    match cause {
        Cause::WipedOut => played.boards.last().unwrap().discs(1).is_empty(),
        Cause::MissedWipeOut => best.boards.last().unwrap().discs(-1).is_empty(),
        Cause::EarlyXSquare(_) | Cause::EarlyCSquare(_) => {
            let is_diagonal = played.first().0 != squares[0].0 && played.first().1 != squares[0].1;
            around(played.first()).any(|it| it == squares[0])
                && is_diagonal == matches!(cause, Cause::EarlyXSquare(_))
                && can_take(played, squares[0])
        }
        Cause::GaveUpCorner(_) => {
            can_take(played, squares[0]) && best.taker(squares[0]) != Some(-1)
        }
        Cause::MissedCorner(_) => best.first() == squares[0] && played.taker(squares[0]) != Some(1),
        Cause::StuckWithCorner(_) => {
            played.taker(squares[0]) == Some(1) && best.taker(squares[0]) != Some(1)
        }
        Cause::NoSafeMoves(_) => played.boards.iter().step_by(2).any(|board| {
            board.moves(1) == squares && !squares.iter().any(|&it| is_safe(board, it, goal))
        }),
        Cause::LostLastMove(_) => {
            (last_in_region(played), last_in_region(best)) == (Some(-1), Some(1))
        }
        Cause::AllowedSwindle(_) => is_swindle(played, -1),
        Cause::MissedSwindle(_) => is_swindle(best, 1),
        Cause::WrongOrder(_) => best.taker(played.first()) == Some(1),
        Cause::SpentSpareMove(_) => best.boards[..5].iter().all(|it| {
            it.moves(1).contains(&played.first()) && !it.moves(-1).contains(&played.first())
        }),
        Cause::BrokeWall(_) => {
            let from = |square| [(1, 0), (0, 1)].map(|way| before.wall_from(square, way, -1));
            let flips = before.flips(played.first(), 1);
            let mut walls = before.discs(-1).into_iter().flat_map(from);
            walls.any(|wall| wall.len() >= 4 && wall.iter().any(|it| flips.contains(it)))
        }
        Cause::BadEdge(_) => {
            let after = &played.boards[1];
            let corners = after.squares(|it| {
                after.is_corner(it) && around(it).any(|next| squares.contains(&next))
            });
            squares.iter().all(|&it| after.get(it) == Some(1))
                && matches!(corners[..], [it] if after.get(it) == Some(0))
        }
        Cause::AllowedWedge(_) => {
            let ply = played.ply_of(squares[0]).unwrap();
            let (column, row) = squares[0];
            let (across, down) = if row % (before.side - 1) == 0 { (1, 0) } else { (0, 1) };
            let beside = [1, -1].map(|sign| {
                played.boards[ply + 1].get((column + sign * across, row + sign * down))
            });
            who(ply) == -1 && beside == [Some(1); 2]
        }
        _ => true,
    }
}

#[test]
fn every_cause_that_is_found_is_true_with_its_figures() {
    let mut random = Rng::with_seed(15);
    let mut found = BTreeSet::new();
    for round in 0..3000 {
        let size = [Size::Six, Size::Eight, Size::Six, Size::Ten][round % 4];
        let goal = if round % 5 == 0 { Goal::Fewest } else { Goal::Most };
        let mut game = Game::new(Variant { size, goal, ..Variant::default() });
        let empties =
            if round % 3 == 0 { random.u32(3..10) } else { random.u32(3..size.area() - 6) };
        while game.position().empties().len() > empties
            && random_move(&mut game, &mut random).is_some()
        {}
        if game.turn().is_none() {
            continue;
        }
        let position = game.position();
        let lines = [(); 2].map(|()| random_line(position, goal, &mut random));
        let [played, best] = lines.each_ref().map(|line| Played::new(position, line));
        let causes = find_all(position, goal, &lines[0], &lines[1]);
        assert_eq!(
            find_all(position, goal, &lines[0], &lines[0]),
            [],
            "a line has no fault against itself"
        );
        for cause in &causes {
            let case = format!("{cause:?} in {} with {lines:?}", position.board());
            assert!(is_true(cause, &played, &best, goal), "{case}");
            for (line, claimed) in
                cause.contrast().iter().flat_map(|it| [(&played, &it.played), (&best, &it.best)])
            {
                let counted = line.count(cause, cause.contrast().unwrap().plies, goal);
                assert_eq!(counted.len(), claimed.len(), "{case}");
                // Of two walls that are equally long, either will do.
                let is_same = claimed.iter().copied().map(at).eq(counted);
                assert!(is_same || matches!(cause, Cause::BuiltWall(_)), "{case}");
            }
            found.insert(cause.key());
        }

        // The opponent's moves are named exactly when the plain count differs enough.
        let [now, instead] = [&played, &best].map(|line| line.boards[1].moves(-1).len());
        let at_once = causes.iter().filter(|it| it.contrast().is_some_and(|it| it.plies <= 2));
        let is_named = at_once.clone().any(|cause| matches!(cause, Cause::GaveManyMoves(_)));
        let goes_on = best.plies.len() > 1;
        assert_eq!(is_named, goes_on && now >= instead + 2 && 4 * now >= 5 * instead);
        // Of the two counts of moves, the one with the larger gap comes first.
        let of_moves =
            at_once.filter(|it| matches!(it, Cause::GaveManyMoves(_) | Cause::LeftFewMoves(_)));
        let gaps =
            of_moves.filter_map(Cause::contrast).map(|it| it.played.len().abs_diff(it.best.len()));
        assert!(gaps.is_sorted_by(|one, other| one >= other));
    }
    assert_eq!(found.len(), 25, "{found:?}");
}
