use outflank_shared::protocol::{OfferKind, Status};

use super::*;

fn times(bench: &Bench) -> (u64, u64, Option<Color>) {
    let clock = bench.state().clock.unwrap();
    (clock.black_ms, clock.white_ms, clock.running)
}

/// Ten seconds each, with Black's clock just started.
fn running(increment_ms: u64) -> Bench {
    let mut bench = Bench::playing(timed(10_000, increment_ms));
    bench.play("e6 f6");
    bench
}

#[test]
fn the_first_two_moves_are_free_and_later_ones_earn_the_increment() {
    let mut bench = Bench::playing(timed(10_000, 2000));
    for square in ["f5", "d6"] {
        bench.wait(30 * SECOND);
        bench.play(square);
    }
    assert_eq!(times(&bench), (10_000, 10_000, Some(Color::Black)));
    bench.wait(3000);
    assert_eq!(times(&bench), (7000, 10_000, Some(Color::Black)));
    bench.play("c3");
    assert_eq!(times(&bench), (9000, 10_000, Some(Color::White)));
}

#[test]
fn a_move_races_the_flag() {
    let mut bench = running(0);
    bench.wait(9999);
    bench.play("c4");
    assert_eq!(times(&bench), (1, 10_000, Some(Color::White)));

    let too_late = bench.moving("c5");
    bench.now += Span::seconds(10);
    assert_eq!(bench.ask(too_late), Err(ErrorCode::NotPlaying));
    assert_eq!(bench.result(), Some((Some(Color::Black), Reason::Timeout)));
    assert_eq!(times(&bench), (1, 0, None));
}

#[test]
fn a_draw_accepted_after_the_flag_is_too_late() {
    let mut bench = running(0);
    bench.must(Command::Offer { by: FRIEND.into(), what: OfferKind::Draw });
    bench.now += Span::seconds(10);
    let accept = Command::Accept { by: HOST.into(), what: OfferKind::Draw };
    assert_eq!(bench.ask(accept), Err(ErrorCode::NoOffer));
    assert_eq!(bench.result(), Some((Some(Color::White), Reason::Timeout)));
}

#[test]
fn a_forced_pass_costs_and_earns_nothing() {
    let mut bench = Bench::playing(timed(10_000, 1000));
    bench.play(BEFORE_BLACK_MUST_PASS);
    let (black, white, _) = times(&bench);
    bench.wait(400);
    bench.play("f8");
    bench.wait(100);
    assert_eq!(times(&bench), (black, white + 500, Some(Color::White)));
}

#[test]
fn lag_is_given_back_up_to_a_second_and_never_adds_time() {
    for (lag_ms, spent, left) in [(300, 2000, 8300), (5000, 2000, 9000), (300, 100, 10_000)] {
        let mut bench = running(0);
        bench.players.black = Whereabouts::Here { since: START, lag: Span::millis(lag_ms) };
        bench.wait(spent);
        bench.play("c4");
        assert_eq!(times(&bench).0, left);
    }
}

#[test]
fn the_flag_waits_for_a_move_that_is_on_its_way() {
    let mut bench = running(0);
    bench.players.black = Whereabouts::Here { since: START, lag: Span::millis(300) };
    bench.wait(10_299);
    assert_eq!((times(&bench).0, bench.state().status), (0, Status::Playing));
    bench.wait(1);
    assert_eq!(bench.result(), Some((Some(Color::White), Reason::Timeout)));
}

#[test]
fn an_outage_is_charged_to_nobody() {
    let mut bench = running(0);
    bench.outages = vec![
        Outage { from: START - Span::millis(HOUR), to: START + Span::millis(1000) },
        Outage { from: START + Span::millis(4000), to: START + Span::millis(HOUR) },
    ];
    bench.wait(HOUR + 6999);
    assert_eq!(times(&bench), (1, 10_000, Some(Color::Black)));
    bench.wait(1);
    assert_eq!(bench.result(), Some((Some(Color::White), Reason::Timeout)));
}

#[test]
fn a_game_is_aborted_if_either_first_move_does_not_come() {
    for moves_made in 0..2 {
        let mut bench = Bench::playing(timed(10_000, 0));
        if moves_made == 1 {
            bench.wait(44 * SECOND);
            bench.play("f5");
        }
        assert_eq!(bench.state().abort_in_ms, Some(45 * SECOND));
        bench.wait(45 * SECOND);
        assert_eq!(bench.result(), Some((None, Reason::Aborted)));
        assert_eq!(bench.abort(), Some((AbortCause::NoFirstMove, Color::ALL[moves_made])));
        assert!(bench.room.unarchived.is_empty());
    }
}

#[test]
fn undo_restores_the_clocks_and_the_end_stops_them() {
    let mut bench = running(5000);
    for square in ["c4", "c5"] {
        bench.wait(1000);
        bench.play(square);
    }
    offers::agree(&mut bench, FRIEND, OfferKind::Undo);
    assert_eq!(times(&bench), (14_000, 10_000, Some(Color::White)));
    bench.wait(2500);
    bench.must(Command::Resign { by: HOST.into() });
    bench.wait(HOUR);
    assert_eq!(times(&bench), (14_000, 7500, None));
}

#[test]
fn the_computer_pauses_less_when_short_of_time() {
    let pause = |settings| {
        let mut bench = Bench::against_computer(settings);
        bench.play("f5 d6 c3");
        bench.room.computer_turn(&bench.timing).unwrap().not_before.since(bench.now).as_millis()
    };
    assert!((450..=900).contains(&pause(settings())));
    assert_eq!(pause(timed(1000, 0)), 10);
}

#[test]
fn the_index_wakes_the_room_for_a_flag_and_stands_still_in_an_untimed_game() {
    let bench = running(0);
    assert_eq!(bench.room.index(&bench.timing).wake_at, Some(START + Span::millis(10_000)));

    let mut bench = Bench::playing(settings());
    bench.wait(SECOND);
    bench.play("f5");
    let index = bench.room.index(&bench.timing);
    bench.wait(SECOND);
    bench.play("d6");
    assert_eq!(bench.room.index(&bench.timing), index);
}
