//! Challenges as they are stored. One that has been answered stays for a while, so that a repeated
//! answer gets the same reply, and so that nobody can ask again and again.

use outflank_shared::protocol::Challenge;
use sqlx::{Any, AnyConnection, Executor};

use super::Matchmaking;
use super::starting::{RESUME_AFTER, Source, Start};
use super::terms::Terms;
use crate::database::{Database, Sql, Versioned};
use crate::id::{ChallengeId, PlayerId, RoomId};
use crate::rating::Standings;
use crate::time::{Moment, Span, now};
use crate::{account, blocks, notify};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Open,
    Declined,
    Withdrawn,
    /// Until its room is known to be open.
    Accepted,
    Started,
}

impl Status {
    const ALL: [Self; 5] =
        [Self::Open, Self::Declined, Self::Withdrawn, Self::Accepted, Self::Started];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Declined => "declined",
            Self::Withdrawn => "withdrawn",
            Self::Accepted => "accepted",
            Self::Started => "started",
        }
    }
}

/// How long a challenge waits for its answer.
const LIFE: Span = Span::days(7);

/// How long one that has had its answer is remembered.
const REMEMBERED_FOR: Span = Span::minutes(10);

/// Past this many challenges in this time, a player is sent no notice of another.
const NOTICED_AT_MOST: i64 = 5;
const NOTICED_WITHIN: Span = Span::hours(1);

pub struct StoredChallenge {
    pub id: ChallengeId,
    pub from: PlayerId,
    pub to: PlayerId,
    pub terms: Terms,
    pub status: Status,
    pub room: Option<RoomId>,
}

/// A query over the challenges that have not run out, to be continued with an `AND`.
pub fn select() -> Sql {
    let mut sql = Sql::new(
        "SELECT id, from_id, to_id, terms, status, room_id FROM challenges WHERE changed_at > ",
    );
    sql.push("CASE WHEN status IN ('open', 'accepted') THEN ").bind(now() - LIFE);
    sql.push(" ELSE ").bind(now() - REMEMBERED_FOR).push(" END ");
    sql
}

/// The same for these players' open challenges to a live game.
pub fn select_live_from(players: &[PlayerId]) -> Sql {
    let mut sql = select();
    sql.push("AND status = 'open' AND slow = 0 AND from_id IN ").list(players);
    sql
}

pub async fn fetch<'c>(
    sql: Sql,
    executor: impl Executor<'c, Database = Any> + 'c,
) -> sqlx::Result<Vec<StoredChallenge>> {
    let rows: Vec<(_, _, _, String, String, _)> = sql.fetch(executor).await?;
    let challenges = rows.into_iter().filter_map(|(id, from, to, terms, status, room)| {
        let status = Status::ALL.into_iter().find(|known| known.as_str() == status)?;
        Some(StoredChallenge { id, from, to, terms: Terms::decode(&terms)?, status, room })
    });
    Ok(challenges.collect())
}

/// Every challenge from or to a player, oldest first.
pub async fn involving<'c>(
    executor: impl Executor<'c, Database = Any> + 'c,
    player: PlayerId,
) -> sqlx::Result<Vec<StoredChallenge>> {
    let mut sql = select();
    sql.push("AND (from_id = ")
        .bind(player)
        .push(" OR to_id = ")
        .bind(player)
        .push(") ORDER BY created_at");
    fetch(sql, executor).await
}

/// Whether a new challenge to this player is worth a push or a mail.
pub async fn deserves_notice(connection: &mut AnyConnection, to: PlayerId) -> sqlx::Result<bool> {
    let count =
        sqlx::query_scalar("SELECT COUNT(*) FROM challenges WHERE to_id = $1 AND created_at > $2");
    let count: i64 = count.bind(to).bind(now() - NOTICED_WITHIN).fetch_one(connection).await?;
    Ok(count <= NOTICED_AT_MOST)
}

/// Any status but `Open`, and so its notice goes too.
pub async fn set_status(
    connection: &mut AnyConnection,
    id: ChallengeId,
    status: Status,
) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE challenges SET status = $2, changed_at = $3 WHERE id = $1");
    update.bind(id).bind(status.as_str()).bind(now()).execute(&mut *connection).await?;
    notify::withdraw(connection, id.as_str()).await
}

/// Withdraws the challenges to a live game that these players have made, since they now have one.
/// Returns whose inboxes have changed.
pub async fn withdraw_live(
    connection: &mut AnyConnection,
    players: &[PlayerId],
) -> sqlx::Result<Vec<PlayerId>> {
    if players.is_empty() {
        return Ok(Vec::new());
    }
    let open = fetch(select_live_from(players), &mut *connection).await?;
    withdraw(connection, &open).await
}

/// Returns whose inboxes have changed.
pub async fn withdraw(
    connection: &mut AnyConnection,
    challenges: &[StoredChallenge],
) -> sqlx::Result<Vec<PlayerId>> {
    for challenge in challenges {
        set_status(connection, challenge.id, Status::Withdrawn).await?;
    }
    Ok(challenges.iter().flat_map(|challenge| [challenge.from, challenge.to]).collect())
}

/// The accepted challenges whose rooms should have opened by now.
pub async fn stuck_starts(database: &Database) -> sqlx::Result<Vec<Start>> {
    let mut sql = select();
    sql.push("AND status = 'accepted' AND changed_at < ").bind(now() - RESUME_AFTER);
    let mut starts = Vec::new();
    for challenge in fetch(sql, database.reader()).await? {
        starts.extend(challenge.start(database).await?);
    }
    Ok(starts)
}

impl StoredChallenge {
    /// `None` unless it has been accepted.
    pub async fn start(&self, database: &Database) -> sqlx::Result<Option<Start>> {
        let mut people = account::people(database.reader(), &[self.from, self.to]).await?;
        let (Some(room), Some(host), Some(guest)) =
            (self.room, people.remove(&self.from), people.remove(&self.to))
        else {
            return Ok(None);
        };
        Ok(Some(Start { room, terms: self.terms, host, guest, source: Source::Challenge(self.id) }))
    }
}

impl Matchmaking {
    /// The open challenges from and to a player, and their own that were lately declined.
    pub async fn challenges_of(&self, player: PlayerId) -> sqlx::Result<Vec<Challenge>> {
        let pool = self.database.reader();
        let mut stored = involving(pool, player).await?;
        stored.retain(|it| {
            it.status == Status::Open || (it.status == Status::Declined && it.from == player)
        });
        if stored.is_empty() {
            return Ok(Vec::new());
        }
        let kept_apart = blocks::kept_from(&self.database, player).await?;
        stored.retain(|it| !kept_apart.contains(&it.from) && !kept_apart.contains(&it.to));

        let ids: Vec<_> =
            stored.iter().flat_map(|challenge| [challenge.from, challenge.to]).collect();
        let people = account::people(pool, &ids).await?;
        let standings = Standings::load(pool, &ids).await?;
        let shown = stored.into_iter().filter_map(
            |StoredChallenge { id, from, to, terms, status, .. }| {
                let challenger = people.get(&from)?;
                let options = terms.challenge_options(to);
                let mut challenge =
                    Challenge::new(id.into(), challenger.into(), people.get(&to)?.into(), &options);
                challenge.rating = standings.shown_for(challenger, terms.rating_kind());
                challenge.declined = status == Status::Declined;
                Some(challenge)
            },
        );
        Ok(shown.collect())
    }

    /// Deletes the seeks and challenges that have run out.
    pub async fn sweep(&self) -> sqlx::Result<()> {
        self.sweep_seeks().await?;
        let sweeps: [(Moment, _); 2] = [
            (
                now() - LIFE,
                "DELETE FROM challenges WHERE id IN (SELECT id FROM challenges WHERE changed_at < $1 LIMIT $2)",
            ),
            (
                now() - NOTICED_WITHIN,
                "DELETE FROM challenges WHERE id IN (SELECT id FROM challenges
                 WHERE changed_at < $1 AND status NOT IN ('open', 'accepted') LIMIT $2)",
            ),
        ];
        for (until, statement) in sweeps {
            self.database.sweep_until(until, statement).await?;
        }
        Ok(())
    }
}
