//! The files beside this one are in format 1, which must open in every later release.

use std::sync::Arc;

use super::*;
use crate::machine::replay;

/// It has every kind of event.
fn eventful() -> Bench {
    let by = ORGANISER.into();
    let mut bench = Bench::with_players(json!({"rounds": 3, "pause_ms": 1000, "brightwell": 6}), 2);
    bench.add(1).unwrap();
    let changes = Edit { name: Some("Named".to_owned()), number: Some(Some(7)), withdrawn: None };
    bench.must(Command::Edit { by, entrant: EntrantId(2), changes });
    bench.must(Command::IssueLink { by, grant: Grant::Controls, code_hash: "hash".to_owned() });
    bench.must(Command::Claim { person: person("aide"), code_hash: "hash".to_owned() });
    bench.must(Command::RemoveAssistant { by, assistant: "aide".into() });
    bench.pair_by_hand(&[(0, Some(1))]).unwrap();
    bench.must(bench.no_show(1, Color::White));
    bench.must(Command::TakeBack { by, round: 1 });
    bench.pair_by_hand(&[(0, Some(1)), (2, None)]).unwrap();
    bench.must(Command::Report(bench.report(1, Some(Color::White), Reason::Timeout)));
    bench.must(bench.scoring(1, 1, 33));
    bench.must(Command::Stall { version: bench.tournament.version });
    bench.must(Command::Reassign { from: "p0".into(), to: person("account") });
    for ended in [true, false, true] {
        bench
            .adjust(Adjustment { ended: Some(ended), public: Some(true), ..Adjustment::default() })
            .unwrap();
    }
    bench.errands();
    bench
}

#[test]
fn a_log_and_a_filed_tournament_in_format_1_open_whole() {
    let bench = eventful();
    let log: Vec<Arc<str>> = include_str!("log-1.jsonl").lines().map(Into::into).collect();
    assert_eq!(log.len(), bench.log.len());
    assert_eq!(replay::<Tournament>("cup".into(), &log).unwrap().shown(START), bench.shown());

    let (state, summary) = include_str!("filed-1.jsonl").split_once('\n').unwrap();
    assert_eq!(Tournament::decode(state).unwrap().shown(START), bench.shown());
    let card = |summary: Summary| summary.card_for("account".into()).unwrap();
    assert_eq!(card(Summary::decode(summary).unwrap()), card(bench.tournament.summary()));
}
