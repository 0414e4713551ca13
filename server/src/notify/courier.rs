//! Sends what is due, away from every move. Any node may take any delivery.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use outflank_shared::protocol::PushSubscription;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::notices::Delivery;
use super::wording::{self, Message};
use super::{Kind, Notices, subscriptions};
use crate::account::{Mail, Mailer, Member};
use crate::database::Versioned;
use crate::play::Play;
use crate::refusal::Refusal;
use crate::shutdown::Shutdown;
use crate::text;
use crate::time::{Span, now};

/// One service that hangs leaves the others room.
const AT_ONCE: usize = 48;
const AT_ONCE_TO_ONE_SERVICE: usize = 16;

/// For what was put off, and what another node has left.
const LOOK_EVERY: Duration = Duration::from_secs(1);
const LOOK_AT_MOST_EVERY: Duration = Duration::from_millis(50);

/// A delivery that a node has taken, and not begun to send by then, is due again.
const TAKEN_FOR: Span = Span::seconds(15);

/// The pause before each further attempt.
const RETRIES_AFTER: [Span; 4] =
    [Span::seconds(2), Span::minutes(1), Span::minutes(10), Span::hours(1)];

pub struct Courier {
    notices: Arc<Notices>,
    play: Arc<Play>,
    shutdown: Shutdown,
}

/// The deliveries that are under way, by service.
type Sending = HashMap<String, Vec<JoinHandle<()>>>;

/// Why a message may not have reached its reader.
pub enum Undelivered {
    /// It has not, and may later.
    ForNow(anyhow::Error),
    /// It cannot, or may have and must not come twice.
    ForGood(anyhow::Error),
    /// The browser has ended its subscription.
    Unsubscribed,
}

/// A message that is ready to go.
enum Parcel {
    Push(PushSubscription, String),
    Mail(Arc<Mailer>, Mail),
}

impl Courier {
    pub fn new(notices: Arc<Notices>, play: Arc<Play>, shutdown: Shutdown) -> Arc<Self> {
        Arc::new(Self { notices, play, shutdown })
    }

    /// It never returns.
    pub async fn run(self: &Arc<Self>) {
        let database = &self.notices.database;
        let mut sending = Sending::new();
        loop {
            sending.retain(|_, tasks| {
                tasks.retain(|task| !task.is_finished());
                !tasks.is_empty()
            });
            database.round_of("taking deliveries", self.send_due(&mut sending)).await;
            sleep(LOOK_AT_MOST_EVERY).await;
            let _ = timeout(LOOK_EVERY, self.notices.has_deliveries.notified()).await;
        }
    }

    async fn send_due(self: &Arc<Self>, sending: &mut Sending) -> Result<(), Refusal> {
        let select =
            sqlx::query_scalar("SELECT DISTINCT service FROM deliveries WHERE due_at <= $1");
        let services: Vec<String> =
            select.bind(now()).fetch_all(self.notices.database.reader()).await?;
        for service in services {
            let free_in_all = AT_ONCE.saturating_sub(sending.values().map(Vec::len).sum());
            let free = free_in_all.min(
                AT_ONCE_TO_ONE_SERVICE.saturating_sub(sending.get(&service).map_or(0, Vec::len)),
            );
            if free == 0 {
                continue;
            }
            let tasks = self.take(&service, free).await?.into_iter().map(|delivery| {
                let courier = self.clone();
                self.shutdown.tasks.spawn(async move {
                    courier
                        .notices
                        .database
                        .round_of("a delivery", courier.deliver(delivery))
                        .await;
                    // More may be due than there was room for.
                    courier.notices.has_deliveries.notify_one();
                })
            });
            sending.entry(service).or_default().extend(tasks);
        }
        Ok(())
    }

    async fn take(&self, service: &str, limit: usize) -> sqlx::Result<Vec<Delivery>> {
        let rows = sqlx::query_as(
            "UPDATE deliveries SET due_at = $2 WHERE due_at <= $1 AND id IN
                (SELECT id FROM deliveries WHERE due_at <= $1 AND service = $3 ORDER BY due_at LIMIT $4)
             RETURNING id, player_id, subject, endpoint, attempts, details",
        )
        .bind(now())
        .bind(now() + TAKEN_FOR)
        .bind(service)
        .bind(limit as i64)
        .fetch_all(self.notices.database.writer())
        .await?;
        let due = rows.into_iter().map(|(id, player, subject, endpoint, attempts, details)| {
            Delivery { id, player, subject, endpoint, attempts, details }
        });
        Ok(due.collect())
    }

    /// The row goes before the message does, so that no crash can send it twice.
    async fn deliver(&self, mut delivery: Delivery) -> Result<(), Refusal> {
        let database = &self.notices.database;
        let parcel = self.pack(&delivery).await?;
        let delete = sqlx::query("DELETE FROM deliveries WHERE id = $1").bind(&delivery.id);
        let is_ours = delete.execute(database.writer()).await?.rows_affected() == 1;
        let Some(parcel) = parcel.filter(|_| is_ours) else { return Ok(()) };

        let by = if delivery.endpoint.is_some() { "push" } else { "mail" };
        match (self.send(parcel).await, RETRIES_AFTER.get(delivery.attempts as usize)) {
            (Ok(()), _) => {}
            (Err(Undelivered::Unsubscribed), _) => {
                let endpoint = delivery.endpoint.unwrap_or_default();
                self.notices.end_subscription(delivery.player, &endpoint).await?;
            }
            (Err(Undelivered::ForNow(error)), Some(&pause)) => {
                tracing::info!(by, %error, "a notice was not taken; trying again later");
                delivery.attempts += 1;
                delivery.queue(&mut *database.writer().acquire().await?, now() + pause).await?;
            }
            (Err(Undelivered::ForNow(error) | Undelivered::ForGood(error)), _) => {
                tracing::warn!(by, %error, "a notice may not have arrived");
            }
        }
        Ok(())
    }

    /// `None` if there is no longer anything to say, or anywhere to say it.
    async fn pack(&self, delivery: &Delivery) -> Result<Option<Parcel>, Refusal> {
        let Delivery { player, subject, .. } = delivery;
        let Some(kind) = Kind::decode(&delivery.details) else { return Ok(None) };
        let Some(reader) = Member::get_all(&self.notices.database, &[*player]).await?.pop() else {
            return Ok(None);
        };
        let Some(message) = wording::message(&self.play, &reader, subject, kind).await? else {
            return Ok(None);
        };
        let Some(endpoint) = &delivery.endpoint else {
            return self.pack_mail(&reader, message).await;
        };
        let subscription = self.notices.subscription(*player, endpoint).await?;
        Ok(subscription.map(|to| Parcel::Push(to, serde_json::json!(message).to_string())))
    }

    async fn pack_mail(
        &self,
        reader: &Member,
        message: Message,
    ) -> Result<Option<Parcel>, Refusal> {
        let Notices { database, site, mailer, .. } = &*self.notices;
        let address = reader.verified_email().filter(|_| !reader.banned);
        let code = subscriptions::mail_code(database, reader.person.id).await?;
        let (Some(mailer), Some(address), Some(code)) = (mailer, address, code) else {
            return Ok(None);
        };
        let unsubscribe = site.link(&format!("/unsubscribe#code={code}"));
        let name = &site.house.name;
        let mut mail = reader.language().say(|| {
            let body =
                text::mail::notice_body(&message.body, site.link(&message.url), name, unsubscribe);
            // A stranger chooses their own name, so it stays out of the subject.
            Mail::new(address, text::mail::notice_subject(message.title, name), body)
        });
        mail.unsubscribe_at = Some(site.link(&format!("/api/unsubscribe/{code}")));
        Ok(Some(Parcel::Mail(mailer.clone(), mail)))
    }

    async fn send(&self, parcel: Parcel) -> Result<(), Undelivered> {
        match parcel {
            Parcel::Push(subscription, message) => {
                // Not one of the runtime's blocking threads: an exit would wait for it to time out.
                let (done, outcome) = tokio::sync::oneshot::channel();
                let pusher = self.notices.pusher.clone();
                let sending = move || drop(done.send(pusher.send(&subscription, message)));
                let thread = std::thread::Builder::new().name("push".to_owned()).spawn(sending);
                thread.map_err(|error| Undelivered::ForNow(error.into()))?;
                outcome.await.map_err(|_| Undelivered::ForGood(anyhow!("the sender failed")))?
            }
            Parcel::Mail(mailer, mail) => mailer.send(&mail).await.map_err(|failure| {
                if failure.is_worth_another_try && !failure.may_have_arrived {
                    Undelivered::ForNow(failure.error)
                } else {
                    Undelivered::ForGood(failure.error)
                }
            }),
        }
    }
}
