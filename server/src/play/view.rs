//! What an awake room has beside its log: who is in it, what they are shown, and the computer's
//! thinking.

use std::sync::Arc;

use outflank_shared::protocol::{ChatLine, ServerMessage, Status};
use outflank_shared::{ByColor, Color, Position};
use tokio::sync::watch;
use tokio::time::sleep;

use super::chat;
use super::computer::Computer;
use super::feed::{Feed, PresenceView};
use super::service::{RoomHandle, RoomScene};
use crate::id::NodeId;
use crate::limits::RateLimits;
use crate::live::{ClusterMessage, Job, Presence, Spoken, encode};
use crate::person::{Person, Whereabouts};
use crate::refusal::Refusal;
use crate::room::{Command, ComputerTurn, Room};
use crate::time::{Moment, Span, now};

/// With more sockets than this, comings and goings wake them all only once in `CROWD_PACE`.
const CROWD: usize = 20;
const CROWD_PACE: Span = Span::seconds(1);

/// What tells one state of a room from another.
#[derive(Clone, Copy, PartialEq)]
struct StateVersion {
    replacements: u32,
    seq: u64,
    /// The countdown for a first move starts again when the host comes.
    is_countdown_held: bool,
}

#[derive(Default)]
pub struct RoomView {
    pub(super) presence: Presence,
    feed: watch::Sender<Feed>,
    /// The state in the feed. `None` has it sent again.
    shown: Option<StateVersion>,
    presence_shown_at: Option<Moment>,
    /// Whether the player to move has left a public game, and what the lists were last told.
    pub(super) is_deserted: bool,
    pub(super) is_listed_as_deserted: bool,
    /// The search for one `turn_id` and position.
    thinking: Job<(u64, Position)>,
}

impl RoomView {
    pub(super) fn subscribe(&self) -> watch::Receiver<Feed> {
        self.feed.subscribe()
    }

    /// Where each seat's occupant is. The computer is always here.
    pub(super) fn locate_players(&mut self, room: &Room, now: Moment) -> ByColor<Whereabouts> {
        self.presence.tidy(now, |id| room.seat_of(id).is_some() || room.asker() == Some(id));
        ByColor::from_fn(|color| match room.person_at(color) {
            Some(person) => self.presence.locate(person.id, now),
            None if room.computer_seat() == Some(color) => {
                Whereabouts::Here { since: Moment::EPOCH, lag: Span::ZERO }
            }
            None => Whereabouts::Unseen { since: now },
        })
    }

    /// Which players have the game in view. The computer always has.
    pub(super) fn who_is_looking(&self, room: &Room) -> ByColor<bool> {
        ByColor::from_fn(|color| {
            room.person_at(color).is_none_or(|it| self.presence.is_looking(it.id))
        })
    }

    /// Where the spectator is who asks for the computer's seat.
    pub(super) fn locate_asker(&mut self, room: &Room, now: Moment) -> Whereabouts {
        room.asker().map_or(Whereabouts::Unseen { since: now }, |id| self.presence.locate(id, now))
    }

    /// Brings the computer, the sockets and the other nodes up to date. Returns when to do it
    /// again.
    pub(super) fn show(&mut self, scene: &RoomScene) -> Option<Moment> {
        self.think(scene);
        self.show_state(scene);
        let held_back_until = self.show_presence(scene);
        let deserted_at = self.note_desertion(scene);
        scene.tell_other_nodes(|| {
            let present = self.presence.report_if_due(now())?;
            Some(ClusterMessage::Presence { present, wants_reply: false })
        });
        [held_back_until, deserted_at, self.presence.next_deadline()].into_iter().flatten().min()
    }

    /// Returns when the game will count as deserted, if that is yet to come.
    fn note_desertion(&mut self, scene: &RoomScene) -> Option<Moment> {
        let room = scene.machine;
        let deserted_at = room.deserted_at(&scene.context).filter(|_| room.is_public());
        self.is_deserted = deserted_at.is_some_and(|at| at <= scene.now);
        deserted_at.filter(|_| !self.is_deserted)
    }

    pub(super) fn hear(&mut self, scene: &RoomScene, sender: NodeId, message: ClusterMessage) {
        match message {
            ClusterMessage::Presence { present, wants_reply } => {
                self.presence.hear(sender, present, now());
                scene.tell_other_nodes(|| {
                    let present = wants_reply.then(|| self.presence.report(now()))?;
                    Some(ClusterMessage::Presence { present, wants_reply: false })
                });
                scene.tell_other_nodes(|| {
                    let chat = wants_reply.then(|| self.recent_chat())?;
                    (!chat.is_empty()).then_some(ClusterMessage::EarlierChat(chat))
                });
            }
            ClusterMessage::Chat(line) => self.feed.send_modify(|feed| feed.chat.add(line, now())),
            ClusterMessage::EarlierChat(lines) => {
                self.feed.send_modify(|feed| feed.chat.inherit(lines))
            }
            ClusterMessage::Deleted(player) => {
                self.feed.send_if_modified(|feed| feed.chat.erase_name(player));
            }
            _ => {}
        }
    }

    pub(super) fn resync(&mut self, scene: &RoomScene) {
        scene.tell_other_nodes(|| {
            Some(ClusterMessage::Presence {
                present: self.presence.report(now()),
                wants_reply: true,
            })
        });
        // Clients have counted down through some of the outage.
        if scene.machine.is_against_time() {
            self.shown = None;
        }
    }

    /// The line that a person's text makes, if they may say it now.
    pub(super) fn draft(
        &self,
        scene: &RoomScene,
        speaker: Person,
        text: &str,
    ) -> Result<ChatLine, Refusal> {
        let seat = scene.machine.seat_of(speaker.id);
        let line = chat::new_line(speaker, seat, text)?;
        if scene.service.rate_limits == RateLimits::On {
            self.feed.borrow().chat.check_rate(&line, now())?;
        }
        Ok(line)
    }

    pub(super) fn say(&mut self, scene: &RoomScene, spoken: Spoken) {
        scene.tell_other_nodes(|| Some(ClusterMessage::Chat(spoken.clone())));
        self.feed.send_modify(|feed| feed.chat.add(spoken, now()));
    }

    pub(super) fn recent_chat(&self) -> Vec<Spoken> {
        self.feed.borrow().chat.until(usize::MAX).cloned().collect()
    }

    /// Starts the search that the room now needs, and stops any other.
    fn think(&mut self, scene: &RoomScene) {
        let Some(turn) = scene.machine.computer_turn(&scene.service.timing) else {
            return self.thinking.stop();
        };
        let purpose = (turn.turn_id, turn.position);
        if !self.thinking.is_for(&purpose)
            && let Some(room) = scene.handle()
        {
            let search = move_for_computer(scene.service.computer.clone(), room, turn);
            self.thinking.start(purpose, scene.job_delay, search);
        }
    }

    fn show_state(&mut self, scene: &RoomScene) {
        let room = scene.machine;
        let version = StateVersion {
            replacements: scene.replacements,
            seq: room.seq(),
            is_countdown_held: room.is_against_time() && room.waiting_for(&scene.context).is_some(),
        };
        if self.shown.replace(version) == Some(version) {
            return;
        }
        let state = encode(&ServerMessage::State(Box::new(room.state(&scene.context))));
        self.feed.send_modify(|feed| {
            feed.edition += 1;
            feed.state = state;
            feed.seated = ByColor::from_fn(|color| room.person_at(color).map(|person| person.id));
            feed.is_under_way = room.status() == Status::Playing;
        });
    }

    /// Returns when to try again, if a change was held back.
    fn show_presence(&mut self, scene: &RoomScene) -> Option<Moment> {
        let room = scene.machine;
        let context = &scene.context;
        let presence = PresenceView {
            here: context.players.map(Whereabouts::is_here),
            // The asker is followed as a player is, and so is not in the count.
            spectators: self.presence.spectators() + u32::from(context.asker.is_here()),
            computer_at: room.computer_sits_at(context),
            claim_at: Color::ALL.into_iter().find_map(|color| room.claimable_at(color, context)),
            waiting_for: room.waiting_for(context),
            clocks_stopped: room.is_against_time() && context.is_outage(),
        };
        if presence == self.feed.borrow().presence {
            return None;
        }
        let not_before = self.presence_shown_at.map(|at| at + CROWD_PACE);
        if self.feed.receiver_count() > CROWD && not_before.is_some_and(|at| now() < at) {
            return not_before;
        }
        self.presence_shown_at = Some(now());
        self.feed.send_modify(|feed| feed.presence = presence);
        None
    }
}

async fn move_for_computer(computer: Arc<Computer>, room: RoomHandle, turn: ComputerTurn) {
    let Some(square) = computer.choose(turn).await else { return };
    sleep(turn.not_before.since(now()).to_duration()).await;
    room.insist(Command::ComputerMove { square, turn_id: turn.turn_id }).await;
}
