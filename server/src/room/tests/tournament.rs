use outflank_shared::protocol::{Claim, OfferKind};

use super::*;

fn in_tournament() -> Bench {
    let fixture =
        Fixture { id: "cup".into(), name: "Cup".to_owned(), round: 1, board: 1, chat: true };
    Bench::playing(Settings { tournament: Some(Box::new(fixture)), ..settings() })
}

#[test]
fn there_is_no_undo_claim_seat_link_or_rematch() {
    let mut bench = in_tournament();
    bench.play("f5 d6 c3");
    bench.players.white = Whereabouts::Left { at: bench.now };
    bench.wait(HOUR);
    let by = HOST.into();
    for command in [
        Command::Offer { by, what: OfferKind::Undo },
        Command::Claim { by, what: Claim::Win },
        Command::Claim { by, what: Claim::Computer },
        Command::IssueSeatLink { by, code_hash: "hash".to_owned() },
    ] {
        assert_eq!(bench.ask(command), Err(ErrorCode::NotAllowed));
    }
    bench.must(Command::Resign { by });
    assert_eq!(
        bench.ask(Command::Offer { by, what: OfferKind::Rematch }),
        Err(ErrorCode::NotAllowed)
    );
}

#[test]
fn each_first_move_has_two_minutes_even_without_a_clock_or_a_connection() {
    let mut bench = in_tournament();
    bench.players.white = Whereabouts::Unseen { since: START };
    bench.wait(2 * MINUTE - 1);
    bench.play("f5");
    assert_eq!(bench.state().abort_in_ms, Some(2 * MINUTE));
    bench.wait(2 * MINUTE);
    assert_eq!(bench.abort(), Some((AbortCause::NoFirstMove, Color::White)));
    assert!(matches!(bench.room.next_debt(), Some((_, Debt::Report(_)))));
}

#[test]
fn the_result_is_owed_once_the_game_is_archived_and_wakes_the_room_until_it_is_paid() {
    let mut bench = in_tournament();
    bench.play(SHORTEST_GAME);
    let mut paid = Vec::new();
    while let Some((_, debt)) = bench.room.next_debt() {
        assert!(bench.room.index(&bench.timing).wake_at.is_some());
        bench.must(Room::receipt(&debt));
        paid.push(debt);
    }
    assert!(matches!(paid[..], [Debt::Game(_), Debt::Report(_)]), "{paid:?}");
    assert_eq!(bench.room.index(&bench.timing).wake_at, None);
}

#[test]
fn the_organiser_stops_a_game_in_play_and_no_other() {
    let mut bench = in_tournament();
    bench.play("f5 d6");
    bench.must(Command::Stop(None));
    assert_eq!(bench.abort().unwrap().0, AbortCause::Organiser);
    let mut bench = in_tournament();
    bench.play("f5 d6");
    bench.must(Command::Stop(Some(Verdict { winner: Some(Color::White) })));
    assert_eq!(bench.result(), Some((Some(Color::White), Reason::Abandoned)));
    assert!(matches!(bench.room.next_debt(), Some((_, Debt::Game(_)))));
    let mut bench = in_tournament();
    bench.play(SHORTEST_GAME);
    bench.must(Command::Stop(None));
    assert_eq!(bench.result(), Some((Some(Color::Black), Reason::Finished)));
}
