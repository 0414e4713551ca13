use fastrand::Rng;
use outflank_engine::{Analysis, Budget, Engine, Limit, Scope, stable_discs};
use outflank_shared::{Color, Game, Goal, Ply, Position, Size, Variant, notation};

use crate::positions::{after, random_move, test_data, true_value, variants, with_empties};

fn solve(engine: &mut Engine, position: &Position, goal: Goal, scope: Scope) -> Analysis {
    let analysis = engine.analyse(position, goal, scope, Limit::EXACT, &Budget::default());
    assert!(analysis.exact);
    analysis
}

/// Checks that a line is legal and ends the game, and gives the first mover's margin.
fn margin_after(mut position: Position, goal: Goal, line: &[Ply]) -> f32 {
    for ply in line {
        assert_eq!(position.legal_moves().is_empty(), *ply == Ply::Pass);
        position = ply.square().map_or(position.passed(), |square| after(position, square));
    }
    assert!(position.is_over());
    true_value(&position, goal) as f32 * if line.len().is_multiple_of(2) { 1.0 } else { -1.0 }
}

#[test]
fn every_move_of_every_variant_agrees_with_a_plain_search() {
    let mut engine = Engine::new();
    let mut random = Rng::with_seed(3);
    for variant in variants() {
        for empties in (1..=9).chain(1..=8).chain(1..=7) {
            let position = with_empties(variant, empties, &mut random);
            let analysis = solve(&mut engine, &position, variant.goal, Scope::All);
            assert_eq!(analysis.moves.len() as u32, position.legal_moves().len());
            for found in analysis.moves {
                let truth = -true_value(&after(position, found.square), variant.goal) as f32;
                assert_eq!(found.discs, truth, "{variant:?} {}", position.board());
                assert_eq!(margin_after(position, variant.goal, &found.line), truth);
            }
        }
    }
}

/// The test above proves small endings. This one checks each larger ending against those one move
/// smaller, which reaches the code that small endings never run.
#[test]
fn a_value_is_the_best_of_its_moves_values_on_one_thread_or_several() {
    let mut alone = Engine::new();
    let mut parallel = Engine::with_resources(1, 3);
    let mut random = Rng::with_seed(4);
    for Variant { goal, size, start } in variants() {
        for empties in 10..=if size == Size::Ten { 15 } else { 17 } {
            let position = with_empties(Variant { goal, size, start }, empties, &mut random);
            let mut value = |square| {
                alone.forget();
                -solve(&mut alone, &after(position, square), goal, Scope::Best).discs as i32
            };
            let best = position.legal_moves().iter().map(&mut value).max().unwrap() as f32;
            let solved = solve(&mut parallel, &position, goal, Scope::Best);
            assert_eq!(solved.discs, best, "{goal:?} {}", position.board());
            assert_eq!(margin_after(position, goal, &solved.moves[0].line), best);
        }
    }
}

#[test]
fn positions_set_up_with_an_open_centre_are_solved() {
    let mut engine = Engine::new();
    let mut random = Rng::with_seed(5);
    for round in 0..60 {
        let mut board: Vec<char> = (0..36).map(|_| random.choice(['X', 'O']).unwrap()).collect();
        for at in [14, 15, 20, 21][..1 + round % 4].iter().copied().chain([0, 7, 30, 34]) {
            board[at] = '-';
        }
        let position = Position::from_board(&String::from_iter(board), Color::Black).unwrap();
        let solved = solve(&mut engine, &position, Goal::Most, Scope::Best);
        assert_eq!(solved.discs, true_value(&position, Goal::Most) as f32);
    }
}

#[test]
fn the_perfect_six_by_six_games_are_confirmed_from_move_ten() {
    for (goal, moves, black_margin) in
        [(Goal::Most, "c2b4c5d2e4e3d1c1b1d5", -4.0), (Goal::Fewest, "c2b4d5e2e3c1b1e4d1d2", 2.0)]
    {
        let squares = (0..10).map(|at| moves[2 * at..][..2].parse().unwrap());
        let variant = Variant { size: Size::Six, goal, ..Variant::default() };
        let game = Game::replay(variant, squares).unwrap();
        let solved = solve(&mut Engine::new(), game.position(), goal, Scope::Best);
        assert_eq!((game.turn(), solved.discs), (Some(Color::Black), black_margin));
    }
}

#[test]
#[ignore = "needs OUTFLANK_TEST_DATA"]
fn the_quick_ffo_endgames_give_the_listed_scores() {
    let mut engine = Engine::with_resources(16, 2);
    let mut solved = 0;
    for name in ["1-19", "20-39", "40-59"] {
        let reading = notation::read(&test_data(&format!("ffo/fforum-{name}.obf"))).unwrap();
        for record in reading.records {
            let position = record.game.position_after(0);
            if position.empties().len() <= 22 {
                let found = &solve(&mut engine, &position, Goal::Most, Scope::Best).moves[0];
                let listed = (Ply::Place(found.square), record.move_scores[0].1);
                assert_eq!(found.discs, listed.1 as f32, "{}", position.board());
                assert!(record.move_scores.contains(&listed), "{}", position.board());
                solved += 1;
            }
        }
    }
    assert!(solved >= 35, "{solved}");
}

#[test]
fn stable_discs_never_flip() {
    let mut random = Rng::with_seed(6);
    for variant in variants().flat_map(|variant| [variant; 20]) {
        let mut game = Game::new(variant);
        let mut stable = 0;
        while game.turn().is_some() {
            let flipped = game.play(random_move(game.position(), &mut random)).unwrap();
            assert_eq!(flipped.bits() & stable, 0);
            let [black, white] = Color::ALL.map(|color| stable_discs(game.position(), color));
            stable |= black.bits() | white.bits();
        }
        if game.position().empties().is_empty() {
            assert_eq!(stable.count_ones(), variant.size.area());
        }
    }
}

#[test]
fn stability_spreads_from_a_corner() {
    let board = "XXXO-- XX---- X-XO-- --OX-X ------ -OOOO-".replace(' ', "");
    let position = Position::from_board(&board, Color::White).unwrap();
    assert_eq!(format!("{:?}", stable_discs(&position, Color::Black)), "{a1, b1, c1, a2, b2, a3}");
    assert!(stable_discs(&position, Color::White).is_empty());
}
