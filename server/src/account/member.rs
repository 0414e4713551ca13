//! A row of `players`: a guest or an account, with what only the server may know.

use std::collections::HashMap;

use outflank_shared::protocol::{Account, ErrorCode};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};

use crate::database::{Database, Sql, row_lock};
use crate::id::PlayerId;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::text;
use crate::time::{Moment, now};

const SELECT: &str =
    "SELECT id, name, email, password_hash, shown_as, listed, created_at, seen_at FROM players ";

pub struct Member {
    pub person: Person,
    pub(super) email: Option<String>,
    pub(super) password_hash: Option<String>,
    shown_as: String,
    pub listed: bool,
    pub created_at: Moment,
    pub seen_at: Moment,
}

impl FromRow<'_, AnyRow> for Member {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let email: Option<String> = row.try_get("email")?;
        Ok(Self {
            person: Person {
                id: row.try_get("id")?,
                name: row.try_get("name")?,
                account: email.is_some(),
            },
            email,
            password_hash: row.try_get("password_hash")?,
            shown_as: row.try_get("shown_as")?,
            listed: row.try_get::<i64, _>("listed")? == 1,
            created_at: row.try_get("created_at")?,
            seen_at: row.try_get("seen_at")?,
        })
    }
}

fn no_such_player() -> Refusal {
    Refusal::new(ErrorCode::NotFound, text::refusal::no_such_player())
}

impl Member {
    pub async fn get(database: &Database, id: PlayerId) -> Result<Self, Refusal> {
        let mut sql = Sql::new(SELECT);
        sql.push("WHERE id = ").bind(id);
        sql.fetch(database.reader()).await?.pop().ok_or_else(no_such_player)
    }

    /// The player whose id someone has typed.
    pub async fn get_by_typed_id(database: &Database, typed: &str) -> Result<Self, Refusal> {
        Self::get(database, typed.parse().map_err(|_| no_such_player())?).await
    }

    pub(super) async fn with_email(database: &Database, email: &str) -> sqlx::Result<Option<Self>> {
        let mut sql = Sql::new(SELECT);
        sql.push("WHERE email = ").bind(email);
        Ok(sql.fetch(database.reader()).await?.pop())
    }

    /// Those of these players who exist, held until the transaction ends. They are locked in one
    /// order, so that two transactions cannot wait for each other.
    pub async fn lock_all(
        connection: &mut AnyConnection,
        ids: &[PlayerId],
    ) -> sqlx::Result<Vec<Self>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let mut sql = Sql::new(SELECT);
        sql.push("WHERE id IN ").list(ids).push(" ORDER BY id").push(row_lock(connection));
        sql.fetch(connection).await
    }

    pub async fn lock(connection: &mut AnyConnection, id: PlayerId) -> sqlx::Result<Option<Self>> {
        Ok(Self::lock_all(connection, &[id]).await?.pop())
    }

    /// Locks whoever each id now stands for: that player, or the account that a guest has signed in
    /// to. The ids of deleted players are left out.
    pub async fn lock_current(
        connection: &mut AnyConnection,
        ids: &[PlayerId],
    ) -> sqlx::Result<HashMap<PlayerId, Self>> {
        let found = Self::lock_all(connection, ids).await?.into_iter();
        let mut members: HashMap<_, _> = found.map(|member| (member.person.id, member)).collect();
        let missing: Vec<_> = ids.iter().filter(|id| !members.contains_key(id)).collect();
        if missing.is_empty() {
            return Ok(members);
        }
        let mut sql = Sql::new("SELECT id, player_id FROM former_guests WHERE id IN ");
        sql.list(missing);
        for (guest, account) in sql.fetch::<(PlayerId, PlayerId)>(&mut *connection).await? {
            members.extend(Self::lock(connection, account).await?.map(|member| (guest, member)));
        }
        Ok(members)
    }

    pub(super) async fn add_guest(
        connection: &mut AnyConnection,
        name: String,
        shown_as: &str,
    ) -> sqlx::Result<Person> {
        let person = Person { id: PlayerId::random(), name, account: false };
        sqlx::query(
            "INSERT INTO players (id, name, shown_as, created_at, seen_at)
             VALUES ($1, $2, $3, $4, $4)",
        )
        .bind(person.id)
        .bind(&person.name)
        .bind(shown_as)
        .bind(now())
        .execute(connection)
        .await?;
        Ok(person)
    }

    /// It has the email, so only the player may be sent it.
    pub fn account(&self) -> Account {
        Account::new((&self.person).into(), self.email.clone(), self.shown_as.clone(), self.listed)
    }
}
