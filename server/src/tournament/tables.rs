//! What the database has of tournaments: those that have ended, and which ones may name a player.

use std::sync::Arc;

use async_trait::async_trait;
use outflank_shared::protocol::{ErrorCode, TournamentStatus};
use sqlx::AnyConnection;
use tokio::sync::broadcast;

use super::Tournaments;
use super::state::{Debt, Errand, Summary, Tournament, UNFINISHED_KEPT_FOR};
use crate::database::{Database, SWEEP_STEP, Sql, Versioned, row_lock};
use crate::id::{PlayerId, RoomId, TournamentId};
use crate::live::{Creditor, Topic};
use crate::machine::Machine;
use crate::notify::{self, Kind, Notice};
use crate::play::{self, Rooms, Seated};
use crate::refusal::Refusal;
use crate::text;
use crate::time::{Moment, calendar_now, now};

/// Runs the errands that concern the database.
pub(super) struct Clerk {
    pub database: Database,
    pub rooms: Arc<Rooms>,
    pub live_games_begun: broadcast::Sender<Seated>,
}

#[async_trait]
impl Creditor<Debt> for Clerk {
    async fn receive(&self, debt: &Debt) -> anyhow::Result<()> {
        match &debt.errand {
            Errand::TellPlayers(seats) => self.database.unless_lost(self.tell(seats)).await?,
            Errand::File(Some(tournament)) => {
                let filing =
                    async { file(&mut *self.database.writer().acquire().await?, tournament).await };
                self.database.unless_lost(filing).await?;
            }
            _ => {}
        }
        Ok(())
    }
}

impl Clerk {
    async fn tell(&self, seats: &[(PlayerId, RoomId)]) -> sqlx::Result<()> {
        let mut transaction = self.database.begin().await?;
        for &(player, room) in seats {
            let is_slow = false;
            play::add_seating(&mut transaction, player, room, is_slow).await?;
            let notice = Notice {
                player,
                subject: room.as_str(),
                kind: Kind::GameStart { is_slow },
                number: 0,
            };
            notify::add(&mut transaction, notice).await?;
        }
        transaction.commit().await?;
        for &(player, _) in seats {
            self.rooms.node().announce(Topic::Inbox(player));
            self.rooms.node().announce(Topic::RoomsOf(player));
        }
        let players = seats.iter().map(|&(player, _)| player).collect();
        _ = self.live_games_begun.send(Seated { players, at: now() });
        Ok(())
    }
}

/// Keeps a tournament for good, unless a later version of it is kept already.
pub async fn file(connection: &mut AnyConnection, tournament: &Tournament) -> sqlx::Result<()> {
    let summary = tournament.summary();
    let upsert = sqlx::query(
        "INSERT INTO tournaments (id, version, created_at, listed, summary, state) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (id) DO UPDATE SET version = excluded.version, listed = excluded.listed,
            summary = excluded.summary, state = excluded.state
         WHERE tournaments.version < excluded.version",
    );
    let is_listed = summary.settings.public && summary.status == TournamentStatus::Finished;
    let upsert =
        upsert.bind(summary.id).bind(tournament.version().cast_signed()).bind(summary.created_at);
    upsert
        .bind(i64::from(is_listed))
        .bind(summary.encode())
        .bind(tournament.encode())
        .execute(connection)
        .await
        .map(drop)
}

pub async fn filed(database: &Database, id: TournamentId) -> Result<Option<Tournament>, Refusal> {
    let select = sqlx::query_scalar("SELECT state FROM tournaments WHERE id = $1").bind(id);
    let state: Option<String> =
        database.unless_lost(select.fetch_optional(database.reader())).await?;
    let unreadable = || Refusal::new(ErrorCode::Internal, text::refusal::tournament_unreadable());
    state.map(|state| Tournament::decode(&state).ok_or_else(unreadable)).transpose()
}

/// A filed tournament, held until the transaction ends. `None` if it is not filed, or is damaged.
pub async fn lock_filed(
    connection: &mut AnyConnection,
    id: TournamentId,
) -> sqlx::Result<Option<Tournament>> {
    let mut select = Sql::new("SELECT state FROM tournaments WHERE id = ");
    select.bind(id).push(row_lock(connection));
    Ok(select
        .fetch::<(String,)>(connection)
        .await?
        .pop()
        .and_then(|(state,)| Tournament::decode(&state)))
}

pub async fn filed_summaries(
    database: &Database,
    ids: &[TournamentId],
) -> sqlx::Result<Vec<Summary>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let mut select = Sql::new("SELECT summary FROM tournaments WHERE id IN ");
    select.list(ids);
    Ok(decoded(&database.unless_lost(select.fetch(database.reader())).await?))
}

/// Public tournaments that have finished, newest first.
pub async fn listed(database: &Database, offset: u32, limit: u32) -> sqlx::Result<Vec<Summary>> {
    let select = sqlx::query_as(
        "SELECT summary FROM tournaments WHERE listed = 1 ORDER BY created_at DESC, id DESC LIMIT $1 OFFSET $2",
    );
    Ok(decoded(
        &select.bind(i64::from(limit)).bind(i64::from(offset)).fetch_all(database.reader()).await?,
    ))
}

fn decoded(rows: &[(String,)]) -> Vec<Summary> {
    rows.iter().filter_map(|(summary,)| Summary::decode(summary)).collect()
}

/// To be called before a tournament learns of a player, so that a deletion always finds it.
pub async fn add_entry(
    database: &Database,
    player: PlayerId,
    tournament: TournamentId,
) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO entries (player_id, tournament_id, entered_at)
         SELECT id, $2, $3 FROM players WHERE id = $1 ON CONFLICT DO NOTHING",
    );
    let insert = insert.bind(player).bind(tournament).bind(calendar_now());
    database.unless_lost(insert.execute(database.writer())).await.map(drop)
}

/// Newest first.
pub async fn entries_of(
    database: &Database,
    player: PlayerId,
    offset: u32,
    limit: u32,
) -> sqlx::Result<Vec<TournamentId>> {
    let select = sqlx::query_scalar(
        "SELECT tournament_id FROM entries WHERE player_id = $1
         ORDER BY entered_at DESC, tournament_id LIMIT $2 OFFSET $3",
    );
    select
        .bind(player)
        .bind(i64::from(limit))
        .bind(i64::from(offset))
        .fetch_all(database.reader())
        .await
}

impl Tournaments {
    /// Deletes the entries of tournaments that expired without a round.
    pub async fn sweep(&self) -> anyhow::Result<()> {
        let until = calendar_now() - UNFINISHED_KEPT_FOR;
        let mut after = Moment::EPOCH;
        loop {
            let select = sqlx::query_as(
                "SELECT entered_at, tournament_id FROM entries WHERE entered_at > $1 AND entered_at < $2
                 AND NOT EXISTS (SELECT 1 FROM tournaments WHERE id = tournament_id) ORDER BY entered_at LIMIT $3",
            );
            let old: Vec<(Moment, TournamentId)> = select
                .bind(after)
                .bind(until)
                .bind(SWEEP_STEP)
                .fetch_all(self.database.reader())
                .await?;
            let Some(&(last, _)) = old.last() else { return Ok(()) };
            let mut gone: Vec<_> = old.into_iter().map(|(_, id)| id).collect();
            let kept = self.registry.summaries(&gone).await?;
            gone.retain(|&id| kept.iter().all(|summary| summary.id != id));
            if !gone.is_empty() {
                let mut delete = Sql::new("DELETE FROM entries WHERE tournament_id IN ");
                delete.list(gone);
                delete.execute(&mut *self.database.writer().acquire().await?).await?;
            }
            after = last;
        }
    }
}
