//! What is asked of PostgreSQL at the start.

use anyhow::{anyhow, bail};
use sqlx::{AnyConnection, Connection};
use tokio::time::timeout;

use super::ACQUIRE_WITHIN;

/// A prepared statement exists already, or does not exist.
const STATEMENT_ERRORS: [&str; 2] = ["42P05", "26000"];

const READ_ONLY: &str = "transaction_read_only";

/// Fails if the server cannot be used, and warns of each setting that can lose data.
pub async fn check(url: &str) -> anyhow::Result<()> {
    // A pool would try until its time ran out, and then report only that.
    let outcome = timeout(ACQUIRE_WITHIN, read_settings(url)).await;
    let settings = match outcome.map_err(|_| anyhow!("it does not answer"))? {
        Err(error) if has_code(&error, &STATEMENT_ERRORS) => bail!(
            "it mixes up prepared statements, as PgBouncer does in transaction mode. Use session \
             mode or connect directly; --database-connections sets how many connections a node makes"
        ),
        Err(error) if error.to_string().contains("unsupported startup parameter") => bail!(
            "{error}. PgBouncer needs session mode, and `ignore_startup_parameters = extra_float_digits`"
        ),
        settings => settings?,
    };
    for (name, value) in settings {
        match (name, &*value) {
            (READ_ONLY, "on") => bail!("it is read-only; name the primary, and not a standby"),
            (READ_ONLY, _) => {}
            (_, "off") => {
                tracing::warn!("a crash can lose accounts and games: PostgreSQL's {name} is off");
            }
            _ => {}
        }
    }
    Ok(())
}

/// Two connections give their first statements the same name, which fails if they share a backend.
async fn read_settings(url: &str) -> sqlx::Result<Vec<(&'static str, String)>> {
    let mut connections = [AnyConnection::connect(url).await?, AnyConnection::connect(url).await?];
    let mut settings = Vec::new();
    for (turn, name) in ["fsync", "synchronous_commit", READ_ONLY].into_iter().enumerate() {
        let connection = &mut connections[turn % 2];
        let value = sqlx::query_scalar("SELECT current_setting($1)").bind(name);
        settings.push((name, value.fetch_one(connection).await?));
    }
    for connection in connections {
        connection.close().await?;
    }
    Ok(settings)
}

pub fn is_read_only(error: &sqlx::Error) -> bool {
    has_code(error, &["25006"])
}

fn has_code(error: &sqlx::Error, codes: &[&str]) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.is_some_and(|code| codes.contains(&&*code))
}
