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
fn a_move_that_one_node_cannot_store_is_tried_once_on_a_new_connection() {
    let mut model = connected(Some("ada"), state(""));
    model.play(f5(), 0.0);
    let steps = [(); 3].map(|()| model.refusal_arrived(refusal(ErrorCode::Unavailable)));
    assert_eq!(steps, [[Step::ResendSoon], [Step::Reconnect], [Step::ResendSoon]]);
    assert_eq!(model.hello_arrived(hello(Some("ada"), &[])), [send_f5()]);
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
    model.failed(Network::Offline, 2500.0);
    assert_eq!(model.time_left(Color::Black, 3000.0), Some(6000));
    assert_eq!(model.time_left(Color::Black, 99_000.0), Some(0));
}

fn black_has(black_ms: u64) -> RoomState {
    let mut timed = state("f5d6");
    timed.clock = Some(ClockState { black_ms, white_ms: 5000, running: Some(Color::Black) });
    timed
}

#[test]
fn without_a_connection_a_clock_runs_only_for_a_player_who_is_offline_on_their_own_turn() {
    for (viewer, network, left, trouble) in [
        ("ada", Network::Online, 59_000, text::reconnecting_with_clock()),
        ("ben", Network::Offline, 59_000, text::reconnecting_with_clock()),
        ("ada", Network::Offline, 30_000, text::offline_on_the_clock()),
    ] {
        let mut model = connected(Some(viewer), black_has(60_000));
        model.failed(network, 1000.0);
        model.failed(network, 9000.0);
        assert_eq!(model.time_left(Color::Black, 30_000.0), Some(left));
        assert_eq!(model.is_clock_running(Color::Black), left == 30_000);
        assert_eq!(model.trouble(), Some(trouble));
    }
}

#[test]
fn after_an_outage_a_clock_waits_for_the_servers_and_does_not_jump_back() {
    let mut stopped = Presence::default();
    stopped.clocks_stopped = true;
    let mut model = connected(Some("ada"), black_has(60_000));
    model.presence_arrived(stopped, 3000.0);
    assert_eq!(model.trouble(), Some(text::clocks_stopped()));
    assert_eq!(model.time_left(Color::Black, 50_000.0), Some(57_000));

    model.state_arrived(black_has(59_000), 50_000.0);
    model.presence_arrived(Presence::default(), 50_000.0);
    let shown = [50_000.0, 52_000.0, 53_000.0].map(|now| model.time_left(Color::Black, now));
    assert_eq!(shown, [Some(57_000), Some(57_000), Some(56_000)]);

    // Only this device was cut off.
    model.failed(Network::Online, 53_000.0);
    model.state_arrived(black_has(40_000), 69_000.0);
    model.presence_arrived(Presence::default(), 69_000.0);
    assert_eq!(model.time_left(Color::Black, 70_000.0), Some(39_000));
}

#[test]
fn a_claim_counts_down_and_is_offered_only_while_connected_and_not_on_your_own_turn() {
    let mut model = connected(Some("ben"), state("f5d6"));
    model.presence_arrived(opponent_gone(86_400_000), 0.0);
    assert_eq!(model.footnote(500.0), "Your opponent is away. You can claim in 24 h");
    model.presence_arrived(opponent_gone(61_000), 0.0);
    assert_eq!(model.footnote(500.0), "Your opponent is away. You can claim in 1:01");
    assert_eq!(model.matter(60_999.0), Matter::Playing);
    assert_eq!(model.matter(61_000.0), Matter::MayClaim);
    assert_eq!(model.headline(&Matter::MayClaim), "Ada has left");
    model.state_arrived(state("f5d6c3"), 0.0);
    assert_eq!(model.matter(61_000.0), Matter::Playing);
    model.state_arrived(state("f5d6c3d3"), 0.0);
    model.connection = Connection::Down;
    assert_eq!(model.matter(61_000.0), Matter::Playing);
}

#[test]
fn a_friend_is_told_that_the_game_waits_for_its_host_and_sees_no_countdown() {
    let mut timed = state("");
    timed.abort_in_ms = Some(45_000);
    let mut model = connected(Some("ben"), timed);
    let mut presence = opponent_gone(0);
    presence.waiting_for = Some(Color::Black);
    model.presence_arrived(presence, 0.0);
    assert_eq!(model.matter(99_000.0), Matter::OpponentAway);
    assert_eq!(model.headline(&Matter::OpponentAway), "Waiting for Ada");
    assert_eq!(model.footnote(99_000.0), text::game_waits());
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

fn offered(moves: &str, what: OfferKind) -> RoomState {
    let mut state = state(moves);
    state.offer = Some(Offer { what, by: Color::Black });
    state
}

fn ended(mut state: RoomState) -> RoomState {
    state.status = Status::Over;
    state
}

#[test]
fn an_undo_request_names_the_replies_that_go_with_the_move() {
    let with_a_pass = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
    let mut twice = Game::new(Variant::default());
    play_all(&mut twice, with_a_pass).unwrap();
    let again = twice.position().legal_moves().iter().next().unwrap();
    for (moves, asked, asking) in [
        ("f5", "", ""),
        ("f5d6", " and your reply", " and the reply"),
        (&format!("{with_a_pass}{again}"), " and your 2 replies", " and 2 replies"),
    ] {
        let headline = |viewer| {
            let model = connected(Some(viewer), offered(moves, OfferKind::Undo));
            model.headline(&model.matter(0.0))
        };
        assert_eq!(headline("ben"), format!("Ada asks to undo their move{asked}"));
        assert_eq!(headline("ada"), format!("You asked to undo your move{asking}"));
    }
}

#[test]
fn the_maker_of_an_offer_is_told_what_became_of_it() {
    use OfferKind::{Draw, Rematch, Undo};
    let at_turn = |moves, turn_id| {
        let mut state = state(moves);
        state.turn_id = turn_id;
        state
    };
    let mut rematch = at_turn("", 2);
    rematch.game = "second".to_owned();
    let agreed = "Ben agreed. Your move is taken back.";
    for (before, next, told) in [
        (offered("f5", Draw), offered("f5", Draw), None),
        (offered("f5", Draw), ended(state("f5")), None),
        (offered("f5", Draw), state("f5"), Some(text::offer_declined())),
        (offered("f5", Draw), state("f5d6"), Some(text::offer_lapsed())),
        (offered("f5", Undo), state("f5d6"), Some(text::offer_lapsed())),
        (offered("f5", Undo), at_turn("", 2), Some(agreed)),
        (offered("f5", Undo), at_turn("d3", 3), Some(agreed)),
        (ended(offered("f5", Rematch)), ended(state("f5")), Some(text::rematch_off())),
        (ended(offered("f5", Rematch)), rematch, None),
    ] {
        assert_eq!(connected(None, before.clone()).state_arrived(next.clone(), 0.0), []);
        let steps = connected(Some("ada"), before).state_arrived(next, 0.0);
        assert_eq!(steps, Vec::from_iter(told.map(toast)));
    }
}

#[test]
fn a_second_press_sends_nothing_and_ones_own_answer_is_no_news() {
    let decline = ClientMessage::Decline { what: OfferKind::Draw };
    let mut model = connected(Some("ben"), offered("f5", OfferKind::Draw));
    assert_eq!(model.press(decline.clone(), 0.0), [Step::Send(decline.clone())]);
    assert_eq!(model.press(decline.clone(), 3000.0), []);
    assert_eq!(model.state_arrived(state("f5"), 3000.0), []);

    let undo = ClientMessage::Offer { what: OfferKind::Undo };
    model.press(undo.clone(), 4000.0);
    model.state_arrived(state("f5"), 4010.0);
    assert_eq!(model.press(undo.clone(), 4200.0), []);
    assert_eq!(model.press(undo.clone(), 4400.0), [Step::Send(undo)]);
}

#[test]
fn a_request_for_the_seat_that_has_gone_is_a_refusal_only_if_its_asker_was_there() {
    let mut solo = state("");
    solo.seats.white = Some(Seat::computer(Level::Easy));
    let mut asked = solo.clone();
    asked.seat_request = Some(player("cy"));
    let told = |viewer, before: fn(&mut RoomModel)| {
        let mut model = connected(Some(viewer), asked.clone());
        before(&mut model);
        model.state_arrived(solo.clone(), 0.0)
    };
    assert_eq!(told("cy", |_| {}), [toast(text::seat_not_given())]);
    assert_eq!(told("cy", RoomModel::disconnected), [toast(text::seat_request_ended())]);
    assert_eq!(told("cy", |model| drop(model.press(ClientMessage::WithdrawSeatRequest, 0.0))), []);
    assert_eq!(told("ada", |_| {}), [toast("cy no longer asks for the seat.")]);
}

#[test]
fn only_a_spectator_is_told_that_somebody_else_took_the_seat() {
    for (viewer, words) in [("cy", text::seat_taken()), ("ada", text::opponent_has_come())] {
        let steps =
            connected(Some(viewer), state("")).refusal_arrived(refusal(ErrorCode::SeatTaken));
        assert_eq!(steps, [toast(words)]);
    }
}

#[test]
fn a_host_who_was_paired_elsewhere_follows() {
    let mut closed = ended(state(""));
    closed.seats.white = None;
    closed.moved_to = Some("other".to_owned());
    let mut model = connected(Some("ada"), state(""));
    assert_eq!(model.state_arrived(closed, 0.0), [Step::GoToRoom("other".to_owned())]);
    assert_eq!(model.screen(), Screen::Loading);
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

#[test]
fn only_a_newer_state_answers_a_move() {
    for (next, is_answer) in [(state(""), false), (state("f5"), true), (ended(state("")), true)] {
        let mut model = connected(Some("ada"), state(""));
        model.play(f5(), 0.0);
        model.state_arrived(next, 0.0);
        assert_eq!(model.is_move_pending(), !is_answer);
    }
}

#[test]
fn a_clock_waits_out_all_the_time_that_it_takes_to_notice_a_hung_server() {
    let mut model = connected(Some("ada"), black_has(60_000));
    assert!(model.heartbeat() < connected(Some("ada"), state("")).heartbeat());
    let noticed_at = (model.heartbeat() + crate::socket::ANSWER_WITHIN).as_millis() as f64;
    model.failed(Network::Online, noticed_at);
    let shown = model.time_left(Color::Black, 20_000.0);
    model.state_arrived(black_has(60_000), 20_000.0);
    model.presence_arrived(Presence::default(), 20_000.0);
    assert_eq!(model.time_left(Color::Black, 20_000.0), shown);
}

#[test]
fn a_hidden_page_leaves_only_where_the_game_would_wait_for_its_first_move() {
    let timed = |moves| {
        let mut state = state(moves);
        state.abort_in_ms = Some(45_000);
        state
    };
    let mut strangers = timed("");
    strangers.quick_match = true;
    let mut waiting = state("");
    waiting.status = Status::Waiting;
    for (viewer, state, expected) in [
        ("ada", waiting, [true, false]),
        ("ada", timed(""), [true, true]),
        ("ben", timed(""), [true, false]),
        ("ben", timed("f5"), [true, true]),
        ("ada", timed("f5"), [false, false]),
        ("cy", timed(""), [false, false]),
        ("ada", state(""), [false, false]),
        ("ada", strangers, [false, false]),
    ] {
        let model = connected(Some(viewer), state);
        let leaves = [Device::Handheld, Device::Desktop].map(|it| model.leaves_when_hidden(it));
        assert_eq!(leaves, expected, "{viewer} in {:?}", model.state);
    }
}

#[test]
fn a_player_who_was_signed_out_is_told_so_in_their_own_game_and_stays_nobody() {
    let mut model = connected(None, state(""));
    model.signed_out = Some("ada".to_owned());
    assert_eq!(model.headline(&model.matter(0.0)), "You were signed out");
    let told = "You were signed out. Sign in again to go on.";
    assert_eq!(model.why_no_move(), told);
    assert_eq!(model.say("hi".to_owned()), [Step::ReturnLine("hi".to_owned()), toast(told)]);

    model.signed_out = Some("cy".to_owned());
    assert_eq!(model.matter(0.0), Matter::Watching);
    assert_eq!(model.say("hi".to_owned()), [Step::MakeGuest]);
}

#[test]
fn a_player_who_returns_to_find_the_computer_in_their_seat_is_told_why() {
    let mut stand_in = Seat::computer(Level::Easy);
    stand_in.stands_in_for = Some("ben".to_owned());
    let mut taken = state("f5d6");
    taken.seats.white = Some(stand_in);
    assert_eq!(connected(Some("ben"), taken).footnote(0.0), text::computer_took_over());
}

#[test]
fn an_offer_that_ends_is_withdrawn_for_its_receiver_and_no_news_if_they_moved() {
    let asked = || connected(Some("ben"), offered("f5", OfferKind::Draw));
    assert_eq!(asked().state_arrived(state("f5"), 0.0), [toast(text::offer_withdrawn())]);
    let mut mover = asked();
    mover.play("d6".parse().unwrap(), 0.0);
    assert_eq!(mover.state_arrived(state("f5d6"), 0.0), [Step::Store(None)]);
}

#[test]
fn a_headline_shortens_a_long_name() {
    let asker = Matter::SeatWanted(player("Wilhelmina Montgomery-Woodward"));
    let headline = connected(Some("ada"), state("")).headline(&asker);
    assert_eq!(headline, "Wilhelmina Mont… (guest) asks for the computer's seat");
}

fn slow(moves: &str) -> RoomState {
    let mut state = state(moves);
    state.turn = state.replay().unwrap().turn();
    state.days_per_move = Some(1);
    state.move_in_ms = Some(86_400_000);
    state
}

#[test]
fn a_slow_game_counts_the_movers_time_and_says_nothing_of_absence() {
    let model = connected(Some("ada"), slow("f5"));
    assert_eq!(model.move_time_left(Color::White, 3_600_000.0), Some(82_800_000));
    assert_eq!(model.move_time_left(Color::Black, 0.0), None);
    assert_eq!(model.presence_shown(Color::White), None);
    assert_eq!(connected(Some("ada"), state("f5")).presence_shown(Color::White), Some(false));
}

#[test]
fn the_next_slow_game_is_offered_once_the_move_is_stored() {
    let turns = ["room".to_owned(), "next".to_owned()];
    let mut model = connected(Some("ada"), slow(""));
    assert_eq!(model.next_turn(&turns), None);
    model.play("f5".parse().unwrap(), 0.0);
    assert_eq!(model.next_turn(&turns), None);
    model.state_arrived(slow("f5"), 0.0);
    assert_eq!(model.next_turn(&turns).unwrap(), "next");
    assert_eq!(connected(Some("ada"), state("f5")).next_turn(&turns), None);
}

#[test]
fn only_a_running_clock_or_a_waiting_person_holds_a_player_at_the_table() {
    use crate::lobby::Opponent;
    let mut timed = state("");
    timed.time_control = TimeControl::new(60_000, 0).ok();
    assert_eq!(connected(Some("ada"), timed.clone()).opponent(), Opponent::LivePerson);
    assert_eq!(connected(Some("cy"), timed.clone()).opponent(), Opponent::Nobody);
    timed.seats.white = Some(Seat::computer(Level::Easy));
    assert_eq!(connected(Some("ada"), timed.clone()).opponent(), Opponent::Clock);
    timed.time_control = None;
    assert_eq!(connected(Some("ada"), timed).opponent(), Opponent::Computer);
    for (state, with_both_here) in [(state(""), Opponent::LivePerson), (slow(""), Opponent::Nobody)]
    {
        let mut model = connected(Some("ada"), state);
        model.presence.white = false;
        assert_eq!(model.opponent(), Opponent::Nobody);
        model.presence.white = true;
        assert_eq!(model.opponent(), with_both_here);
    }
}
