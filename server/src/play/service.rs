//! What rooms need, beyond their pure state machine, to run on a node.

use std::sync::Arc;

use outflank_shared::protocol::Status;

use super::computer::Computer;
use super::opening;
use super::view::RoomView;
use crate::id::NodeId;
use crate::limits::RateLimits;
use crate::live::{
    ClusterMessage, Creditor, Handle, Meters, Node, Registry, Scene, Service, Topic,
};
use crate::machine::{Machine, Record};
use crate::metrics::Metrics;
use crate::room::{Context, Debt, Event, Room, Summary, Timing};
use crate::store::{Index, Store};
use crate::time::{Moment, Outage};

pub type Rooms = Registry<RoomService>;
pub type RoomHandle = Handle<RoomService>;
pub type RoomScene<'a> = Scene<'a, RoomService>;

pub struct RoomService {
    pub timing: Timing,
    pub(super) computer: Arc<Computer>,
    pub(super) rate_limits: RateLimits,
    metrics: Arc<Metrics>,
}

impl RoomService {
    /// Starts the computer's threads.
    pub fn start(
        timing: Timing,
        rate_limits: RateLimits,
        metrics: Arc<Metrics>,
    ) -> std::io::Result<Self> {
        let computer = Arc::new(Computer::start(&metrics)?);
        Ok(Self { timing, computer, rate_limits, metrics })
    }

    /// Each debt is given to all the `creditors`.
    pub fn into_registry(
        self,
        node: Arc<Node>,
        store: Store,
        creditors: Vec<Arc<dyn Creditor<Debt>>>,
    ) -> Arc<Rooms> {
        let meters = Meters {
            awake: self.metrics.rooms.clone(),
            commit_seconds: self.metrics.commit_seconds.clone(),
        };
        Registry::new(self, node, store, creditors, meters)
    }
}

impl Service for RoomService {
    type Machine = Room;
    type View = RoomView;

    fn context<'a>(
        &'a self,
        view: &mut RoomView,
        room: &Room,
        now: Moment,
        outages: &'a [Outage],
    ) -> Context<'a> {
        let players = view.locate_players(room, now);
        let asker = view.locate_asker(room, now);
        let looking = view.who_is_looking(room);
        Context { now, players, looking, asker, outages, timing: &self.timing, deal: opening::deal }
    }

    fn index(&self, room: &Room) -> Index {
        room.index(&self.timing)
    }

    fn wake_at(&self, room: &Room, outages: &[Outage]) -> Option<Moment> {
        room.wake_at(&self.timing, outages)
    }

    fn topics(&self, room: &Room) -> impl Iterator<Item = Topic> {
        let is_live = room.status() == Status::Playing && !room.policy().is_slow();
        let is_listed = room.is_public() && (is_live || room.status() == Status::Over);
        room.players().map(Topic::RoomsOf).chain(is_listed.then_some(Topic::Lobby))
    }

    fn summary(&self, view: &RoomView, room: &Room) -> Summary {
        let mut summary = room.summary();
        summary.is_deserted = view.is_deserted;
        summary
    }

    fn take_summary_change(&self, view: &mut RoomView) -> Option<Topic> {
        let was_listed_as = std::mem::replace(&mut view.is_listed_as_deserted, view.is_deserted);
        (was_listed_as != view.is_deserted).then_some(Topic::Lobby)
    }

    fn show(&self, view: &mut RoomView, scene: &RoomScene) -> Option<Moment> {
        view.show(scene)
    }

    fn committed(&self, record: &Record<Event>) {
        if matches!(record.events[..], [Event::Moved { .. }]) {
            self.metrics.moves.inc();
        }
    }

    fn hear(
        &self,
        view: &mut RoomView,
        scene: &RoomScene,
        sender: NodeId,
        message: ClusterMessage,
    ) {
        view.hear(scene, sender, message);
    }

    fn resync(&self, view: &mut RoomView, scene: &RoomScene) {
        view.resync(scene);
    }
}
