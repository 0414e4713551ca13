//! A room's WebSocket: the room's feed goes out, and its messages become commands.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::Response;
use outflank_shared::Policy;
use outflank_shared::protocol::{
    CLOSE_UNKNOWN_ROOM, ClientMessage, ErrorCode, Hello, OfferKind, ServerMessage, Status,
};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Utf8Bytes;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::feed::Visit;
use super::{Play, Seated, devices};
use crate::account::{SocketCaller, TokenStatus};
use crate::blocks::Feuds;
use crate::http::{Upgrade, Visitor};
use crate::id::{PlayerId, RoomId};
use crate::live::{End, Greeting, Session, encode};
use crate::person::Person;
use crate::refusal::Refusal;
use crate::room::{Command, SeatAnswer};
use crate::time::{Span, now};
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
    let room = typed_id.parse().ok();
    let arrival = Arrival {
        room,
        address: visitor.address,
        caller: play.auth.find_in_room(&visitor, &headers, room).await?,
        allows_chat: visitor.site().house.allows_chat,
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
    allows_chat: bool,
    wants_hello: bool,
}

struct RoomSession {
    play: Arc<Play>,
    room: RoomId,
    address: IpAddr,
    /// `None` for a socket that can only watch.
    caller: Option<SocketCaller>,
    visit: Visit,
    policy: Policy,
    allows_chat: bool,
}

impl RoomSession {
    async fn begin(play: Arc<Play>, arrival: Arrival) -> Result<Greeting<Self>, End> {
        let Arrival { room, address, caller, allows_chat, wants_hello } = arrival;
        let unknown = || End::Close(CLOSE_UNKNOWN_ROOM.into(), "no such room");
        let room = room.ok_or_else(unknown)?;
        let handle = play.rooms.wake(room).await.map_err(End::TurnedAway)?.ok_or_else(unknown)?;
        let person = caller.as_ref().map(SocketCaller::person);
        let visit = Visit::begin(handle, person.map(|person| person.id)).await;
        let (mut visit, state) = visit.map_err(End::TurnedAway)?;

        let is_seated = person.is_some_and(|person| state.seat_of(person.id.as_str()).is_some());
        if is_seated && state.quick_match && state.status == Status::Waiting {
            _ = play.queue_arrivals.send(room);
        }
        let policy = state.policy();
        let mut chat = Vec::new();
        if wants_hello && allows_chat {
            let earlier =
                play.chat_for(&state, person.map(|person| person.id), visit.earlier_chat());
            chat = earlier.await.map_err(End::TurnedAway)?;
        }
        let mut frames =
            vec![encode(&ServerMessage::State(Box::new(state))), visit.presence_frame()];
        if wants_hello {
            let mut hello = Hello::default();
            hello.player = person.map(Into::into);
            hello.linked = caller.as_ref().is_some_and(SocketCaller::is_linked);
            hello.chat = chat;
            frames.push(encode(&ServerMessage::Hello(hello)));
        }
        Ok(Greeting {
            session: Self { play, room, address, caller, visit, policy, allows_chat },
            frames,
        })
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
            if !self.allows_chat {
                return Err(Refusal::new(ErrorCode::NotAllowed, text::refusal::chat_is_off()));
            }
            if !self.policy.allows_chat() {
                return Err(Refusal::new(
                    ErrorCode::NotAllowed,
                    text::refusal::tournament_chat_is_off(),
                ));
            }
            return Box::pin(self.play.say(self.room, room, by, text)).await;
        }
        let command = self.command_for(by, message)?;
        let may_seat =
            matches!(command, Command::Sit(_) | Command::AskForSeat(_) | Command::TakeSeat { .. });
        let is_rematch = matches!(
            command,
            Command::Offer { what: OfferKind::Rematch, .. }
                | Command::Accept { what: OfferKind::Rematch, .. }
        );
        let may_begin =
            may_seat || is_rematch || matches!(command, Command::AnswerSeatRequest { .. });
        if may_seat || is_rematch {
            Box::pin(self.check_welcome(by)).await?;
        }
        room.command(command).await?;
        if may_seat {
            Box::pin(self.play.note_seating(by, self.room, self.policy.is_slow())).await;
        }
        if may_begin
            && !self.policy.is_slow()
            && self.visit.is_playing()
            && let [opponent] = self.visit.others_seated()[..]
        {
            _ = self.play.live_games_begun.send(Seated { players: vec![by, opponent], at: now() });
        }
        Ok(())
    }

    /// Refuses a new game with someone where either has blocked the other.
    async fn check_welcome(&self, player: PlayerId) -> Result<(), Refusal> {
        let others = self.visit.others_seated();
        let everyone = [others.as_slice(), &[player]].concat();
        // Play goes on without the database.
        let feuds = Feuds::among(&self.play.database, &everyone).await.unwrap_or_default();
        if others.iter().any(|&other| feuds.part(player, other)) {
            return Err(Refusal::new(ErrorCode::Forbidden, text::refusal::cannot_meet()));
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
            ClientMessage::WithdrawSeatRequest => Command::WithdrawSeatRequest { by },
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
        devices::check_link(&self.play.auth, self.caller.as_mut()).await?;
        Ok(self.visit.next_frame())
    }

    fn held_back_until(&self) -> Option<Instant> {
        self.visit.held_back_until()
    }

    async fn changed(&mut self) -> Result<(), End> {
        let changed = tokio::select! {
            changed = self.visit.changed() => changed,
            () = devices::link_in_doubt(self.caller.as_ref()) => Ok(()),
        };
        changed.map_err(|_| End::Close(CloseCode::Again, "the room has stopped"))
    }

    async fn answer(&mut self, message: ClientMessage) -> Result<Option<Utf8Bytes>, Refusal> {
        match message {
            ClientMessage::Ping => return Ok(Some(encode(&ServerMessage::Pong))),
            ClientMessage::Looking { looking } => self.visit.set_looking(looking),
            message => self.carry_out(message).await?,
        }
        Ok(None)
    }

    fn wants_lag(&self) -> bool {
        self.policy.is_timed() && self.visit.is_playing()
    }

    fn report_lag(&self, lag: Span) {
        self.visit.report_lag(lag);
    }
}
