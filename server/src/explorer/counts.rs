//! The table of counts: a row for each position, source and move.

use outflank_shared::Color;
use sqlx::AnyConnection;

use super::steps::Step;
use crate::database::{Database, Sql};

/// A row names this many of its games, …
pub const EXAMPLES: usize = 3;
/// … but this many at the deepest position that is counted, from which games are followed further.
const FOLLOWED: usize = 200;
/// An id and a space. The library's ids are as long as the archive's.
const NAME_BYTES: usize = 15;
const ROWS_AT_ONCE: usize = 250;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Site = 0,
    Library = 1,
}

/// Black's wins, the draws and White's wins.
#[derive(Clone, Copy, Default)]
pub struct Tally(pub [i64; 3]);

impl Tally {
    pub fn count(&mut self, winner: Option<Color>, times: i64) {
        self.0[winner.map_or(1, |color| if color == Color::Black { 0 } else { 2 })] += times;
    }

    pub fn add(&mut self, other: Self) {
        self.0 = std::array::from_fn(|at| self.0[at] + other.0[at]);
    }
}

pub struct Row {
    pub step: Step,
    pub tally: Tally,
    latest: String,
}

impl Row {
    /// The row of some games, which are given newest first.
    pub fn new<'a>(step: Step, games: impl Iterator<Item = (&'a str, Option<Color>)>) -> Self {
        let mut row = Self { step, tally: Tally::default(), latest: String::new() };
        for (at, (id, winner)) in games.enumerate() {
            row.tally.count(winner, 1);
            if at < named(step.is_deepest) {
                row.latest.extend([id, " "]);
            }
        }
        row
    }
}

const fn named(is_deepest: bool) -> usize {
    if is_deepest { FOLLOWED } else { EXAMPLES }
}

fn insert<'a>(source: Source, rows: impl IntoIterator<Item = &'a Row>) -> Sql {
    let mut sql = Sql::new("INSERT INTO explorer_moves");
    sql.rows(rows, |sql, Row { step, tally: Tally([black, draws, white]), latest }| {
        sql.bind(step.position).and(source as i64).and(i64::from(step.square));
        sql.and(*black).and(*draws).and(*white).and(latest.as_str());
    });
    sql.push(" ON CONFLICT (position_key, source, square) DO UPDATE SET ");
    sql
}

/// Stores rows in place of any that are there.
pub async fn replace(
    connection: &mut AnyConnection,
    source: Source,
    rows: &[Row],
) -> sqlx::Result<()> {
    for rows in rows.chunks(ROWS_AT_ONCE) {
        let mut sql = insert(source, rows);
        sql.push("black = excluded.black, draws = excluded.draws, white = excluded.white, latest = excluded.latest");
        sql.execute(connection).await?;
    }
    Ok(())
}

/// Adds rows of newer games to those that are there.
pub async fn add(connection: &mut AnyConnection, source: Source, rows: &[Row]) -> sqlx::Result<()> {
    for is_deepest in [false, true] {
        let rows = Vec::from_iter(rows.iter().filter(|row| row.step.is_deepest == is_deepest));
        for rows in rows.chunks(ROWS_AT_ONCE) {
            let mut sql = insert(source, rows.iter().copied());
            sql.push(
                "black = explorer_moves.black + excluded.black, draws = explorer_moves.draws + excluded.draws,
                 white = explorer_moves.white + excluded.white,
                 latest = substr(excluded.latest || explorer_moves.latest, 1, ",
            );
            sql.bind((named(is_deepest) * NAME_BYTES) as i32).push(")");
            sql.execute(connection).await?;
        }
    }
    Ok(())
}

/// Takes one game out of the rows of its steps, and deletes those that it leaves empty.
pub async fn remove(
    connection: &mut AnyConnection,
    source: Source,
    id: &str,
    winner: Option<Color>,
    steps: &[Step],
) -> sqlx::Result<()> {
    if steps.is_empty() {
        return Ok(());
    }
    let of_the_steps = |sql: &mut Sql| {
        for (at, step) in steps.iter().enumerate() {
            sql.push(if at == 0 { " WHERE ((position_key = " } else { " OR (position_key = " })
                .bind(step.position);
            sql.push(" AND source = ")
                .bind(source as i64)
                .push(" AND square = ")
                .bind(i64::from(step.square))
                .push(")");
        }
        sql.push(")");
    };
    let mut less = Tally::default();
    less.count(winner, 1);
    let Tally([black, draws, white]) = less;
    let mut update = Sql::new("UPDATE explorer_moves SET black = black - ");
    update
        .bind(black)
        .push(", draws = draws - ")
        .bind(draws)
        .push(", white = white - ")
        .bind(white);
    update.push(", latest = replace(latest, ").bind(format!("{id} ")).push(", '')");
    of_the_steps(&mut update);
    update.execute(connection).await?;
    let mut delete = Sql::new("DELETE FROM explorer_moves");
    of_the_steps(&mut delete);
    delete.push(" AND black + draws + white <= 0");
    delete.execute(connection).await
}

/// One move of a position, in one source.
pub struct Found {
    pub source: Source,
    pub square: i8,
    pub tally: Tally,
    /// Newest first.
    pub games: Vec<String>,
}

pub async fn at(database: &Database, position: i64) -> sqlx::Result<Vec<Found>> {
    let select = sqlx::query_as(
        "SELECT source, square, black, draws, white, latest FROM explorer_moves
         WHERE position_key = $1 ORDER BY source, square",
    );
    let rows: Vec<(i64, i64, i64, i64, i64, String)> =
        select.bind(position).fetch_all(database.reader()).await?;
    let found = rows.into_iter().map(|(source, square, black, draws, white, latest)| Found {
        source: if source == Source::Site as i64 { Source::Site } else { Source::Library },
        square: square as i8,
        tally: Tally([black, draws, white]),
        games: latest.split_whitespace().map(str::to_owned).collect(),
    });
    Ok(found.collect())
}
