//! A row of `players`: a guest or an account, with what only the server may know.

use std::collections::HashMap;

use outflank_shared::protocol::{Account, Challengers, ErrorCode};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};

use super::{PERSON, names};
use crate::database::{Database, Sql, row_lock};
use crate::id::PlayerId;
use crate::language::{self, Language};
use crate::person::Person;
use crate::refusal::Refusal;
use crate::text;
use crate::time::{Moment, calendar_now};

/// The stored name of each choice of who may challenge a player.
pub(super) const CHALLENGERS: [(Challengers, &str); 4] = [
    (Challengers::Anyone, "anyone"),
    (Challengers::Accounts, "accounts"),
    (Challengers::Opponents, "opponents"),
    (Challengers::Nobody, "nobody"),
];

pub struct Member {
    pub person: Person,
    pub(super) email: Option<String>,
    pub(super) email_verified: bool,
    pub(super) password_hash: Option<String>,
    shown_as: String,
    pub listed: bool,
    pub challengers: Challengers,
    /// `None` until they choose one.
    chosen_language: Option<&'static Language>,
    device_language: &'static Language,
    pub moderator: bool,
    pub banned: bool,
    pub(super) silenced_until: Moment,
    pub(super) name_locked_until: Moment,
    pub created_at: Moment,
    pub seen_at: Moment,
}

impl FromRow<'_, AnyRow> for Member {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let flag = |column: &str| row.try_get::<i64, _>(column).map(|value| value == 1);
        let challengers: String = row.try_get("challengers")?;
        let challengers = CHALLENGERS.iter().find(|(_, name)| *name == challengers);
        let chosen_language: Option<String> = row.try_get("language")?;
        let device_language: String = row.try_get("device_language")?;
        Ok(Self {
            person: Person::from_row(row)?,
            email: row.try_get("email")?,
            email_verified: flag("email_verified")?,
            password_hash: row.try_get("password_hash")?,
            shown_as: row.try_get("shown_as")?,
            listed: flag("listed")?,
            // A choice from a later version is a narrower one than the default.
            challengers: challengers.map_or(Challengers::Nobody, |&(choice, _)| choice),
            chosen_language: chosen_language.as_deref().and_then(language::find),
            device_language: language::find(&device_language).unwrap_or_else(language::english),
            moderator: flag("moderator")?,
            banned: flag("banned")?,
            silenced_until: row.try_get("silenced_until")?,
            name_locked_until: row.try_get("name_locked_until")?,
            created_at: row.try_get("created_at")?,
            seen_at: row.try_get("seen_at")?,
        })
    }
}

fn select() -> Sql {
    let mut sql = Sql::new(
        "SELECT email, email_verified, password_hash, shown_as, listed, challengers, moderator, banned,
         silenced_until, name_locked_until, created_at, seen_at, language, device_language, ",
    );
    sql.push(PERSON).push(" FROM players ");
    sql
}

pub fn no_such_player() -> Refusal {
    Refusal::new(ErrorCode::NotFound, text::refusal::no_such_player())
}

impl Member {
    pub async fn get(database: &Database, id: PlayerId) -> Result<Self, Refusal> {
        let mut sql = select();
        sql.push("WHERE id = ").bind(id);
        sql.fetch(database.reader()).await?.pop().ok_or_else(no_such_player)
    }

    /// Those of these players who exist, in the same order.
    pub async fn get_all(database: &Database, ids: &[PlayerId]) -> sqlx::Result<Vec<Self>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let mut sql = select();
        sql.push("WHERE id IN ").list(ids);
        let mut members: Vec<Self> = sql.fetch(database.reader()).await?;
        members.sort_by_key(|member| ids.iter().position(|&id| id == member.person.id));
        Ok(members)
    }

    /// The player whose id someone has typed.
    pub async fn get_by_typed_id(database: &Database, typed: &str) -> Result<Self, Refusal> {
        Self::get(database, typed.parse().map_err(|_| no_such_player())?).await
    }

    pub async fn with_email(database: &Database, email: &str) -> sqlx::Result<Option<Self>> {
        let mut sql = select();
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
        let mut sql = select();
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

    /// Their name is made up, in their language.
    pub(super) async fn add_guest(
        connection: &mut AnyConnection,
        language: Option<&'static Language>,
        shown_as: &str,
    ) -> sqlx::Result<Person> {
        let language = language.unwrap_or_else(language::english);
        let person = Person::guest(PlayerId::random(), language.say(names::generate));
        sqlx::query(
            "INSERT INTO players (id, name, shown_as, created_at, seen_at, device_language)
             VALUES ($1, $2, $3, $4, $4, $5)",
        )
        .bind(person.id)
        .bind(&person.name)
        .bind(shown_as)
        .bind(calendar_now())
        .bind(language.tag())
        .execute(connection)
        .await?;
        Ok(person)
    }

    /// It has the email, so only the player may be sent it.
    pub fn account(&self) -> Account {
        let mut account = Account::new(
            (&self.person).into(),
            self.email.clone(),
            self.shown_as.clone(),
            self.listed,
        );
        account.email_verified = self.email_verified;
        account.challengers = self.challengers;
        account.moderator = self.moderator;
        account.silenced_until = self.silenced_until().map(Moment::unix_millis);
        account.language = self.chosen_language.map(|language| language.tag().to_owned());
        account.device_language = Some(self.device_language.tag().to_owned());
        account
    }

    /// The language in which to write to them.
    pub fn language(&self) -> &'static Language {
        self.language_at(None)
    }

    /// The same, for an answer to a request that names a language.
    pub(super) fn language_at(&self, asked: Option<&'static Language>) -> &'static Language {
        self.chosen_language.or(asked).unwrap_or(self.device_language)
    }

    /// Whether anyone may find them, and see their profile.
    pub fn is_public(&self) -> bool {
        self.person.account && self.listed && !self.banned
    }

    /// `None` once a silence has run out.
    pub fn silenced_until(&self) -> Option<Moment> {
        Some(self.silenced_until).filter(|&until| until > calendar_now())
    }

    pub fn verified_email(&self) -> Option<&str> {
        self.email.as_deref().filter(|_| self.email_verified)
    }
}
