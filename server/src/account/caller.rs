//! Who is calling, by cookie or by bearer token.

use axum::extract::{FromRef, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use outflank_shared::protocol::ErrorCode;
use sqlx::AnyConnection;

use super::{Member, bots, cookie, tokens};
use crate::database::Database;
use crate::http::Visitor;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::{secret, text};

/// Someone who has signed in, or is a guest. Anyone else is refused, a bot's program too.
pub struct Caller {
    pub person: Person,
    pub token_hash: String,
    /// The token, if it came in a cookie.
    pub(super) cookie: Option<String>,
}

/// The caller, for a route that also serves those without a good token.
pub struct MaybeCaller(pub Option<Caller>);

/// The caller, for a route that is part of playing. Only these serve a bot's program.
pub struct PlayingCaller(pub Caller);

/// What a request's token turns out to be.
pub(super) enum Credentials {
    Missing,
    Ended,
    Banned,
    Good(Caller),
    /// A bot's API token.
    ForPlaying(Caller),
}

impl Caller {
    /// The caller's row, held until the transaction ends. They may have been deleted or banned
    /// since their token was checked.
    pub async fn lock(&self, connection: &mut AnyConnection) -> Result<Member, Refusal> {
        let member = Member::lock(connection, self.person.id).await?;
        member.filter(|member| !member.banned).ok_or_else(token_ended)
    }
}

impl Credentials {
    pub(super) async fn of(
        database: &Database,
        visitor: &Visitor,
        headers: &HeaderMap,
    ) -> Result<Self, Refusal> {
        let mut found = Self::Missing;
        for token in cookie::player_tokens(headers, visitor) {
            let token_hash = secret::hash(&token);
            let is_for_playing = token.starts_with(bots::TOKEN_PREFIX);
            let owner = if is_for_playing {
                bots::owner(database, &token_hash).await?
            } else {
                tokens::use_token(database, &token_hash, visitor.address).await?
            };
            let Some(owner) = owner else {
                found = Self::Ended;
                continue;
            };
            let cookie = cookie::bearer(headers).is_none().then_some(token);
            let caller = Caller { person: owner.person, token_hash, cookie };
            return Ok(match caller {
                _ if owner.is_banned => Self::Banned,
                caller if is_for_playing => Self::ForPlaying(caller),
                caller => Self::Good(caller),
            });
        }
        Ok(found)
    }

    /// The caller if they may play, and otherwise why not.
    pub(super) fn for_playing(self, site: &Site) -> Result<Caller, Refusal> {
        match self {
            Self::Good(caller) | Self::ForPlaying(caller) => Ok(caller),
            Self::Missing => {
                Err(Refusal::new(ErrorCode::Unauthorized, text::refusal::token_needed()))
            }
            Self::Ended => Err(token_ended()),
            Self::Banned => Err(banned(site)),
        }
    }

    /// For a route that makes a new player, which a banned browser may not do.
    pub(super) fn unless_banned(self, site: &Site) -> Result<Option<Caller>, Refusal> {
        match self {
            Self::Banned => Err(banned(site)),
            Self::Good(caller) => Ok(Some(caller)),
            _ => Ok(None),
        }
    }
}

impl<S: Sync> FromRequestParts<S> for Credentials
where
    Database: FromRef<S>,
{
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let Ok(visitor) = Visitor::from_request_parts(parts, state).await;
        Self::of(&Database::from_ref(state), &visitor, &parts.headers).await
    }
}

impl<S: Sync> FromRequestParts<S> for MaybeCaller
where
    Database: FromRef<S>,
{
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        Ok(match Credentials::from_request_parts(parts, state).await? {
            Credentials::Good(caller) => Self(Some(caller)),
            _ => Self(None),
        })
    }
}

impl<S: Sync> FromRequestParts<S> for PlayingCaller
where
    Database: FromRef<S>,
{
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let Ok(visitor) = Visitor::from_request_parts(parts, state).await;
        Credentials::from_request_parts(parts, state).await?.for_playing(visitor.site()).map(Self)
    }
}

impl<S: Sync> FromRequestParts<S> for Caller
where
    Database: FromRef<S>,
{
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let Ok(visitor) = Visitor::from_request_parts(parts, state).await;
        match Credentials::from_request_parts(parts, state).await? {
            Credentials::ForPlaying(_) => {
                Err(Refusal::new(ErrorCode::Forbidden, text::refusal::bot_can_only_play()))
            }
            credentials => credentials.for_playing(visitor.site()),
        }
    }
}

pub(super) fn token_ended() -> Refusal {
    Refusal::new(ErrorCode::Unauthorized, text::refusal::token_ended())
}

pub(super) fn banned(site: &Site) -> Refusal {
    let contact = site.house.contact.as_deref();
    let why = contact.map_or_else(text::refusal::banned, text::refusal::banned_with_contact);
    Refusal::new(ErrorCode::Forbidden, why)
}
