//! Where pushes may go. A subscription's address is outside input, and the server would otherwise
//! call whatever it names.

use std::str::FromStr;

use url::Url;

/// The push services of Chrome, Firefox, Safari and Edge. A leading dot stands for any subdomain.
const KNOWN_SERVICES: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];

const MAX_BYTES: usize = 2048;

/// A further push service, which the operator has named.
#[derive(Clone, Debug)]
pub struct PushHost(url::Origin);

impl FromStr for PushHost {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let url = if text.contains("://") {
            Url::parse(text)
        } else {
            Url::parse(&format!("https://{text}"))
        };
        let is_host = |url: &Url| matches!(url.scheme(), "http" | "https") && url.path() == "/";
        let url =
            url.ok().filter(is_host).ok_or("it must be HOST, HOST:PORT or http://HOST:PORT")?;
        Ok(Self(url.origin()))
    }
}

/// The address to call, if it is at one of these services. Call that, and not the text: two
/// parsers may find different hosts in one text.
pub fn allowed(endpoint: &str, named: &[PushHost]) -> Option<Url> {
    let is_plain =
        endpoint.len() <= MAX_BYTES && endpoint.bytes().all(|byte| byte.is_ascii_graphic());
    let url = Url::parse(endpoint).ok().filter(|_| is_plain)?;
    let is_at = |service: &&str| {
        url.domain().is_some_and(|host| {
            host == *service || (service.starts_with('.') && host.ends_with(service))
        })
    };
    let is_known =
        url.scheme() == "https" && url.port().is_none() && KNOWN_SERVICES.iter().any(is_at);
    let is_named =
        matches!(url.scheme(), "http" | "https") && named.iter().any(|host| host.0 == url.origin());
    let has_no_login = url.username().is_empty() && url.password().is_none();
    ((is_known || is_named) && has_no_login).then_some(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_allowed(endpoint: &str) -> bool {
        let named = ["push.example.org", "http://127.0.0.1:9000"].map(|host| host.parse().unwrap());
        allowed(endpoint, &named).is_some()
    }

    #[test]
    fn the_browsers_services_and_the_operators_are_allowed() {
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
            "https://push.example.org/a",
            "http://127.0.0.1:9000/a",
        ] {
            assert!(is_allowed(endpoint), "{endpoint}");
        }
    }

    #[test]
    fn nothing_else_is() {
        for endpoint in [
            "",
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.example.net/a",
            "https://notfcm.googleapis.com/a",
            "https://xpush.apple.com/a",
            "https://fcm.googleapis.com@example.net/a",
            "https://user@fcm.googleapis.com/a",
            "https://example.net/fcm.googleapis.com",
            "https://fcm.googleapis.com/a\r\nb",
            "http://push.example.org/a",
            "blob:https://push.example.org/a",
            "http://127.0.0.1:9001/a",
            &format!("https://fcm.googleapis.com/{}", "a".repeat(MAX_BYTES)),
        ] {
            assert!(!is_allowed(endpoint), "{endpoint}");
        }
    }
}
