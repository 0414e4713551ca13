#![cfg(unix)]

use outflank_shared::protocol::{GameResult, Reason, RoomState};
use outflank_shared::{Color, Game, Square, Variant};
use outflank_trials::faults::{Archived, Ledger, Offence};

fn squares(moves: &str) -> impl Iterator<Item = Square> {
    moves.split_whitespace().map(|square| square.parse().unwrap())
}

fn state(seq: u64, moves: &str) -> RoomState {
    let game = Game::replay(Variant::default(), squares(moves)).unwrap();
    let mut state = RoomState::default();
    state.room = "room".into();
    state.game = "game".into();
    state.seq = seq;
    state.board = game.position().board();
    state.moves = game.plies().to_vec();
    state
}

fn resigned(seq: u64, moves: &str) -> RoomState {
    let mut state = state(seq, moves);
    let game = state.replay().unwrap();
    state.result = Some(GameResult::cut_short(&game, Some(Color::Black), Reason::Resigned));
    state
}

fn ledger(states: &[RoomState]) -> Ledger {
    let mut ledger = Ledger::default();
    for line in ["f5 d6 c3", "f5 f6"] {
        (0..).zip(squares(line)).for_each(|(turn, square)| ledger.sent("room", turn, square));
    }
    states.iter().for_each(|state| ledger.shown(state, None));
    ledger
}

fn offences(ledger: &Ledger) -> Vec<Offence> {
    ledger.violations.iter().map(|violation| violation.offence).collect()
}

#[test]
fn clients_may_skip_states_and_trail_each_other() {
    let states = [state(4, "f5 d6 c3"), state(2, "f5"), state(4, "f5 d6 c3"), state(3, "f5 d6")];
    assert_eq!(offences(&ledger(&states)), []);
}

#[test]
fn each_kind_of_wrong_history_is_caught() {
    let mut wrong_board = state(2, "f5");
    wrong_board.board = state(1, "").board;
    for (states, offence) in [
        (vec![state(3, "f5 d6"), state(4, "f5")], Offence::MovesChanged),
        (vec![state(3, "f5 d6"), state(3, "f5 f6")], Offence::MovesChanged),
        (vec![state(4, "f5 d6 c3"), state(3, "f5 f6")], Offence::MovesChanged),
        (vec![state(3, "f5 f4")], Offence::MoveNotSent),
        (vec![state(3, "f5"), resigned(3, "f5")], Offence::Disagreement),
        (vec![resigned(3, "f5"), resigned(4, "f5 d6")], Offence::Disagreement),
        (vec![wrong_board], Offence::WrongBoard),
    ] {
        assert_eq!(offences(&ledger(&states)), [offence], "{states:?}");
    }
}

#[test]
fn one_socket_never_goes_back() {
    let mut ledger = ledger(&[state(3, "f5 d6")]);
    ledger.shown(&state(2, "f5"), Some(3));
    assert_eq!(offences(&ledger), [Offence::OutOfOrder]);
}

#[test]
fn the_archive_holds_each_finished_game_once_and_nothing_else() {
    let judge = |rows: &[(&str, &str)]| {
        let mut ledger = ledger(&[resigned(4, "f5 d6")]);
        let row = |&(id, moves): &(&str, &str)| {
            let game = resigned(4, moves);
            (id.to_owned(), Archived { moves: game.moves, result: game.result.unwrap() })
        };
        ledger.compare_archive(&rows.iter().map(row).collect::<Vec<_>>());
        offences(&ledger)
    };
    let right = ("game", "f5 d6");
    assert_eq!(judge(&[right]), []);
    for rows in [&[][..], &[right, right], &[("game", "f5")], &[right, ("other", "f5")]] {
        assert_eq!(judge(rows), [Offence::BadArchive], "{rows:?}");
    }
}
