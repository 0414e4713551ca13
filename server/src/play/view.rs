//! What an awake room has beside its log: who is in it, what they are shown, and the computer's
//! thinking.

use std::sync::Arc;

use outflank_shared::protocol::{ServerMessage, Status};
use outflank_shared::{ByColor, Position};
use tokio::sync::watch;
use tokio::time::sleep;

use super::chat;
use super::computer::Computer;
use super::feed::{Feed, PresenceView};
use super::service::{RoomHandle, RoomScene};
use crate::id::NodeId;
use crate::limits::RateLimits;
use crate::live::{ClusterMessage, Job, Presence, encode};
use crate::person::{Person, Whereabouts};
use crate::refusal::Refusal;
use crate::room::{Command, ComputerTurn, Room};
use crate::time::{Moment, Span, now};

/// With more sockets than this, comings and goings wake them all only once in `CROWD_PACE`.
const CROWD: usize = 20;
const CROWD_PACE: Span = Span::seconds(1);

#[derive(Default)]
pub struct RoomView {
    pub(super) presence: Presence,
    feed: watch::Sender<Feed>,
    /// The state in the feed, by the log's replacements and the room's `seq`. `None` has it sent
    /// again.
    shown: Option<(u32, u64)>,
    presence_shown_at: Option<Moment>,
    /// The search for one `turn_id` and position.
    thinking: Job<(u64, Position)>,
}

impl RoomView {
    pub(super) fn subscribe(&self) -> watch::Receiver<Feed> {
        self.feed.subscribe()
    }

    /// Where each seat's occupant is. The computer is always here.
    pub(super) fn locate_players(&mut self, room: &Room, now: Moment) -> ByColor<Whereabouts> {
        self.presence.tidy(now, |player| room.seat_of(player).is_some());
        ByColor::from_fn(|color| match room.person_at(color) {
            Some(person) => self.presence.locate(person.id, now),
            None if room.computer_seat() == Some(color) => {
                Whereabouts::Here { since: Moment::EPOCH, lag: Span::ZERO }
            }
            None => Whereabouts::Unseen { since: now },
        })
    }

    /// Brings the computer, the sockets and the other nodes up to date. Returns when to do it
    /// again.
    pub(super) fn show(&mut self, scene: &RoomScene) -> Option<Moment> {
        self.think(scene);
        self.show_state(scene);
        let held_back_until = self.show_presence(scene);
        scene.tell_other_nodes(|| {
            let present = self.presence.report_if_due(now())?;
            Some(ClusterMessage::Presence { present, wants_reply: false })
        });
        held_back_until.into_iter().chain(self.presence.next_deadline()).min()
    }

    pub(super) fn hear(&mut self, scene: &RoomScene, sender: NodeId, message: ClusterMessage) {
        match message {
            ClusterMessage::Presence { present, wants_reply } => {
                self.presence.hear(sender, present, now());
                scene.tell_other_nodes(|| {
                    let present = wants_reply.then(|| self.presence.report(now()))?;
                    Some(ClusterMessage::Presence { present, wants_reply: false })
                });
            }
            ClusterMessage::Chat(line) => self.feed.send_modify(|feed| feed.chat.add(line, now())),
            ClusterMessage::Grew(_) | ClusterMessage::Identities | ClusterMessage::Touched => {}
        }
    }

    pub(super) fn resync(&mut self, scene: &RoomScene) {
        scene.tell_other_nodes(|| {
            Some(ClusterMessage::Presence {
                present: self.presence.report(now()),
                wants_reply: true,
            })
        });
        // Clients have been counting down through the outage.
        if scene.machine.clock_runs() {
            self.shown = None;
        }
    }

    pub(super) fn say(
        &mut self,
        scene: &RoomScene,
        speaker: Person,
        text: &str,
    ) -> Result<(), Refusal> {
        let line = chat::line(scene.machine, speaker, text)?;
        if scene.service.rate_limits == RateLimits::On {
            self.feed.borrow().chat.check_rate(&line, now())?;
        }
        scene.tell_other_nodes(|| Some(ClusterMessage::Chat(line.clone())));
        self.feed.send_modify(|feed| feed.chat.add(line, now()));
        Ok(())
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
        let version = (scene.replacements, room.seq());
        if self.shown.replace(version) == Some(version) {
            return;
        }
        let state = encode(&ServerMessage::State(Box::new(room.state(&scene.context))));
        let player = |color| room.person_at(color).filter(|_| room.status() == Status::Playing);
        self.feed.send_modify(|feed| {
            feed.edition += 1;
            feed.state = state;
            feed.playing = ByColor::from_fn(|color| player(color).map(|person| person.id));
        });
    }

    /// Returns when to try again, if a change was held back.
    fn show_presence(&mut self, scene: &RoomScene) -> Option<Moment> {
        let presence = PresenceView {
            here: scene.context.players.map(Whereabouts::is_here),
            spectators: self.presence.spectators(),
            computer_at: scene.machine.computer_sits_at(&scene.context),
            claim_at: scene.machine.claimable(&scene.context).map(|(_, at)| at),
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
