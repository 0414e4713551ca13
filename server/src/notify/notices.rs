//! The notices that players have been given. Each is stored once, with its deliveries.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use url::Url;

use super::Notices;
use crate::account::{Member, PlayerEvent, PlayerListener};
use crate::database::Versioned;
use crate::id::PlayerId;
use crate::live::Creditor;
use crate::refusal::Refusal;
use crate::room::{Debt, NoticeKind};
use crate::secret;
use crate::time::{Moment, Span, now};

/// A host who is on another page of the site is on the way to the game, and needs no push.
const TIME_TO_ARRIVE: Span = Span::seconds(3);

/// A notice outlives any repeat of the debt that it came from. A turn stays until it is taken.
const KEPT_FOR: Span = Span::days(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Something has happened in a room, in this turn.
    Room { what: NoticeKind, turn_id: u64 },
    /// This player has sent a challenge.
    Challenge { from: PlayerId },
    /// A seek or a challenge has become a game. It is told on `/ws/me` alone.
    GameStart { is_slow: bool },
}

impl Versioned for Kind {
    const FORMAT: u32 = 1;
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Room { what: NoticeKind::Joined, .. } => "joined",
            Self::Room { what: NoticeKind::YourTurn, .. } => "your_turn",
            Self::Room { what: NoticeKind::LowTime, .. } => "low_time",
            Self::Room { what: NoticeKind::GameOver, .. } => "game_over",
            Self::Challenge { .. } => "challenge",
            Self::GameStart { is_slow: false } => "game_start",
            Self::GameStart { is_slow: true } => "slow_game_start",
        }
    }
}

pub struct Notice<'a> {
    pub player: PlayerId,
    /// The id of a room or a challenge.
    pub subject: &'a str,
    pub kind: Kind,
    /// Rises from one of a room's notices to the next.
    pub number: i64,
}

/// A notice that `/ws/me` tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Told {
    GameStart { is_slow: bool },
    YourTurn { number: i64 },
}

/// Does nothing if the player has had it already. [Announce](Notices::announce) it after the commit.
pub async fn add(connection: &mut AnyConnection, notice: Notice<'_>) -> sqlx::Result<()> {
    let Notice { player, subject, kind, number } = notice;
    let added = sqlx::query(
        "INSERT INTO notices (player_id, subject, kind, number, created_at)
         SELECT id, $2, $3, $4, $5 FROM players WHERE id = $1
         ON CONFLICT (player_id, subject, kind) DO UPDATE
         SET number = excluded.number, created_at = excluded.created_at WHERE notices.number < excluded.number",
    )
    .bind(player)
    .bind(subject)
    .bind(kind.name())
    .bind(number)
    .bind(now())
    .execute(&mut *connection)
    .await?;
    let due_at = match kind {
        _ if added.rows_affected() == 0 => return Ok(()),
        Kind::GameStart { .. } => return Ok(()),
        Kind::Room { what: NoticeKind::Joined, .. } => now() + TIME_TO_ARRIVE,
        // The first turn may come with the start of the game.
        Kind::Room { turn_id: 0, .. } => now() + TIME_TO_ARRIVE,
        _ => now(),
    };
    let endpoints: Vec<Option<String>> = sqlx::query_scalar(
        "SELECT endpoint FROM push_subscriptions WHERE player_id = $1
         UNION ALL SELECT NULL FROM mail_subscriptions WHERE player_id = $1",
    )
    .bind(player)
    .fetch_all(&mut *connection)
    .await?;
    for endpoint in endpoints {
        let id = secret::random_text::<14>();
        let subject = subject.to_owned();
        let delivery =
            Delivery { id, player, subject, endpoint, attempts: 0, details: kind.encode() };
        delivery.queue(connection, due_at).await?;
    }
    Ok(())
}

/// Takes back a challenge's notice, and what has not been delivered of it.
pub async fn withdraw(connection: &mut AnyConnection, subject: &str) -> sqlx::Result<()> {
    for statement in
        ["DELETE FROM notices WHERE subject = $1", "DELETE FROM deliveries WHERE subject = $1"]
    {
        sqlx::query(statement).bind(subject).execute(&mut *connection).await?;
    }
    Ok(())
}

/// A player's turns, and the games that have begun for them since a moment. Oldest first, by room.
pub async fn notices_of(
    connection: &mut AnyConnection,
    player: PlayerId,
    begun_since: Moment,
) -> sqlx::Result<Vec<(String, Told)>> {
    let select = sqlx::query_as(
        "SELECT subject, kind, number FROM notices WHERE player_id = $1
         AND (kind = 'your_turn' OR (kind IN ('game_start', 'slow_game_start') AND created_at > $2))
         ORDER BY created_at",
    );
    let rows: Vec<(String, String, i64)> =
        select.bind(player).bind(begun_since).fetch_all(connection).await?;
    let told = rows.into_iter().map(|(room, kind, number)| match kind.as_str() {
        "your_turn" => (room, Told::YourTurn { number }),
        kind => (room, Told::GameStart { is_slow: kind == "slow_game_start" }),
    });
    Ok(told.collect())
}

/// A notice on its way to one browser or mailbox.
pub(super) struct Delivery {
    pub id: String,
    pub player: PlayerId,
    pub subject: String,
    /// `None` for mail.
    pub endpoint: Option<String>,
    pub attempts: i64,
    pub details: String,
}

impl Delivery {
    /// Deliveries to one service wait for each other, and for no other.
    pub fn service(&self) -> String {
        let url = self.endpoint.as_deref().and_then(|endpoint| Url::parse(endpoint).ok());
        url.map_or_else(|| "mail".to_owned(), |url| url.origin().ascii_serialization())
    }

    pub async fn queue(&self, connection: &mut AnyConnection, due_at: Moment) -> sqlx::Result<()> {
        sqlx::query(
            "INSERT INTO deliveries (id, player_id, subject, endpoint, due_at, attempts, details, service)
             SELECT $1, id, $3, $4, $5, $6, $7, $8 FROM players WHERE id = $2",
        )
        .bind(&self.id)
        .bind(self.player)
        .bind(&self.subject)
        .bind(&self.endpoint)
        .bind(due_at)
        .bind(self.attempts)
        .bind(&self.details)
        .bind(self.service())
        .execute(connection)
        .await
        .map(drop)
    }
}

impl Notices {
    pub async fn sweep(&self) -> sqlx::Result<()> {
        let statement =
            "DELETE FROM notices WHERE created_at < $1 AND kind <> 'your_turn' AND subject IN
            (SELECT subject FROM notices WHERE created_at < $1 AND kind <> 'your_turn' LIMIT $2)";
        self.database.sweep_until(now() - KEPT_FOR, statement).await
    }

    /// Returns whose notices have changed.
    async fn add_for_room(&self, owed: &crate::room::Notice) -> sqlx::Result<Vec<PlayerId>> {
        let subject = owed.room.as_str();
        let number = owed.number as i64;
        let mut transaction = self.database.begin().await?;
        let members = Member::lock_current(&mut transaction, &[owed.player]).await?;
        let mut changed = Vec::new();
        if matches!(owed.kind, NoticeKind::YourTurn | NoticeKind::GameOver) {
            // A node that is behind may offer a turn after the next one has come.
            let later = sqlx::query(
                "SELECT kind FROM notices WHERE subject = $1 AND number > $2 AND kind IN ('your_turn', 'game_over')",
            );
            if later.bind(subject).bind(number).fetch_optional(&mut *transaction).await?.is_some() {
                return Ok(changed);
            }
            let taken = sqlx::query_scalar(
                "DELETE FROM notices WHERE subject = $1 AND number < $2 AND kind = 'your_turn' RETURNING player_id",
            );
            changed = taken.bind(subject).bind(number).fetch_all(&mut *transaction).await?;
        }
        if let Some(member) = members.get(&owed.player) {
            let player = member.person.id;
            let kind = Kind::Room { what: owed.kind, turn_id: owed.turn_id };
            add(&mut transaction, Notice { player, subject, kind, number }).await?;
            changed.push(player);
        }
        transaction.commit().await?;
        Ok(changed)
    }
}

#[async_trait]
impl Creditor<Debt> for Notices {
    async fn receive(&self, debt: &Debt) -> anyhow::Result<()> {
        let Debt::Notice(owed) = debt else { return Ok(()) };
        let changed = self.database.unless_lost(self.add_for_room(owed)).await?;
        changed.into_iter().for_each(|player| self.announce(player));
        Ok(())
    }
}

/// A guest's turns need no moving: a room owes a new notice when its player to move changes.
#[async_trait]
impl PlayerListener for Notices {
    async fn after(&self, event: &PlayerEvent) -> Result<(), Refusal> {
        if let PlayerEvent::SignedOut(player) = *event {
            self.end_orphaned_subscriptions(player).await?;
        }
        Ok(())
    }
}
