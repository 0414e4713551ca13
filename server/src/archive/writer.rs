//! Storing and rating games, once each.
//!
//! Whatever changes a player's games or rating first locks the player's row. So two nodes that
//! store one game take turns, and the second finds it there.

use std::collections::HashSet;

use outflank_shared::Color;
use sqlx::AnyConnection;

use super::entry::Entry;
use super::results;
use crate::account::Member;
use crate::database::Sql;
use crate::id::{GameId, PlayerId};
use crate::rating::Standings;

/// Must run in a transaction. It takes the same few statements however many games there are.
pub async fn write(connection: &mut AnyConnection, mut entries: Vec<Entry>) -> sqlx::Result<()> {
    let ids: Vec<_> = entries.iter().flat_map(people).collect();
    let members = Member::lock_current(connection, &ids).await?;
    let mut stored = already_stored(connection, &entries).await?;
    entries.retain_mut(|entry| {
        let seated = entry.people.map(|id| members.get(&id?));
        entry.people = seated.map(|member| member.map(|member| member.person.id));
        let has_opted_out = seated.find(|member| member.is_some_and(|it| !it.listed)).is_some();
        entry.listed = entry.public && !has_opted_out;
        // A game with nobody left to keep it for has been deleted, or would have been.
        entry.sides().next().is_some() && stored.insert(entry.id)
    });
    if entries.is_empty() {
        return Ok(());
    }
    rate(connection, &mut entries).await?;

    let mut games = Sql::new(Entry::GAME_COLUMNS);
    games.rows(&entries, |row, entry| entry.write_game(row));
    games.execute(connection).await?;

    let mut plays = Sql::new(Entry::PLAY_COLUMNS);
    let sides = entries.iter().flat_map(|entry| entry.sides().map(move |color| (entry, color)));
    plays.rows(sides, |row, (entry, color)| entry.write_play(row, color));
    plays.execute(connection).await
}

fn people(entry: &Entry) -> impl Iterator<Item = PlayerId> {
    Color::ALL.into_iter().filter_map(|color| entry.people[color])
}

async fn already_stored(
    connection: &mut AnyConnection,
    entries: &[Entry],
) -> sqlx::Result<HashSet<GameId>> {
    let mut sql = Sql::new("SELECT id FROM games WHERE id IN ");
    sql.list(entries.iter().map(|entry| entry.id));
    Ok(sql.fetch(connection).await?.into_iter().map(|(id,)| id).collect())
}

async fn rate(connection: &mut AnyConnection, entries: &mut [Entry]) -> sqlx::Result<()> {
    let rated = entries.iter().filter(|entry| entry.as_rated_game().is_some());
    let ids: Vec<_> = rated.flat_map(people).collect();
    if ids.is_empty() {
        return Ok(());
    }
    let mut standings = Standings::load(&mut *connection, &ids).await?;
    let mut recent = results::recent_wins(connection, &ids).await?;
    for entry in entries {
        if let Some(game) = entry.as_rated_game() {
            entry.set_ratings(standings.rate(game, &mut recent));
        }
    }
    standings.save(connection).await
}
