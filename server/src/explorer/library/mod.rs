//! The games of the files that the host imports.
//!
//! An import stores its games first, and then counts the whole library again for each position that
//! they pass through. Either half can be cut short and repeated, and its writes are short.

mod game;

use std::collections::HashMap;
use std::time::Duration;

use outflank_shared::notation::Record;

pub use self::game::LibraryGame;
use self::game::Unfit;
use super::counts::{self, Row, Source};
use super::steps;
use crate::database::{Database, Sql, Versioned};
use crate::id::GameId;

const GAMES_AT_ONCE: usize = 250;
/// A transaction ends after this many rows, so that a server beside the import gets its turn.
const ROWS_A_TRANSACTION: usize = 10_000;
/// SQLite has no queue for writers: one that waits looks about this often.
const PAUSE: Duration = Duration::from_millis(25);

/// What an import is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    StoringGames,
    CountingPositions,
}

type Progress<'a> = &'a mut (dyn FnMut(Stage, usize, usize) + Send);

struct Stored {
    id: GameId,
    is_counted: bool,
    game: LibraryGame,
}

struct Known {
    /// `None` until it is stored.
    id: Option<GameId>,
    has_new_names: bool,
    game: LibraryGame,
}

/// Games on their way into the library.
#[derive(Default)]
pub struct Import {
    /// By their moves.
    known: HashMap<String, Vec<Known>>,
    pub added: usize,
    pub repeated: usize,
    pub of_other_variants: usize,
    pub without_result: usize,
}

impl Import {
    pub async fn begin(database: &Database) -> sqlx::Result<Self> {
        let mut import = Self::default();
        for Stored { id, game, .. } in load(database).await? {
            let alike = import.known.entry(game.moves.clone()).or_default();
            alike.push(Known { id: Some(id), has_new_names: false, game });
        }
        Ok(import)
    }

    pub fn add(&mut self, record: &Record) {
        match LibraryGame::of(record) {
            Err(Unfit::OtherVariant) => self.of_other_variants += 1,
            Err(Unfit::NoResult) => self.without_result += 1,
            Ok(game) => {
                let alike = self.known.entry(game.moves.clone()).or_default();
                if let Some(known) = alike.iter_mut().find(|known| known.game.is_same(&game)) {
                    known.has_new_names |= known.game.learn_names(game);
                    self.repeated += 1;
                } else {
                    alike.push(Known { id: None, has_new_names: false, game });
                    self.added += 1;
                }
            }
        }
    }

    /// Returns how many games the library then has. `progress` hears how much of a stage is done,
    /// and of how much.
    pub async fn finish(self, database: &Database, progress: Progress<'_>) -> sqlx::Result<usize> {
        let changed = self.known.into_values().flatten();
        let changed = changed.filter(|it| it.id.is_none() || it.has_new_names);
        store(database, changed.collect(), progress).await?;
        let mut library = load(database).await?;
        let uncounted = Vec::from_iter(library.iter().filter(|it| !it.is_counted).map(|it| it.id));
        let mut counted_of = 0;
        // Another import may have added games, whose counts these rows have just overwritten.
        while !uncounted.is_empty() && counted_of != library.len() {
            counted_of = library.len();
            count(database, &library, progress).await?;
            if size(database).await? != counted_of {
                library = load(database).await?;
                library.iter_mut().for_each(|it| it.is_counted = false);
            }
        }
        mark_counted(database, uncounted).await?;
        Ok(library.len())
    }
}

/// An id comes from the game, so that two imports at once store it once.
async fn store(database: &Database, games: Vec<Known>, progress: Progress<'_>) -> sqlx::Result<()> {
    let with_id = |Known { id, game, .. }| {
        let details = game.encode();
        let new_id = || crate::secret::hash(&details)[..14].to_owned();
        (id.map_or_else(new_id, String::from), details)
    };
    let mut rows = Vec::from_iter(games.into_iter().map(with_id));
    // In the order of the table's key, each page of it is written once.
    rows.sort_unstable();
    for (at, part) in rows.chunks(ROWS_A_TRANSACTION).enumerate() {
        let mut transaction = database.begin().await?;
        for part in part.chunks(GAMES_AT_ONCE) {
            let mut insert = Sql::new("INSERT INTO library_games");
            insert.rows(part, |row, (id, details)| {
                _ = row.bind(id.as_str()).and(0_i64).and(details.as_str())
            });
            insert.push(" ON CONFLICT (id) DO UPDATE SET details = excluded.details");
            insert.execute(&mut transaction).await?;
        }
        transaction.commit().await?;
        tokio::time::sleep(PAUSE).await;
        progress(Stage::StoringGames, at * ROWS_A_TRANSACTION + part.len(), rows.len());
    }
    Ok(())
}

/// Newest first.
async fn load(database: &Database) -> sqlx::Result<Vec<Stored>> {
    let select = sqlx::query_as("SELECT id, counted, details FROM library_games");
    let rows: Vec<(GameId, i64, String)> = select.fetch_all(database.reader()).await?;
    let stored = |(id, counted, details): (_, _, String)| {
        Some(Stored { id, is_counted: counted == 1, game: LibraryGame::decode(&details)? })
    };
    let mut library = Vec::from_iter(rows.into_iter().filter_map(stored));
    library.sort_unstable_by_key(|it| (std::cmp::Reverse(it.game.year), it.id));
    Ok(library)
}

async fn size(database: &Database) -> sqlx::Result<usize> {
    let count = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM library_games");
    Ok(count.fetch_one(database.reader()).await? as usize)
}

/// Writes the row of each step that an uncounted game takes.
async fn count(
    database: &Database,
    library: &[Stored],
    progress: Progress<'_>,
) -> sqlx::Result<()> {
    let mut taken = Vec::new();
    for (at, stored) in library.iter().enumerate() {
        taken.extend(
            stored.game.game().iter().flat_map(steps::counted).map(|step| (step, at as u32)),
        );
    }
    taken.sort_unstable();
    let game = |&(_, at): &(_, u32)| &library[at as usize];
    let mut changed = Vec::from_iter(taken.chunk_by(|one, other| one.0 == other.0));
    changed.retain(|alike| alike.iter().any(|it| !game(it).is_counted));
    for (at, part) in changed.chunks(ROWS_A_TRANSACTION).enumerate() {
        let rows = part.iter().map(|alike| {
            Row::new(alike[0].0, alike.iter().map(game).map(|it| (it.id.as_str(), it.game.winner)))
        });
        let rows = Vec::from_iter(rows);
        let mut transaction = database.begin().await?;
        counts::replace(&mut transaction, Source::Library, &rows).await?;
        transaction.commit().await?;
        tokio::time::sleep(PAUSE).await;
        progress(Stage::CountingPositions, at * ROWS_A_TRANSACTION + part.len(), changed.len());
    }
    Ok(())
}

async fn mark_counted(database: &Database, mut ids: Vec<GameId>) -> sqlx::Result<()> {
    ids.sort_unstable();
    for part in ids.chunks(ROWS_A_TRANSACTION) {
        let mut transaction = database.begin().await?;
        for part in part.chunks(GAMES_AT_ONCE) {
            let mut update = Sql::new("UPDATE library_games SET counted = 1 WHERE id IN ");
            update.list(part);
            update.execute(&mut transaction).await?;
        }
        transaction.commit().await?;
        tokio::time::sleep(PAUSE).await;
    }
    Ok(())
}

/// Those of these games that the library has, with their ids.
pub async fn games(database: &Database, ids: &[&str]) -> sqlx::Result<Vec<(String, LibraryGame)>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let mut select = Sql::new("SELECT id, details FROM library_games WHERE id IN ");
    select.list(ids);
    let rows: Vec<(String, String)> = select.fetch(database.reader()).await?;
    Ok(rows
        .into_iter()
        .filter_map(|(id, details)| Some((id, LibraryGame::decode(&details)?)))
        .collect())
}
