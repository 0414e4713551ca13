use outflank_shared::protocol::Status;

use super::*;

fn occupant(bench: &Bench, color: Color) -> String {
    bench.state().seats[color].clone().map(|seat| seat.name).unwrap_or_default()
}

#[test]
fn the_computer_sits_when_the_wait_is_over_and_not_before() {
    let mut bench = Bench::waiting(settings());
    bench.wait(59_999);
    assert_eq!(bench.state().status, Status::Waiting);
    bench.wait(1);
    assert_eq!(occupant(&bench, Color::White), "Computer");
    assert_eq!(bench.ask(Command::Sit(person(FRIEND))), Err(ErrorCode::SeatTaken));
}

#[test]
fn a_friend_in_the_last_millisecond_beats_the_computer() {
    let mut bench = Bench::waiting(settings());
    bench.wait(59_999);
    bench.must(Command::Sit(person(FRIEND)));
    bench.wait(HOUR);
    assert_eq!(occupant(&bench, Color::White), "FRIEND");
    assert_eq!(bench.ask(Command::SeatComputer { by: HOST.into() }), Err(ErrorCode::SeatTaken));
}

#[test]
fn the_computer_waits_for_the_host_and_gives_them_time_to_object() {
    let mut bench = Bench::waiting(settings());
    bench.players.black = Whereabouts::Left { at: START };
    bench.wait(HOUR);
    assert_eq!(bench.room.computer_sits_at(&bench.context()), None);

    bench.players.black = Whereabouts::Here { since: bench.now, lag: Span::ZERO };
    bench.wait(15 * SECOND - 1);
    assert_eq!(bench.state().status, Status::Waiting);
    bench.wait(1);
    assert_eq!(bench.state().status, Status::Playing);
}

#[test]
fn keeping_waiting_lasts_a_week() {
    let mut bench = Bench::waiting(settings());
    bench.must(Command::KeepWaiting { by: HOST.into() });
    bench.wait(7 * DAY - 1);
    assert_eq!(bench.state().status, Status::Waiting);
    bench.wait(1);
    assert_eq!(bench.result(), Some((None, Reason::Aborted)));
    assert_eq!(bench.abort(), Some((AbortCause::NobodyJoined, Color::White)));
    assert_eq!(bench.ask(Command::Sit(person(FRIEND))), Err(ErrorCode::SeatTaken));
    assert!(bench.room.unarchived.is_empty());
}

#[test]
fn a_rated_room_seats_accounts_only() {
    let mut bench =
        Bench::waiting(Settings { rated: true, opponent: Opponent::Person, ..settings() });
    let guest = Person { account: false, ..person(FRIEND) };
    assert_eq!(bench.ask(Command::Sit(guest)), Err(ErrorCode::Unauthorized));
    assert_eq!(bench.ask(Command::SeatComputer { by: HOST.into() }), Err(ErrorCode::NotAllowed));
    bench.must(Command::Sit(person(FRIEND)));
    bench.must(Command::Resign { by: FRIEND.into() });
    assert_eq!(bench.result(), Some((None, Reason::Aborted)), "no rating is lost before a move");
    assert_eq!(bench.abort(), Some((AbortCause::CalledOff, Color::White)));
}

#[test]
fn quick_match_pairs_only_with_a_host_who_is_there_or_on_their_way() {
    let pairs = |host, after| {
        let mut bench = Bench::waiting(Settings { quick_match: true, ..settings() });
        bench.players.black = host;
        bench.wait(after);
        bench.ask(Command::Pair(person(FRIEND))).is_ok()
    };
    assert!(pairs(Whereabouts::Here { since: START, lag: Span::ZERO }, 30 * SECOND));
    assert!(pairs(Whereabouts::Unseen { since: START }, SECOND));
    assert!(!pairs(Whereabouts::Unseen { since: START }, 30 * SECOND));
    assert!(!pairs(Whereabouts::Left { at: START }, SECOND));
}

#[test]
fn a_room_whose_host_is_paired_elsewhere_says_where_unless_its_own_game_has_begun() {
    let quick = || Settings { quick_match: true, ..settings() };
    for (mut bench, moved_to) in
        [(Bench::waiting(quick()), Some("other")), (Bench::playing(quick()), None)]
    {
        bench.must(Command::PairedElsewhere("other".into()));
        assert_eq!(bench.state().moved_to.as_deref(), moved_to);
        assert_eq!(bench.state().status == Status::Over, moved_to.is_some());
    }
}

#[test]
fn a_request_for_the_seat_lapses_with_its_asker_and_keeps_nobody_out_meanwhile() {
    let mut bench = Bench::against_computer(settings());
    bench.must(Command::AskForSeat(person("other")));
    bench.asker = Whereabouts::Left { at: bench.now };
    bench.must(Command::AskForSeat(person(FRIEND)));
    bench.wait(10 * SECOND - 1);
    assert_eq!(bench.room.asker(), Some(FRIEND.into()));
    bench.wait(1);
    assert_eq!(bench.room.asker(), None);

    bench.asker = Whereabouts::Here { since: bench.now, lag: Span::ZERO };
    bench.must(Command::AskForSeat(person(FRIEND)));
    bench.wait(HOUR);
    assert_eq!(bench.room.asker(), Some(FRIEND.into()));
}

#[test]
fn only_its_asker_withdraws_a_request_and_not_over_and_over() {
    let mut bench = Bench::against_computer(settings());
    for _ in 0..3 {
        bench.must(Command::AskForSeat(person(FRIEND)));
        bench.must(Command::WithdrawSeatRequest { by: "other".into() });
        assert_eq!(bench.room.asker(), Some(FRIEND.into()));
        bench.must(Command::WithdrawSeatRequest { by: FRIEND.into() });
        assert_eq!(bench.room.asker(), None);
    }
    assert_eq!(bench.ask(Command::AskForSeat(person(FRIEND))), Err(ErrorCode::RateLimited));
    bench.wait(2 * MINUTE);
    bench.must(Command::AskForSeat(person(FRIEND)));
}

#[test]
fn a_search_that_ends_after_a_friend_took_the_seat_is_dropped() {
    let mut bench = Bench::against_computer(settings());
    bench.play("f5");
    let late = bench.moving("d6");
    bench.must(Command::AskForSeat(person(FRIEND)));
    bench.must(Command::AnswerSeatRequest {
        by: HOST.into(),
        asker: FRIEND.into(),
        answer: SeatAnswer::Agree,
    });
    bench.must(late);
    assert_eq!((bench.moves().as_str(), occupant(&bench, Color::White).as_str()), ("f5", "FRIEND"));
    assert!(bench.room.computer_turn(&bench.timing).is_none());
}

#[test]
fn the_host_answers_the_person_they_saw_and_is_not_pestered() {
    let mut bench = Bench::against_computer(settings());
    let answer = |asker: &str, answer| Command::AnswerSeatRequest {
        by: HOST.into(),
        asker: asker.into(),
        answer,
    };
    bench.must(Command::AskForSeat(person(FRIEND)));
    assert_eq!(bench.ask(Command::AskForSeat(person("other"))), Err(ErrorCode::NotAllowed));
    assert_eq!(bench.ask(answer("other", SeatAnswer::Agree)), Err(ErrorCode::NoOffer));
    bench.must(answer(FRIEND, SeatAnswer::Refuse));
    assert_eq!(bench.ask(Command::AskForSeat(person(FRIEND))), Err(ErrorCode::RateLimited));
    bench.wait(2 * MINUTE);
    bench.must(Command::AskForSeat(person(FRIEND)));
}

#[test]
fn a_seat_link_expires_follows_a_rematch_and_shows_nothing() {
    let issue = || Command::IssueSeatLink { by: HOST.into(), code_hash: "code".into() };
    let take = |id| Command::TakeSeat { person: person(id), code_hash: "code".into() };
    let mut bench = Bench::playing(settings());
    let before = bench.state();
    bench.must(issue());
    assert_eq!(bench.state(), before);
    assert_eq!(bench.ask(take(FRIEND)), Err(ErrorCode::NotAllowed));
    bench.wait(10 * MINUTE);
    assert_eq!(bench.ask(take("phone")), Err(ErrorCode::NotAllowed));

    bench.must(issue());
    bench.play(SHORTEST_GAME);
    offers::agree(&mut bench, HOST, outflank_shared::protocol::OfferKind::Rematch);
    bench.must(take("phone"));
    assert_eq!(occupant(&bench, Color::White), "PHONE");
}

#[test]
fn signing_in_as_your_opponent_does_not_give_you_both_seats() {
    let mut bench = Bench::playing(settings());
    let before = bench.state();
    bench.must(Command::Reassign { from: FRIEND.into(), to: person(HOST) });
    bench.must(Command::Reassign { from: "stranger".into(), to: person("other") });
    assert_eq!(bench.state(), before);
}
