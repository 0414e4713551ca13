//! Telling apart accounts whose names look alike. Whoever had the look first shows no tag.

use sqlx::AnyConnection;

use super::{Member, names};
use crate::database::{Database, SWEEP_STEP};
use crate::id::PlayerId;
use crate::person::Person;
use crate::secret;
use crate::time::{Span, calendar_now};

/// For this long, nobody else gets a name without a tag that its first holder has given up.
const HELD_FOR: Span = Span::days(30);

/// Stores a name, with the tag that it needs. The player's row must be locked.
pub async fn set_name(
    connection: &mut AnyConnection,
    person: &mut Person,
    name: String,
) -> sqlx::Result<()> {
    if person.account {
        let tag = claim(connection, person.id, &name).await?;
        person.tag = Some(tag).filter(|tag| !tag.is_empty());
    }
    person.name = name;
    let update = sqlx::query("UPDATE players SET name = $2, tag = $3 WHERE id = $1");
    update.bind(person.id).bind(&person.name).bind(&person.tag).execute(connection).await.map(drop)
}

/// Returns the tag, which is empty if nobody else has this look. It is drawn at random, so nobody
/// can work towards the tag of someone else.
async fn claim(
    connection: &mut AnyConnection,
    player: PlayerId,
    name: &str,
) -> sqlx::Result<String> {
    let look = names::look(name);
    let caseless = names::caseless_look(name);
    let own = sqlx::query_scalar(
        "UPDATE name_claims SET held_until = NULL WHERE player_id = $1 AND look = $2 AND caseless = $3 RETURNING tag",
    );
    let own = own.bind(player).bind(&look).bind(&caseless).fetch_optional(&mut *connection).await?;
    release_others(connection, player, own.as_ref().map(|_| look.as_str())).await?;
    if let Some(tag) = own {
        return Ok(tag);
    }

    // Their own earlier spelling of it is no rival.
    let replaced = sqlx::query(
        "DELETE FROM name_claims WHERE player_id = $1 AND (look = $2 OR caseless = $3)",
    );
    replaced.bind(player).bind(&look).bind(&caseless).execute(&mut *connection).await?;
    let any = sqlx::query("SELECT tag FROM name_claims WHERE look = $1 OR caseless = $2 LIMIT 1");
    let is_taken =
        any.bind(&look).bind(&caseless).fetch_optional(&mut *connection).await?.is_some();
    let mut tag = if is_taken { secret::random_text::<4>() } else { String::new() };
    loop {
        let insert = sqlx::query(
            "INSERT INTO name_claims (look, tag, caseless, player_id) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(&look).bind(&tag).bind(&caseless).bind(player);
        if insert.execute(&mut *connection).await?.rows_affected() == 1 {
            return Ok(tag);
        }
        tag = secret::random_text::<4>();
    }
}

/// Gives up a player's name, unless it has the look that is kept. One name at a time is held for
/// them, so that nobody can collect names.
async fn release_others(
    connection: &mut AnyConnection,
    player: PlayerId,
    kept: Option<&str>,
) -> sqlx::Result<()> {
    let hold = sqlx::query(
        "UPDATE name_claims SET held_until = $3 WHERE player_id = $1 AND look <> $2 AND tag = ''
         AND NOT EXISTS (SELECT 1 FROM name_claims WHERE player_id = $1 AND held_until IS NOT NULL)",
    );
    // No look has a space in it.
    let kept = kept.unwrap_or(" ");
    hold.bind(player).bind(kept).bind(calendar_now() + HELD_FOR).execute(&mut *connection).await?;
    let delete = sqlx::query(
        "DELETE FROM name_claims WHERE player_id = $1 AND look <> $2 AND held_until IS NULL",
    );
    delete.bind(player).bind(kept).execute(connection).await.map(drop)
}

/// Makes the claims of accounts that are older than claims, the oldest account first.
pub async fn claim_older_names(database: &Database) -> sqlx::Result<()> {
    let unclaimed: Vec<PlayerId> = sqlx::query_scalar(
        "SELECT id FROM players WHERE email IS NOT NULL
         AND NOT EXISTS (SELECT 1 FROM name_claims WHERE player_id = players.id)
         ORDER BY created_at, id",
    )
    .fetch_all(database.reader())
    .await?;
    for ids in unclaimed.chunks(SWEEP_STEP as usize) {
        let mut transaction = database.begin().await?;
        let mut members = Member::lock_all(&mut transaction, ids).await?;
        members.sort_by_key(|member| member.created_at);
        for Member { mut person, .. } in members {
            let name = person.name.clone();
            set_name(&mut transaction, &mut person, name).await?;
        }
        transaction.commit().await?;
    }
    Ok(())
}

/// Accounts with a public profile whose name has this text in it. The closest come first.
pub async fn search(database: &Database, typed: &str, limit: i64) -> sqlx::Result<Vec<PlayerId>> {
    let look = names::caseless_look(&crate::plain_text::tidy(typed));
    if look.is_empty() {
        return Ok(Vec::new());
    }
    let escaped = look.replace('!', "!!").replace('%', "!%").replace('_', "!_");
    sqlx::query_scalar(
        "SELECT id FROM name_claims JOIN players ON id = player_id
         WHERE caseless LIKE $1 ESCAPE '!' AND held_until IS NULL AND listed = 1 AND banned = 0
         ORDER BY LENGTH(caseless), caseless, name_claims.tag LIMIT $2",
    )
    .bind(format!("%{escaped}%"))
    .bind(limit)
    .fetch_all(database.reader())
    .await
}
