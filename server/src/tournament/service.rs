//! What tournaments need, beyond their pure state machine, to run on a node.

use std::sync::{Arc, OnceLock};

use outflank_shared::protocol::{self, TournamentMessage};
use tokio::sync::watch;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::games::{Referee, Results};
use super::rounds;
use super::state::{Debt, Tournament};
use crate::live::{Creditor, Handle, Job, Meters, Registry, Scene, Service, Topic, encode};
use crate::metrics::Metrics;
use crate::play::Rooms;
use crate::refusal::Refusal;
use crate::store::{Index, Store};
use crate::time::{Moment, Outage, now};

pub type TournamentHandle = Handle<TournamentService>;

pub struct TournamentService;

#[derive(Default)]
pub struct TournamentView {
    /// `None` until it has been shown once.
    editions: Option<watch::Sender<Arc<Edition>>>,
    /// Starts the round that is due, for one version.
    starting: Job<u64>,
}

/// A tournament at one version, which any task may read.
pub struct Edition {
    pub tournament: Tournament,
    frame: OnceLock<Utf8Bytes>,
}

impl Edition {
    pub fn new(tournament: Tournament) -> Arc<Self> {
        Arc::new(Self { tournament, frame: OnceLock::new() })
    }

    pub fn shown(&self) -> protocol::Tournament {
        self.tournament.shown(now())
    }

    /// Its message, which all sockets share unless it has a countdown.
    pub fn frame(&self) -> Utf8Bytes {
        let frame = || encode(&TournamentMessage::Tournament(Box::new(self.shown())));
        match self.tournament.next_round_at() {
            Some(_) => frame(),
            None => self.frame.get_or_init(frame).clone(),
        }
    }
}

/// Follows a tournament from how it is stored now.
pub async fn follow(handle: &TournamentHandle) -> Result<watch::Receiver<Arc<Edition>>, Refusal> {
    handle.look(|view, scene| view.editions(scene.machine).subscribe()).await
}

/// A tournament as it is stored now.
pub async fn current(handle: &TournamentHandle) -> Result<Arc<Edition>, Refusal> {
    Ok(follow(handle).await?.borrow().clone())
}

impl TournamentView {
    fn editions(&mut self, tournament: &Tournament) -> &watch::Sender<Arc<Edition>> {
        self.editions.get_or_insert_with(|| watch::Sender::new(Edition::new(tournament.clone())))
    }
}

impl TournamentService {
    /// `clerk` runs the errands that concern the database.
    pub(super) fn registry(
        rooms: &Arc<Rooms>,
        store: Store,
        results: &Results,
        clerk: Arc<dyn Creditor<Debt>>,
        metrics: &Metrics,
    ) -> Arc<Registry<Self>> {
        let meters = Meters {
            awake: metrics.tournaments.clone(),
            commit_seconds: metrics.commit_seconds.clone(),
        };
        let creditors = vec![Arc::new(Referee(rooms.clone())), clerk];
        let registry = Registry::new(Self, rooms.node().clone(), store, creditors, meters);
        results.go_to(&registry);
        registry
    }
}

impl Service for TournamentService {
    type Machine = Tournament;
    type View = TournamentView;

    fn context(&self, _: &mut TournamentView, _: &Tournament, now: Moment, _: &[Outage]) -> Moment {
        now
    }

    fn index(&self, tournament: &Tournament) -> Index {
        tournament.index()
    }

    fn topics(&self, _: &Tournament) -> impl Iterator<Item = Topic> {
        std::iter::empty()
    }

    fn show(&self, view: &mut TournamentView, scene: &Scene<'_, Self>) -> Option<Moment> {
        let tournament = scene.machine;
        let version = tournament.version();
        let editions = view.editions(tournament);
        if editions.borrow().tournament.version() != version {
            editions.send_replace(Edition::new(tournament.clone()));
        }
        let edition = editions.borrow().clone();
        let next_round_at = tournament.next_round_at();
        if next_round_at.is_none_or(|at| scene.now < at) {
            view.starting.stop();
            return next_round_at;
        }
        if !view.starting.is_for(&version)
            && let Some(handle) = scene.handle()
        {
            view.starting.start(version, scene.job_delay, rounds::start_when_due(handle, edition));
        }
        None
    }
}
