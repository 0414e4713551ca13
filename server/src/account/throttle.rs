//! Limits on guessing passwords and asking for mail. They are token buckets in the database, so
//! they hold across nodes and restarts, and they treat known and unknown emails alike.

use std::net::IpAddr;

use outflank_shared::protocol::ErrorCode;
use sqlx::AnyConnection;

use crate::database::{Database, Sql};
use crate::limits::{self, RateLimits};
use crate::refusal::Refusal;
use crate::text::Keyed;
use crate::time::{Moment, Span, calendar_now};
use crate::{secret, text};

/// `burst` at once, then one each `interval`.
struct Bucket {
    name: String,
    burst: u64,
    interval: Span,
}

pub struct Throttle {
    buckets: Vec<Bucket>,
    /// Given the unit, and how many of it to wait.
    refusal: fn(&'static str, u64) -> Keyed,
}

impl Throttle {
    /// One address reaches its limit for an email long before the email reaches its own, so a
    /// single guesser cannot lock the owner out.
    pub fn passwords(email: &str, address: IpAddr) -> Self {
        let email = secret::hash(email);
        let address = fingerprint(address);
        let buckets = vec![
            bucket(format!("password:{email}:{address}"), 8, Span::minutes(2)),
            bucket(format!("password:{email}"), 20, Span::minutes(1)),
            bucket(format!("password:{address}"), 100, Span::seconds(10)),
        ];
        Self { buckets, refusal: text::refusal::too_many_wrong_passwords }
    }

    /// Requests for a link. Each also counts as a mail to that email, until it is given back.
    pub fn mail(email: &str, address: IpAddr) -> Self {
        let mut throttle = Self::mail_to(email);
        throttle.buckets.push(bucket(
            format!("mail:{}", fingerprint(address)),
            40,
            Span::minutes(1),
        ));
        throttle
    }

    /// The mails that one email gets.
    pub fn mail_to(email: &str) -> Self {
        let buckets = vec![bucket(format!("mail:{}", secret::hash(email)), 3, Span::minutes(20))];
        Self { buckets, refusal: text::refusal::too_many_reset_links }
    }

    /// With `--rate-limits off`, a throttle that lets everything pass.
    pub fn unless_off(mut self, rate_limits: RateLimits) -> Self {
        if rate_limits == RateLimits::Off {
            self.buckets.clear();
        }
        self
    }

    pub async fn check(&self, database: &Database) -> Result<(), Refusal> {
        if self.buckets.is_empty() {
            return Ok(());
        }
        let mut sql = Sql::new("SELECT name, full_at FROM throttles WHERE name IN ");
        sql.list(self.buckets.iter().map(|bucket| &bucket.name));
        let rows: Vec<(String, Moment)> = sql.fetch(database.reader()).await?;
        let waits = rows.iter().filter_map(|(name, full_at)| {
            let bucket = self.buckets.iter().find(|bucket| bucket.name == *name)?;
            Some(full_at.since(calendar_now() + bucket.interval * (bucket.burst - 1)))
        });
        let wait = waits.max().unwrap_or_default();
        let objection = if wait == Span::ZERO {
            return Ok(());
        } else if wait < Span::minutes(1) {
            (self.refusal)("seconds", wait.div_ceil(Span::seconds(1)))
        } else {
            (self.refusal)("minutes", wait.div_ceil(Span::minutes(1)))
        };
        Err(Refusal::new(ErrorCode::RateLimited, objection))
    }

    pub async fn count(&self, database: &Database) -> sqlx::Result<()> {
        let mut transaction = database.begin().await?;
        for bucket in &self.buckets {
            sqlx::query(
                "INSERT INTO throttles (name, full_at) VALUES ($1, $2 + $3) ON CONFLICT (name)
                 DO UPDATE SET full_at =
                    CASE WHEN throttles.full_at > $2 THEN throttles.full_at ELSE $2 END + $3",
            )
            .bind(&bucket.name)
            .bind(calendar_now())
            .bind(bucket.interval.as_millis().cast_signed())
            .execute(&mut *transaction)
            .await?;
        }
        transaction.commit().await
    }

    /// Undoes one [`count`](Self::count).
    pub async fn give_back(&self, database: &Database) -> sqlx::Result<()> {
        for bucket in &self.buckets {
            sqlx::query("UPDATE throttles SET full_at = full_at - $2 WHERE name = $1")
                .bind(&bucket.name)
                .bind(bucket.interval.as_millis().cast_signed())
                .execute(database.writer())
                .await?;
        }
        Ok(())
    }

    /// For when the password has been replaced, so that earlier guesses lock nobody out.
    pub async fn forget_wrong_passwords(
        connection: &mut AnyConnection,
        email: &str,
    ) -> sqlx::Result<()> {
        let query = sqlx::query("DELETE FROM throttles WHERE name LIKE $1");
        query.bind(format!("password:{}%", secret::hash(email))).execute(connection).await.map(drop)
    }
}

fn bucket(name: String, burst: u64, interval: Span) -> Bucket {
    Bucket { name, burst, interval }
}

/// 16 bits of the address's hash. The whole hash would give the address away to a simple search.
fn fingerprint(address: IpAddr) -> String {
    secret::hash(&limits::household(address).to_string())[..4].to_owned()
}
