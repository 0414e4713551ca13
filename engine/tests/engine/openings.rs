use std::collections::HashSet;

use outflank_engine::{Budget, Engine, Limit, Scope, balanced_opening};
use outflank_shared::{Game, Goal, Variant};

#[test]
fn there_are_thousands_of_legal_openings() {
    let mut positions = HashSet::new();
    let mut first_moves = HashSet::new();
    for seed in 0..40_000 {
        let opening = balanced_opening(seed);
        first_moves.insert(opening[0]);
        let game = Game::replay(Variant::default(), opening).unwrap();
        assert_eq!((game.squares().count(), game.plies().len()), (8, 8));
        positions.insert(*game.position());
    }
    // Each opening comes in four orientations.
    assert!(positions.len() > 4 * 2000, "{}", positions.len());
    assert_eq!(first_moves.len(), 4);
    assert_eq!(balanced_opening(1), balanced_opening(1));
}

#[test]
fn the_weights_that_ship_still_find_them_level() {
    let mut engine = Engine::new();
    let budget = Budget::default();
    let mut is_level = |seed: &u64| {
        let game = Game::replay(Variant::default(), balanced_opening(*seed)).unwrap();
        let limit = Limit::depth(12);
        engine.analyse(game.position(), Goal::Most, Scope::Best, limit, &budget).discs.abs() <= 2.0
    };
    // They were judged at a greater depth, so a few differ.
    assert!((0..50).filter(&mut is_level).count() >= 47);
}
