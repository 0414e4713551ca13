//! Web push: a message encrypted for one browser (RFC 8291), signed by the site (RFC 8292).

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use data_encoding::BASE64URL_NOPAD;
use outflank_shared::protocol::{ErrorCode, PushKeys, PushSubscription};
use serde_json::json;
use ureq::http::Request;
use ureq::http::header::AUTHORIZATION;
use ureq::tls::TlsConfig;
use ureq::{Agent, Timeout};
use url::Url;
use web_push_native::p256::PublicKey;
use web_push_native::p256::ecdsa::signature::Signer;
use web_push_native::p256::ecdsa::{Signature, SigningKey};
use web_push_native::p256::elliptic_curve::rand_core::OsRng;
use web_push_native::{Auth, WebPushBuilder};

use super::courier::Undelivered;
use super::push_hosts::{self, PushHost};
use crate::database::Database;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::text;
use crate::time::{Span, calendar_now};

const CONNECT_WITHIN: Duration = Duration::from_secs(5);
const SEND_WITHIN: Duration = Duration::from_secs(10);

/// How long a service holds a message for a browser that is switched off.
const HELD_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// Services refuse a signature that lasts over a day.
const SIGNATURE_LIFE: Span = Span::hours(12);

pub struct Pusher {
    key: SigningKey,
    /// How a service can reach the operator.
    contact: String,
    hosts: Vec<PushHost>,
    agent: Agent,
}

impl Pusher {
    pub async fn open(
        database: &Database,
        site: &Site,
        hosts: Vec<PushHost>,
    ) -> anyhow::Result<Self> {
        let stored = site_key(database).await.context("cannot read the site's push key")?;
        let key = BASE64URL_NOPAD.decode(stored.as_bytes()).ok();
        let key = key.and_then(|key| SigningKey::from_slice(&key).ok());
        let key =
            key.context("the push key is damaged; empty the table push_keys to get a new one")?;
        Ok(Self::new(key, contact(site), hosts))
    }

    fn new(key: SigningKey, contact: String, hosts: Vec<PushHost>) -> Self {
        #[expect(deprecated, reason = "the other provider takes minutes to compile")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let agent = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
            // Either would lead to a host that is not on the list.
            .max_redirects(0)
            .proxy(None)
            .http_status_as_error(false)
            .timeout_connect(Some(CONNECT_WITHIN))
            .timeout_global(Some(SEND_WITHIN))
            .build();
        Self { key, contact, hosts, agent: agent.new_agent() }
    }

    pub fn public_key(&self) -> String {
        let compressed = false;
        BASE64URL_NOPAD.encode(self.key.verifying_key().to_encoded_point(compressed).as_bytes())
    }

    pub fn check(&self, subscription: &PushSubscription) -> Result<(), Refusal> {
        self.destination(subscription).map(drop)
    }

    /// It blocks until the service has answered.
    pub fn send(
        &self,
        subscription: &PushSubscription,
        message: String,
    ) -> Result<(), Undelivered> {
        let request = self.request(subscription, message).map_err(Undelivered::ForGood)?;
        let status = match self.agent.run(request) {
            Ok(response) => response.status(),
            Err(error) if never_left(&error) => return Err(Undelivered::ForNow(error.into())),
            Err(error) => return Err(Undelivered::ForGood(error.into())),
        };
        let refused = || anyhow!("the push service answered {status}");
        match status.as_u16() {
            200..300 => Ok(()),
            404 | 410 => Err(Undelivered::Unsubscribed),
            429 | 500.. => Err(Undelivered::ForNow(refused())),
            _ => Err(Undelivered::ForGood(refused())),
        }
    }

    /// It is checked again for each message, since the operator may have dropped a host.
    fn destination(
        &self,
        subscription: &PushSubscription,
    ) -> Result<(Url, PublicKey, Auth), Refusal> {
        let refusal = |why| Refusal::new(ErrorCode::BadRequest, why);
        let url = push_hosts::allowed(&subscription.endpoint, &self.hosts);
        let url = url.ok_or_else(|| refusal(text::refusal::push_service_unknown()))?;
        let (public_key, secret) = read_keys(&subscription.keys)
            .ok_or_else(|| refusal(text::refusal::push_keys_invalid()))?;
        Ok((url, public_key, secret))
    }

    fn request(
        &self,
        subscription: &PushSubscription,
        message: String,
    ) -> anyhow::Result<Request<Vec<u8>>> {
        let (url, public_key, secret) = self.destination(subscription)?;
        let builder = WebPushBuilder::new(url.as_str().parse()?, public_key, secret);
        let mut request = builder.with_valid_duration(HELD_FOR).build(message)?;
        request.headers_mut().insert(AUTHORIZATION, self.authorization(&url).parse()?);
        Ok(request)
    }

    fn authorization(&self, endpoint: &Url) -> String {
        let expires_at = (calendar_now() + SIGNATURE_LIFE).unix_millis() / 1000;
        let claims = json!({"aud": endpoint.origin().ascii_serialization(), "exp": expires_at, "sub": self.contact});
        let parts = [json!({"typ": "JWT", "alg": "ES256"}), claims];
        let signed =
            parts.map(|part| BASE64URL_NOPAD.encode(part.to_string().as_bytes())).join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        format!(
            "vapid t={signed}.{}, k={}",
            BASE64URL_NOPAD.encode(&signature.to_bytes()),
            self.public_key()
        )
    }
}

/// Of two nodes that start together, the first to write wins.
async fn site_key(database: &Database) -> sqlx::Result<String> {
    let select = || sqlx::query_scalar("SELECT private_key FROM push_keys WHERE name = 'vapid'");
    if let Some(key) = select().fetch_optional(database.reader()).await? {
        return Ok(key);
    }
    let key = BASE64URL_NOPAD.encode(&SigningKey::random(&mut OsRng).to_bytes());
    let insert = sqlx::query("INSERT INTO push_keys VALUES ('vapid', $1) ON CONFLICT DO NOTHING");
    insert.bind(key).execute(database.writer()).await?;
    select().fetch_one(database.writer()).await
}

/// Services want an HTTPS address or a mailbox, and Apple's refuses one at `localhost`.
fn contact(site: &Site) -> String {
    let public = site.public_origin.clone().filter(|origin| origin.starts_with("https:"));
    let mailbox = site.house.contact.as_ref().filter(|it| it.parse::<lettre::Address>().is_ok());
    let mailbox = mailbox.map(|address| format!("mailto:{address}"));
    mailbox.or(public).unwrap_or_else(|| "mailto:operator@example.org".to_owned())
}

fn read_keys(keys: &PushKeys) -> Option<(PublicKey, Auth)> {
    let decode = |text: &str| BASE64URL_NOPAD.decode(text.trim_end_matches('=').as_bytes()).ok();
    let secret: [u8; 16] = decode(&keys.auth)?.try_into().ok()?;
    Some((PublicKey::from_sec1_bytes(&decode(&keys.p256dh)?).ok()?, secret.into()))
}

/// Whether the message cannot have reached the service, so that another try will not double it.
fn never_left(error: &ureq::Error) -> bool {
    match error {
        ureq::Error::HostNotFound | ureq::Error::ConnectionFailed => true,
        ureq::Error::Timeout(step) => matches!(step, Timeout::Resolve | Timeout::Connect),
        ureq::Error::Io(error) => matches!(
            error.kind(),
            ErrorKind::ConnectionRefused
                | ErrorKind::HostUnreachable
                | ErrorKind::NetworkUnreachable
        ),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use web_push_native::p256::SecretKey;
    use web_push_native::p256::ecdsa::VerifyingKey;
    use web_push_native::p256::ecdsa::signature::Verifier;

    use super::*;

    // The example of RFC 8291, section 5.
    const MESSAGE: &str = "When I grow up, I want to be a watermelon";
    const BROWSER_PRIVATE: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
    const BROWSER_PUBLIC: &str =
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    const SECRET: &str = "BTBZMqHH6r4Tts7J_aSIgg";
    const ENCRYPTED: &str = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27ml\
        mlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPT\
        pK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";

    fn decode(text: &str) -> Vec<u8> {
        BASE64URL_NOPAD.decode(text.as_bytes()).unwrap()
    }

    fn subscription(p256dh: &str, auth: &str) -> PushSubscription {
        let keys = PushKeys { p256dh: p256dh.to_owned(), auth: auth.to_owned() };
        PushSubscription { endpoint: "https://push.example.net/push/abc".to_owned(), keys }
    }

    fn pusher() -> Pusher {
        let hosts = vec!["push.example.net".parse().unwrap()];
        Pusher::new(SigningKey::random(&mut OsRng), "mailto:a@example.org".to_owned(), hosts)
    }

    #[test]
    fn the_browser_of_the_standards_example_reads_its_message_and_ours() {
        let subscription = subscription(BROWSER_PUBLIC, SECRET);
        let (_, secret) = read_keys(&subscription.keys).unwrap();
        let browser = SecretKey::from_slice(&decode(BROWSER_PRIVATE)).unwrap();
        let ours = pusher().request(&subscription, MESSAGE.to_owned()).unwrap();
        assert_eq!(ours.headers()["content-encoding"], "aes128gcm");
        assert_eq!(ours.body().len(), decode(ENCRYPTED).len());
        for body in [decode(ENCRYPTED), ours.into_body()] {
            assert_eq!(
                web_push_native::decrypt(body, &browser, &secret).unwrap(),
                MESSAGE.as_bytes()
            );
        }
    }

    #[test]
    fn the_signature_is_for_the_services_origin_and_fits_the_sites_key() {
        let pusher = pusher();
        let request = pusher.request(&subscription(BROWSER_PUBLIC, SECRET), String::new()).unwrap();
        let header = request.headers()[AUTHORIZATION].to_str().unwrap();
        let (token, key) = header.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
        assert_eq!(key, pusher.public_key());

        let (signed, signature) = token.rsplit_once('.').unwrap();
        let signature = Signature::from_slice(&decode(signature)).unwrap();
        let key = VerifyingKey::from_sec1_bytes(&decode(key)).unwrap();
        key.verify(signed.as_bytes(), &signature).unwrap();
        let claims = decode(signed.split_once('.').unwrap().1);
        let claims: serde_json::Value = serde_json::from_slice(&claims).unwrap();
        assert_eq!(claims["aud"], "https://push.example.net");
    }

    #[test]
    fn keys_that_are_not_keys_are_refused() {
        for (p256dh, auth) in
            [("", SECRET), (SECRET, SECRET), (BROWSER_PUBLIC, "c2hvcnQ"), (BROWSER_PUBLIC, "?")]
        {
            let refusal = pusher().check(&subscription(p256dh, auth)).unwrap_err();
            assert_eq!(refusal.into_wire().key, "push_keys_invalid");
        }
    }
}
