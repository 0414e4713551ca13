//! What the page knows of its room, and what it does about each message and each press.
//! It touches no browser: time is an argument, and what must happen comes back as [`Step`]s.

mod chat;
mod clock;
mod identity;
mod matter;
mod news;
mod other_games;
mod screen;
#[cfg(test)]
mod tests;

pub use chat::ChatLog;
use identity::DeviceLink;
pub use matter::Matter;
use outflank_shared::protocol::{
    ChatLine, ClientMessage, ErrorCode, Hello, Presence, RoomState, Seat, Status,
};
use outflank_shared::{Color, Game, Square};
pub use screen::{Device, Screen};
use serde::{Deserialize, Serialize};

use crate::api::Failure;
use crate::people::translated_name;
use crate::text::room as text;

/// A key that is pressed twice within this time was meant once.
const DOUBLE_PRESS_MS: f64 = 400.0;

/// One node may be cut off from storage while the clock runs on the others. A new connection goes to
/// a node that is ready.
const DELAYS_BEFORE_ANOTHER_NODE: u32 = 2;

/// Your move between the tap and the server's word. It is on the board at once, and is sent again
/// after a reconnect or a reload until the position moves on. `turn_id` makes a repeat harmless.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingMove {
    pub room: String,
    pub turn_id: u64,
    pub square: Square,
}

/// Something for the page to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Send what the player did. They are told if the connection ends before it is confirmed.
    Send(ClientMessage),
    /// Send a move. It needs no such warning, since it is sent again. Its answer confirms it.
    SendMove(ClientMessage),
    /// Keep this room's pending move in storage, or forget it.
    Store(Option<PendingMove>),
    /// Call [`RoomModel::resend_move`] in a moment.
    ResendSoon,
    /// Make the visitor a guest, then call [`RoomModel::guest_made`].
    MakeGuest,
    /// The server takes this page for somebody else than the application does: ask who is right.
    CheckIdentity,
    Reconnect,
    Toast(String),
    /// A player has spoken. It is worth a toast if the chat is out of sight.
    PlayerSaid(ChatLine),
    /// Put a line that did not arrive back in the chat's field.
    ReturnLine(String),
    GoHome,
    /// Show another room in place of this one.
    GoToRoom(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// No attempt has failed since the last greeting, and none has been greeted yet.
    Connecting,
    Ready,
    /// It failed, and has not come back.
    Down,
    /// The server has no such room.
    UnknownRoom,
}

/// Whether the device says that it has a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Network {
    Online,
    Offline,
}

/// The last button that sent a message.
#[derive(Debug)]
struct Press {
    message: ClientMessage,
    at: f64,
    is_answered: bool,
}

/// What a visitor pressed, to be sent once the socket has reconnected as somebody.
#[derive(Debug)]
struct Intent {
    message: ClientMessage,
    is_guest_made: bool,
}

#[derive(Debug)]
pub struct RoomModel {
    pub state: RoomState,
    pub presence: Presence,
    /// The server's game, with the pending move on top.
    pub game: Game,
    pub chat: ChatLog,
    pub connection: Connection,
    /// Whether the server has said enough to draw the page.
    pub is_loaded: bool,
    /// The id of whoever the server takes this page for.
    pub viewer: Option<String>,
    /// The id of whoever the application takes the visitor for.
    identity: Option<String>,
    /// The id of whoever has been signed out of this browser, while nobody else is here.
    pub signed_out: Option<String>,
    /// The identity for which the socket has been opened again, which is tried only once.
    reconnected_for: Option<String>,
    link: DeviceLink,
    intent: Option<Intent>,
    last_press: Option<Press>,
    pending: Option<PendingMove>,
    /// How often the server has said that it cannot store the pending move just now.
    move_delays: u32,
    /// Whether the latest state was beyond this version of the page.
    is_outdated: bool,
    has_cancelled: bool,
    /// When `state` and `presence` came, since their times count from then, and when you last moved.
    state_at: f64,
    presence_at: f64,
    moved_at: f64,
    /// Since when the clocks stand on the screen: they do on the server, or they may.
    stopped_at: Option<f64>,
    /// The running clock shows no more than this, which it had come down to before a correction.
    most_time_shown: Option<u64>,
}

impl RoomModel {
    /// `pending` is a move that an earlier visit did not get confirmed.
    pub fn new(pending: Option<PendingMove>) -> Self {
        let state = RoomState::default();
        Self {
            game: Game::new(state.variant),
            state,
            presence: Presence::default(),
            chat: ChatLog::default(),
            connection: Connection::Connecting,
            is_loaded: false,
            viewer: None,
            identity: None,
            signed_out: None,
            reconnected_for: None,
            link: DeviceLink::None,
            intent: None,
            last_press: None,
            pending,
            move_delays: 0,
            is_outdated: false,
            has_cancelled: false,
            state_at: 0.0,
            presence_at: 0.0,
            moved_at: 0.0,
            stopped_at: None,
            most_time_shown: None,
        }
    }

    // What is so

    /// The viewer's seat.
    pub fn you(&self) -> Option<Color> {
        self.state.seat_of(self.viewer.as_ref()?)
    }

    /// The side to move on the board as it is shown, while the game is in play.
    pub fn turn(&self) -> Option<Color> {
        self.game.turn().filter(|_| self.state.status == Status::Playing)
    }

    /// Whether the computer has taken the viewer's seat while they were away.
    pub fn is_stood_in_for(&self) -> bool {
        let had_seat = self.viewer.as_ref().is_some_and(|id| self.state.side_of(id).is_some());
        had_seat && self.you().is_none()
    }

    pub fn is_your_turn(&self) -> bool {
        self.turn().is_some() && self.turn() == self.you()
    }

    pub fn may_move(&self) -> bool {
        self.is_your_turn() && self.pending.is_none()
    }

    /// Whether your move still lacks its answer. A state with the same `turn_id` is no answer.
    pub fn is_move_pending(&self) -> bool {
        self.pending.is_some()
    }

    pub fn name(&self, color: Color) -> String {
        let seat = self.state.seats[color].as_ref();
        seat.map_or_else(|| text::free_seat().to_owned(), |seat| translated_name(&seat.name))
    }

    pub fn free_seat(&self) -> Option<Color> {
        self.state.seats.find(Option::is_none)
    }

    pub fn has_computer(&self) -> bool {
        let is_computer = |seat: &Seat| seat.computer.is_some();
        self.state.seats.find(|seat| seat.as_ref().is_some_and(is_computer)).is_some()
    }

    /// Whether a side's person is connected. `None` if there is no person, or no way to know.
    pub fn is_present(&self, color: Color) -> Option<bool> {
        self.state.seats[color].as_ref()?.id.as_ref()?;
        let is_down = self.connection == Connection::Down;
        match color {
            _ if self.you() == Some(color) => Some(!is_down),
            _ if is_down => None,
            Color::Black => Some(self.presence.black),
            Color::White => Some(self.presence.white),
        }
    }

    /// The same for the screen. Being away is normal in a slow game, and is not remarked on.
    pub fn presence_shown(&self, color: Color) -> Option<bool> {
        self.is_present(color).filter(|&is_here| is_here || !self.state.policy().is_slow())
    }

    // What the player does

    pub fn play(&mut self, square: Square, now: f64) -> Vec<Step> {
        if !self.may_move() {
            return Vec::new();
        }
        let room = self.state.room.clone();
        self.pending = Some(PendingMove { room, turn_id: self.state.turn_id, square });
        self.moved_at = now;
        self.replay();
        let mut steps = vec![Step::Store(self.pending.clone())];
        steps.extend(self.resend_move());
        steps
    }

    pub fn resend_move(&self) -> Vec<Step> {
        let Some(PendingMove { square, turn_id, .. }) = self.pending else { return Vec::new() };
        vec![Step::SendMove(ClientMessage::Move { square, turn_id })]
    }

    /// A button's message is sent once, however often it is pressed before the answer.
    pub fn press(&mut self, message: ClientMessage, now: f64) -> Vec<Step> {
        let repeats = |last: &Press| {
            last.message == message && (!last.is_answered || now - last.at < DOUBLE_PRESS_MS)
        };
        if self.last_press.as_ref().is_some_and(repeats) {
            return Vec::new();
        }
        let steps = self.act(message.clone());
        if matches!(steps[..], [Step::Send(_)]) {
            self.last_press = Some(Press { message, at: now, is_answered: false });
        }
        steps
    }

    fn press_answered(&mut self) {
        if let Some(press) = &mut self.last_press {
            press.is_answered = true;
        }
    }

    /// Sends a message, making the visitor a guest first if they are nobody.
    pub fn act(&mut self, message: ClientMessage) -> Vec<Step> {
        if self.is_signed_out() {
            return self.not_sent(Failure::signed_out().message);
        }
        if self.viewer.is_none() {
            let is_guest_made = self.intent.as_ref().is_some_and(|intent| intent.is_guest_made);
            let earlier = self.intent.replace(Intent { message, is_guest_made });
            return if earlier.is_none() { vec![Step::MakeGuest] } else { Vec::new() };
        }
        if self.connection != Connection::Ready {
            return self.not_sent(text::not_connected().to_owned());
        }
        self.has_cancelled |= message == ClientMessage::Cancel;
        vec![Step::Send(message)]
    }

    /// Sends a line from the chat's field.
    pub fn say(&mut self, line: String) -> Vec<Step> {
        self.chat.sending(line.clone());
        self.act(ClientMessage::Chat { text: line })
    }

    // Who the viewer is

    /// The application has learnt who this is: perhaps somebody who signed in from another tab.
    pub fn identified(&mut self, player: Option<String>) -> Vec<Step> {
        let has_signed_out = self.identity.is_some() && player.is_none();
        self.identity = player;
        if has_signed_out && self.viewer.is_some() {
            return vec![self.reconnect()];
        }
        self.reconnect_as_identity().into_iter().collect()
    }

    /// The answer to [`Step::MakeGuest`].
    pub fn guest_made(&mut self, player: Result<String, Failure>) -> Vec<Step> {
        match player {
            Ok(player) => {
                if let Some(intent) = &mut self.intent {
                    intent.is_guest_made = true;
                }
                self.identified(Some(player))
            }
            Err(failure) => {
                self.intent = None;
                self.not_sent(failure.message)
            }
        }
    }

    /// The server reads the cookie only when a socket opens.
    fn reconnect_as_identity(&mut self) -> Option<Step> {
        let is_news = self.identity != self.viewer && self.identity != self.reconnected_for;
        if self.connection != Connection::Ready
            || self.identity.is_none()
            || !is_news
            || self.is_linked()
        {
            return None;
        }
        self.reconnected_for = self.identity.clone();
        Some(self.reconnect())
    }

    fn reconnect(&mut self) -> Step {
        self.disconnected();
        Step::Reconnect
    }

    // What the server says

    pub fn state_arrived(&mut self, state: RoomState, now: f64) -> Vec<Step> {
        let mut steps: Vec<_> = self.news(&state).map(Step::Toast).into_iter().collect();
        self.press_answered();
        self.most_time_shown = self.time_to_keep(&state, now);
        self.state = state;
        self.state_at = now;
        self.is_outdated = false;
        let is_answered = |pending: &PendingMove| {
            pending.turn_id != self.state.turn_id || self.state.status != Status::Playing
        };
        if self.pending.as_ref().is_some_and(is_answered) {
            steps.push(self.forget_move());
        }
        self.replay();
        // Leaving before the server has confirmed could lose the message.
        let is_called_off = self.state.status == Status::Over && self.free_seat().is_some();
        if let Some(room) = &self.state.moved_to {
            steps.push(Step::GoToRoom(room.clone()));
        } else if self.has_cancelled && is_called_off {
            steps.push(Step::GoHome);
        }
        steps
    }

    /// A frame could not be read, which means that the server is newer than the page.
    pub fn unreadable_frame_arrived(&mut self) {
        self.is_outdated = true;
    }

    pub fn presence_arrived(&mut self, presence: Presence, now: f64) {
        self.stop_clocks_if(presence.clocks_stopped, now);
        self.presence = presence;
        self.presence_at = now;
    }

    pub fn line_arrived(&mut self, line: ChatLine) -> Vec<Step> {
        let is_own = self.viewer.as_ref() == Some(&line.player);
        if is_own {
            self.chat.take_unconfirmed();
            self.press_answered();
        }
        self.chat.push(line.clone());
        if is_own || line.seat.is_none() { Vec::new() } else { vec![Step::PlayerSaid(line)] }
    }

    /// The last of the messages that open a connection.
    pub fn hello_arrived(&mut self, hello: Hello) -> Vec<Step> {
        self.viewer = hello.player.map(|player| player.id);
        self.connection = Connection::Ready;
        self.is_loaded = true;
        self.chat.catch_up(hello.chat);

        let mut steps = Vec::from_iter(self.link.learn(hello.linked));
        if self.viewer == self.identity || self.is_linked() {
            self.reconnected_for = None;
        } else {
            steps.push(Step::CheckIdentity);
        }
        if let Some(reconnect) = self.reconnect_as_identity() {
            steps.push(reconnect);
            return steps;
        }
        if self.pending.is_some() && self.you().is_none() {
            steps.push(self.forget_move());
            self.replay();
        }
        steps.extend(self.resend_move());
        match self.intent.take() {
            None => steps.extend(self.chat.take_unconfirmed().map(Step::ReturnLine)),
            Some(intent) if self.viewer.is_some() => steps.extend(self.act(intent.message)),
            Some(intent) if intent.is_guest_made => {
                steps.extend(self.not_sent(text::cookie_not_kept().to_owned()));
            }
            still_waiting => self.intent = still_waiting,
        }
        steps
    }

    /// A refusal does not name the message that it answers, so its code has to.
    pub fn refusal_arrived(&mut self, failure: Failure) -> Vec<Step> {
        self.press_answered();
        let line = self.chat.take_unconfirmed();
        let was_chat = line.is_some();
        let mut steps: Vec<_> = line.map(Step::ReturnLine).into_iter().collect();
        let mut message = Some(failure.message);
        match failure.code {
            // The move arrived twice, or the position changed under it: a state has told which.
            ErrorCode::Stale => message = None,
            ErrorCode::SeatTaken => message = self.why_too_late().map(str::to_owned),
            // The socket's token has ended. The browser may have a newer one for the same seat.
            ErrorCode::NotAPlayer if self.you().is_some() => {
                message = None;
                steps.push(self.reconnect());
            }
            _ if self.pending.is_none() => {}
            ErrorCode::Unavailable | ErrorCode::RateLimited => {
                self.move_delays += 1;
                let is_stuck = failure.code == ErrorCode::Unavailable
                    && self.move_delays == DELAYS_BEFORE_ANOTHER_NODE;
                steps.push(if is_stuck { self.reconnect() } else { Step::ResendSoon });
                message = message.filter(|_| was_chat);
            }
            ErrorCode::NotAPlayer
            | ErrorCode::NotPlaying
            | ErrorCode::NotYourTurn
            | ErrorCode::IllegalMove => {
                steps.push(self.forget_move());
                self.replay();
            }
            _ => {}
        }
        steps.extend(message.map(Step::Toast));
        steps
    }

    /// The connection is over, by a fault or on purpose.
    pub fn disconnected(&mut self) {
        if self.connection == Connection::Ready {
            self.connection = Connection::Connecting;
        }
    }

    /// The connection has failed, or could not be made.
    ///
    /// The clocks stand if the server is down, and run if only this device is cut off. Most often
    /// the page cannot tell which, and shows no time as lost that may not be. A device without a
    /// network does know that its own player's turn goes on.
    pub fn failed(&mut self, network: Network, now: f64) {
        self.connection = Connection::Down;
        let is_own_turn = self.you().is_some() && self.running() == self.you();
        self.stop_clocks_if(network == Network::Online || !is_own_turn, now);
    }

    fn not_sent(&mut self, why: String) -> Vec<Step> {
        let line = self.chat.take_unconfirmed().map(Step::ReturnLine);
        line.into_iter().chain([Step::Toast(why)]).collect()
    }

    fn forget_move(&mut self) -> Step {
        self.pending = None;
        self.move_delays = 0;
        Step::Store(None)
    }

    fn replay(&mut self) {
        self.game = self.state.replay().unwrap_or_else(|_| Game::new(self.state.variant));
        if let Some(pending) = &self.pending {
            _ = self.game.play(pending.square);
        }
    }
}
