//! Every feature's routes, put together.

use std::sync::Arc;

use axum::{Router, middleware};

use crate::account::Accounts;
use crate::archive::{self, Archive};
use crate::assets::Assets;
use crate::blocks::Blocks;
use crate::database::{self, Database};
use crate::explorer::Explorer;
use crate::export::Export;
use crate::health::Health;
use crate::http::Gate;
use crate::lobby::Lobby;
use crate::matchmaking::Matchmaking;
use crate::moderation::Moderation;
use crate::notify::Notices;
use crate::play::{Play, Previews};
use crate::progress::Progress;
use crate::rating;
use crate::shutdown::Shutdown;
use crate::tournament::Tournaments;

/// Only the wiring has this. A feature's routes get the feature's own state.
pub struct Features {
    pub database: Database,
    pub shutdown: Shutdown,
    pub gate: Arc<Gate>,
    pub assets: Arc<Assets>,
    pub accounts: Arc<Accounts>,
    pub archive: Arc<Archive>,
    pub play: Arc<Play>,
    pub matchmaking: Arc<Matchmaking>,
    pub blocks: Arc<Blocks>,
    pub notices: Arc<Notices>,
    pub moderation: Arc<Moderation>,
    pub tournaments: Arc<Tournaments>,
    pub lobby: Arc<Lobby>,
    pub explorer: Arc<Explorer>,
    pub progress: Arc<Progress>,
    pub export: Arc<Export>,
    pub health: Arc<Health>,
}

pub fn router(features: Features) -> Router {
    let needs_database = middleware::from_fn_with_state(
        (features.database.clone(), features.shutdown),
        database::refuse_when_lost,
    );
    let reads_archive =
        middleware::from_fn_with_state(features.archive.clone(), archive::after_ended_games);
    let api = Router::new()
        .merge(features.archive.routes())
        .merge(features.explorer.routes())
        .merge(features.export.routes())
        .merge(rating::routes(features.database))
        .merge(features.lobby.clone().player_routes())
        .merge(features.moderation.routes())
        .route_layer(reads_archive)
        .merge(features.tournaments.clone().list_routes())
        .merge(features.blocks.routes())
        .merge(features.progress.routes())
        .merge(features.notices.routes())
        .merge(features.matchmaking.clone().routes())
        .merge(features.accounts.routes())
        .route_layer(needs_database)
        .merge(features.play.clone().routes())
        .merge(features.matchmaking.quick_match_route())
        .merge(features.tournaments.clone().routes())
        .merge(features.lobby.routes());
    let previews = Previews::new(features.play, features.assets.clone(), features.gate.clone());
    features
        .gate
        .protect(api)
        .merge(features.health.routes())
        .merge(previews.routes())
        .merge(features.tournaments.page_routes(features.assets.clone(), features.gate.clone()))
        .fallback_service(features.assets.routes())
}
