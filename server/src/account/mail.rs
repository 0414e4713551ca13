//! Sending mail.

use std::fmt::Display;
use std::time::Duration;

use anyhow::anyhow;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox, Message};
use lettre::transport::smtp::extension::ClientId;
use lettre::{Address, AsyncSmtpTransport, AsyncTransport, Tokio1Executor};
use url::{Host, Url};

use crate::secret;
use crate::shutdown::Shutdown;

const SEND_WITHIN: Duration = Duration::from_secs(30);

type Transport = AsyncSmtpTransport<Tokio1Executor>;

pub struct Mailer {
    transport: Transport,
    from: Mailbox,
    /// A shutdown waits for mail that is being sent.
    pub(super) shutdown: Shutdown,
}

/// A mail in plain text.
pub struct Mail {
    to: String,
    subject: String,
    body: String,
    /// An address to which one POST ends such mail (RFC 8058).
    pub unsubscribe_at: Option<String>,
}

impl Mail {
    pub fn new(to: &str, subject: String, body: String) -> Self {
        Self { to: to.to_owned(), subject, body, unsubscribe_at: None }
    }
}

/// Why a mail did not go out.
pub struct NotSent {
    pub error: anyhow::Error,
    pub is_worth_another_try: bool,
    /// The server fell silent, and may have taken the mail.
    pub may_have_arrived: bool,
}

impl Mailer {
    pub fn new(
        url: &str,
        from: Option<&str>,
        site: Option<&Url>,
        site_name: &str,
        shutdown: Shutdown,
    ) -> anyhow::Result<Self> {
        let malformed = |error: &dyn Display| {
            anyhow!("--smtp-url must look like smtps://user:password@mail.example.org: {error}")
        };
        let server = Url::parse(url).map_err(|error| malformed(&error))?;
        let mut transport = Transport::from_url(url).map_err(|error| malformed(&error))?;
        warn_if_in_clear(&server);

        let host = site.and_then(Url::domain);
        let usual_from = || {
            let address = Address::new("no-reply", host.unwrap_or("localhost"))?;
            Ok(Mailbox::new(Some(site_name.to_owned()), address))
        };
        let from = from.map_or_else(usual_from, mailbox);
        let from = from.map_err(|error| anyhow!("--mail-from is not an address: {error}"))?;
        // Large relays turn away a sender that greets them with an address. A path in the URL is
        // the operator's own choice of name.
        if server.path().len() <= 1 {
            let name = host.unwrap_or(from.email.domain()).to_owned();
            transport = transport.hello_name(ClientId::Domain(name));
        }
        Ok(Self { transport: transport.build(), from, shutdown })
    }

    pub async fn send(&self, mail: &Mail) -> Result<(), NotSent> {
        let message = self.message(mail).map_err(|error| NotSent {
            error,
            is_worth_another_try: false,
            may_have_arrived: false,
        })?;
        match tokio::time::timeout(SEND_WITHIN, self.transport.send(message)).await {
            Ok(Ok(_)) => Ok(()),
            Ok(Err(error)) => Err(NotSent {
                is_worth_another_try: !error.is_permanent(),
                may_have_arrived: error.is_response(),
                error: error.into(),
            }),
            Err(_) => {
                let error = anyhow!("the mail server does not answer");
                Err(NotSent { error, is_worth_another_try: true, may_have_arrived: true })
            }
        }
    }

    fn message(&self, mail: &Mail) -> anyhow::Result<Message> {
        let mut builder = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, in_ascii(&mail.to.parse()?)?))
            .subject(&mail.subject)
            .message_id(Some(format!("<{}@{}>", secret::token(), self.from.email.domain())))
            .header(ContentType::TEXT_PLAIN);
        if let Some(address) = &mail.unsubscribe_at {
            for (name, value) in [
                ("List-Unsubscribe", format!("<{address}>")),
                ("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".to_owned()),
            ] {
                builder = builder
                    .raw_header(HeaderValue::new(HeaderName::new_from_ascii_str(name), value));
            }
        }
        Ok(builder.body(format!("{}\n", mail.body))?)
    }
}

fn mailbox(text: &str) -> anyhow::Result<Mailbox> {
    let Mailbox { name, email } = text.parse()?;
    Ok(Mailbox::new(name, in_ascii(&email)?))
}

/// Many relays take no other spelling of a domain such as `bücher.example`.
fn in_ascii(address: &Address) -> anyhow::Result<Address> {
    if address.domain().is_ascii() {
        return Ok(address.clone());
    }
    Ok(Address::new(address.user(), Host::parse(address.domain())?.to_string())?)
}

fn warn_if_in_clear(server: &Url) {
    let requires_tls = server.scheme() == "smtps"
        || server.query_pairs().any(|(name, value)| name == "tls" && value == "required");
    let is_local = matches!(server.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    let exposed = match server.password() {
        _ if requires_tls => return,
        Some(_) => "its password and reset links",
        None if is_local => return,
        None => "reset links",
    };
    tracing::warn!(
        "--smtp-url does not require TLS, so {exposed} can be sent in clear. Use smtps://, or add \
         ?tls=required for STARTTLS"
    );
}
