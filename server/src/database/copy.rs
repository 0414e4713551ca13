//! Copying every table of a SQLite database. The tables are read from its schema, so that one which
//! a later migration adds is copied too.

use std::fmt::Write;

use anyhow::{Context, bail, ensure};
use futures_util::TryStreamExt;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::error::BoxDynError;
use sqlx::{AnyConnection, Arguments, AssertSqlSafe, Row};

use super::Database;

/// PostgreSQL takes 65,535 values in one statement.
const ROWS_AT_ONCE: usize = 500;

struct Table {
    name: String,
    /// Each with its declared type.
    columns: Vec<(String, String)>,
}

impl Database {
    /// Fills `target` in one transaction, so an interruption leaves it empty. `progress` is given
    /// a table's name, the rows copied so far, and the rows that it has.
    pub async fn copy_into(
        &self,
        target: &Self,
        mut progress: impl FnMut(&str, usize, usize),
    ) -> anyhow::Result<()> {
        let mut transaction = target.begin().await?;
        for table in self.tables().await? {
            let copied = self.copy_table(&table, &mut transaction, &mut progress).await;
            copied.with_context(|| format!("cannot copy the table {}", table.name))?;
        }
        Ok(transaction.commit().await?)
    }

    /// In the order in which they were made, so a row comes after those that it refers to.
    async fn tables(&self) -> sqlx::Result<Vec<Table>> {
        let names = sqlx::query_scalar(
            "SELECT name FROM sqlite_master WHERE type = 'table'
             AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_sqlx_*' ORDER BY rowid",
        );
        let names: Vec<String> = names.fetch_all(&self.reader).await?;
        let mut tables = Vec::new();
        for name in names {
            let columns = sqlx::query_as("SELECT name, type FROM pragma_table_info($1)");
            let columns = columns.bind(&name).fetch_all(&self.reader).await?;
            tables.push(Table { name, columns });
        }
        Ok(tables)
    }

    async fn copy_table(
        &self,
        table: &Table,
        target: &mut AnyConnection,
        progress: &mut impl FnMut(&str, usize, usize),
    ) -> anyhow::Result<()> {
        let total = table.count(&mut *self.reader.acquire().await?).await?;
        // A server that was started there, and then refused, may have left a row or two.
        sqlx::query(AssertSqlSafe(format!("DELETE FROM \"{}\"", table.name)))
            .execute(&mut *target)
            .await?;
        let select = format!("SELECT {} FROM \"{}\"", table.column_list(), table.name);
        let rows = sqlx::query(AssertSqlSafe(select)).fetch(&self.reader);
        let mut batches = rows.try_chunks(ROWS_AT_ONCE).map_err(|error| error.1);
        let mut copied = 0;
        progress(&table.name, copied, total);
        while let Some(batch) = batches.try_next().await? {
            table.insert(&batch, target).await?;
            copied += batch.len();
            progress(&table.name, copied, total);
        }
        let arrived = table.count(target).await?;
        ensure!(arrived == total, "it has {total} rows, and {arrived} arrived");
        Ok(())
    }
}

impl Table {
    fn column_list(&self) -> String {
        let quoted: Vec<_> = self.columns.iter().map(|(name, _)| format!("\"{name}\"")).collect();
        quoted.join(", ")
    }

    async fn count(&self, connection: &mut AnyConnection) -> anyhow::Result<usize> {
        let count = AssertSqlSafe(format!("SELECT COUNT(*) FROM \"{}\"", self.name));
        let count: i64 = sqlx::query_scalar(count).fetch_one(connection).await?;
        Ok(count.try_into()?)
    }

    async fn insert(&self, rows: &[AnyRow], target: &mut AnyConnection) -> anyhow::Result<()> {
        let mut sql = format!("INSERT INTO \"{}\" ({}) VALUES", self.name, self.column_list());
        let mut values = AnyArguments::default();
        for row in rows {
            sql += if values.len() == 0 { " (" } else { ", (" };
            for (column, (_, kind)) in self.columns.iter().enumerate() {
                add_value(&mut values, row, column, kind)?;
                write!(sql, "{}${}", if column == 0 { "" } else { ", " }, values.len())?;
            }
            sql += ")";
        }
        sqlx::query_with(AssertSqlSafe(sql), values).execute(target).await?;
        Ok(())
    }
}

/// PostgreSQL wants even a NULL to be of its column's type.
fn add_value(
    values: &mut AnyArguments,
    row: &AnyRow,
    column: usize,
    kind: &str,
) -> anyhow::Result<()> {
    let added: Result<(), BoxDynError> = match kind {
        "TEXT" => values.add(row.try_get::<Option<String>, _>(column)?),
        "BIGINT" => values.add(row.try_get::<Option<i64>, _>(column)?),
        "DOUBLE PRECISION" => values.add(row.try_get::<Option<f64>, _>(column)?),
        _ => bail!("a column has the type {kind}, which cannot be copied"),
    };
    added.map_err(anyhow::Error::from_boxed)
}
