//! Building a statement whose shape varies.

use std::fmt::Write;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, AnyConnection, Arguments, AssertSqlSafe, Encode, Executor, FromRow, Type};

/// A statement put together from parts. Only literals become its text, so a user's words cannot.
/// sqlx's own builder writes `?` for this driver, which PostgreSQL does not take.
pub struct Sql {
    text: String,
    arguments: AnyArguments,
}

impl Sql {
    pub fn new(text: &'static str) -> Self {
        Self { text: text.to_owned(), arguments: AnyArguments::default() }
    }

    pub fn push(&mut self, text: &'static str) -> &mut Self {
        self.text.push_str(text);
        self
    }

    pub fn bind<'a>(&mut self, value: impl Encode<'a, Any> + Type<Any>) -> &mut Self {
        self.arguments.add(value).expect("this driver only stores an argument");
        let _ = write!(self.text, "${}", self.arguments.len());
        self
    }

    /// A further value of a row.
    pub fn and<'a>(&mut self, value: impl Encode<'a, Any> + Type<Any>) -> &mut Self {
        self.push(", ").bind(value)
    }

    /// `($1, $2)`, for `IN`. There must be at least one value.
    pub fn list(&mut self, values: impl IntoIterator<Item = impl AsRef<str>>) -> &mut Self {
        for (index, value) in values.into_iter().enumerate() {
            self.push(if index == 0 { "(" } else { ", " }).bind(value.as_ref());
        }
        self.push(")")
    }

    /// `VALUES (…), (…)`. There must be at least one row.
    pub fn rows<T>(
        &mut self,
        rows: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        for (index, row) in rows.into_iter().enumerate() {
            write(self.push(if index == 0 { " VALUES (" } else { ", (" }), row);
            self.push(")");
        }
        self
    }

    pub async fn execute(self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        let query = sqlx::query_with(AssertSqlSafe(self.text), self.arguments);
        query.execute(connection).await.map(drop)
    }

    pub fn fetch<'c, T: for<'r> FromRow<'r, AnyRow> + Send + Unpin + 'c>(
        self,
        executor: impl Executor<'c, Database = Any> + 'c,
    ) -> futures_util::future::BoxFuture<'c, sqlx::Result<Vec<T>>> {
        // Boxed, since the compiler cannot tell that a future generic over an executor is `Send`.
        Box::pin(sqlx::query_as_with(AssertSqlSafe(self.text), self.arguments).fetch_all(executor))
    }
}
