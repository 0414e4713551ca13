use outflank_shared::Start;
use outflank_shared::protocol::{Claim, OfferKind, Status};

use super::*;

fn claim(by: &str, what: Claim) -> Command {
    Command::Claim { by: by.into(), what }
}

fn friend_leaves(settings: Settings) -> Bench {
    let mut bench = Bench::playing(settings);
    bench.play("f5 d6 c3");
    bench.players.white = Whereabouts::Left { at: bench.now };
    bench
}

#[test]
fn the_win_can_be_claimed_when_the_countdown_ends() {
    let strangers = Settings { quick_match: true, ..settings() };
    for (settings, wait) in
        [(timed(HOUR, 0), 30 * SECOND), (strangers, 2 * MINUTE), (settings(), DAY)]
    {
        let mut bench = friend_leaves(settings);
        bench.wait(wait - 1);
        assert_eq!(bench.ask(claim(HOST, Claim::Win)), Err(ErrorCode::NotAllowed));
        bench.wait(1);
        assert_eq!(bench.ask(claim(FRIEND, Claim::Win)), Err(ErrorCode::NotAllowed));
        bench.must(claim(HOST, Claim::Win));
        assert_eq!(bench.result(), Some((Some(Color::Black), Reason::Abandoned)));
    }
}

#[test]
fn nobody_claims_on_their_own_turn_and_the_wait_begins_with_their_move() {
    let mut bench = Bench::playing(timed(HOUR, 0));
    bench.play("f5 d6");
    bench.players.white = Whereabouts::Left { at: bench.now };
    bench.wait(10 * MINUTE);
    for what in [Claim::Win, Claim::Computer] {
        assert_eq!(bench.ask(claim(HOST, what)), Err(ErrorCode::NotAllowed));
    }
    bench.play("c3");
    let claimable_at = bench.room.claimable_at(Color::Black, &bench.context());
    assert_eq!(claimable_at, Some(bench.now + Span::seconds(30)));
    bench.must(Command::Resign { by: HOST.into() });
}

#[test]
fn the_day_does_not_start_again_when_the_room_wakes_and_is_no_reason_to_wake_it() {
    let mut bench = friend_leaves(settings());
    assert!(bench.room.index(&bench.timing).wake_at >= Some(START + Span::days(7)));
    bench.wait(DAY);
    bench.players.white = Whereabouts::Unseen { since: bench.now };
    // They may be reconnecting after a restart.
    assert_eq!(bench.ask(claim(HOST, Claim::Win)), Err(ErrorCode::NotAllowed));
    bench.wait(30 * SECOND);
    bench.must(claim(HOST, Claim::Win));
}

#[test]
fn an_opponent_who_returns_as_the_claim_is_sent_keeps_their_game() {
    let mut bench = friend_leaves(settings());
    bench.wait(DAY);
    bench.players.white = Whereabouts::Here { since: bench.now, lag: Span::ZERO };
    assert_eq!(bench.ask(claim(HOST, Claim::Win)), Err(ErrorCode::NotAllowed));
}

#[test]
fn an_outage_does_not_count_as_absence() {
    let mut bench = friend_leaves(settings());
    bench.outages = vec![Outage { from: START, to: START + Span::millis(HOUR) }];
    bench.wait(DAY + MINUTE);
    assert_eq!(bench.ask(claim(HOST, Claim::Win)), Err(ErrorCode::NotAllowed));
}

#[test]
fn the_computer_finishes_for_them_except_in_a_rated_game() {
    let mut bench = friend_leaves(settings());
    bench.wait(DAY);
    let from_the_returning_friend = bench.moving("d3");
    bench.must(claim(HOST, Claim::Computer));
    assert_eq!(bench.ask(from_the_returning_friend), Err(ErrorCode::NotAPlayer));
    bench.play("d3");
    bench.must(Command::Resign { by: HOST.into() });
    assert!(bench.room.unarchived[0].substituted);

    let mut bench = friend_leaves(Settings { rated: true, ..settings() });
    bench.wait(DAY);
    assert_eq!(bench.ask(claim(HOST, Claim::Computer)), Err(ErrorCode::NotAllowed));
}

#[test]
fn an_untimed_game_waits_a_week_for_a_move() {
    let mut bench = friend_leaves(settings());
    bench.wait(7 * DAY - 1);
    assert_eq!(bench.state().status, Status::Playing);
    bench.wait(1);
    assert_eq!(bench.result(), Some((Some(Color::Black), Reason::Abandoned)));
}

#[test]
fn a_host_who_is_away_sending_the_link_does_not_lose_a_game_that_never_began() {
    let mut bench = Bench::playing(timed(HOUR, 0));
    bench.players.black = Whereabouts::Left { at: START };
    bench.wait(30 * SECOND);
    bench.must(claim(FRIEND, Claim::Win));
    assert_eq!(bench.result(), Some((None, Reason::Aborted)));
    assert_eq!(bench.abort(), Some((AbortCause::Away, Color::Black)));
}

#[test]
fn the_first_move_waits_for_the_host_and_then_has_all_of_its_time() {
    let mut bench = Bench::playing(timed(HOUR, 0));
    bench.players.black = Whereabouts::Left { at: START };
    assert!(bench.room.index(&bench.timing).wake_at >= Some(START + Span::days(7)));
    bench.wait(HOUR);
    assert_eq!(bench.room.waiting_for(&bench.context()), Some(Color::Black));
    assert_eq!(bench.state().abort_in_ms, Some(45 * SECOND));

    bench.players.black = Whereabouts::Here { since: bench.now, lag: Span::ZERO };
    bench.wait(45 * SECOND - 1);
    assert_eq!(bench.state().abort_in_ms, Some(1));
    bench.wait(1);
    assert_eq!(bench.abort(), Some((AbortCause::NoFirstMove, Color::Black)));
}

#[test]
fn a_rematch_waits_for_whoever_offered_it_even_on_the_others_turn() {
    let mut bench = Bench::playing(timed(HOUR, 0));
    bench.must(Command::Resign { by: HOST.into() });
    offers::agree(&mut bench, HOST, OfferKind::Rematch);
    bench.players.white = Whereabouts::Left { at: START };
    bench.wait(HOUR);
    bench.play("f5");
    bench.wait(HOUR);
    assert_eq!(bench.room.waiting_for(&bench.context()), Some(Color::White));
}

#[test]
fn the_friends_first_move_waits_for_them_too() {
    let mut bench = Bench::playing(timed(HOUR, 0));
    bench.players.white = Whereabouts::Left { at: START };
    bench.play("f5");
    bench.wait(HOUR);
    assert_eq!(bench.room.waiting_for(&bench.context()), Some(Color::White));

    bench.players.white = Whereabouts::Here { since: bench.now, lag: Span::ZERO };
    bench.wait(45 * SECOND - 1);
    assert_eq!(bench.state().abort_in_ms, Some(1));
    bench.play("d6");
    bench.players.black = Whereabouts::Left { at: bench.now };
    assert_eq!(bench.room.waiting_for(&bench.context()), None);
}

#[test]
fn no_game_waits_for_a_stranger_for_a_friend_who_is_not_to_move_or_for_a_host_who_has_moved() {
    let strangers = Settings { quick_match: true, ..timed(HOUR, 0) };
    for (settings, has_moved, absent) in [
        (strangers, false, Color::Black),
        (timed(HOUR, 0), false, Color::White),
        (timed(HOUR, 0), true, Color::Black),
    ] {
        let mut bench = Bench::playing(settings);
        if has_moved {
            bench.play("f5");
        }
        bench.players[absent] = Whereabouts::Left { at: START };
        for by in [HOST, FRIEND] {
            assert_eq!(bench.ask(Command::Cancel { by: by.into() }), Err(ErrorCode::SeatTaken));
        }
        bench.wait(45 * SECOND);
        assert_eq!(bench.result(), Some((None, Reason::Aborted)));
    }
}

#[test]
fn the_friend_can_stop_waiting_for_the_host_at_once_and_loses_nothing() {
    for settings in [timed(HOUR, 0), settings()] {
        let mut bench = Bench::playing(settings);
        let cancel = || Command::Cancel { by: FRIEND.into() };
        assert_eq!(bench.ask(cancel()), Err(ErrorCode::SeatTaken));
        bench.players.black = Whereabouts::Left { at: START };
        bench.must(cancel());
        assert_eq!(bench.abort(), Some((AbortCause::Away, Color::Black)));
        assert!(bench.room.unarchived.is_empty());
    }
}

#[test]
fn a_game_is_deserted_once_the_player_to_move_has_left_and_not_live_when_it_stands_still() {
    let mut bench = friend_leaves(settings());
    assert_eq!(bench.room.deserted_at(&bench.context()), Some(START + Span::seconds(10)));
    bench.players.white = Whereabouts::Unseen { since: START + Span::seconds(5) };
    assert_eq!(bench.room.deserted_at(&bench.context()), Some(START + Span::seconds(15)));
    bench.play("d3");
    assert_eq!(bench.room.deserted_at(&bench.context()), None);
    assert!(bench.room.summary().is_live(START + Span::minutes(4)));
    assert!(!bench.room.summary().is_live(START + Span::minutes(5)));
}

#[test]
fn the_moves_of_a_balanced_start_do_not_make_a_claim_a_win() {
    let variant = Variant { start: Start::Balanced, ..Variant::default() };
    for moves_made in 0..=2 {
        let opening = outflank_engine::balanced_opening(moves_made);
        let deal = Deal { game: "first".into(), opening };
        let mut bench = Bench::dealt(Settings { variant, ..settings() }, deal);
        bench.must(Command::Sit(person(FRIEND)));
        for _ in 0..moves_made {
            bench.play(&bench.state().legal[0].to_string());
        }
        let shown = bench.state();
        let mover = shown.turn.unwrap();
        bench.players[mover] = Whereabouts::Left { at: bench.now };
        bench.wait(DAY);
        let page_offers_abort = shown.policy().claim_aborts(&shown.replay().unwrap());
        bench.must(claim(if mover == Color::White { HOST } else { FRIEND }, Claim::Win));
        let was_aborted = bench.result() == Some((None, Reason::Aborted));
        assert_eq!((was_aborted, page_offers_abort), (moves_made < 2, moves_made < 2));
    }
}
