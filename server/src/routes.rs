//! Every feature's routes, put together.

use std::sync::Arc;

use axum::{Router, middleware};

use crate::account::Accounts;
use crate::archive::Archive;
use crate::assets::Assets;
use crate::database::{self, Database};
use crate::export::Export;
use crate::health::Health;
use crate::http::Gate;
use crate::lobby::Lobby;
use crate::matchmaking::Matchmaking;
use crate::play::{Play, Previews};
use crate::rating;
use crate::shutdown::Shutdown;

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
    pub lobby: Arc<Lobby>,
    pub export: Arc<Export>,
    pub health: Arc<Health>,
}

pub fn router(features: Features) -> Router {
    let needs_database = middleware::from_fn_with_state(
        (features.database.clone(), features.shutdown),
        database::refuse_when_lost,
    );
    let api = Router::new()
        .merge(features.accounts.routes())
        .merge(features.archive.routes())
        .merge(features.export.routes())
        .merge(rating::routes(features.database))
        .route_layer(needs_database)
        .merge(features.play.clone().routes())
        .merge(features.matchmaking.routes())
        .merge(features.lobby.routes());
    let previews = Previews::new(features.play, features.assets.clone(), features.gate.clone());
    features
        .gate
        .protect(api)
        .merge(features.health.routes())
        .merge(previews.routes())
        .fallback_service(features.assets.routes())
}
