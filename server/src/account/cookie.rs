//! How a token travels.
//!
//! A browser shares its cookies between all the ports of a host, so a cookie's name ends in the
//! site's port. Every such name is read, since the first release had no port in it and a site may
//! move. Another server's token is simply unknown here.

use ::cookie::Cookie;
use axum::Json;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName};
use axum::response::{IntoResponse, Response};
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use outflank_shared::protocol::{SignedIn, WhoAmI};

use super::{Caller, tokens};
use crate::http::Visitor;
use crate::person::Person;
use crate::time::Span;

/// Says who a browser is.
const PLAYER: &str = "outflank_token";
/// Stands for the rooms in which a browser plays by a link.
const DEVICE: &str = "outflank_device";

/// Each costs a query.
const MOST_TRIED: usize = 8;

pub type SetCookie = [(HeaderName, String); 1];

pub fn bearer(headers: &HeaderMap) -> Option<String> {
    headers.typed_get::<Authorization<Bearer>>().map(|bearer| bearer.token().to_owned())
}

/// The tokens that may be the caller's, the likeliest first.
pub fn player_tokens(headers: &HeaderMap, visitor: &Visitor) -> Vec<String> {
    match bearer(headers) {
        Some(token) => vec![token],
        None => stored(headers, PLAYER, visitor.port()),
    }
}

/// The same for a linked device.
pub fn device_tokens(headers: &HeaderMap, visitor: &Visitor) -> Vec<String> {
    stored(headers, DEVICE, visitor.port())
}

fn name(kind: &str, port: Option<u16>) -> String {
    port.map_or_else(|| kind.to_owned(), |port| format!("{kind}_{port}"))
}

fn stored(headers: &HeaderMap, kind: &str, port: Option<u16>) -> Vec<String> {
    // Read leniently, since another site on this host may have left a cookie that is not ASCII.
    let lines =
        headers.get_all(COOKIE).into_iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let cookies = lines.flat_map(Cookie::split_parse).flatten();
    let mut cookies: Vec<_> = cookies.filter(|cookie| cookie.name().starts_with(kind)).collect();
    let own = name(kind, port);
    cookies.sort_by_key(|cookie| (cookie.name() != own, cookie.name() != kind));
    cookies.iter().take(MOST_TRIED).map(|cookie| cookie.value().to_owned()).collect()
}

/// The reply that hands over a new token.
pub fn signed_in(token: String, person: &Person, visitor: &Visitor) -> Response {
    let cookie = set(PLAYER, &token, tokens::life(person), visitor);
    (cookie, Json(SignedIn { token, player: person.into() })).into_response()
}

pub fn signed_out(visitor: &Visitor) -> Response {
    (set(PLAYER, "", Span::ZERO, visitor), Json(WhoAmI { player: None })).into_response()
}

/// Gives the cookie that a player came with its full life again, as use does for its token.
pub fn renewed(caller: &Caller, visitor: &Visitor) -> Option<SetCookie> {
    Some(set(PLAYER, caller.cookie.as_ref()?, tokens::life(&caller.person), visitor))
}

pub fn for_device(token: &str, life: Span, visitor: &Visitor) -> SetCookie {
    set(DEVICE, token, life, visitor)
}

fn set(kind: &str, token: &str, life: Span, visitor: &Visitor) -> SetCookie {
    let name = name(kind, visitor.port());
    let seconds = life.to_duration().as_secs();
    let secure = if visitor.https { "; Secure" } else { "" };
    let attributes = format!("Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
    [(SET_COOKIE, format!("{name}={token}; {attributes}"))]
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    fn tokens_in(line: &[u8], port: Option<u16>) -> Vec<String> {
        let headers = HeaderMap::from_iter([(COOKIE, HeaderValue::from_bytes(line).unwrap())]);
        stored(&headers, PLAYER, port)
    }

    #[test]
    fn other_sites_cookies_do_not_hide_the_token() {
        for others in [&b"theme=dark"[..], b"name=Zo\xeb", b"quote=\"open", b"bare"] {
            let line = [others, b"; outflank_token=abc; last=1"].concat();
            assert_eq!(tokens_in(&line, None), ["abc"]);
        }
    }

    #[test]
    fn this_ports_cookie_is_tried_first_and_then_the_first_releases() {
        let line = b"outflank_token_81=other; outflank_token=old; outflank_token_8080=own";
        assert_eq!(tokens_in(line, Some(8080)), ["own", "old", "other"]);
        assert_eq!(tokens_in(line, None)[0], "old");
    }
}
