//! Games with days for each move, and the notices that a room owes.

use outflank_shared::protocol::Claim;

use super::*;

fn slow(days: u32) -> Settings {
    Settings { days_per_move: Some(days), ..settings() }
}

impl Bench {
    /// Pays every notice that is owed, and says whom each told of what.
    fn notices(&mut self) -> Vec<(Color, NoticeKind)> {
        let mut given = Vec::new();
        while let Some((_, debt)) = self.room.next_debt() {
            if let Debt::Notice(notice) = &debt {
                given.push((notice.color, notice.kind));
            }
            self.must(Room::receipt(&debt));
        }
        given
    }
}

#[test]
fn each_move_has_its_days_and_a_warning_at_four_fifths() {
    let mut bench = Bench::playing(slow(5));
    bench.play("f5 d6");
    assert_eq!(bench.notices(), [(Color::Black, NoticeKind::YourTurn)]);
    let seq = bench.state().seq;

    bench.wait(4 * DAY - 1);
    assert_eq!(bench.notices(), []);
    bench.wait(1);
    assert_eq!(bench.notices(), [(Color::Black, NoticeKind::LowTime)]);
    assert_eq!((bench.state().seq, bench.state().move_in_ms), (seq, Some(DAY)));

    bench.play("c3");
    assert_eq!(bench.notices(), [(Color::White, NoticeKind::YourTurn)]);
    assert_eq!(bench.state().move_in_ms, Some(5 * DAY));
    bench.wait(5 * DAY - 1);
    assert_eq!(bench.result(), None);
    bench.wait(1);
    assert_eq!(bench.result(), Some((Some(Color::Black), Reason::Timeout)));
    assert_eq!(bench.notices(), Color::ALL.map(|color| (color, NoticeKind::GameOver)));
}

#[test]
fn fourteen_days_outlast_the_patience_of_an_untimed_game_and_no_first_move_aborts() {
    let mut bench = Bench::playing(slow(14));
    bench.wait(14 * DAY - 1);
    assert_eq!(bench.result(), None);
    bench.wait(1);
    assert_eq!(bench.abort(), Some((AbortCause::NoFirstMove, Color::Black)));
}

#[test]
fn an_outage_is_not_taken_from_a_slow_move() {
    let mut bench = Bench::playing(slow(1));
    bench.play("f5 d6");
    bench.outages.push(Outage { from: bench.now, to: bench.now + Span::days(3) });
    bench.now += Span::days(3);
    bench.wait(HOUR);
    assert_eq!(bench.state().move_in_ms, Some(23 * HOUR));
}

#[test]
fn an_absent_player_can_be_neither_claimed_against_nor_called_off() {
    let mut bench = Bench::playing(slow(7));
    bench.players.black = Whereabouts::Left { at: bench.now };
    assert!(bench.ask(Command::Cancel { by: FRIEND.into() }).is_err());
    bench.play("f5 d6");
    bench.wait(5 * DAY);
    let claim = Command::Claim { by: FRIEND.into(), what: Claim::Win };
    assert_eq!(bench.ask(claim), Err(ErrorCode::NotAllowed));
    assert_eq!(bench.room.claimable_at(Color::White, &bench.context()), None);
}

#[test]
fn only_the_latest_turn_is_owed_and_a_stale_receipt_pays_nothing() {
    let mut bench = Bench::playing(slow(1));
    let (_, first) = bench.room.next_debt().unwrap();
    bench.play("f5 d6");
    bench.must(Room::receipt(&first));
    assert!(!bench.room.notice_stands(NoticeKind::YourTurn, 0));
    assert_eq!(bench.notices(), [(Color::Black, NoticeKind::YourTurn)]);
}

#[test]
fn an_unpaid_notice_wakes_the_room() {
    let mut bench = Bench::playing(slow(1));
    assert!(bench.room.index(&bench.timing).wake_at < Some(bench.now + Span::minutes(1)));
    bench.notices();
    assert!(bench.room.index(&bench.timing).wake_at > Some(bench.now + Span::hours(19)));
}

#[test]
fn a_host_is_told_of_a_friend_only_while_not_looking() {
    assert_eq!(Bench::playing(settings()).notices(), []);

    let mut bench = Bench::waiting(settings());
    bench.players.black = Whereabouts::Left { at: bench.now };
    bench.must(Command::Sit(person(FRIEND)));
    assert_eq!(bench.notices(), [(Color::Black, NoticeKind::Joined)]);
    bench.play("f5 d6");
    assert_eq!(bench.notices(), []);
}

#[test]
fn a_finished_game_has_the_time_of_each_move_that_stands() {
    let mut bench = Bench::against_computer(timed(MINUTE, SECOND));
    for (millis, square) in [(300, "f5"), (400, "d6"), (500, "c4")] {
        bench.wait(millis);
        bench.play(square);
    }
    bench
        .must(Command::Offer { by: HOST.into(), what: outflank_shared::protocol::OfferKind::Undo });
    bench.wait(2 * SECOND);
    bench.play("c3");
    bench.must(Command::Resign { by: HOST.into() });
    assert_eq!(bench.room.unarchived[0].move_times, [300, 400, 2 * SECOND].map(Span::millis));
}

#[test]
fn a_banned_player_loses_a_game_that_has_begun_and_keeps_their_name() {
    let mut bench = Bench::playing(slow(3));
    bench.play("f5 d6");
    bench.must(Command::Expel(FRIEND.into()));
    assert_eq!(bench.result(), Some((Some(Color::Black), Reason::Abandoned)));
    assert_eq!(bench.state().seats.white.unwrap().name, "FRIEND");
}
