use std::collections::HashSet;

use fastrand::Rng;
use outflank_engine::{Budget, Engine, Limit, Scope, book_moves};
use outflank_shared::opening::Opening;
use outflank_shared::{Color, Game, Goal, Level, Position, Size, Start, Symmetry, Variant};

use crate::positions::{after, random_move};

/// From here on the 6×6 expert solves each position as it plays.
const SOLVED_FROM: u32 = 22;

/// Follows the 6×6 book for one side against every reply. No page may promise less than the one
/// before it. Collects the positions in which the book ends, with its promise.
fn follow(position: Position, side: Color, promised: f32, ends: &mut Vec<(Position, f32)>) {
    if position.is_over() || position.turn() == side && position.empties().len() <= SOLVED_FROM {
        ends.push((position, promised));
    } else if position.legal_moves().is_empty() {
        follow(position.passed(), side, promised, ends);
    } else if position.turn() != side {
        position
            .legal_moves()
            .iter()
            .for_each(|it| follow(after(position, it), side, promised, ends));
    } else {
        let moves = book_moves(&position, Goal::Most);
        assert!(moves.first().is_some_and(|best| best.discs >= promised), "{}", position.board());
        follow(after(position, moves[0].square), side, moves[0].discs, ends);
    }
}

#[test]
fn the_small_boards_book_answers_every_reply_and_keeps_its_promise() {
    let mut random = Rng::with_seed(4);
    let mut engine = Engine::new();
    for (side, perfect) in [(Color::White, 4.0), (Color::Black, -4.0)] {
        let mut ends = Vec::new();
        follow(Position::start(Size::Six, Start::Standard), side, perfect, &mut ends);
        ends.retain(|(position, _)| !position.is_over());
        // Making the book proved them all, which takes minutes.
        for (position, promised) in random.choose_multiple(ends, 6) {
            let solved = engine.analyse(
                &position,
                Goal::Most,
                Scope::Best,
                Limit::EXACT,
                &Budget::default(),
            );
            assert!(solved.discs >= promised, "{}", position.board());
        }
    }
}

#[test]
fn on_the_small_board_the_expert_wins_as_white_against_itself_and_others() {
    let mut engine = Engine::new();
    for seed in 0..3 {
        let mut random = Rng::with_seed(seed);
        let mut game = Game::new(Variant { size: Size::Six, ..Variant::default() });
        while let Some(turn) = game.turn() {
            let square = match turn {
                Color::Black if seed > 0 => random_move(game.position(), &mut random),
                _ => engine
                    .choose(game.position(), Goal::Most, Level::Expert, seed, &Budget::default())
                    .unwrap(),
            };
            game.play(square).unwrap();
        }
        let white = game.outcome().unwrap().score.white;
        assert!(if seed == 0 { white == 20 } else { white >= 20 }, "{white}");
    }
}

#[test]
fn the_book_knows_every_named_opening_in_any_orientation() {
    for opening in Opening::all() {
        let position = *opening.game().position();
        let values = |symmetry: Symmetry| {
            let turned = symmetry.position(&position);
            let moves = book_moves(&turned, Goal::Most);
            Vec::from_iter(
                moves.iter().map(|it| (Symmetry::standard(&after(turned, it.square)), it.discs)),
            )
        };
        let first = values(Symmetry::default());
        assert!(!first.is_empty(), "{}", opening.name());
        assert!(Symmetry::ALL.into_iter().all(|symmetry| values(symmetry) == first));
        assert_eq!(book_moves(&position, Goal::Fewest), []);
    }
}

#[test]
fn the_experts_openings_are_varied_and_sound() {
    let mut engine = Engine::new();
    let mut seen = HashSet::new();
    for seed in 0..200 {
        let mut game = Game::new(Variant::default());
        while game.plies().len() < 10 && !book_moves(game.position(), Goal::Most).is_empty() {
            let square =
                engine.choose(game.position(), Goal::Most, Level::Expert, seed, &Budget::default());
            game.play(square.unwrap()).unwrap();
        }
        if seen.insert(Symmetry::standard(game.position())) {
            let found = engine.analyse(
                game.position(),
                Goal::Most,
                Scope::Best,
                Limit::depth(10),
                &Budget::default(),
            );
            assert!(found.discs.abs() <= 6.0, "{:?} is worth {}", game.plies(), found.discs);
        }
    }
    println!("{} openings in 200 games", seen.len());
    assert!(seen.len() >= 20);
}
