use outflank_shared::protocol::{ClockState, Offer, OfferKind, Player};
use outflank_shared::{Level, Start, TimeControl, Variant};

use super::*;
use crate::game::link::play_all;

fn state(moves: &str) -> RoomState {
    let mut game = Game::new(Variant::default());
    play_all(&mut game, moves).unwrap();
    let mut state = RoomState::default();
    state.room = "room".to_owned();
    state.status = Status::Playing;
    state.moves = game.plies().to_vec();
    state.turn_id = state.moves.len() as u64;
    state.seats.black = Some(Seat::person("ada".to_owned(), "Ada".to_owned()));
    state.seats.white = Some(Seat::person("ben".to_owned(), "Ben".to_owned()));
    state
}

fn player(id: &str) -> Player {
    Player::new(id.to_owned(), id.to_owned(), false)
}

fn hello(viewer: Option<&str>, chat: &[ChatLine]) -> Hello {
    let mut hello = Hello::default();
    hello.player = viewer.map(player);
    hello.chat = chat.to_vec();
    hello
}

fn line(player: &str, text: &str) -> ChatLine {
    let mut line = ChatLine::default();
    line.player = player.to_owned();
    line.text = text.to_owned();
    line.seat = Some(Color::Black);
    line
}

fn connected(viewer: Option<&str>, state: RoomState) -> RoomModel {
    let mut model = RoomModel::new(None);
    model.identified(viewer.map(str::to_owned));
    model.state_arrived(state, 0.0);
    assert_eq!(model.hello_arrived(hello(viewer, &[])), []);
    model
}

fn refusal(code: ErrorCode) -> Failure {
    Failure { code, message: "No.".to_owned() }
}

fn toast(words: &str) -> Step {
    Step::Toast(words.to_owned())
}

fn f5() -> Square {
    "f5".parse().unwrap()
}

fn send_f5() -> Step {
    Step::SendMove(ClientMessage::Move { square: f5(), turn_id: 0 })
}

fn pending_f5() -> Option<PendingMove> {
    Some(PendingMove { room: "room".to_owned(), turn_id: 0, square: f5() })
}

fn opponent_gone(claim_in_ms: u64) -> Presence {
    let mut presence = Presence::default();
    presence.claim_in_ms = Some(claim_in_ms);
    presence
}

#[test]
fn a_move_is_shown_stored_and_sent_once_however_often_it_is_tapped() {
    let mut model = connected(Some("ada"), state(""));
    assert_eq!(model.play(f5(), 0.0), [Step::Store(pending_f5()), send_f5()]);
    assert_eq!(model.play(f5(), 0.0), []);
    assert_eq!(model.game.plies().len(), 1);

    assert_eq!(model.state_arrived(state(""), 0.0), []);
    assert_eq!(model.game.plies().len(), 1);
    assert_eq!(model.state_arrived(state("f5"), 0.0), [Step::Store(None)]);
    assert_eq!(model.game.plies().len(), 1);
}

#[test]
fn a_stored_move_is_sent_after_a_reload_unless_the_game_has_moved_on() {
    for (moves, expected) in [("", vec![send_f5()]), ("f5d6", vec![])] {
        let mut model = RoomModel::new(pending_f5());
        model.identified(Some("ada".to_owned()));
        model.state_arrived(state(moves), 0.0);
        assert_eq!(model.hello_arrived(hello(Some("ada"), &[])), expected);
    }
}

#[test]
fn a_refused_move_comes_off_the_board_and_one_that_was_not_stored_stays() {
    let mut model = connected(Some("ada"), state(""));
    model.play(f5(), 0.0);
    assert_eq!(model.refusal_arrived(refusal(ErrorCode::Stale)), []);
    assert_eq!(model.refusal_arrived(refusal(ErrorCode::Unavailable)), [Step::ResendSoon]);
    assert_eq!(model.trouble(), Some("Your move is not saved yet. Retrying…"));
    assert_eq!(model.resend_move(), [send_f5()]);
    assert!(!model.may_offer(OfferKind::Undo));

    let steps = model.refusal_arrived(refusal(ErrorCode::NotYourTurn));
    assert_eq!(steps, [Step::Store(None), toast("No.")]);
    assert!(model.game.plies().is_empty());
    assert_eq!(model.trouble(), None);
    assert_eq!(model.resend_move(), []);
}

#[test]
fn without_a_connection_a_move_waits_and_anything_else_is_refused() {
    let mut model = connected(Some("ada"), state(""));
    model.connection = Connection::Down;
    model.play(f5(), 0.0);
    assert_eq!(model.trouble(), Some("Reconnecting… Your move will be sent."));
    let expected = [Step::ReturnLine("hi".to_owned()), toast(text::not_connected())];
    assert_eq!(model.say("hi".to_owned()), expected);
    assert_eq!(model.hello_arrived(hello(Some("ada"), &[])), [send_f5()]);
}

#[test]
fn a_visitor_who_taps_join_twice_becomes_one_guest_and_sits_once() {
    let mut model = connected(None, state(""));
    assert_eq!(model.act(ClientMessage::Sit), [Step::MakeGuest]);
    assert_eq!(model.act(ClientMessage::Sit), []);
    assert_eq!(model.identified(Some("cy".to_owned())), [Step::Reconnect]);
    assert_eq!(model.guest_made(Ok("cy".to_owned())), []);
    assert_eq!(model.hello_arrived(hello(Some("cy"), &[])), [Step::Send(ClientMessage::Sit)]);
}

#[test]
fn a_guest_made_while_the_socket_was_opening_gets_a_socket_of_their_own() {
    let mut model = connected(None, state(""));
    model.act(ClientMessage::Sit);
    model.disconnected();
    assert_eq!(model.guest_made(Ok("cy".to_owned())), []);
    assert_eq!(model.hello_arrived(hello(None, &[])), [Step::CheckIdentity, Step::Reconnect]);
    assert_eq!(model.hello_arrived(hello(Some("cy"), &[])), [Step::Send(ClientMessage::Sit)]);
}

#[test]
fn a_browser_that_keeps_no_cookie_is_told_so_and_does_not_reconnect_for_ever() {
    let mut model = connected(None, state(""));
    model.act(ClientMessage::Sit);
    assert_eq!(model.guest_made(Ok("cy".to_owned())), [Step::Reconnect]);
    let steps = model.hello_arrived(hello(None, &[]));
    assert_eq!(steps, [Step::CheckIdentity, toast(text::cookie_not_kept())]);
    assert_eq!(model.act(ClientMessage::Sit), [Step::MakeGuest]);
}

#[test]
fn a_sign_in_from_another_tab_reconnects_and_a_rename_does_not() {
    let mut model = connected(Some("ada"), state(""));
    assert_eq!(model.identified(Some("ada".to_owned())), []);
    assert_eq!(model.identified(Some("account".to_owned())), [Step::Reconnect]);
}

#[test]
fn a_sign_out_elsewhere_makes_a_spectator_and_signing_in_again_a_player() {
    let mut model = connected(Some("ada"), state(""));
    model.play(f5(), 0.0);
    assert_eq!(model.identified(None), [Step::Reconnect]);
    assert_eq!(model.hello_arrived(hello(None, &[])), [Step::Store(None)]);
    assert_eq!(model.you(), None);
    assert_eq!(model.identified(Some("ada".to_owned())), [Step::Reconnect]);
}

#[test]
fn a_move_on_a_socket_whose_token_has_ended_is_sent_again_on_a_new_one() {
    let mut model = connected(Some("ada"), state(""));
    model.play(f5(), 0.0);
    assert_eq!(model.refusal_arrived(refusal(ErrorCode::NotAPlayer)), [Step::Reconnect]);
    assert_eq!(model.hello_arrived(hello(Some("ada"), &[])), [send_f5()]);
}

#[test]
fn a_chat_line_returns_to_its_field_only_if_the_server_never_had_it() {
    for (history, expected) in
        [(vec![], vec![Step::ReturnLine("hi".to_owned())]), (vec![line("ada", "hi")], vec![])]
    {
        let mut model = connected(Some("ada"), state(""));
        model.say("hi".to_owned());
        // Other news is no sign that the line arrived.
        model.presence_arrived(Presence::default(), 0.0);
        model.line_arrived(line("ben", "hello"));
        model.disconnected();
        assert_eq!(model.hello_arrived(hello(Some("ada"), &history)), expected);
    }
}

#[test]
fn a_reconnect_adds_only_the_lines_that_were_missed() {
    let mut model = connected(Some("ada"), state(""));
    let said = [line("ben", "one"), line("ada", "two"), line("ben", "three")];
    assert_eq!(model.line_arrived(said[0].clone()), [Step::PlayerSaid(said[0].clone())]);
    assert_eq!(model.line_arrived(said[1].clone()), []);
    model.hello_arrived(hello(Some("ada"), &said[1..]));
    model.hello_arrived(hello(Some("ada"), &[]));
    assert_eq!(model.chat.lines(), said.into_iter().enumerate().collect::<Vec<_>>());
}

#[test]
fn a_host_who_cancels_leaves_once_the_server_agrees_and_stays_if_somebody_sat_first() {
    let mut waiting = state("");
    waiting.status = Status::Waiting;
    waiting.seats.white = None;
    let mut called_off = waiting.clone();
    called_off.status = Status::Over;
    assert_eq!(connected(None, waiting.clone()).screen(), Screen::Invitation);
    assert_eq!(connected(Some("ada"), called_off.clone()).screen(), Screen::CalledOff);

    for (next, expected) in [(called_off, vec![Step::GoHome]), (state(""), vec![])] {
        let mut model = connected(Some("ada"), waiting.clone());
        assert_eq!(model.screen(), Screen::Waiting);
        assert_eq!(model.act(ClientMessage::Cancel), [Step::Send(ClientMessage::Cancel)]);
        assert_eq!(model.state_arrived(next, 0.0), expected);
    }
}

#[test]
fn your_clock_stands_from_the_tap_unless_the_move_is_held_up() {
    let mut timed = state("");
    timed.time_control = TimeControl::new(180_000, 0).ok();
    timed.clock = Some(ClockState { black_ms: 9000, white_ms: 5000, running: Some(Color::Black) });
    let mut model = connected(Some("ada"), timed);
    assert_eq!(model.low_time(), 22_500);
    assert_eq!(model.time_left(Color::Black, 1000.0), Some(8000));
    assert_eq!(model.time_left(Color::Black, -1000.0), Some(9000));
    assert_eq!(model.time_left(Color::White, 1000.0), Some(5000));

    model.play(f5(), 2000.0);
    assert_eq!(model.time_left(Color::Black, 3000.0), Some(7000));
    assert!(!model.is_clock_running(Color::Black));
    model.connection = Connection::Down;
    assert_eq!(model.time_left(Color::Black, 3000.0), Some(6000));
    assert_eq!(model.time_left(Color::Black, 99_000.0), Some(0));
}

#[test]
fn a_claim_counts_down_and_is_offered_only_while_connected() {
    let mut model = connected(Some("ben"), state("f5d6"));
    model.presence_arrived(opponent_gone(61_000), 0.0);
    assert_eq!(model.footnote(500.0), "Your opponent left. You can claim in 1:01");
    assert_eq!(model.matter(60_999.0), Matter::Playing);
    assert_eq!(model.matter(61_000.0), Matter::MayClaim);
    assert_eq!(model.headline(&Matter::MayClaim), "Ada has left");
    model.connection = Connection::Down;
    assert_eq!(model.matter(61_000.0), Matter::Playing);
}

#[test]
fn the_moves_of_a_balanced_start_can_be_neither_claimed_on_nor_undone() {
    let balanced = |moves| {
        let mut state = state(moves);
        state.variant.start = Start::Balanced;
        connected(Some("ada"), state)
    };
    let dealt = balanced("f5d6c3d3c4f4f6f3");
    assert_eq!(dealt.claim_label(), "Call the game off");
    assert!(!dealt.may_offer(OfferKind::Undo));
    let begun = balanced("f5d6c3d3c4f4f6f3e6e7");
    assert_eq!(begun.claim_label(), "Claim the win");
    assert!(begun.may_offer(OfferKind::Undo));
}

#[test]
fn an_offer_is_a_question_to_one_side_and_only_a_refusal_is_told_to_the_other() {
    let mut offered = state("f5");
    offered.offer = Some(Offer { what: OfferKind::Draw, by: Color::Black });
    let asked = connected(Some("ben"), offered.clone()).matter(0.0);
    let offering = connected(Some("ada"), offered.clone()).matter(0.0);
    assert_eq!(connected(None, offered).matter(0.0), Matter::Watching);

    assert_eq!(Matter::reaction(None, &(asked.clone(), 1)), Some(Reaction::Ask));
    assert_eq!(Matter::reaction(Some(&(asked.clone(), 1)), &(asked, 1)), None);
    let before = (offering, 1);
    let refused = Matter::reaction(Some(&before), &(Matter::Playing, 1));
    assert_eq!(refused, Some(Reaction::Toast(text::offer_off())));
    assert_eq!(Matter::reaction(Some(&before), &(Matter::Playing, 2)), None);
}

#[test]
fn a_spectator_can_ask_for_the_computers_seat_and_the_computer_takes_no_draw() {
    let mut solo = state("");
    solo.seats.white = Some(Seat::computer(Level::Easy));
    assert_eq!(connected(None, solo.clone()).matter(0.0), Matter::MayAskForSeat);
    solo.seat_request = Some(player("cy"));
    assert_eq!(connected(Some("cy"), solo.clone()).matter(0.0), Matter::AskedForSeat);
    let host = connected(Some("ada"), solo);
    assert_eq!(host.matter(0.0), Matter::SeatWanted(player("cy")));
    assert!(!host.may_offer(OfferKind::Draw));
}

#[test]
fn the_tab_says_whose_turn_it_is() {
    assert_eq!(RoomModel::new(None).title(), None);
    assert_eq!(connected(Some("ada"), state("")).title().unwrap(), "● Your turn");
    assert_eq!(connected(Some("ben"), state("")).title().unwrap(), "Ada – Ben");
}
