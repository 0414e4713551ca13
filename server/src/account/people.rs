//! Reading players as everyone may see them.

use std::collections::HashMap;

use sqlx::any::AnyRow;
use sqlx::{AnyPool, FromRow, Row};

use crate::database::Sql;
use crate::id::PlayerId;
use crate::person::Person;

/// The columns of a [`Person`], for a query that joins `players`. They go after any others.
pub const PERSON: &str = "players.id AS person_id, players.name AS person_name,
    CASE WHEN players.email IS NULL THEN 0 ELSE 1 END AS person_account,
    players.tag AS person_tag, players.bot AS person_bot";

impl FromRow<'_, AnyRow> for Person {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("person_id")?,
            name: row.try_get("person_name")?,
            account: row.try_get::<i64, _>("person_account")? == 1,
            tag: row.try_get("person_tag")?,
            bot: row.try_get::<i64, _>("person_bot")? == 1,
        })
    }
}

/// A row that begins with the columns of a tuple, and ends with [`PERSON`].
pub struct WithPerson<Columns>(pub Columns, pub Person);

impl<'r, Columns: FromRow<'r, AnyRow>> FromRow<'r, AnyRow> for WithPerson<Columns> {
    fn from_row(row: &'r AnyRow) -> sqlx::Result<Self> {
        Ok(Self(Columns::from_row(row)?, Person::from_row(row)?))
    }
}

/// Those of these players who exist.
pub async fn people(pool: &AnyPool, ids: &[PlayerId]) -> sqlx::Result<HashMap<PlayerId, Person>> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let mut sql = Sql::new("SELECT ");
    sql.push(PERSON).push(" FROM players WHERE id IN ").list(ids);
    let found: Vec<Person> = sql.fetch(pool).await?;
    Ok(found.into_iter().map(|person| (person.id, person)).collect())
}
