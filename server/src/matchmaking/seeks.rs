//! The pool of seeks. A player has at most one for a live game, so marking that one as paired
//! keeps them from being paired twice.

use outflank_shared::protocol::{ErrorCode, Seek, SeekList};
use sqlx::{Any, AnyConnection, Executor};

use super::Matchmaking;
use super::terms::Terms;
use crate::account::{PERSON, WithPerson};
use crate::database::{SWEEP_STEP, Sql, Versioned};
use crate::id::{PlayerId, RoomId, SeekId};
use crate::live::Topic;
use crate::person::Person;
use crate::rating::Standings;
use crate::refusal::Refusal;
use crate::text;
use crate::time::{Moment, Span, now};

const SLOW_SEEK_LIFE: Span = Span::days(14);

/// The condition for some players' live seeks. A quick match's goes with its room.
pub const LIVE_OF: &str = "slow = 0 AND waits_in IS NULL AND player_id IN ";

#[derive(Clone)]
pub struct StoredSeek {
    pub id: SeekId,
    pub person: Person,
    pub terms: Terms,
    pub created_at: Moment,
    /// Its owner counts as here until then, without a socket.
    pub awaited_until: Moment,
    /// The room in which the host of a quick match waits.
    pub waits_in: Option<RoomId>,
    /// The room that it is becoming, and since when.
    pub paired: Option<(RoomId, Moment)>,
}

/// A query over `seeks` and their players, to be continued with a `WHERE`.
pub fn select() -> Sql {
    let mut sql = Sql::new(
        "SELECT seeks.id, terms, seeks.created_at, awaited_until, waits_in, paired_in, paired_at, ",
    );
    sql.push(PERSON).push(" FROM seeks JOIN players ON players.id = player_id ");
    sql
}

pub async fn fetch<'c>(
    sql: Sql,
    executor: impl Executor<'c, Database = Any> + 'c,
) -> sqlx::Result<Vec<StoredSeek>> {
    type Row = (SeekId, String, Moment, Moment, Option<RoomId>, Option<RoomId>, Option<Moment>);
    let rows: Vec<WithPerson<Row>> = sql.fetch(executor).await?;
    let seeks = rows.into_iter().filter_map(|WithPerson(row, person)| {
        let (id, terms, created_at, awaited_until, waits_in, paired_in, paired_at) = row;
        let terms = Terms::decode(&terms)?;
        Some(StoredSeek {
            id,
            person,
            terms,
            created_at,
            awaited_until,
            waits_in,
            paired: paired_in.zip(paired_at),
        })
    });
    Ok(seeks.collect())
}

impl StoredSeek {
    pub fn new(person: Person, terms: Terms) -> Self {
        let id = SeekId::random();
        Self {
            id,
            person,
            terms,
            created_at: now(),
            awaited_until: Moment::EPOCH,
            waits_in: None,
            paired: None,
        }
    }

    /// A seek that is made only to accept another. It is paired at the moment that it is made.
    pub fn acceptance(person: Person, terms: Terms, room: RoomId) -> Self {
        let seek = Self::new(person, terms);
        Self { paired: Some((room, seek.created_at)), ..seek }
    }

    fn is_acceptance(&self) -> bool {
        self.paired.is_some_and(|(_, at)| at == self.created_at)
    }

    pub async fn insert(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        let mut sql = Sql::new(
            "INSERT INTO seeks
             (id, player_id, terms, slow, created_at, awaited_until, waits_in, paired_in, paired_at) VALUES (",
        );
        let (paired_in, paired_at) = self.paired.unzip();
        sql.bind(self.id)
            .and(self.person.id)
            .and(self.terms.encode())
            .and(i64::from(self.terms.is_slow()));
        sql.and(self.created_at)
            .and(self.awaited_until)
            .and(self.waits_in)
            .and(paired_in)
            .and(paired_at)
            .push(")");
        sql.execute(connection).await
    }

    /// Whether its owner must have a socket open for it to count.
    fn needs_socket(&self) -> bool {
        !self.terms.is_slow() && self.waits_in.is_none() && self.awaited_until <= now()
    }
}

/// Ends a player's live seek, and gives the room in which it waited, if it had one. It is refused
/// if that seek is becoming a game just now. The player must be locked.
pub async fn withdraw_live(
    connection: &mut AnyConnection,
    player: PlayerId,
) -> Result<Option<RoomId>, Refusal> {
    let delete = sqlx::query_as(
        "DELETE FROM seeks WHERE player_id = $1 AND slow = 0 RETURNING waits_in, paired_in",
    );
    let deleted: Vec<(Option<RoomId>, Option<RoomId>)> =
        delete.bind(player).fetch_all(connection).await?;
    match deleted.first() {
        // The caller's transaction is rolled back, and the seek with it.
        Some((_, Some(_))) => Err(game_is_starting()),
        seek => Ok(seek.and_then(|&(waits_in, _)| waits_in)),
    }
}

pub fn game_is_starting() -> Refusal {
    Refusal::new(ErrorCode::Conflict, text::refusal::game_is_starting())
}

/// Marks all of these seeks as becoming a room, or none if one of them is gone or taken.
pub async fn mark_paired(
    connection: &mut AnyConnection,
    ids: &[SeekId],
    room: RoomId,
) -> sqlx::Result<bool> {
    let mut update = Sql::new("UPDATE seeks SET paired_in = ");
    update.bind(room).push(", paired_at = ").bind(now());
    update.push(" WHERE paired_in IS NULL AND id IN ").list(ids).push(" RETURNING id");
    let is_whole = update.fetch::<(SeekId,)>(&mut *connection).await?.len() == ids.len();
    if !is_whole {
        unmark(connection, room).await?;
    }
    Ok(is_whole)
}

pub async fn unmark(connection: &mut AnyConnection, room: RoomId) -> sqlx::Result<()> {
    let update =
        sqlx::query("UPDATE seeks SET paired_in = NULL, paired_at = NULL WHERE paired_in = $1");
    update.bind(room).execute(connection).await.map(drop)
}

impl Matchmaking {
    /// The seeks that can be taken now.
    pub async fn seek_list(&self, limit: usize) -> Result<SeekList, Refusal> {
        let mut sql = select();
        // Some may belong to people who are away.
        sql.push("WHERE paired_in IS NULL ORDER BY slow, seeks.created_at DESC LIMIT ")
            .bind(2 * limit as i64);
        let (mut seeks, _) =
            self.split_by_attendance(fetch(sql, self.database.reader()).await?).await?;
        seeks.truncate(limit);
        let mut list = SeekList::default();
        list.seeks = self.shown(seeks).await?;
        list.online = self.online.count();
        Ok(list)
    }

    /// A player's own seeks, oldest first. A quick match shows itself in its room.
    pub async fn seeks_of(&self, player: PlayerId) -> sqlx::Result<Vec<Seek>> {
        let mut sql = select();
        sql.push("WHERE waits_in IS NULL AND player_id = ")
            .bind(player)
            .push(" ORDER BY seeks.created_at");
        let mut seeks = fetch(sql, self.database.reader()).await?;
        seeks.retain(|seek| !seek.is_acceptance());
        self.shown(seeks).await
    }

    async fn shown(&self, seeks: Vec<StoredSeek>) -> sqlx::Result<Vec<Seek>> {
        let accounts = seeks.iter().filter(|seek| seek.person.account);
        let accounts: Vec<_> = accounts.map(|seek| seek.person.id).collect();
        let standings = Standings::load(self.database.reader(), &accounts).await?;
        let shown = seeks.into_iter().map(|StoredSeek { id, person, terms, .. }| {
            let mut seek = Seek::new(id.into(), (&person).into(), terms.seek_options());
            seek.rating = standings.shown_for(&person, terms.rating_kind());
            seek
        });
        Ok(shown.collect())
    }

    /// Those that count, and those whose owner is not on the site.
    pub(super) async fn split_by_attendance(
        &self,
        seeks: Vec<StoredSeek>,
    ) -> sqlx::Result<(Vec<StoredSeek>, Vec<StoredSeek>)> {
        let owners: Vec<_> =
            seeks.iter().filter(|seek| !seek.terms.is_slow()).map(|seek| seek.person.id).collect();
        let online = self.online.among(&owners).await?;
        Ok(seeks
            .into_iter()
            .partition(|seek| !seek.needs_socket() || online.contains(&seek.person.id)))
    }

    /// To be called once a change to these players' seeks is committed.
    pub(super) fn announce_seeks(&self, players: impl IntoIterator<Item = PlayerId>) {
        let node = self.play.rooms.node();
        node.announce(Topic::Seeks);
        players.into_iter().for_each(|player| node.announce(Topic::Inbox(player)));
    }

    /// Deletes the unpaired seeks that fit a condition, which ends in `IN`.
    pub(super) async fn delete_seeks(
        &self,
        condition: &'static str,
        values: &[impl AsRef<str>],
    ) -> sqlx::Result<()> {
        for values in values.chunks(SWEEP_STEP as usize) {
            let mut delete = Sql::new("DELETE FROM seeks WHERE paired_in IS NULL AND ");
            delete.push(condition).list(values).push(" RETURNING player_id");
            let owners: Vec<(PlayerId,)> = delete.fetch(self.database.writer()).await?;
            if !owners.is_empty() {
                self.announce_seeks(owners.into_iter().map(|(owner,)| owner));
            }
        }
        Ok(())
    }

    /// A live seek ends with its owner's last socket. What is missed here, the matcher finds.
    pub(super) async fn end_seeks_of_the_departed(&self) {
        loop {
            let mut departed = self.online.departures().await;
            let ending = async {
                let still_here = self.online.among(&departed).await?;
                departed.retain(|player| !still_here.contains(player));
                Ok(self.delete_seeks(LIVE_OF, &departed).await?)
            };
            self.database.round_of("ending seeks", ending).await;
        }
    }

    pub(super) async fn sweep_seeks(&self) -> sqlx::Result<()> {
        let old = sqlx::query_scalar("SELECT id FROM seeks WHERE slow = 1 AND created_at < $1");
        let old: Vec<SeekId> =
            old.bind(now() - SLOW_SEEK_LIFE).fetch_all(self.database.reader()).await?;
        self.delete_seeks("id IN ", &old).await
    }
}
