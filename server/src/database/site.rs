//! The row that says which site a database belongs to.

use super::Database;
use crate::secret;
use crate::time::Moment;

/// Half of a hash is plenty to tell sites apart.
const ID_LENGTH: usize = 16;

/// The kind of store that has a site's rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomsIn {
    File,
    Redis,
    Cluster,
}

impl RoomsIn {
    fn stored_name(self) -> &'static str {
        match self {
            Self::File => "sqlite",
            Self::Redis => "redis",
            Self::Cluster => "cluster",
        }
    }

    fn from_stored(name: &str) -> sqlx::Result<Self> {
        let kinds = [Self::File, Self::Redis, Self::Cluster];
        let unknown = || sqlx::Error::Decode(format!("the site's rooms are in `{name}`").into());
        kinds.into_iter().find(|kind| kind.stored_name() == name).ok_or_else(unknown)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteRow {
    pub id: String,
    pub rooms: RoomsIn,
    /// The last beat in the store that they were copied from.
    pub copied_at: Option<Moment>,
}

impl Database {
    pub async fn site(&self) -> sqlx::Result<Option<SiteRow>> {
        let row = sqlx::query_as("SELECT id, rooms, copied_at FROM site")
            .fetch_optional(&self.reader)
            .await?;
        row.map(|(id, rooms, copied_at): (_, String, _)| {
            Ok(SiteRow { id, rooms: RoomsIn::from_stored(&rooms)?, copied_at })
        })
        .transpose()
    }

    /// The id that it has, or else the one that it will get if it has players. That follows from
    /// the first of them, so that it is known without writing to the database.
    pub async fn site_id(&self) -> sqlx::Result<Option<String>> {
        if let Some(site) = self.site().await? {
            return Ok(Some(site.id));
        }
        let first = sqlx::query_scalar("SELECT id FROM players ORDER BY created_at, id LIMIT 1");
        let first: Option<String> = first.fetch_optional(&self.reader).await?;
        Ok(first.map(|player| secret::hash(&player)[..ID_LENGTH].to_owned()))
    }

    pub async fn has_players(&self) -> sqlx::Result<bool> {
        let any =
            sqlx::query("SELECT id FROM players LIMIT 1").fetch_optional(&self.reader).await?;
        Ok(any.is_some())
    }

    /// Makes it a site's, unless it is one's already. Returns the row that then stands.
    pub async fn adopt(&self, rooms: RoomsIn) -> sqlx::Result<SiteRow> {
        let id = self.site_id().await?.unwrap_or_else(secret::random_text::<ID_LENGTH>);
        let insert =
            sqlx::query("INSERT INTO site VALUES (1, $1, $2, NULL) ON CONFLICT DO NOTHING");
        insert.bind(id).bind(rooms.stored_name()).execute(&self.writer).await?;
        self.site().await?.ok_or(sqlx::Error::RowNotFound)
    }

    pub async fn note_rooms_moved(
        &self,
        to: RoomsIn,
        copied_at: Option<Moment>,
    ) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE site SET rooms = $1, copied_at = $2");
        update.bind(to.stored_name()).bind(copied_at).execute(&self.writer).await.map(drop)
    }
}
