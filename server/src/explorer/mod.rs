//! The opening explorer: what became of the games that reached a position. `docs/openings.md` has
//! its routes and limits.

mod counts;
mod library;
mod query;
mod site_games;
mod steps;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::FromRef;
use axum::routing::get;
pub use library::{Import, Stage};

use crate::database::Database;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::text;

/// A club at one address, with everyone stepping through games.
const QUERIES: Rate = Rate::new(600, Duration::from_millis(50));

pub struct Explorer {
    database: Database,
    queries: RateByAddress,
}

impl Explorer {
    pub fn new(database: Database, rate_limits: RateLimits) -> Arc<Self> {
        let queries =
            RateByAddress::new(rate_limits.apply(QUERIES), text::refusal::too_many_lookups);
        Arc::new(Self { database, queries })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new().route("/api/explorer", get(query::explore)).with_state(self)
    }
}

impl FromRef<Arc<Explorer>> for Database {
    fn from_ref(explorer: &Arc<Explorer>) -> Self {
        explorer.database.clone()
    }
}
