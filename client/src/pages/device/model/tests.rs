use outflank_shared::protocol::{ColorChoice, Reason};
use outflank_shared::{Goal, Level, Size, Start, Variant};

use super::*;
use crate::engine::jobs::Appraisal;
use crate::game::link::play_all;
use crate::page::Fields;

const STAMP: Stamp = Stamp { started_at: 1000, seed: 7 };
/// Black's c5 then takes every disc.
const ONE_MOVE_FROM_WINNING: &str = "e6f4e3f6g5d6e7f5";
/// After these, Black has to pass.
const GAME_WITH_A_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn squares(moves: &str) -> Vec<Square> {
    let mut game = Game::new(Variant::default());
    play_all(&mut game, moves).unwrap();
    game.squares().collect()
}

fn model(setup: Setup, moves: &str) -> DeviceModel {
    let mut session = setup.start(STAMP);
    squares(moves).into_iter().for_each(|square| session.play(square));
    DeviceModel::new(session)
}

/// The person has Black.
fn against_computer(moves: &str) -> DeviceModel {
    model(Setup::default(), moves)
}

fn between_people(moves: &str) -> DeviceModel {
    model(Setup { two_players: true, ..Setup::default() }, moves)
}

fn moves(model: &DeviceModel) -> String {
    model.game().squares().map(|square| square.to_string()).collect()
}

fn linked(fragment: &str) -> Option<Result<Session, String>> {
    Setup::default().start_linked(&Fields::parse(fragment), STAMP)
}

/// Answers the coach's search at the start of a game: d3 wins, and f5 loses.
fn appraise(model: &mut DeviceModel) {
    let appraisal = Appraisal { moves: vec![(square("d3"), 4), (square("f5"), -4)], exact: true };
    let job = model.wanted_appraisal().unwrap();
    assert_eq!(model.appraised(&job, Ok(appraisal)), None);
}

fn with_warnings() -> DeviceModel {
    let mut model = against_computer("");
    model.set_warns(true);
    model
}

#[test]
fn as_white_the_computer_opens_at_every_level_and_its_move_cannot_be_undone() {
    for &level in Level::ALL.iter() {
        let mut model = model(Setup { level, color: ColorChoice::White, ..Setup::default() }, "");
        assert_eq!(model.level(Color::Black), Some(level));
        assert_eq!(model.title(), "The computer is thinking…");
        let job = model.wanted_move().unwrap();
        assert_eq!(job.level, level);
        model.move_chosen(&job, square("f5"));
        assert_eq!(model.title(), "● Your turn");
        assert!(!model.can_undo() && !model.is_under_way());
    }
}

#[test]
fn a_random_colour_can_be_either() {
    let setup = Setup { color: ColorChoice::Random, ..Setup::default() };
    let sides = [0, 1].map(|seed| setup.start(Stamp { seed, ..STAMP }).you());
    assert_eq!(sides, [Some(Color::White), Some(Color::Black)]);
}

#[test]
fn the_computers_answer_to_a_position_that_was_undone_is_dropped() {
    let mut model = against_computer("f5");
    let job = model.wanted_move().unwrap();
    assert_eq!(model.tap_refusal(Viewing::Latest), "It is not your turn.");
    model.play(square("d6"));
    assert_eq!(moves(&model), "f5");
    model.undo();
    model.play(square("e6"));
    model.move_chosen(&job, square("d6"));
    assert_eq!(moves(&model), "e6");
}

#[test]
fn a_balanced_start_waits_for_its_opening_which_cannot_be_undone() {
    let variant = Variant { start: Start::Balanced, ..Variant::default() };
    let mut model = model(Setup { variant, ..Setup::default() }, "");
    assert_eq!(model.headline(), "Drawing an opening…");
    assert_eq!(model.turn(), None);
    let job = model.wanted_opening().unwrap();
    model.opening_drawn(&job, squares("f5d6c3d3c4f4f6f3"));
    assert!(!model.can_undo());
    model.play(square("e6"));
    model.undo();
    assert_eq!(moves(&model), "f5d6c3d3c4f4f6f3");
    assert!(!model.can_undo());
}

#[test]
fn the_computer_is_asked_about_the_chosen_variant() {
    let variant = Variant { size: Size::Ten, goal: Goal::Fewest, start: Start::Open };
    let mut model = model(Setup { variant, ..Setup::default() }, "");
    let goal = "Anti-Reversi 10×10, open start · fewest discs wins";
    assert_eq!(model.footnote(Viewing::Latest), goal);
    model.play(square("e5"));
    let spot = model.wanted_move().unwrap().spot;
    assert_eq!(spot.goal, Goal::Fewest);
    assert_eq!(spot.position().unwrap().empties().len(), 99);
}

#[test]
fn undo_goes_back_to_your_own_last_move_across_a_pass() {
    let mut model = against_computer(GAME_WITH_A_PASS);
    model.undo();
    assert_eq!(moves(&model), GAME_WITH_A_PASS.trim_end_matches("g8f8"));
    assert!(model.is_a_persons_turn());
    assert_eq!(model.scoring_note(), "Assisted: undo or the coach was used.");
}

#[test]
fn between_two_people_undo_takes_back_one_move_and_the_side_to_move_resigns() {
    let mut model = between_people(GAME_WITH_A_PASS);
    model.undo();
    assert_eq!(moves(&model), GAME_WITH_A_PASS.trim_end_matches("f8"));
    assert_eq!(model.headline(), "White to move");
    assert_eq!(model.resign_label(), "White resigns");
    model.resign();
    assert_eq!(model.title(), "Black won");

    let finished = model.take_finished(2000).unwrap();
    assert_eq!(finished.upload.cut_short.unwrap().reason, Reason::Resigned);
    let mut scores = Scores::default();
    scores.count(&finished);
    assert_eq!(scores.between_people().unwrap().won, 1);
    assert!(scores.against_computer().is_empty());
}

#[test]
fn a_game_that_ends_is_given_up_once_and_cannot_be_resigned() {
    let mut model = against_computer(ONE_MOVE_FROM_WINNING);
    assert!(model.take_finished(2000).is_none());
    model.play(square("c5"));
    model.resign();
    assert_eq!(model.title(), "You won");
    assert_eq!(model.tap_refusal(Viewing::Earlier), "The game is over.");
    assert!(model.review_link().unwrap().contains("&white=Computer+%28Normal%29"));
    let upload = model.take_finished(2000).unwrap().upload;
    assert_eq!(upload.key, "1000-7");
    assert_eq!(upload.moves.len(), 9);
    assert_eq!(upload.ended_at, Some(2000));
    assert!(model.take_finished(3000).is_none());
}

/// Makes a change as the page does, and returns what it would send to the server.
fn change(
    model: &mut DeviceModel,
    scores: &mut Scores,
    edit: impl FnOnce(&mut DeviceModel),
) -> Option<DeviceGame> {
    edit(model);
    let finished = model.take_finished(2000)?;
    scores.count(&finished);
    Some(finished.upload)
}

fn at_normal(won: u32, lost: u32, assisted: u32) -> [Tally; 1] {
    [Tally { level: Some(Level::Normal), won, drawn: 0, lost, assisted }]
}

#[test]
fn a_game_that_is_undone_after_its_end_counts_once_as_it_last_ended() {
    let mut model = against_computer(ONE_MOVE_FROM_WINNING);
    let mut scores = Scores::default();
    let win = |model: &mut DeviceModel| model.play(square("c5"));
    assert_eq!(change(&mut model, &mut scores, win).unwrap().replaces, None);
    assert_eq!(change(&mut model, &mut scores, DeviceModel::undo), None);
    assert!(model.scoring_note().contains("replaces the old one"));
    assert_eq!(scores.against_computer(), at_normal(1, 0, 0));

    let lost = change(&mut model, &mut scores, DeviceModel::resign).unwrap();
    assert_eq!(model.title(), "You lost");
    assert_eq!(scores.against_computer(), at_normal(0, 1, 0));
    assert_eq!(lost.replaces.as_deref(), Some("1000-7"));

    change(&mut model, &mut scores, DeviceModel::undo);
    let won = change(&mut model, &mut scores, win).unwrap();
    assert_eq!(model.title(), "You won");
    assert_eq!(scores.against_computer(), at_normal(1, 0, 1));
    assert_eq!(won.key, "1000-7-2");
    assert_eq!(won.replaces, Some(lost.key));
}

#[test]
fn scores_count_a_game_once_though_two_tabs_see_it_end() {
    let mut model = against_computer(ONE_MOVE_FROM_WINNING);
    model.session.assisted = true;
    model.play(square("c5"));
    let mut finished = model.take_finished(2000).unwrap();
    let mut scores = Scores::default();
    scores.count(&finished);
    scores.count(&finished);
    for (key, winner) in [("drawn", None), ("lost", Some(Color::White))] {
        finished.upload.key = key.to_owned();
        finished.result.winner = winner;
        scores.count(&finished);
    }
    let expected = Tally { level: Some(Level::Normal), won: 1, drawn: 1, lost: 1, assisted: 1 };
    assert_eq!(scores.against_computer(), [expected]);
}

#[test]
fn another_tabs_move_ends_what_the_coach_holds_but_its_flags_do_not() {
    let mut model = with_warnings();
    model.play(square("f5"));
    assert!(!model.catch_up(model.session.clone()));
    assert_eq!(model.held(), Some(square("f5")));
    assert!(model.catch_up(against_computer("d3").session));
    assert_eq!(moves(&model), "d3");
}

#[test]
fn a_stored_game_is_read_as_the_release_wrote_it_unless_it_is_damaged() {
    let stored = |fields: &str| -> Session {
        let common = r#""started_at":1,"seed":2,"variant":{},"computer":null"#;
        serde_json::from_str(&format!("{{{common},{fields}}}")).unwrap()
    };
    assert!(stored(r#""moves":["f5","d6"]"#).is_sound());
    assert!(!stored(r#""moves":["f5","a1"]"#).is_sound());
    assert!(!stored(r#""moves":["f5"],"given":2"#).is_sound());
}

#[test]
fn a_links_game_is_yours_to_move_and_is_neither_undone_nor_counted() {
    let session = linked(&format!("moves={ONE_MOVE_FROM_WINNING}")).unwrap().unwrap();
    let mut model = DeviceModel::new(session);
    assert!(model.is_a_persons_turn() && !model.can_undo());
    assert_eq!(model.scoring_note(), "From a given position, so it is not scored.");
    model.play(square("c5"));
    assert!(model.result().is_some());
    assert!(model.take_finished(2000).is_none());
}

#[test]
fn a_links_set_up_position_survives_storage() {
    let board = format!("{0}OX----XX{0}", "-".repeat(14));
    let session = linked(&format!("goal=fewest&board={board}&turn=white")).unwrap().unwrap();
    let stored: Session = serde_json::from_str(&serde_json::to_string(&session).unwrap()).unwrap();
    assert_eq!(stored.you(), Some(Color::White));
    assert_eq!(stored.game().unwrap().position().board(), board);
    assert_eq!(stored.game().unwrap().variant().goal, Goal::Fewest);
}

#[test]
fn a_link_that_cannot_be_played_says_why() {
    assert_eq!(linked("other=1"), None);
    let why = |moves: &str| linked(&format!("moves={moves}")).unwrap().unwrap_err();
    assert!(why("f5a1").starts_with("This link cannot be played: move 2 (a1) is illegal"));
    assert_eq!(why("e6f4e3f6g5d6e7f5c5"), "This link cannot be played: its game is over.");
}

#[test]
fn a_hint_is_help_once_it_shows_and_lasts_for_one_turn() {
    let mut model = against_computer("");
    assert_eq!(model.wanted_appraisal(), None);
    model.ask_for_hint();
    assert!(!model.may_ask_for_hint() && !model.session.assisted);
    appraise(&mut model);
    assert_eq!(model.footnote(Viewing::Latest), "The coach suggests d3.");
    assert!(model.session.assisted);
    model.play(square("d3"));
    model.undo();
    assert_eq!(model.hint(), None);
    assert!(model.may_ask_for_hint());
}

#[test]
fn a_warning_holds_a_losing_move_until_it_is_taken_back_or_played_on() {
    let mut model = with_warnings();
    model.play(square("f5"));
    assert_eq!(model.held(), Some(square("f5")));
    assert_eq!(moves(&model), "");
    assert_eq!(model.wanted_move(), None);
    assert_eq!(model.headline(), "The coach is checking f5…");
    assert_eq!(model.tap_refusal(Viewing::Latest), "Wait for the coach to check your move.");
    appraise(&mut model);
    assert_eq!(model.headline(), "Are you sure?");
    assert!(model.tap_refusal(Viewing::Latest).starts_with("Your last move is waiting"));
    model.undo();
    assert_eq!(moves(&model), "");
    assert!(model.session.assisted);

    model.play(square("f5"));
    assert!(model.warning().is_some());
    model.play_on();
    assert!(model.wanted_move().is_some());
}

#[test]
fn a_held_move_goes_through_if_it_is_good_or_the_engine_fails_or_warnings_are_turned_off() {
    let holding = |name| {
        let mut model = with_warnings();
        model.play(square(name));
        model
    };
    let mut good = holding("d3");
    appraise(&mut good);
    let mut failed = holding("f5");
    assert_eq!(failed.appraised(&failed.wanted_appraisal().unwrap(), Err("No engine.")), None);
    let mut turned_off = holding("f5");
    turned_off.set_warns(false);
    for model in [good, failed, turned_off] {
        assert!(model.wanted_move().is_some());
    }
}

#[test]
fn a_hint_that_fails_says_so_and_can_be_asked_for_again() {
    let mut model = with_warnings();
    model.ask_for_hint();
    let job = model.wanted_appraisal().unwrap();
    assert_eq!(model.appraised(&job, Err("No engine.")), Some("No engine."));
    assert_eq!(model.wanted_appraisal(), None);
    model.ask_for_hint();
    assert_eq!(model.wanted_appraisal(), Some(job));
}

#[test]
fn without_warnings_nothing_is_held_and_two_people_get_no_coach() {
    let mut together = between_people("");
    together.set_warns(true);
    assert!(!together.may_ask_for_hint());
    for mut model in [against_computer(""), together] {
        assert_eq!(model.wanted_appraisal(), None);
        model.play(square("f5"));
        assert_eq!(model.turn(), Some(Color::White));
        assert!(!model.session.assisted);
    }
}

#[test]
fn take_it_back_and_play_on_answer_the_held_move_and_no_other() {
    let holding = || {
        let mut model = against_computer("f5d6");
        model.set_warns(true);
        model.play(square("c3"));
        model
    };
    let mut taken_back = holding();
    taken_back.take_back();
    taken_back.take_back();
    taken_back.play_on();
    assert_eq!(moves(&taken_back), "f5d6");

    let mut played_on = holding();
    played_on.play_on();
    played_on.play_on();
    played_on.take_back();
    assert_eq!(moves(&played_on), "f5d6c3");
}

#[test]
fn a_replaced_game_can_be_brought_back_until_another_has_been_played_and_replaced() {
    let new_game = |seed| Setup::default().start(Stamp { seed, ..STAMP });
    let mut model = against_computer("f5d6");
    assert!(!model.can_bring_back());
    model.start(new_game(1));
    model.start(linked("moves=e6f4").unwrap().unwrap());
    assert!(model.offers_last_game(Viewing::Latest));
    model.bring_back();
    assert_eq!(moves(&model), "f5d6");
    assert!(!model.can_bring_back());

    model.start(new_game(2));
    assert!(!model.session.is_blank());
    model.play(square("d3"));
    assert!(!model.offers_last_game(Viewing::Latest));
    for expected in ["f5d6", "d3"] {
        model.bring_back();
        assert_eq!(moves(&model), expected);
    }
    model.start(new_game(3));
    assert_eq!(model.session.set_aside.as_ref().unwrap().set_aside, None);
}

#[test]
fn a_finished_game_that_is_brought_back_is_not_counted_again() {
    let mut model = against_computer("f5d6");
    let mut scores = Scores::default();
    change(&mut model, &mut scores, DeviceModel::resign);
    let new_game = Setup::default().start(Stamp { seed: 1, ..STAMP });
    change(&mut model, &mut scores, |model| model.start(new_game));
    assert!(!model.offers_last_game(Viewing::Latest));
    assert_eq!(change(&mut model, &mut scores, DeviceModel::bring_back), None);
    assert_eq!(model.title(), "You lost");
    assert_eq!(scores.against_computer(), at_normal(0, 1, 0));
}

#[test]
fn a_reset_of_the_scores_can_be_undone_until_a_game_ends_and_takes_nothing_from_later_ones() {
    let mut model = against_computer(ONE_MOVE_FROM_WINNING);
    let mut scores = Scores::default();
    change(&mut model, &mut scores, DeviceModel::resign);
    scores.reset();
    scores.reset();
    assert!(scores.is_empty());
    scores.undo_reset();
    assert_eq!(scores.against_computer(), at_normal(0, 1, 0));

    scores.reset();
    change(&mut model, &mut scores, DeviceModel::undo);
    change(&mut model, &mut scores, |model| model.play(square("c5")));
    assert!(!scores.can_undo_reset());
    assert_eq!(scores.against_computer(), at_normal(1, 0, 0));
}
