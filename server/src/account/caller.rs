//! Who is calling, by cookie or by bearer token.

use axum::extract::{FromRef, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use outflank_shared::protocol::ErrorCode;
use sqlx::AnyConnection;

use super::{Member, cookie, tokens};
use crate::database::Database;
use crate::http::Visitor;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::{secret, text};

/// Someone with a good token. Without one the request is refused.
pub struct Caller {
    pub person: Person,
    pub(super) token_hash: String,
}

/// The caller, for a route that also serves those without a good token.
pub struct MaybeCaller(pub Option<Caller>);

impl Caller {
    /// The caller's row, held until the transaction ends. They may have been deleted since their
    /// token was checked.
    pub async fn lock(&self, connection: &mut AnyConnection) -> Result<Member, Refusal> {
        Member::lock(connection, self.person.id).await?.ok_or_else(token_ended)
    }

    pub(super) async fn find(
        database: &Database,
        visitor: &Visitor,
        headers: &HeaderMap,
    ) -> Result<Option<Self>, Refusal> {
        let Some(token) = cookie::token(headers) else { return Ok(None) };
        let token_hash = secret::hash(&token);
        let holder = tokens::use_token(database, &token_hash, visitor.address).await?;
        Ok(holder.map(|person| Self { person, token_hash }))
    }

    /// Why a request with these headers has no caller.
    pub(super) fn missing(headers: &HeaderMap) -> Refusal {
        match cookie::token(headers) {
            Some(_) => token_ended(),
            None => Refusal::new(ErrorCode::Unauthorized, text::refusal::token_needed()),
        }
    }
}

impl<S: Sync> FromRequestParts<S> for MaybeCaller
where
    Database: FromRef<S>,
{
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let Ok(visitor) = Visitor::from_request_parts(parts, state).await;
        Caller::find(&Database::from_ref(state), &visitor, &parts.headers).await.map(Self)
    }
}

impl<S: Sync> FromRequestParts<S> for Caller
where
    Database: FromRef<S>,
{
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let MaybeCaller(caller) = MaybeCaller::from_request_parts(parts, state).await?;
        caller.ok_or_else(|| Self::missing(&parts.headers))
    }
}

pub(super) fn token_ended() -> Refusal {
    Refusal::new(ErrorCode::Unauthorized, text::refusal::token_ended())
}
