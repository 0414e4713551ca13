//! Who has the site open: those with a `/ws/me`, on any node.
//!
//! A single node knows from its own sockets. Several nodes each keep their players in the
//! database, so that no node has to hear of every socket on the others.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::sleep;

use crate::database::{Database, SWEEP_STEP, Sql};
use crate::id::PlayerId;
use crate::live::{Node, Topic};
use crate::shutdown::Shutdown;
use crate::time::{Moment, Span, now};

const COUNT_EVERY: Duration = Duration::from_secs(1);

/// Comings and goings are gathered for this long, so that a crowd costs few writes.
const STORE_AT_MOST_EVERY: Duration = Duration::from_millis(50);

const REPORT_EVERY: Span = Span::seconds(3);

/// A node that has not reported for this long is taken for dead, with its sockets.
const REPORT_LIFE: Span = Span::seconds(10);

pub struct Online {
    database: Database,
    node: Arc<Node>,
    shutdown: Shutdown,
    state: Mutex<State>,
    has_unstored: Notify,
    has_departed: Notify,
}

#[derive(Default)]
struct State {
    sockets: HashMap<PlayerId, u32>,
    /// Sockets without a token.
    anonymous: u32,
    /// How many people the other nodes have.
    elsewhere: u32,
    /// Those who have come or gone since the last write.
    unstored: HashSet<PlayerId>,
    departed: HashSet<PlayerId>,
}

/// Counts one socket until it is dropped.
pub struct Stay {
    online: Arc<Online>,
    player: Option<PlayerId>,
}

impl Online {
    pub fn new(database: Database, node: Arc<Node>, shutdown: Shutdown) -> Arc<Self> {
        Arc::new(Self {
            database,
            node,
            shutdown,
            state: Mutex::default(),
            has_unstored: Notify::new(),
            has_departed: Notify::new(),
        })
    }

    pub fn arrive(self: &Arc<Self>, player: Option<PlayerId>) -> Stay {
        let mut state = self.state();
        match player {
            Some(id) => {
                *state.sockets.entry(id).or_default() += 1;
                self.note_change(&mut state, id);
            }
            None => state.anonymous += 1,
        }
        Stay { online: self.clone(), player }
    }

    /// Someone with tabs on two nodes counts twice.
    pub fn count(&self) -> u32 {
        let state = self.state();
        state.people_here() + state.elsewhere
    }

    pub fn count_here(&self) -> u32 {
        self.state().people_here()
    }

    pub async fn has(&self, player: PlayerId) -> sqlx::Result<bool> {
        Ok(self.among(&[player]).await?.contains(&player))
    }

    /// Those of these players who are on the site.
    pub async fn among(&self, players: &[PlayerId]) -> sqlx::Result<HashSet<PlayerId>> {
        let (mut online, unknown): (HashSet<_>, HashSet<_>) = {
            let state = self.state();
            players.iter().partition(|player| state.sockets.contains_key(player))
        };
        if self.has_other_nodes() && !unknown.is_empty() {
            let mut sql =
                Sql::new("SELECT player_id FROM online JOIN nodes ON id = node_id WHERE id <> ");
            sql.bind(self.node.id).push(" AND seen_at > ").bind(now() - REPORT_LIFE);
            sql.push(" AND player_id IN ").list(unknown);
            let rows: Vec<(PlayerId,)> = sql.fetch(self.database.reader()).await?;
            online.extend(rows.into_iter().map(|(player,)| player));
        }
        Ok(online)
    }

    /// Waits for players who have closed their last socket on this node. One task may call it.
    pub async fn departures(&self) -> Vec<PlayerId> {
        self.has_departed.notified().await;
        self.state().departed.drain().collect()
    }

    /// Keeps the other nodes and the lobby's count up to date, for as long as the server runs.
    pub async fn run(&self) {
        let mut reported_at = Moment::EPOCH;
        let mut count = 0;
        let mut counting = tokio::time::interval(COUNT_EVERY);
        counting.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                biased;
                _ = counting.tick() => {
                    if self.has_other_nodes() && reported_at + REPORT_EVERY <= now() {
                        reported_at = now();
                        self.database.round_of("reporting this node", async { Ok(self.report().await?) }).await;
                    }
                    if std::mem::replace(&mut count, self.count()) != count {
                        self.node.touch(Topic::Seeks);
                    }
                }
                () = self.has_unstored.notified() => {}
            }
            self.store_changes().await;
            sleep(STORE_AT_MOST_EVERY).await;
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn has_other_nodes(&self) -> bool {
        self.node.bus().is_some()
    }

    fn note_change(&self, state: &mut State, player: PlayerId) {
        state.unstored.insert(player);
        self.has_unstored.notify_one();
    }

    /// A departure is told only once it is stored. So of two nodes that lose a player at once, at
    /// least one finds them gone from both.
    async fn store_changes(&self) {
        let (came, went): (Vec<PlayerId>, Vec<PlayerId>) = {
            let mut state = self.state();
            let changed = std::mem::take(&mut state.unstored);
            changed.into_iter().partition(|player| state.sockets.contains_key(player))
        };
        if self.has_other_nodes() && came.len() + went.len() > 0 {
            let write = async { Ok(self.write(&came, &went).await?) };
            if self.database.round_of("noting who is online", write).await.is_none() {
                return self.state().unstored.extend(came.into_iter().chain(went));
            }
        }
        // Those whom a restart sends away will be back.
        if !went.is_empty() && !self.shutdown.begun.is_cancelled() {
            self.state().departed.extend(went);
            self.has_departed.notify_one();
        }
    }

    async fn write(&self, came: &[PlayerId], went: &[PlayerId]) -> sqlx::Result<()> {
        let mut transaction = self.database.begin().await?;
        for players in came.chunks(SWEEP_STEP as usize) {
            let mut insert = Sql::new("INSERT INTO online (player_id, node_id)");
            insert.rows(players, |row, player| _ = row.bind(player).and(self.node.id));
            insert.push(" ON CONFLICT DO NOTHING");
            insert.execute(&mut transaction).await?;
        }
        for players in went.chunks(SWEEP_STEP as usize) {
            let mut delete = Sql::new("DELETE FROM online WHERE node_id = ");
            delete.bind(self.node.id).push(" AND player_id IN ").list(players);
            delete.execute(&mut transaction).await?;
        }
        transaction.commit().await
    }

    /// Says that this node is alive, learns the others' counts, and clears away the dead.
    async fn report(&self) -> sqlx::Result<()> {
        let people = i64::from(self.state().people_here());
        let own_row = |sql| sqlx::query(sql).bind(self.node.id).bind(now()).bind(people);
        let mut transaction = self.database.begin().await?;
        let update = own_row("UPDATE nodes SET seen_at = $2, people = $3 WHERE id = $1");
        let is_new = update.execute(&mut *transaction).await?.rows_affected() == 0;
        if is_new {
            let insert = own_row("INSERT INTO nodes (id, seen_at, people) VALUES ($1, $2, $3)");
            insert.execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        if is_new {
            // It may have been taken for dead, and have lost its rows.
            let State { unstored, sockets, .. } = &mut *self.state();
            unstored.extend(sockets.keys());
        }

        let dead = sqlx::query("DELETE FROM nodes WHERE seen_at < $1");
        dead.bind(now() - REPORT_LIFE * 6).execute(self.database.writer()).await?;
        let others = sqlx::query_scalar("SELECT people FROM nodes WHERE id <> $1 AND seen_at > $2");
        let others = others.bind(self.node.id).bind(now() - REPORT_LIFE);
        let counts: Vec<i64> = others.fetch_all(self.database.reader()).await?;
        self.state().elsewhere = counts.iter().sum::<i64>() as u32;
        Ok(())
    }
}

impl State {
    fn people_here(&self) -> u32 {
        self.sockets.len() as u32 + self.anonymous
    }
}

impl Drop for Stay {
    fn drop(&mut self) {
        let mut state = self.online.state();
        let Some(player) = self.player else { return state.anonymous -= 1 };
        match state.sockets.get_mut(&player) {
            Some(sockets) if *sockets > 1 => *sockets -= 1,
            _ => {
                state.sockets.remove(&player);
                self.online.note_change(&mut state, player);
            }
        }
    }
}
