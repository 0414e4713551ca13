//! How a token travels.

use ::cookie::Cookie;
use axum::Json;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName};
use axum::response::{IntoResponse, Response};
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use outflank_shared::protocol::{SignedIn, WhoAmI};

use super::tokens;
use crate::http::Visitor;
use crate::person::Person;
use crate::time::Span;

const NAME: &str = "outflank_token";

type SetCookie = [(HeaderName, String); 1];

pub fn token(headers: &HeaderMap) -> Option<String> {
    bearer(headers).or_else(|| stored(headers))
}

fn bearer(headers: &HeaderMap) -> Option<String> {
    headers.typed_get::<Authorization<Bearer>>().map(|bearer| bearer.token().to_owned())
}

fn stored(headers: &HeaderMap) -> Option<String> {
    // Read leniently, since another site on this host may have left a cookie that is not ASCII.
    let lines =
        headers.get_all(COOKIE).into_iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == NAME).map(|cookie| cookie.value().to_owned())
}

/// The reply that hands over a new token.
pub fn signed_in(token: String, person: &Person, visitor: &Visitor) -> Response {
    let cookie = set(&token, tokens::life(person), visitor);
    (cookie, Json(SignedIn { token, player: person.into() })).into_response()
}

pub fn signed_out(visitor: &Visitor) -> Response {
    (set("", Span::ZERO, visitor), Json(WhoAmI { player: None })).into_response()
}

/// Gives the cookie that a player came with its full life again, as use does for its token.
pub fn renewed(headers: &HeaderMap, person: &Person, visitor: &Visitor) -> Option<SetCookie> {
    let token = stored(headers).filter(|_| bearer(headers).is_none());
    token.map(|token| set(&token, tokens::life(person), visitor))
}

fn set(token: &str, life: Span, visitor: &Visitor) -> SetCookie {
    let seconds = life.to_duration().as_secs();
    let secure = if visitor.https { "; Secure" } else { "" };
    let attributes = format!("Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
    [(SET_COOKIE, format!("{NAME}={token}; {attributes}"))]
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn other_sites_cookies_do_not_hide_the_token() {
        for others in [&b"theme=dark"[..], b"name=Zo\xeb", b"quote=\"open", b"bare"] {
            let line = [others, b"; outflank_token=abc; last=1"].concat();
            let headers = HeaderMap::from_iter([(COOKIE, HeaderValue::from_bytes(&line).unwrap())]);
            assert_eq!(token(&headers).as_deref(), Some("abc"));
        }
    }
}
