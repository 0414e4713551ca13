//! Bringing two players together: seeks, quick match and challenges.

mod challenge_routes;
mod challenges;
mod matcher;
mod ownership;
mod pairs;
mod quick;
mod seated;
mod seek_routes;
mod seeks;
mod starting;
mod terms;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{FromRef, State};
use axum::routing::{delete, get, post};
use quick::Lines;

use crate::database::Database;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::notify::Notices;
use crate::online::Online;
use crate::play::Play;
use crate::text;

const SEEKS: Rate = Rate::new(400, Duration::from_millis(500));
const CHALLENGES: Rate = Rate::new(200, Duration::from_secs(1));

type MatchmakingState = State<Arc<Matchmaking>>;

pub struct Matchmaking {
    play: Arc<Play>,
    database: Database,
    online: Arc<Online>,
    notices: Arc<Notices>,
    lines: Lines,
    rate_limits: RateLimits,
    new_seeks: RateByAddress,
    new_challenges: RateByAddress,
}

impl Matchmaking {
    pub fn new(
        play: Arc<Play>,
        online: Arc<Online>,
        notices: Arc<Notices>,
        rate_limits: RateLimits,
    ) -> Arc<Self> {
        let limit = |rate, refusal| RateByAddress::new(rate_limits.apply(rate), refusal);
        Arc::new(Self {
            database: play.database.clone(),
            play,
            online,
            notices,
            lines: Lines::default(),
            rate_limits,
            new_seeks: limit(SEEKS, text::refusal::too_many_games),
            new_challenges: limit(CHALLENGES, text::refusal::too_many_games),
        })
    }

    /// It never returns.
    pub async fn run(self: &Arc<Self>) {
        tokio::join!(
            self.pair_seeks(),
            self.end_seeks_of_the_departed(),
            self.end_offers_of_the_seated(),
            self.pair_returning_hosts()
        );
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new()
            .route("/api/seeks", get(seek_routes::list).post(seek_routes::create))
            .route("/api/seeks/{id}", delete(seek_routes::cancel))
            .route("/api/seeks/{id}/accept", post(seek_routes::accept))
            .route("/api/challenges", post(challenge_routes::create))
            .route("/api/challenges/{id}", delete(challenge_routes::cancel))
            .route("/api/challenges/{id}/accept", post(challenge_routes::accept))
            .route("/api/challenges/{id}/decline", post(challenge_routes::decline))
            .with_state(self)
    }

    /// Apart from the others, because it must stop when its caller hangs up.
    pub fn quick_match_route(self: Arc<Self>) -> Router {
        Router::new().route("/api/quick-match", post(quick::quick_match)).with_state(self)
    }
}

impl FromRef<Arc<Matchmaking>> for Database {
    fn from_ref(matchmaking: &Arc<Matchmaking>) -> Self {
        matchmaking.database.clone()
    }
}
