use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use fastrand::Rng;
use outflank_engine::{Analysis, Budget, Engine, Limit, Scope};
use outflank_shared::{Color, Game, Goal, Ply, Position, Variant};

use crate::positions::{after, variants, with_empties};

fn analyse(position: &Position, scope: Scope, limit: Limit) -> Analysis {
    Engine::new().analyse(position, Goal::Most, scope, limit, &Budget::default())
}

fn position(empties: u32) -> Position {
    with_empties(Variant::default(), empties, &mut Rng::with_seed(7))
}

#[test]
fn estimates_are_ordered_have_legal_lines_and_never_pose_as_exact() {
    let mut engine = Engine::new();
    let mut random = Rng::with_seed(8);
    for variant in variants() {
        for position in [*Game::new(variant).position(), with_empties(variant, 24, &mut random)] {
            let limit = Limit::depth(6);
            let budget = Budget::default();
            let analysis = engine.analyse(&position, variant.goal, Scope::All, limit, &budget);
            assert_eq!((analysis.exact, analysis.depth), (false, 6));
            assert_eq!(analysis.moves.len() as u32, position.legal_moves().len());
            assert!(analysis.moves.is_sorted_by(|a, b| a.discs >= b.discs));
            for found in analysis.moves {
                assert_eq!(found.line[0], Ply::Place(found.square));
                found.line.iter().fold(position, |position, ply| {
                    ply.square().map_or(position.passed(), |square| after(position, square))
                });
            }
        }
    }
}

#[test]
fn scopes_agree() {
    let position = position(14);
    let values = |scope| {
        let moves = analyse(&position, scope, Limit::depth(1).exact_from(14)).moves;
        moves.iter().map(|found| found.discs).collect::<Vec<_>>()
    };
    let all = analyse(&position, Scope::All, Limit::depth(14));
    assert!(all.exact && all.moves.len() > 3);
    assert_eq!(values(Scope::Best), [all.discs]);
    assert_eq!(values(Scope::Top(3)), values(Scope::All)[..3]);
    assert_eq!(values(Scope::Top(99)), values(Scope::All));
    assert_eq!(values(Scope::Only(all.moves[3].square)), [all.moves[3].discs]);
    assert!(values(Scope::Only("d4".parse().unwrap())).is_empty());
}

#[test]
fn a_pass_and_a_finished_game_have_values_and_no_moves() {
    let filled = Position::from_board(&"XXXO".repeat(9), Color::White).unwrap();
    let over = analyse(&filled, Scope::All, Limit::depth(1));
    assert_eq!((over.discs, over.exact, over.moves.len()), (-18.0, true, 0));
    let board = "XXO--- ------ --XX-- --XX-- ------ ------".replace(' ', "");
    let passing = Position::from_board(&board, Color::White).unwrap();
    let lost = analyse(&passing, Scope::All, Limit::EXACT);
    assert_eq!((lost.discs, lost.exact, lost.moves.len()), (-36.0, true, 0));
}

#[test]
fn a_node_limit_holds_and_repeats() {
    let first = analyse(&position(40), Scope::Best, Limit::nodes(100_000));
    assert!((33_000..110_000).contains(&first.nodes), "{}", first.nodes);
    let mut engine = Engine::new();
    let budget = Budget::default();
    engine.analyse(&position(40), Goal::Most, Scope::All, Limit::nodes(300_000), &budget);
    engine.forget();
    let limit = Limit::nodes(100_000);
    assert_eq!(engine.analyse(&position(40), Goal::Most, Scope::Best, limit, &budget), first);
}

#[test]
fn iterations_are_reported_as_they_deepen() {
    let mut iterations = Vec::new();
    let budget = Budget::default();
    let report = &mut |iteration: &Analysis| iterations.push(iteration.clone());
    let last = Engine::new().analyse_live(
        &position(18),
        Goal::Most,
        Scope::Best,
        Limit::EXACT,
        &budget,
        report,
    );
    assert!(iterations.len() > 2 && iterations.is_sorted_by_key(|iteration| iteration.depth));
    assert_eq!(iterations.pop(), Some(last));
    assert!(iterations.iter().all(|iteration| !iteration.exact));
}

#[test]
fn a_search_that_could_never_finish_stops_with_an_estimate() {
    for threads in [1, 3] {
        let polls = AtomicU32::new(0);
        for budget in [
            Budget::default().stop_when(|| true),
            Budget::default().stop_when(move || polls.fetch_add(1, Relaxed) > 50),
            Budget::default().move_time(Duration::from_millis(20)),
            Budget::default().clock(Duration::ZERO, Duration::ZERO),
        ] {
            let mut engine = Engine::with_resources(1, threads);
            let position = position(50);
            let found = engine.analyse(&position, Goal::Most, Scope::All, Limit::EXACT, &budget);
            assert!(!found.exact && found.moves.len() as u32 == position.legal_moves().len());
        }
    }
}

#[test]
fn a_cancelled_search_leaves_nothing_false_behind() {
    let position = position(17);
    let truth = analyse(&position, Scope::Best, Limit::EXACT);
    for nodes in (1..20).map(|step| truth.nodes * step / 20) {
        let mut engine = Engine::new();
        let budget = Budget::default();
        let cut = engine.analyse(&position, Goal::Most, Scope::Best, Limit::nodes(nodes), &budget);
        assert!(!cut.exact || cut.discs == truth.discs);
        let again = engine.analyse(&position, Goal::Most, Scope::Best, Limit::EXACT, &budget);
        assert_eq!(again.discs, truth.discs);
    }
}
