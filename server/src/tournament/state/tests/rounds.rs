use outflank_shared::protocol::{Decided, TournamentStatus, Withdrawal};

use super::*;

fn take_back(round: u32) -> Command {
    Command::TakeBack { by: ORGANISER.into(), round }
}

#[test]
fn a_round_is_made_once_and_only_for_the_players_for_whom_it_was_paired() {
    let mut bench = Bench::with_players(json!({}), 4);
    let start = bench.new_round(bench.tournament.pair(0).unwrap(), Some(bench.tournament.version));
    bench.must(Command::Join(person("late")));
    assert_eq!(bench.ask(start), refused("tournament_changed"));
    let start = bench.new_round(bench.tournament.pair(0).unwrap(), Some(bench.tournament.version));
    bench.must(start.clone());
    assert_eq!(bench.ask(start.clone()), refused("round_in_play"));
    bench.score_all(|| 40);
    assert_eq!(bench.ask(start), refused("wrong_round"));
}

#[test]
fn rooms_are_shown_once_they_are_open_and_a_pair_without_a_device_has_none() {
    let mut bench = Bench::with_players(json!({}), 3);
    bench.add(1).unwrap();
    bench.pair_by_hand(&[(0, Some(1)), (2, Some(3))]).unwrap();
    let rooms = |bench: &Bench| {
        bench.shown().rounds[0].pairings.iter().map(|it| it.room.is_some()).collect::<Vec<_>>()
    };
    assert_eq!(rooms(&bench), [false, false]);
    let [Errand::OpenRooms(games), Errand::TellPlayers(told)] = &bench.errands()[..] else {
        panic!()
    };
    assert_eq!((games.len(), told.len()), (1, 2));
    assert_eq!(rooms(&bench), [true, false]);
}

#[test]
fn a_pairing_by_hand_is_checked() {
    let mut bench = Bench::with_names(json!({}), 4);
    bench.set_withdrawn(EntrantId(3), true).unwrap();
    for (pairs, key) in [
        (&[(0, Some(0))][..], "paired_twice"),
        (&[(0, Some(1)), (1, None)], "paired_twice"),
        (&[(0, Some(3))], "paired_withdrawn"),
        (&[(0, Some(9))], "no_such_entrant"),
        (&[(0, None)], "pairing_without_game"),
        (&[], "pairing_without_game"),
    ] {
        assert_eq!(bench.pair_by_hand(pairs), refused(key));
    }
    bench.pair_by_hand(&[(2, None), (1, Some(0))]).unwrap();
    assert_eq!(bench.shown().rounds[0].pairings[1].white, None);
    assert_eq!(bench.changes(), ["paired_by_hand"]);
}

#[test]
fn a_rooms_result_counts_once_and_never_over_the_organisers() {
    let mut bench = Bench::with_players(json!({}), 4);
    bench.start_round(0).unwrap();
    bench.errands();
    let resigned = Command::Report(bench.report(1, Some(Color::White), Reason::Resigned));
    bench.must(resigned.clone());
    bench.must(bench.scoring(1, 1, 33));
    bench.must(resigned);
    assert!(bench.errands().is_empty());

    bench.must(bench.scoring(1, 2, 34));
    assert!(matches!(bench.errands()[..], [Errand::StopGames(_, Some(_))]));
    bench.must(Command::Report(bench.report(2, Some(Color::White), Reason::Timeout)));
    let pairings = &bench.shown().rounds[0].pairings;
    assert_eq!(
        pairings.iter().map(|it| it.result.unwrap().discs.black).collect::<Vec<_>>(),
        [33, 34]
    );
    assert!(pairings.iter().all(|pairing| pairing.game.is_some()));
    assert_eq!(bench.changes(), ["result", "result"]);
}

#[test]
fn a_no_show_loses_and_is_left_out_unless_the_round_is_taken_back() {
    let mut bench = Bench::with_players(json!({"pause_ms": 1000}), 2);
    bench.pair_by_hand(&[(0, Some(1))]).unwrap();
    let no_show = bench.no_show(1, Color::Black);
    bench.must(no_show.clone());
    let shown = bench.shown();
    assert_eq!(shown.rounds[0].pairings[0].result.unwrap().decided, Decided::NoShow);
    assert_eq!((shown.standings[0].name.as_str(), shown.standings[0].discs), ("P1", 40));
    assert_eq!(shown.entrants[0].withdrawn, Some(Withdrawal::NoShow));
    bench.must(take_back(1));
    bench.must(no_show);
    assert_eq!(bench.shown().entrants[0].withdrawn, None);
    assert_eq!(bench.tournament.status(), TournamentStatus::Waiting);
}

#[test]
fn only_the_latest_round_is_taken_back_and_only_without_a_result() {
    let mut bench = Bench::with_players(json!({"pause_ms": 1000}), 4);
    bench.start_round(0).unwrap();
    bench.score_all(|| 40);
    assert_eq!(bench.ask(take_back(1)), refused("round_has_begun"));
    bench.start_round(0).unwrap();
    bench.errands();
    assert_eq!(bench.ask(take_back(1)), refused("round_not_latest"));
    bench.must(take_back(2));
    assert_eq!(bench.ask(take_back(2)), refused("no_such_round"));
    assert!(matches!(&bench.errands()[..], [Errand::StopGames(rooms, None)] if rooms.len() == 2));
    assert_eq!(bench.tournament.next_round_at(), None, "it would only be made again");
}

#[test]
fn the_pause_runs_from_the_last_result_until_the_event_stalls_or_ends() {
    let mut bench = Bench::with_names(json!({"pause_ms": 60_000, "rounds": 2}), 2);
    assert_eq!(bench.tournament.next_round_at(), None);
    bench.start_round(0).unwrap();
    bench.wait(Span::hours(1));
    assert_eq!(bench.tournament.next_round_at(), None);
    bench.score_all(|| 40);
    bench.wait(Span::seconds(10));
    bench.must(bench.scoring(1, 1, 20));
    assert_eq!(bench.shown().next_round_in_ms, Some(50_000));
    assert_eq!(bench.tournament.index().wake_at, Some(bench.now + Span::seconds(50)));
    bench.must(Command::Stall { version: bench.tournament.version });
    assert_eq!(bench.tournament.next_round_at(), None);
    bench.add(1).unwrap();
    assert_eq!(bench.shown().next_round_in_ms, Some(60_000));
    bench.start_round(0).unwrap();
    bench.score_all(|| 40);
    assert_eq!(
        (bench.tournament.status(), bench.tournament.next_round_at()),
        (TournamentStatus::Finished, None)
    );
}

#[test]
fn with_no_pairing_left_the_event_can_be_ended_and_opened_again() {
    let mut bench = Bench::with_names(json!({}), 2);
    for _ in 0..2 {
        bench.start_round(0).unwrap();
        assert_eq!(
            bench.adjust(Adjustment { ended: Some(true), ..Adjustment::default() }),
            refused("round_in_play")
        );
        bench.score_all(|| 40);
    }
    assert_eq!(bench.start_round(0), refused("no_pairing"));
    bench.adjust(Adjustment { ended: Some(true), ..Adjustment::default() }).unwrap();
    let shown = bench.shown();
    assert_eq!(
        (shown.status, shown.planned_rounds, shown.brightwell),
        (TournamentStatus::Finished, 2, 32.0)
    );
    assert_eq!(bench.add(1), refused("tournament_over"));
    assert_eq!(
        bench.adjust(Adjustment { rounds: Some(1), ..Adjustment::default() }),
        refused("rounds_out_of_range")
    );
    bench.adjust(Adjustment { rounds: Some(3), ..Adjustment::default() }).unwrap();
    bench.pair_by_hand(&[(0, Some(1))]).unwrap();
}

#[test]
fn a_finished_event_is_filed_again_with_each_correction() {
    let mut bench = Bench::with_names(json!({"rounds": 1}), 2);
    bench.pair_by_hand(&[(0, Some(1))]).unwrap();
    assert!(bench.errands().is_empty());
    for (black, winner) in [(40, "P1"), (20, "P2")] {
        bench.must(bench.scoring(1, 1, black));
        let [Errand::File(Some(filed))] = &bench.errands()[..] else { panic!() };
        assert_eq!(
            Tournament::decode(&filed.encode()).unwrap().shown(START).standings[0].name,
            winner
        );
    }
    assert_eq!(bench.tournament.index().wake_at, None);
}

#[test]
fn an_event_that_is_left_alone_ends_as_it_stands_before_its_log_expires() {
    let mut bench = Bench::with_names(json!({}), 2);
    bench.start_round(0).unwrap();
    let index = bench.tournament.index();
    assert!(index.wake_at.unwrap() + Span::days(20) < index.expires_at);
    bench.wait(index.wake_at.unwrap().since(bench.now));
    assert_eq!(bench.tournament.status(), TournamentStatus::Finished);
    assert!(matches!(bench.errands()[..], [Errand::File(_)]));
}

#[test]
fn a_no_show_is_excused_by_a_new_phone_or_a_corrected_result() {
    let mut bench = Bench::with_players(json!({}), 4);
    bench.pair_by_hand(&[(0, Some(1)), (2, Some(3))]).unwrap();
    (1..=2).for_each(|board| bench.must(bench.no_show(board, Color::Black)));
    assert_eq!(bench.tournament.active().len(), 2);
    bench.must(bench.scoring(1, 1, 40));
    bench.must(Command::IssueLink {
        by: ORGANISER.into(),
        grant: Grant::Seat(EntrantId(2)),
        code_hash: "code".to_owned(),
    });
    bench.must(Command::Claim { person: person("spare"), code_hash: "code".to_owned() });
    assert_eq!(bench.tournament.active().len(), 4);
}

#[test]
fn only_an_official_opens_a_finished_round_robin_again() {
    let mut bench = Bench::with_players(json!({"system": "round_robin"}), 3);
    bench.pair_by_hand(&[(0, Some(1))]).unwrap();
    bench.score_all(|| 40);
    bench.must(Command::Withdraw { by: "p2".into(), entrant: EntrantId(2) });
    assert_eq!(bench.ask(Command::Join(person("p2"))), refused("tournament_over"));
    bench.adjust(Adjustment { ended: Some(true), ..Adjustment::default() }).unwrap();
    assert_eq!(bench.set_withdrawn(EntrantId(2), false), refused("tournament_over"));
    bench.adjust(Adjustment { ended: Some(false), ..Adjustment::default() }).unwrap();
    bench.set_withdrawn(EntrantId(2), false).unwrap();
    assert_eq!(bench.tournament.status(), TournamentStatus::Playing);
}

#[test]
fn an_official_cannot_decide_their_own_rated_game() {
    let mut bench = Bench::open(json!({"rated": true}));
    for id in [ORGANISER, "other"] {
        bench.must(Command::Join(Person { account: true, ..person(id) }));
    }
    bench.start_round(0).unwrap();
    assert_eq!(bench.ask(bench.scoring(1, 1, 32)), refused("own_rated_game"));
}
