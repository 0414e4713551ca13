//! Whole reviews, checked against a search that has nothing in common with the engine's.

use outflank_engine::{Engine, Stage};
use outflank_shared::review::{Cause, accuracy, deciding_moves};
use outflank_shared::{Color, Game, Goal, Position, Size, Start, Variant, notation};

pub fn game(moves: &str) -> Game {
    notation::read(moves.as_bytes()).unwrap().records.remove(0).game
}

/// The mover's final margin, by trying everything.
fn minimax(position: &Position, goal: Goal) -> f32 {
    if let Some(end) = Game::from_position(*position, goal).outcome() {
        let lead = end.score[position.turn()] as f32 - end.score[!position.turn()] as f32;
        return if goal == Goal::Most { lead } else { -lead };
    }
    let value = |square| {
        let mut next = *position;
        next.play(square).map(|_| -minimax(&next, goal)).unwrap()
    };
    let best = position.legal_moves().iter().map(value).reduce(f32::max);
    best.unwrap_or_else(|| -minimax(&position.passed(), goal))
}

#[test]
fn exact_values_are_right_in_every_variant() {
    let mut random = fastrand::Rng::with_seed(6);
    for (size, goal) in
        Size::ALL.into_iter().flat_map(|size| [(size, Goal::Most), (size, Goal::Fewest)])
    {
        let mut whole = Game::new(Variant { size, goal, start: Start::Open });
        while let Some(square) =
            random.choice(Vec::from_iter(whole.position().legal_moves().iter()))
        {
            whole.play(square).unwrap();
        }
        let from = (0..).find(|&at| whole.position_after(at).empties().len() == 17).unwrap();
        let mut game = Game::from_position(whole.position_after(from), goal);
        for square in whole.plies()[from..].iter().filter_map(|ply| ply.square()) {
            game.play(square).unwrap();
        }

        let moves = Engine::new().review(&game, &mut |_, _| {});
        assert!(moves.iter().map(|it| it.played.square).eq(game.squares()));
        let placed = (0..game.plies().len()).filter(|&at| game.plies()[at].square().is_some());
        for (it, at) in moves.iter().zip(placed) {
            assert!(it.loss().discs >= 0.0 && (it.exact || it.empties > 16), "{it:?}");
            assert_eq!(it.color, game.mover(at));
            if it.empties <= 8 {
                assert_eq!(it.best.discs, minimax(&game.position_after(at), goal), "{it:?}");
                assert_eq!(it.played.discs, -minimax(&game.position_after(at + 1), goal), "{it:?}");
            }
        }
        // Each exact value leads on to the next, down to those checked above.
        assert!(moves[1..].windows(2).all(|pair| pair[0].after() == pair[1].before()));
    }
}

#[test]
fn perfect_play_loses_nothing_that_can_be_proved() {
    let game = game("c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1");
    let moves = Engine::new().review(&game, &mut |_, _| {});
    let exact: Vec<_> = moves.iter().filter(|it| it.exact).cloned().collect();
    assert!(exact.len() >= 16 && !moves[0].exact);
    assert!(exact.iter().all(|it| it.loss().discs == 0.0 && it.after().discs == -4.0));
    assert_eq!((accuracy(&exact, Color::Black), deciding_moves(&exact).len()), (Some(100.0), 0));
}

#[test]
fn results_come_as_they_are_found_and_never_vary() {
    let game = game("d4e4d5e5f4c5");
    let mut engine = Engine::new();
    let mut order = Vec::new();
    let first = engine.review(&game, &mut |stage, it| order.push((stage, it.number)));
    let sketches = (1..=6).map(|n| (Stage::Sketch, n));
    let finals = (1..=6).rev().map(|n| (Stage::Final, n));
    assert!(order.into_iter().eq(sketches.chain(finals)));
    assert_eq!(engine.review(&game, &mut |_, _| {}), first);
    assert!(!first[3].chosen, "the fourth disc of an open start has one square");
}

#[test]
fn a_balanced_start_is_nobodys_mistake() {
    let variant = Variant { start: Start::Balanced, ..Variant::default() };
    let game = Game::replay(variant, game("e6f4e3f6g5d6e7f5c5").squares()).unwrap();
    let moves = Engine::new().review(&game, &mut |_, _| {});
    assert!(moves.iter().all(|it| !it.is_mistake()) && accuracy(&moves, Color::White).is_none());
}

#[test]
fn a_wipe_out_is_seen_although_its_first_move_looks_bad() {
    let game = game("d3c3b3e3f3e2f5d2d1e1f1c1b1f2g1b4a5c2b2");
    let mut engine = Engine::new();
    let moves = engine.review(&game, &mut |_, _| {});
    assert_eq!((moves[15].played.discs, &moves[15].cause), (-64.0, &Some(Cause::WipedOut)));
    assert!(accuracy(&moves, Color::White).unwrap() < 30.0);
    let missed = engine.review_move(&game.position_after(16), Goal::Most, "c2".parse().unwrap());
    assert_eq!(missed.unwrap().cause, Some(Cause::MissedWipeOut));
}
