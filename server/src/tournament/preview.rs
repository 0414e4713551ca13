//! A tournament's page, with a preview for wherever its link is pasted.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use axum::routing::get;
use outflank_shared::protocol::TournamentStatus;
use tokio::time::timeout;

use super::Tournaments;
use crate::assets::{Assets, Preview};
use crate::http::{Gate, Visitor};
use crate::play::{READ_PREVIEW_WITHIN, describe_terms, preview_language};
use crate::text::preview;

type PageState = (Arc<Tournaments>, Arc<Assets>, Arc<Gate>);

impl Tournaments {
    pub fn page_routes(self: Arc<Self>, assets: Arc<Assets>, gate: Arc<Gate>) -> Router {
        Router::new().route("/t/{id}", get(page)).with_state((self, assets, gate))
    }

    /// `None` whatever the reason. The page's own socket then says what is wrong.
    async fn preview(&self, gate: &Gate, visitor: &Visitor, path: &str) -> Option<Preview> {
        let id = path.strip_prefix("/t/")?.parse().ok()?;
        gate.count(visitor).ok()?;
        let summary =
            timeout(READ_PREVIEW_WITHIN, self.summaries(&[id])).await.ok()?.ok()?.pop()?;
        let status = match summary.status {
            TournamentStatus::Waiting => "waiting",
            TournamentStatus::Playing => "playing",
            _ => "over",
        };
        let language = preview_language(&self.database, visitor, &summary.officials).await;
        Some(language.say(|| Preview {
            description: preview::tournament(status, describe_terms(&summary.settings.for_rooms())),
            page_title: preview::page_title(&summary.settings.name, &visitor.site().house.name),
            title: summary.settings.name,
        }))
    }
}

async fn page(
    State((tournaments, assets, gate)): State<PageState>,
    visitor: Visitor,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    match tournaments.preview(&gate, &visitor, uri.path()).await {
        Some(preview) => assets.page_with(&preview, &headers).await,
        None => assets.page(&headers).await,
    }
}
