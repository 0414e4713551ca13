use outflank_shared::Start;
use outflank_shared::protocol::{Claim, Status};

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
    for (settings, wait) in [(timed(HOUR, 0), 30 * SECOND), (settings(), 2 * MINUTE)] {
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
fn an_opponent_who_returns_as_the_claim_is_sent_keeps_their_game() {
    let mut bench = friend_leaves(settings());
    bench.wait(HOUR);
    bench.players.white = Whereabouts::Here { since: bench.now, lag: Span::ZERO };
    assert_eq!(bench.ask(claim(HOST, Claim::Win)), Err(ErrorCode::NotAllowed));
}

#[test]
fn an_outage_does_not_count_as_absence() {
    let mut bench = friend_leaves(settings());
    bench.outages = vec![Outage { from: START, to: START + Span::millis(HOUR) }];
    bench.wait(HOUR + MINUTE);
    assert_eq!(bench.ask(claim(HOST, Claim::Win)), Err(ErrorCode::NotAllowed));
}

#[test]
fn the_computer_finishes_for_them_except_in_a_rated_game() {
    let mut bench = friend_leaves(settings());
    bench.wait(HOUR);
    let from_the_returning_friend = bench.moving("d3");
    bench.must(claim(HOST, Claim::Computer));
    assert_eq!(bench.ask(from_the_returning_friend), Err(ErrorCode::NotAPlayer));
    bench.play("d3");
    bench.must(Command::Resign { by: HOST.into() });
    assert!(bench.room.unarchived[0].substituted);

    let mut bench = friend_leaves(Settings { rated: true, ..settings() });
    bench.wait(HOUR);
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
        bench.players.white = Whereabouts::Left { at: bench.now };
        bench.wait(HOUR);
        let shown = bench.state();
        let page_offers_abort = shown.policy().claim_aborts(&shown.replay().unwrap());
        bench.must(claim(HOST, Claim::Win));
        let was_aborted = bench.result() == Some((None, Reason::Aborted));
        assert_eq!((was_aborted, page_offers_abort), (moves_made < 2, moves_made < 2));
    }
}
