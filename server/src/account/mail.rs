//! The one mail that the site sends.

use std::time::Duration;

use anyhow::anyhow;
use lettre::message::header::ContentType;
use lettre::message::{Mailbox, Message};
use lettre::{AsyncSmtpTransport, AsyncTransport, Tokio1Executor};
use url::Url;

use crate::shutdown::Shutdown;
use crate::{secret, text};

const SEND_WITHIN: Duration = Duration::from_secs(30);

/// The pause before each attempt. A link lives for an hour, and someone is waiting for it.
const ATTEMPTS_AFTER: [Duration; 3] =
    [Duration::ZERO, Duration::from_secs(2), Duration::from_secs(60)];

type Transport = AsyncSmtpTransport<Tokio1Executor>;

pub struct Mailer {
    transport: Transport,
    from: Mailbox,
    /// A shutdown waits for mail that is being sent.
    pub(super) shutdown: Shutdown,
}

impl Mailer {
    pub fn new(
        url: &str,
        from: Option<&str>,
        site: Option<&Url>,
        shutdown: Shutdown,
    ) -> anyhow::Result<Self> {
        let transport = Transport::from_url(url).map_err(|error| {
            anyhow!("--smtp-url must look like smtps://user:password@mail.example.org: {error}")
        })?;
        let host = site.and_then(Url::domain).unwrap_or("localhost");
        let from = from.map(str::to_owned).unwrap_or_else(|| format!("Outflank <no-reply@{host}>"));
        let from =
            from.parse().map_err(|error| anyhow!("--mail-from is not an address: {error}"))?;
        Ok(Self { transport: transport.build(), from, shutdown })
    }

    /// The player's name is left out: anyone can sign up with a stranger's email, and choose one.
    pub async fn send_reset_link(&self, to: &str, link: &str) -> anyhow::Result<()> {
        let message = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, to.parse()?))
            .subject(text::mail::reset_subject())
            .message_id(Some(format!("<{}@{}>", secret::token(), self.from.email.domain())))
            .header(ContentType::TEXT_PLAIN)
            .body(text::mail::reset_body(link) + "\n")?;
        let mut failure = anyhow!("the mail server does not answer");
        for pause in ATTEMPTS_AFTER {
            tokio::time::sleep(pause).await;
            match tokio::time::timeout(SEND_WITHIN, self.transport.send(message.clone())).await {
                Ok(Ok(_)) => return Ok(()),
                Ok(Err(error)) if error.is_permanent() => return Err(error.into()),
                Ok(Err(error)) => failure = error.into(),
                Err(_) => {}
            }
        }
        Err(failure)
    }
}
