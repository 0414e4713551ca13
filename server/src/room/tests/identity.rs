use outflank_shared::protocol::{OfferKind, Status};

use super::*;

fn issue(code: &str) -> Command {
    Command::IssueDeviceLink { by: HOST.into(), code_hash: code.into() }
}

fn link(code: &str, signed_in: Option<&str>) -> Command {
    let signed_in = signed_in.map(Into::into);
    Command::LinkDevice { player: HOST.into(), signed_in, code_hash: code.into() }
}

fn give_seat_to_friend(bench: &mut Bench) {
    bench.must(Command::AskForSeat(person(FRIEND)));
    let answer = SeatAnswer::Agree;
    bench.must(Command::AnswerSeatRequest { by: HOST.into(), asker: FRIEND.into(), answer });
}

#[test]
fn each_link_works_once_whatever_links_are_made_after_it() {
    let mut bench = Bench::playing(settings());
    let before = bench.state();
    bench.must(issue("first"));
    bench.must(issue("second"));
    for holder in [HOST, FRIEND] {
        assert_eq!(bench.ask(link("first", Some(holder))), Err(ErrorCode::NotAllowed));
    }
    bench.must(link("first", Some("stranger")));
    for spent in ["first", ""] {
        assert_eq!(bench.ask(link(spent, None)), Err(ErrorCode::NotAllowed));
    }
    bench.must(link("second", None));
    assert_eq!(bench.state(), before);
}

#[test]
fn too_many_links_are_refused_until_they_expire() {
    let mut bench = Bench::playing(settings());
    (0..20).for_each(|number| bench.must(issue(&number.to_string())));
    assert_eq!(bench.ask(issue("more")), Err(ErrorCode::RateLimited));
    bench.wait(10 * MINUTE);
    assert_eq!(bench.ask(link("19", None)), Err(ErrorCode::NotAllowed));
    bench.must(issue("more"));
}

#[test]
fn a_link_to_a_rated_seat_cannot_move_it() {
    let mut bench = Bench::playing(Settings { rated: true, ..settings() });
    bench.must(issue("code"));
    let take = Command::TakeSeat { person: person("other"), code_hash: "code".into() };
    assert_eq!(bench.ask(take), Err(ErrorCode::NotAllowed));
    bench.must(link("code", None));
}

#[test]
fn a_deletion_loses_a_game_that_has_begun_and_calls_off_any_other() {
    let mut begun = Bench::playing(settings());
    begun.play("f5 d6");
    let aborted = (None, Reason::Aborted);
    for (mut bench, result) in [
        (begun, (Some(Color::White), Reason::Abandoned)),
        (Bench::playing(settings()), aborted),
        (Bench::waiting(settings()), aborted),
    ] {
        bench.must(Command::Forget(HOST.into()));
        assert_eq!(bench.result(), Some(result));
        let state = bench.state();
        let seat = state.seats.black.as_ref().unwrap();
        assert!(seat.deleted && seat.name == "Deleted player");
        bench.must(Command::Forget(HOST.into()));
        assert_eq!(bench.state(), state);
    }
}

#[test]
fn a_deleted_players_rematch_cannot_be_accepted() {
    let mut bench = Bench::playing(settings());
    bench.play(SHORTEST_GAME);
    bench.must(Command::Offer { by: HOST.into(), what: OfferKind::Rematch });
    bench.must(Command::Forget(HOST.into()));
    assert_eq!(bench.state().offer, None);
    assert_eq!(bench.result(), Some((Some(Color::Black), Reason::Finished)));
}

#[test]
fn a_seat_request_follows_its_askers_name_and_ends_with_them() {
    let mut bench = Bench::against_computer(settings());
    bench.must(Command::AskForSeat(person(FRIEND)));
    let renamed = Person { name: "Otter".to_owned(), ..person(FRIEND) };
    bench.must(Command::Reassign { from: FRIEND.into(), to: renamed });
    assert_eq!(bench.state().seat_request.unwrap().name, "Otter");
    bench.must(Command::Forget(FRIEND.into()));
    assert_eq!(bench.state().seat_request, None);
    assert_eq!(bench.state().status, Status::Playing);
}

#[test]
fn a_result_belongs_to_whoever_had_the_seat_at_the_end() {
    let mut in_time = Bench::against_computer(settings());
    give_seat_to_friend(&mut in_time);
    in_time.play(SHORTEST_GAME);
    assert_eq!(in_time.state().result_side_of(FRIEND), Some(Color::White));

    let mut late = Bench::against_computer(settings());
    late.play(SHORTEST_GAME);
    give_seat_to_friend(&mut late);
    assert_eq!(late.state().result_side_of(FRIEND), None);
    assert_eq!(late.state().result_side_of(HOST), Some(Color::Black));
    for by in [HOST, FRIEND] {
        late.must(Command::Offer { by: by.into(), what: OfferKind::Rematch });
    }
    assert_eq!(late.state().result_side_of(FRIEND), Some(Color::Black));
}
