//! `format-1.jsonl` holds every event as it was first released. It must never be edited.

use outflank_shared::protocol::Series;

use super::*;

const FORMAT_1: &str = include_str!("format-1.jsonl");

#[test]
fn a_log_in_format_1_opens_whole() {
    let records: Vec<_> = FORMAT_1.lines().map(|line| Record::decode(line).unwrap()).collect();
    let mut bench = Bench::waiting(settings());
    bench.room = Room::open("room".into(), &records[0]).unwrap();
    records[1..].iter().try_for_each(|record| bench.room.apply(record)).unwrap();
    bench.now = bench.room.changed_at();

    let state = bench.state();
    assert_eq!((state.game.as_str(), state.seq, state.turn_id), ("g2", 18, 8));
    assert_eq!(
        (state.seat_of("p2"), state.seat_of("p3")),
        (Some(Color::Black), Some(Color::White))
    );
    assert_eq!(bench.moves(), "d3 c3 c4");
    assert_eq!(state.series, Series { black: 1, white: 0, draws: 0 });
    assert_eq!(state.clock.map(|clock| (clock.black_ms, clock.white_ms)), Some((61_500, 60_000)));
    assert!(bench.room.unarchived.is_empty());
}

#[test]
fn records_are_still_written_in_format_1() {
    for line in FORMAT_1.lines() {
        assert_eq!(Record::<Event>::decode(line).unwrap().encode(), line);
    }
}

/// An older node skips fields that it does not know, and refuses a room with a new kind of event.
#[test]
fn what_was_added_since_keeps_its_form() {
    for line in [
        r#"{"v":1,"at":1,"events":[{"notice_owed":{"color":"black","what":"low_time"}},{"notice_given":{"color":"black"}}]}"#,
        r#"{"v":1,"at":1,"events":[{"reassigned":{"color":"white","person":{"id":"p","name":"A","account":true,"tag":"k3x9","bot":true}}}]}"#,
        r#"{"v":1,"at":1,"events":[{"ended":{"winner":null,"reason":"aborted","left_ms":null,"abort":{"cause":"no_first_move","side":"white"}}}]}"#,
        r#"{"v":1,"at":1,"events":[{"ended":{"winner":null,"reason":"aborted","left_ms":null,"moved_to":"r2"}}]}"#,
    ] {
        assert_eq!(Record::<Event>::decode(line).unwrap().encode(), line);
    }
}

#[test]
fn a_record_that_cannot_be_trusted_is_named() {
    let error = |line| Record::<Event>::decode(line).unwrap_err().to_string();
    assert!(error(r#"{"v":2,"at":1,"events":[]}"#).contains("newer version"));
    assert!(error(r#"{"v":2,"happenings":[]}"#).contains("newer version"));
    assert!(error(r#"{"v":1,"at":1,"events":["mov"#).contains("cannot be read"));

    let illegal =
        Record::new(START, vec![Event::Moved { square: "a1".parse().unwrap(), left: None }]);
    assert!(Bench::playing(settings()).room.apply(&illegal).is_err());
    assert!(Room::open("room".into(), &illegal).is_err());
}
