//! What a load balancer and a monitor ask.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;

use crate::database::Database;
use crate::live::Node;
use crate::metrics::Metrics;
use crate::refusal::Refusal;

pub struct Health {
    pub node: Arc<Node>,
    pub database: Database,
    pub metrics: Arc<Metrics>,
}

impl Health {
    pub fn routes(self: Arc<Self>) -> Router {
        Router::new()
            .route("/healthz", get(async || "ok\n"))
            .route("/readyz", get(ready))
            .route("/metrics", get(metrics))
            .with_state(self)
    }
}

async fn ready(State(health): State<Arc<Health>>) -> Result<&'static str, Refusal> {
    health.database.ping().await?;
    health.node.probe().await?;
    Ok("ok\n")
}

async fn metrics(State(health): State<Arc<Health>>) -> impl IntoResponse {
    ([(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], health.metrics.render())
}
