use outflank_shared::Start;
use outflank_shared::protocol::OfferKind::{self, Draw, Rematch, Undo};
use outflank_shared::protocol::Series;

use super::*;

fn offer(by: &str, what: OfferKind) -> Command {
    Command::Offer { by: by.into(), what }
}

fn accept(by: &str, what: OfferKind) -> Command {
    Command::Accept { by: by.into(), what }
}

pub fn agree(bench: &mut Bench, by: &str, what: OfferKind) {
    bench.must(offer(by, what));
    bench.must(accept(if by == HOST { FRIEND } else { HOST }, what));
}

#[test]
fn undo_removes_the_askers_last_move_and_everything_after_it() {
    for (asker, left) in [(HOST, "f5 d6"), (FRIEND, "f5")] {
        let mut bench = Bench::playing(settings());
        bench.play("f5 d6 c3");
        agree(&mut bench, asker, Undo);
        assert_eq!((bench.moves().as_str(), bench.state().turn_id), (left, 4));
    }
}

#[test]
fn undo_reaches_across_a_pass() {
    let mut bench = Bench::playing(settings());
    bench.play(BEFORE_BLACK_MUST_PASS);
    bench.play("f8");
    bench.play(&bench.state().legal[0].to_string());
    agree(&mut bench, HOST, Undo);
    assert_eq!(bench.moves() + " g8", BEFORE_BLACK_MUST_PASS);
}

#[test]
fn there_is_no_undo_without_a_move_of_your_own_or_in_a_rated_game() {
    let variant = Variant { start: Start::Balanced, ..Variant::default() };
    let opening = SHORTEST_GAME.split(' ').take(8).map(|square| square.parse().unwrap()).collect();
    let mut bench =
        Bench::dealt(Settings { variant, ..settings() }, Deal { game: "g".into(), opening });
    bench.must(Command::Sit(person(FRIEND)));
    assert_eq!(bench.ask(offer(HOST, Undo)), Err(ErrorCode::NotAllowed));

    let mut bench = Bench::playing(Settings { rated: true, ..settings() });
    bench.play("f5");
    assert_eq!(bench.ask(offer(HOST, Undo)), Err(ErrorCode::NotAllowed));
}

#[test]
fn a_game_that_has_ended_cannot_be_undone_even_by_an_earlier_request() {
    let (moves, last) = SHORTEST_GAME.rsplit_once(' ').unwrap();
    let mut bench = Bench::playing(settings());
    bench.play(moves);
    bench.must(offer(FRIEND, Undo));
    bench.play(last);
    assert_eq!(bench.ask(accept(HOST, Undo)), Err(ErrorCode::NoOffer));
    assert_eq!(bench.ask(offer(HOST, Undo)), Err(ErrorCode::NotPlaying));
    assert_eq!(bench.result(), Some((Some(Color::Black), Reason::Finished)));
}

#[test]
fn a_move_that_crosses_an_acceptance_wins_or_is_stale() {
    let mut bench = Bench::playing(settings());
    bench.play("f5 d6");
    bench.must(offer(HOST, Undo));
    bench.play("c3");
    assert_eq!(bench.ask(accept(FRIEND, Undo)), Err(ErrorCode::NoOffer));

    let on_its_way = bench.moving("d3");
    agree(&mut bench, HOST, Undo);
    bench.play("c3");
    assert_eq!(bench.ask(on_its_way), Err(ErrorCode::Stale), "the same position, but a later turn");
}

#[test]
fn crossed_offers_count_as_accepted_once() {
    let mut bench = Bench::playing(settings());
    bench.play("f5 d6 c3");
    bench.must(offer(HOST, Undo));
    bench.must(offer(FRIEND, Undo));
    assert_eq!((bench.moves().as_str(), bench.state().offer), ("f5 d6", None));
    bench.must(offer(FRIEND, Draw));
    bench.must(offer(HOST, Draw));
    assert_eq!(bench.result(), Some((None, Reason::Agreed)));
}

#[test]
fn nobody_accepts_their_own_offer_or_another_than_was_made() {
    let mut bench = Bench::playing(settings());
    bench.must(offer(HOST, Draw));
    let before = bench.state();
    assert_eq!(bench.ask(accept(HOST, Draw)), Err(ErrorCode::NoOffer));
    assert_eq!(bench.ask(accept(FRIEND, Undo)), Err(ErrorCode::NoOffer));
    assert_eq!(bench.ask(accept("stranger", Draw)), Err(ErrorCode::NotAPlayer));
    assert_eq!(bench.ask(offer(FRIEND, Rematch)), Err(ErrorCode::NotAllowed));
    bench.must(offer(HOST, Draw));
    assert_eq!(bench.state(), before);
}

#[test]
fn offers_cannot_be_used_to_pester() {
    let mut bench = Bench::playing(settings());
    let in_vain = |bench: &mut Bench, decliner: &str| {
        bench.must(offer(HOST, Draw));
        bench.must(Command::Decline { by: decliner.into(), what: Draw });
        assert_eq!(bench.ask(offer(HOST, Draw)), Err(ErrorCode::RateLimited));
    };
    in_vain(&mut bench, FRIEND);
    bench.play("f5");
    in_vain(&mut bench, HOST);
    bench.wait(MINUTE);
    in_vain(&mut bench, FRIEND);
    bench.play("d6");
    assert_eq!(bench.ask(offer(HOST, Draw)), Err(ErrorCode::RateLimited));

    bench.must(offer(FRIEND, Draw));
    bench.must(offer(HOST, Draw));
    assert_eq!(bench.result(), Some((None, Reason::Agreed)), "accepting is always allowed");
}

#[test]
fn the_computer_grants_undo_and_rematch_and_drops_its_search() {
    let mut bench = Bench::against_computer(settings());
    bench.play("f5");
    let late = bench.moving("d6");
    bench.must(offer(HOST, Undo));
    bench.play("f5");
    bench.must(late);
    assert_eq!(bench.moves(), "f5");
    assert_eq!(bench.ask(offer(HOST, Draw)), Err(ErrorCode::NotAllowed));

    bench.must(Command::Resign { by: HOST.into() });
    bench.must(offer(HOST, Rematch));
    assert_eq!(bench.room.computer_turn(&bench.timing).unwrap().position.turn(), Color::Black);
}

#[test]
fn a_rematch_resets_the_game_and_forgets_no_unarchived_one() {
    let mut bench = Bench::playing(timed(10_000, 1000));
    bench.play(SHORTEST_GAME);
    let from_the_old_game =
        Command::Move { by: FRIEND.into(), square: "f5".parse().unwrap(), turn_id: 0 };
    agree(&mut bench, FRIEND, Rematch);
    assert_eq!(bench.ask(from_the_old_game), Err(ErrorCode::Stale));
    assert_eq!(
        bench.state().clock.map(|clock| (clock.black_ms, clock.white_ms)),
        Some((10_000, 10_000))
    );
    agree(&mut bench, HOST, Draw);
    assert_eq!(bench.state().series, Series { black: 0, white: 1, draws: 1 });

    for game in ["first", "rematch"] {
        assert_eq!(bench.room.unarchived[0].id.as_str(), game);
        assert!(bench.room.index(&bench.timing).wake_at.is_some());
        bench.must(Command::MarkArchived { game: game.into() });
    }
    assert_eq!(bench.room.index(&bench.timing).wake_at, None);
}

#[test]
fn a_room_stops_growing_but_its_game_can_be_finished() {
    let mut bench = Bench::against_computer(settings());
    let undos = (0..5000).take_while(|_| {
        bench.play("e6");
        bench.ask(offer(HOST, Undo)).is_ok()
    });
    assert_eq!(undos.count(), 2499);
    bench.play(&SHORTEST_GAME[3..]);
    assert_eq!(bench.ask(offer(HOST, Rematch)), Err(ErrorCode::NotAllowed));
}

#[test]
fn an_offer_that_the_opponent_displaces_is_not_held_against_its_maker() {
    let mut bench = Bench::playing(settings());
    bench.play("f5");
    bench.must(offer(FRIEND, Draw));
    bench.must(offer(HOST, Undo));
    bench.must(offer(FRIEND, Draw));
}
