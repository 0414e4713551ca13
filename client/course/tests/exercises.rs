//! Each board in the lessons shows what its words say.

use outflank_course::exercises::{ALL, C_SQUARES, Exercise, X_SQUARES, squares};
use outflank_shared::{ByColor, Color, Game, Goal, Ply, Position, Size, Square, Start, Variant};

fn game(name: &str) -> Game {
    Exercise::named(name).unwrap().game()
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

fn moves(game: &Game) -> Vec<Square> {
    game.position().legal_moves().iter().collect()
}

fn after(game: &Game, square: Square) -> Game {
    let mut next = game.clone();
    next.play(square).unwrap();
    next
}

fn flips(game: &Game, square: Square) -> Vec<Square> {
    game.clone().play(square).unwrap().iter().collect()
}

fn score(game: &Game) -> (u32, u32) {
    let ByColor { black, white } = game.outcome().unwrap().score;
    (black, white)
}

/// The answers are exactly the legal moves that pass the test.
#[track_caller]
fn assert_answers(name: &str, test: impl Fn(&Game, Square) -> bool) {
    let game = game(name);
    let passing: Vec<_> = moves(&game).into_iter().filter(|&square| test(&game, square)).collect();
    assert_eq!(passing, Exercise::named(name).unwrap().answers());
}

/// Black's final margin with best play, by trying everything. Above zero Black wins.
fn value(game: &Game) -> i32 {
    let values = moves(game).into_iter().map(|square| value(&after(game, square)));
    match game.turn() {
        Some(Color::Black) => values.max().unwrap(),
        Some(Color::White) => values.min().unwrap(),
        None => {
            let lead = score(game).0 as i32 - score(game).1 as i32;
            if game.variant().goal == Goal::Most { lead } else { -lead }
        }
    }
}

fn distance(a: Square, b: Square) -> (u8, u8) {
    (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()))
}

fn touches(a: Square, b: Square) -> bool {
    matches!(distance(a, b), (0 | 1, 0 | 1)) && a != b
}

fn corners_on_offer(game: &Game) -> Vec<Square> {
    moves(game).into_iter().filter(|square| squares("a1 f1 a6 f6").contains(square)).collect()
}

#[test]
fn every_exercise_can_be_played_and_has_words_for_each_outcome() {
    for exercise in ALL.iter() {
        let game = exercise.game();
        let answers = exercise.answers();
        assert!(game.turn().is_some() && game.plies().is_empty(), "{}", exercise.name);
        assert_eq!(answers.is_empty(), exercise.right().is_empty(), "{}", exercise.name);
        let can_be_wrong = !answers.is_empty() && answers != moves(&game);
        assert_eq!(can_be_wrong, !exercise.wrong().is_empty(), "{}", exercise.name);
    }
}

#[test]
fn each_of_four_first_moves_flips_one_disc() {
    assert_eq!(game("first-move"), Game::new(Variant::default()));
    assert_eq!(moves(&game("first-move")).len(), 4);
    assert_answers("first-move", |game, square| flips(game, square).len() == 1);
}

#[test]
fn one_move_flips_three_lines_and_sets_off_nothing() {
    let lines =
        |game: &Game, square| flips(game, square).iter().filter(|&&it| touches(it, square)).count();
    assert_answers("three-lines", |game, square| lines(game, square) >= 3);
    let game = game("three-lines");
    assert_eq!((lines(&game, at("b2")), flips(&game, at("b2")).len()), (3, 5));
    assert!(flips(&game, at("b2")).contains(&at("d4")));
    let row = ["b4", "c4", "d4"].map(|name| after(&game, at("b2")).position().disc_at(at(name)));
    assert_eq!(row, [Color::Black, Color::White, Color::Black].map(Some));
}

#[test]
fn one_move_makes_white_pass() {
    assert_answers("pass", |game, square| after(game, square).turn() != Some(Color::White));
    assert_eq!(after(&game("pass"), at("e5")).plies().last(), Some(&Ply::Pass));
}

#[test]
fn the_ninth_move_leaves_white_no_discs() {
    let played = Game::replay(Variant::default(), squares("e6 f4 e3 f6 g5 d6 e7 f5")).unwrap();
    assert_eq!(game("wipe-out").position(), played.position());
    assert_answers("wipe-out", |game, square| after(game, square).position().counts().white == 0);
    let end = after(&played, at("c5"));
    assert_eq!((end.position().counts().black, end.position().empties().len()), (13, 51));
    assert_eq!(score(&end), (64, 0));
}

#[test]
fn one_move_takes_three_discs_on_a_diagonal() {
    let name = "take-them-all";
    assert_answers(name, |game, square| after(game, square).position().counts().white == 0);
    assert_eq!(flips(&game(name), at("a3")), squares("b4 c5 d6"));
    assert_eq!(score(&after(&game(name), at("a3"))), (64, 0));
}

#[test]
fn one_move_loses_every_disc() {
    let survives = |game: &Game| {
        moves(game).into_iter().all(|reply| after(game, reply).position().counts().white > 0)
    };
    assert_answers("last-discs", |game, square| survives(&after(game, square)));
    let game = game("last-discs");
    assert_eq!(moves(&game).len(), Exercise::named("last-discs").unwrap().answers().len() + 1);
    assert_eq!(after(&after(&game, at("f5")), at("c5")).position().counts().white, 0);
}

#[test]
fn one_disc_beats_fifty_nine_in_any_order() {
    fn check(game: &Game) {
        match game.turn() {
            Some(turn) => assert_eq!(turn, Color::White),
            None => assert_eq!(score(game), (24, 40)),
        }
        moves(game).into_iter().for_each(|square| check(&after(game, square)));
    }
    assert_eq!(game("one-disc").position().counts(), ByColor { black: 59, white: 1 });
    check(&game("one-disc"));
}

#[test]
fn the_quiet_move_leaves_two_replies() {
    assert_answers("mobility", |game, square| moves(&after(game, square)).len() < 5);
    let game = game("mobility");
    let effect = |name| (flips(&game, at(name)).len(), moves(&after(&game, at(name))).len());
    assert_eq!([effect("a4"), effect("f3")], [(1, 2), (4, 6)]);
    assert!(moves(&game).into_iter().all(|square| flips(&game, square).len() <= 4));
    assert_eq!(Exercise::named("mobility").unwrap().lit(), moves(&after(&game, at("a4"))));
}

#[test]
fn the_corner_makes_two_runs_stable() {
    assert_answers("corner", |game, square| corners_on_offer(game).contains(&square));
    let position = *after(&game("corner"), at("a1")).position();
    let is_black = |&square: &Square| position.disc_at(square) == Some(Color::Black);
    let run = |edge| squares(edge).into_iter().take_while(is_black);
    let stable: Vec<_> = run("a1 b1 c1 d1 e1 f1").chain(run("a2 a3 a4 a5 a6")).collect();
    assert_eq!(stable, Exercise::named("corner").unwrap().lit());
    assert_eq!(stable.len(), 7);
}

#[test]
fn x_and_c_squares_lie_beside_the_corners() {
    let beside = |steps: &[(u8, u8)]| -> Vec<Square> {
        let is_beside = |&square: &Square| {
            squares("a1 h1 a8 h8")
                .into_iter()
                .any(|corner| steps.contains(&distance(corner, square)))
        };
        Square::all(Size::Eight).filter(is_beside).collect()
    };
    assert_eq!(squares(X_SQUARES), beside(&[(1, 1)]));
    assert_eq!(squares(C_SQUARES), beside(&[(0, 1), (1, 0)]));
}

#[test]
fn three_moves_of_four_give_up_the_corner_beside_them() {
    assert_answers("keep-corners", |game, square| {
        corners_on_offer(&after(game, square)).is_empty()
    });
    let game = game("keep-corners");
    assert_eq!(moves(&game), squares("b2 a3 e5 b6"));
    for (name, step) in [("b2", (1, 1)), ("e5", (1, 1)), ("b6", (1, 0))] {
        assert_eq!(distance(corners_on_offer(&after(&game, at(name)))[0], at(name)), step);
    }
}

#[test]
fn the_lone_square_wins_and_gets_both_last_moves() {
    assert_answers("parity", |game, square| value(&after(game, square)) >= 0);
    let game = after(&game("parity"), at("f4"));
    let pair: Vec<_> = game.position().empties().iter().collect();
    assert!(value(&game) > 0 && game.turn() == Some(Color::White));
    assert!(
        matches!(pair[..], [a, b] if touches(a, b) && !touches(a, at("f4")) && !touches(b, at("f4")))
    );
    assert!(
        moves(&game).into_iter().all(|square| after(&game, square).turn() == Some(Color::Black))
    );
}

#[test]
fn the_anti_reversi_win_is_the_ordinary_loss() {
    assert_answers("anti", |game, square| value(&after(game, square)) >= 0);
    assert_answers("anti", |game, square| flips(game, square).len() >= flips(game, at("a5")).len());
    assert_answers("anti", |game, square| {
        value(&after(&Game::from_position(*game.position(), Goal::Most), square)) < 0
    });
    assert_eq!((moves(&game("anti")).len(), value(&game("anti"))), (3, 20 - 16));
}

#[test]
fn the_variant_boards_are_their_starts() {
    assert_eq!(*game("six").position(), Position::start(Size::Six, Start::Standard));
    assert_eq!(*game("open").position(), Position::start(Size::Six, Start::Open));
    let parallel =
        squares("c3 c4 d3 d4").into_iter().fold(game("open"), |game, at| after(&game, at));
    assert_eq!(
        parallel.position().discs(Color::Black).iter().collect::<Vec<_>>(),
        squares("c3 d3")
    );
}

#[test]
fn the_perfect_game_ends_twenty_to_sixteen() {
    let line = "c2 b4 c5 d2 e4 e3 d1 c1 b1 d5 d6 f4 b3 b2 f3 f2 e2 b6 a4 c6 a6 a2 b5 a5 e6 e5 a3";
    let played =
        Game::replay(Variant { size: Size::Six, ..Variant::default() }, squares(line)).unwrap();
    assert_eq!(game("perfect-six").position(), played.position());
    assert_eq!(played.position().empties().len(), 5);
    assert_answers("perfect-six", |game, square| value(&after(game, square)) <= 0);
    let end = squares("a1 f5 f6 e1 f1").into_iter().fold(played, |game, at| after(&game, at));
    assert_eq!(score(&end), (16, 20));
}
