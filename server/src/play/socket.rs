//! A room's WebSocket: the room's feed goes out, and its messages become commands.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::Response;
use outflank_shared::protocol::{
    CLOSE_UNKNOWN_ROOM, ClientMessage, ErrorCode, Hello, OfferKind, ServerMessage,
};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Utf8Bytes;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::Play;
use super::feed::Visit;
use crate::account::{SocketCaller, TokenStatus};
use crate::http::{Upgrade, Visitor};
use crate::id::{PlayerId, RoomId};
use crate::live::{End, Greeting, Session, encode};
use crate::person::Person;
use crate::refusal::Refusal;
use crate::room::{Command, SeatAnswer};
use crate::time::Span;
use crate::{secret, text};

pub async fn upgrade(
    State(play): State<Arc<Play>>,
    visitor: Visitor,
    Path(typed_id): Path<String>,
    Query(query): Query<Vec<(String, String)>>,
    upgrade: Upgrade,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let slot = play.sockets.admit(&visitor)?;
    let arrival = Arrival {
        room: typed_id.parse().ok(),
        address: visitor.address,
        caller: play.auth.find(&visitor, &headers).await?,
        wants_hello: query.iter().any(|(name, _)| name == "hello"),
    };
    Ok(play.sockets.serve(upgrade, slot, RoomSession::begin(play.clone(), arrival)))
}

/// What the request for a socket said.
struct Arrival {
    /// `None` if the address cannot be a room's.
    room: Option<RoomId>,
    address: IpAddr,
    caller: Option<SocketCaller>,
    wants_hello: bool,
}

struct RoomSession {
    play: Arc<Play>,
    room: RoomId,
    address: IpAddr,
    /// `None` for a socket that can only watch.
    caller: Option<SocketCaller>,
    visit: Visit,
    is_timed: bool,
}

impl RoomSession {
    async fn begin(play: Arc<Play>, arrival: Arrival) -> Result<Greeting<Self>, End> {
        let Arrival { room, address, caller, wants_hello } = arrival;
        let unknown = || End::Close(CLOSE_UNKNOWN_ROOM.into(), "no such room");
        let room = room.ok_or_else(unknown)?;
        let handle = play.rooms.wake(room).await.map_err(End::TurnedAway)?.ok_or_else(unknown)?;
        let person = caller.as_ref().map(SocketCaller::person);
        let visit = Visit::begin(handle, person.map(|person| person.id)).await;
        let (mut visit, state) = visit.map_err(End::TurnedAway)?;

        let is_timed = state.policy().is_timed();
        let mut frames =
            vec![encode(&ServerMessage::State(Box::new(state))), visit.presence_frame()];
        if wants_hello {
            let mut hello = Hello::default();
            hello.player = person.map(Into::into);
            hello.chat = visit.earlier_chat();
            frames.push(encode(&ServerMessage::Hello(hello)));
        }
        Ok(Greeting { session: Self { play, room, address, caller, visit, is_timed }, frames })
    }

    /// Who is speaking. A socket whose token has ended stays open, and can only watch.
    async fn sender(&mut self) -> Result<PlayerId, Refusal> {
        if let Some(caller) = self.caller.as_mut().filter(|it| it.changes().has_changed()) {
            // Clocks run on without the database, so play must too. The next message asks again.
            if let Ok(TokenStatus::Ended) = Box::pin(self.play.auth.recheck(caller)).await {
                self.caller = None;
            }
        }
        self.person().map(|person| person.id)
    }

    fn person(&self) -> Result<&Person, Refusal> {
        let caller = self
            .caller
            .as_ref()
            .ok_or_else(|| Refusal::new(ErrorCode::NotAPlayer, text::refusal::watching_only()))?;
        Ok(caller.person())
    }

    async fn carry_out(&mut self, message: ClientMessage) -> Result<(), Refusal> {
        let by = self.sender().await?;
        let room = self.visit.room();
        if let ClientMessage::Chat { text } = message {
            let speaker = self.person()?.clone();
            return room.ask(move |view, scene| view.say(scene, speaker, &text)).await?;
        }
        let command = self.command_for(by, message)?;
        let may_seat =
            matches!(command, Command::Sit(_) | Command::AskForSeat(_) | Command::TakeSeat { .. });
        room.command(command).await?;
        if may_seat {
            Box::pin(self.play.note_seating(by, self.room)).await;
        }
        Ok(())
    }

    fn command_for(&self, by: PlayerId, message: ClientMessage) -> Result<Command, Refusal> {
        Ok(match message {
            ClientMessage::Move { square, turn_id } => Command::Move { by, square, turn_id },
            ClientMessage::Sit => Command::Sit(self.person()?.clone()),
            ClientMessage::Resign => Command::Resign { by },
            ClientMessage::Cancel => Command::Cancel { by },
            ClientMessage::Offer { what } => {
                if what == OfferKind::Rematch {
                    self.play.new_games.take(self.address)?;
                }
                Command::Offer { by, what }
            }
            ClientMessage::Accept { what } => Command::Accept { by, what },
            ClientMessage::Decline { what } => Command::Decline { by, what },
            ClientMessage::SeatComputer => Command::SeatComputer { by },
            ClientMessage::KeepWaiting => Command::KeepWaiting { by },
            ClientMessage::Claim { what } => Command::Claim { by, what },
            ClientMessage::AskForSeat => Command::AskForSeat(self.person()?.clone()),
            ClientMessage::AnswerSeatRequest { player, agree } => Command::AnswerSeatRequest {
                by,
                asker: player.parse().map_err(|_| {
                    Refusal::new(ErrorCode::NoOffer, text::refusal::no_seat_request())
                })?,
                answer: if agree { SeatAnswer::Agree } else { SeatAnswer::Refuse },
            },
            ClientMessage::TakeSeat { code } => {
                Command::TakeSeat { person: self.person()?.clone(), code_hash: secret::hash(&code) }
            }
            _ => return Err(Refusal::new(ErrorCode::BadMessage, text::refusal::message_unknown())),
        })
    }
}

impl Session for RoomSession {
    type Request = ClientMessage;

    async fn next_frame(&mut self) -> Result<Option<Utf8Bytes>, End> {
        Ok(self.visit.next_frame())
    }

    fn held_back_until(&self) -> Option<Instant> {
        self.visit.held_back_until()
    }

    async fn changed(&mut self) -> Result<(), End> {
        self.visit.changed().await.map_err(|_| End::Close(CloseCode::Again, "the room has stopped"))
    }

    async fn answer(&mut self, message: ClientMessage) -> Result<Option<Utf8Bytes>, Refusal> {
        if message == ClientMessage::Ping {
            return Ok(Some(encode(&ServerMessage::Pong)));
        }
        self.carry_out(message).await.map(|()| None)
    }

    fn wants_lag(&self) -> bool {
        self.is_timed && self.visit.is_playing()
    }

    fn report_lag(&self, lag: Span) {
        self.visit.report_lag(lag);
    }
}
