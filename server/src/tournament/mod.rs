//! Tournaments: entering, pairing, the rooms of each round, standings, and keeping it all for good.

mod controls;
mod entering;
mod files;
mod games;
mod lists;
mod opening;
mod ownership;
mod preview;
mod rounds;
mod routes;
mod service;
#[cfg(test)]
mod simulation;
mod socket;
mod state;
mod tables;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRef, State};
pub use games::Results;
use outflank_shared::protocol::ErrorCode;
use service::{TournamentHandle, TournamentService};
pub use state::Tournament;

use crate::database::Database;
use crate::http::Visitor;
use crate::id::TournamentId;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::live::{Registry, Sockets};
use crate::metrics::Metrics;
use crate::play::{Play, Rooms};
use crate::refusal::Refusal;
use crate::store::Store;
use crate::text;

const NEW_TOURNAMENTS: Rate = Rate::new(20, Duration::from_secs(60));
const CHANGES: Rate = Rate::new(1500, Duration::from_millis(100));
const DOWNLOADS: Rate = Rate::new(100, Duration::from_secs(3));

type TournamentState = State<Arc<Tournaments>>;

pub struct Tournaments {
    pub registry: Arc<Registry<TournamentService>>,
    rooms: Arc<Rooms>,
    database: Database,
    sockets: Arc<Sockets>,
    new_tournaments: RateByAddress,
    changes: RateByAddress,
    downloads: RateByAddress,
}

/// A tournament has a log until a month after its end. From then on it is only filed.
enum Found {
    Live(TournamentHandle),
    Filed(Box<Tournament>),
}

impl Tournaments {
    /// `results` must be one of the rooms' creditors.
    pub fn new(
        play: &Play,
        store: Store,
        results: &Results,
        sockets: Arc<Sockets>,
        metrics: &Metrics,
        rate_limits: RateLimits,
    ) -> Arc<Self> {
        let clerk = tables::Clerk {
            database: play.database.clone(),
            rooms: play.rooms.clone(),
            live_games_begun: play.live_games_begun.clone(),
        };
        let limit = |rate, refusal| RateByAddress::new(rate_limits.apply(rate), refusal);
        Arc::new(Self {
            registry: TournamentService::registry(
                &play.rooms,
                store,
                results,
                Arc::new(clerk),
                metrics,
            ),
            rooms: play.rooms.clone(),
            database: play.database.clone(),
            sockets,
            new_tournaments: limit(NEW_TOURNAMENTS, text::refusal::too_many_tournaments),
            changes: limit(CHANGES, text::refusal::too_many_changes),
            downloads: limit(DOWNLOADS, text::refusal::too_many_downloads),
        })
    }

    async fn find(&self, typed_id: &str) -> Result<(TournamentId, Found), Refusal> {
        let unknown = || Refusal::new(ErrorCode::NotFound, text::refusal::no_such_tournament());
        let id = typed_id.parse().map_err(|_| unknown())?;
        if let Some(handle) = self.registry.wake(id).await? {
            return Ok((id, Found::Live(handle)));
        }
        let filed = tables::filed(&self.database, id).await?.ok_or_else(unknown)?;
        Ok((id, Found::Filed(Box::new(filed))))
    }

    /// A tournament that someone wants to change. The request counts against their address.
    async fn find_to_change(
        &self,
        visitor: &Visitor,
        typed_id: &str,
    ) -> Result<(TournamentId, TournamentHandle), Refusal> {
        self.changes.take(visitor.address)?;
        match self.find(typed_id).await? {
            (id, Found::Live(handle)) => Ok((id, handle)),
            (_, Found::Filed(_)) => {
                Err(Refusal::new(ErrorCode::Conflict, text::refusal::tournament_archived()))
            }
        }
    }
}

impl FromRef<Arc<Tournaments>> for Database {
    fn from_ref(tournaments: &Arc<Tournaments>) -> Self {
        tournaments.database.clone()
    }
}
