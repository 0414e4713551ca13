//! The opening explorer, and progress in lessons, puzzles and drills.

use outflank_shared::protocol::{Explored, GameSource, Progress};
use serde::de::IgnoredAny;

use super::Reply;
use super::http::{get, send};

/// `moves` is as a link spells them, from the usual start.
pub async fn explore(moves: String, source: GameSource) -> Reply<Explored> {
    get(&format!("/api/explorer?moves={moves}&source={}", source.as_str())).await
}

pub async fn progress() -> Reply<Progress> {
    get("/api/me/progress").await
}

pub async fn add_progress(progress: &Progress) -> Reply<()> {
    send("POST", "/api/me/progress", progress).await.map(|_: IgnoredAny| ())
}
