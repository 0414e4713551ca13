//! The routes of tournaments, and those that only read.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, patch, post, put};
use axum::{Json, Router};
use outflank_shared::protocol::{self, Link};

use super::files::{self, Wanted};
use super::service::{TournamentHandle, current};
use super::state::Command;
use super::{Found, TournamentState, Tournaments, controls, entering, lists, opening, socket};
use crate::http::Visitor;
use crate::play::with_qr;
use crate::refusal::Refusal;
use crate::time::now;

/// The reply to a change: the tournament as it now is.
pub type Changed = Result<Json<protocol::Tournament>, Refusal>;

impl Tournaments {
    pub fn routes(self: Arc<Self>) -> Router {
        let one = Router::new()
            .route("/", get(show).patch(controls::adjust))
            .route("/link", get(link))
            .route("/claim", post(entering::claim))
            .route("/players", post(entering::enter))
            .route("/players/{entrant}", patch(entering::edit).delete(entering::withdraw))
            .route("/players/{entrant}/link", post(entering::seat_link))
            .route("/assistants/link", post(entering::assistant_link))
            .route("/assistants/{player}", delete(controls::remove_assistant))
            .route("/rounds", post(controls::start_round))
            .route("/rounds/{number}", delete(controls::take_back))
            .route("/rounds/{number}/boards/{board}", put(controls::score).delete(controls::clear));
        Router::new()
            .nest("/api/tournaments/{id}", one)
            .route("/ws/tournaments/{id}", get(socket::upgrade))
            .with_state(self)
    }

    /// Those that cannot answer without the database.
    pub fn list_routes(self: Arc<Self>) -> Router {
        Router::new()
            .route("/api/tournaments", get(lists::public).post(opening::create))
            .route("/api/me/tournaments", get(lists::mine))
            .route("/api/players/{id}/tournaments", get(lists::theirs))
            .with_state(self)
    }
}

pub async fn carry_out(handle: &TournamentHandle, command: Command) -> Changed {
    handle.command(command).await?;
    Ok(Json(current(handle).await?.shown()))
}

impl Found {
    pub(super) async fn shown(&self) -> Result<protocol::Tournament, Refusal> {
        match self {
            Self::Live(handle) => Ok(current(handle).await?.shown()),
            Self::Filed(tournament) => {
                let mut shown = tournament.shown(now());
                shown.archived = true;
                Ok(shown)
            }
        }
    }
}

async fn show(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Refusal> {
    let shown = tournaments.find(&id).await?.1.shown().await?;
    if wanted.format.is_none() {
        return Ok(Json(shown).into_response());
    }
    tournaments.downloads.take(visitor.address)?;
    files::download(&tournaments.database, visitor.site(), &shown, wanted).await
}

async fn link(
    State(tournaments): TournamentState,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<Link>, Refusal> {
    let (id, _) = tournaments.find(&id).await?;
    with_qr(visitor.link(&format!("/t/{id}")))
}
