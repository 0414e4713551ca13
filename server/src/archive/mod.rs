//! Finished games, kept for good.

mod details;
mod entry;
mod exploring;
mod file;
mod history;
mod intake;
mod ownership;
mod profile;
mod reader;
mod results;
mod upload;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{FromRef, State};
use axum::routing::get;
pub use exploring::{
    Moves, OwnGames, claim_for_explorer, explorer_is_behind, games_by_id, moves_by_id, moves_of,
    withdraw_from_explorer,
};
pub use file::as_record;
pub use history::{Audience, own_games, visible_player};
use intake::Intake;
pub use intake::after_ended_games;
pub use profile::own_profile;
pub use reader::{game as finished_game, no_such_game};
pub use results::{have_met, losses_to, recent_opponents};

use crate::database::Database;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::live::Node;
use crate::online::Online;
use crate::text;

const UPLOADS: Rate = Rate::new(500, Duration::from_secs(2));

type ArchiveState = State<Arc<Archive>>;

pub struct Archive {
    database: Database,
    node: Arc<Node>,
    online: Arc<Online>,
    intake: Intake,
    uploads: RateByAddress,
}

impl Archive {
    pub fn start(
        database: Database,
        node: Arc<Node>,
        online: Arc<Online>,
        rate_limits: RateLimits,
    ) -> Arc<Self> {
        let intake = Intake::start(database.clone(), &node);
        let uploads =
            RateByAddress::new(rate_limits.apply(UPLOADS), text::refusal::too_many_uploads);
        Arc::new(Self { database, node, online, intake, uploads })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new()
            .route("/api/activity", get(history::activity))
            .route("/api/games/{id}", get(file::show))
            .route("/api/me/games", get(history::mine).post(upload::create))
            .route("/api/players/{id}", get(profile::show))
            .route("/api/players/{id}/games", get(history::theirs))
            .with_state(self)
    }
}

impl FromRef<Arc<Archive>> for Database {
    fn from_ref(archive: &Arc<Archive>) -> Self {
        archive.database.clone()
    }
}
