use outflank_shared::protocol::Withdrawal;

use super::*;

impl Bench {
    fn issue(&mut self, grant: Grant, code: &str) {
        self.must(Command::IssueLink { by: ORGANISER.into(), grant, code_hash: code.to_owned() });
    }

    fn claim(&mut self, player: &str, code: &str) -> Result<(), String> {
        self.ask(Command::Claim { person: person(player), code_hash: code.to_owned() })
    }
}

#[test]
fn joining_twice_is_one_entry_and_namesakes_are_numbered() {
    let mut bench = Bench::open(json!({}));
    for (id, name) in [("a", "Sam"), ("a", "Sam"), ("b", "sam"), ("c", "Sam (2)"), ("d", "Sam")] {
        bench.must(Command::Join(Person::guest(id.into(), name.to_owned())));
    }
    assert_eq!(bench.names(), ["Sam", "sam (2)", "Sam (2) (2)", "Sam (3)"]);
}

#[test]
fn whoever_leaves_before_playing_is_not_shown_and_can_join_again_while_the_entry_is_open() {
    let mut bench = Bench::with_players(json!({}), 2);
    bench.set_withdrawn(EntrantId(0), true).unwrap();
    assert_eq!(bench.names(), ["P1"]);
    bench.adjust(Adjustment { entry_open: Some(false), ..Adjustment::default() }).unwrap();
    assert_eq!(bench.ask(Command::Join(person("p0"))), refused("entry_closed"));
    bench.adjust(Adjustment { entry_open: Some(true), ..Adjustment::default() }).unwrap();
    bench.must(Command::Join(person("p0")));
    assert_eq!(bench.names(), ["P0", "P1"]);
    assert!(bench.changes().is_empty());
}

#[test]
fn a_player_who_left_may_return_and_one_who_was_taken_out_may_not() {
    let mut bench = Bench::with_players(json!({}), 2);
    bench.start_round(0).unwrap();
    bench.must(Command::Withdraw { by: "p0".into(), entrant: EntrantId(0) });
    assert_eq!(
        bench.ask(Command::Withdraw { by: "p0".into(), entrant: EntrantId(1) }),
        refused("officials_only")
    );
    bench.must(Command::Join(person("p0")));
    bench.set_withdrawn(EntrantId(0), true).unwrap();
    bench.must(Command::Withdraw { by: "p0".into(), entrant: EntrantId(0) });
    assert_eq!(bench.ask(Command::Join(person("p0"))), refused("removed_by_organiser"));
    bench.set_withdrawn(EntrantId(0), false).unwrap();
    bench.must(Command::Join(person("late")));
    assert_eq!(bench.changes(), ["withdrew", "returned", "withdrew", "returned", "entered"]);
}

#[test]
fn a_rated_event_takes_only_people_with_accounts() {
    let mut bench = Bench::open(json!({"rated": true}));
    let member = Person { account: true, ..person("member") };
    assert_eq!(bench.ask(Command::Join(person("guest"))), refused("tournament_needs_account"));
    assert_eq!(
        bench.ask(Command::Join(Person { bot: true, ..member.clone() })),
        refused("bots_not_rated")
    );
    assert_eq!(bench.add(1), refused("rated_needs_devices"));
    bench.must(Command::Join(member.clone()));
    let link = Command::IssueLink {
        by: ORGANISER.into(),
        grant: Grant::Seat(EntrantId(0)),
        code_hash: "x".to_owned(),
    };
    assert_eq!(bench.ask(link), refused("rated_needs_devices"));
    bench.must(Command::Reassign { from: member.id, to: Person { bot: true, ..member } });
    assert_eq!(bench.set_withdrawn(EntrantId(0), false), refused("entrant_gone"));
}

#[test]
fn the_limit_on_entrants_holds_for_a_list_as_a_whole() {
    let mut bench = Bench::with_names(json!({"system": "round_robin"}), 63);
    assert_eq!(bench.add(2), refused("tournament_full"));
    bench.must(Command::Join(person("last")));
    assert_eq!(bench.ask(Command::Join(person("more"))), refused("tournament_full"));
}

#[test]
fn a_seat_link_works_once_and_moves_the_game_in_play_under_the_same_name() {
    let mut bench = Bench::with_players(json!({}), 2);
    bench.start_round(0).unwrap();
    bench.errands();
    bench.issue(Grant::Seat(EntrantId(0)), "code");
    assert_eq!(bench.claim("p1", "code"), refused("already_an_entrant"));
    // The new phone has joined by mistake first.
    bench.must(Command::Join(person("spare")));
    bench.claim("spare", "code").unwrap();
    assert_eq!(bench.claim("other", "code"), refused("tournament_link_spent"));
    assert_eq!(bench.names(), ["P0", "P1"]);
    assert_eq!(bench.tournament.entrant_of("spare".into()), Some(EntrantId(0)));
    let [Errand::MoveSeat { from, to, .. }, Errand::TellPlayers(_)] = &bench.errands()[..] else {
        panic!()
    };
    assert_eq!((from.as_str(), to.id.as_str(), to.name.as_str()), ("p0", "spare", "P0"));

    bench.issue(Grant::Seat(EntrantId(1)), "old");
    bench.wait(Span::days(1));
    assert_eq!(bench.claim("other", "old"), refused("tournament_link_spent"));
}

#[test]
fn an_assistant_has_the_controls_until_removed_but_cannot_pass_them_on() {
    let mut bench = Bench::with_names(json!({}), 2);
    bench.issue(Grant::Controls, "code");
    bench.claim(ORGANISER, "code").unwrap();
    bench.claim("aide", "code").unwrap();
    let by = "aide".into();
    let invite = Command::IssueLink { by, grant: Grant::Controls, code_hash: "more".to_owned() };
    assert_eq!(bench.ask(invite), refused("organiser_only"));
    bench.must(Command::RemoveAssistant { by: ORGANISER.into(), assistant: ORGANISER.into() });
    bench.must(Command::IssueLink {
        by,
        grant: Grant::Seat(EntrantId(0)),
        code_hash: "kept".to_owned(),
    });
    bench.must(Command::RemoveAssistant { by: ORGANISER.into(), assistant: by });
    assert_eq!(
        bench.ask(Command::Withdraw { by, entrant: EntrantId(0) }),
        refused("officials_only")
    );
    assert_eq!(bench.claim("aide", "kept"), refused("tournament_link_spent"));
    assert_eq!(bench.changes(), ["assistant_added", "assistant_removed"]);
    assert!(bench.shown().organiser.is_some());
}

#[test]
fn a_deleted_player_leaves_no_name_in_what_is_shown_or_filed() {
    let mut bench = Bench::with_players(json!({}), 2);
    bench.issue(Grant::Controls, "code");
    bench.claim("p0", "code").unwrap();
    bench.start_round(0).unwrap();
    bench.must(Command::Forget("p0".into()));
    assert_eq!(bench.shown().entrants[0].withdrawn, Some(Withdrawal::Gone));
    assert!(bench.shown().assistants.is_empty());
    assert!(
        !json!(bench.shown()).to_string().contains("P0")
            && !bench.tournament.encode().contains("P0")
    );
}

#[test]
fn someone_who_entered_twice_and_signs_in_goes_on_as_the_entrant_who_has_played() {
    let mut bench = Bench::with_players(json!({}), 4);
    bench.pair_by_hand(&[(0, Some(1))]).unwrap();
    bench.must(Command::Reassign { from: "p0".into(), to: person("p3") });
    assert_eq!(
        (bench.tournament.entrant_of("p3".into()), bench.names().len()),
        (Some(EntrantId(0)), 3)
    );
    bench.must(Command::Reassign { from: "p1".into(), to: person("p3") });
    assert_eq!(bench.tournament.active(), [EntrantId(0), EntrantId(2)]);
    bench.must(Command::Forget("p3".into()));
    let filed = bench.tournament.encode();
    assert!(["P0", "P1", "P3"].iter().all(|name| !filed.contains(name)), "{filed}");
}

#[test]
fn a_new_name_takes_nobody_elses_and_the_organisers_choice_stands() {
    let mut bench = Bench::with_players(json!({}), 2);
    bench.start_round(0).unwrap();
    let rename = |name: &str| Command::Reassign {
        from: "p0".into(),
        to: Person::guest("p0".into(), name.to_owned()),
    };
    bench.must(rename("P1"));
    assert_eq!(bench.names(), ["P1 (2)", "P1"]);
    let changes = Edit { name: Some("Eve".to_owned()), ..Edit::default() };
    bench.must(Command::Edit { by: ORGANISER.into(), entrant: EntrantId(0), changes });
    bench.must(rename("Other"));
    assert_eq!(bench.names(), ["Eve", "P1"]);
    assert_eq!(bench.changes(), ["renamed", "renamed"]);
}

#[test]
fn an_event_ends_with_its_last_official() {
    let mut bench = Bench::with_players(json!({}), 2);
    bench.must(Command::Forget(ORGANISER.into()));
    assert_eq!(bench.ask(Command::Join(person("late"))), refused("tournament_over"));
}
