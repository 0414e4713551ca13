//! An act on a player. It changes their row and enters the log in one transaction.

use std::ops::RangeInclusive;

use axum::Json;
use axum::extract::{Path, State};
use outflank_shared::protocol::{ActKind, ActOptions, Conduct, ErrorCode};

use super::log::{self, Details};
use super::{ModerationState, Moderator, check_note, conduct};
use crate::account::{Member, no_such_player};
use crate::database::Database;
use crate::http::{Body, Visitor};
use crate::id::PlayerId;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::text;
use crate::time::{Moment, Span, calendar_now};

const SILENCE_DAYS: RangeInclusive<u32> = 1..=365;
const USUAL_SILENCE_DAYS: u32 = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    /// On the server's command line.
    Operator,
    Moderator(PlayerId),
}

pub(super) async fn show(
    State(moderation): ModerationState,
    _: Moderator,
    Path(id): Path<String>,
) -> Result<Json<Conduct>, Refusal> {
    Ok(Json(conduct(&Member::get_by_typed_id(&moderation.database, &id).await?)))
}

pub(super) async fn act(
    kind: ActKind,
    State(moderation): ModerationState,
    Moderator(moderator): Moderator,
    visitor: Visitor,
    Path(id): Path<String>,
    Body(options): Body<ActOptions>,
) -> Result<Json<Conduct>, Refusal> {
    let player = id.parse().map_err(|_| no_such_player())?;
    let author = Author::Moderator(moderator);
    let member =
        record(&moderation.database, visitor.site(), author, player, kind, &options).await?;
    // The act stands whatever happens here, and what is left of it is tried again.
    moderation.carry_out_pending().await;
    Ok(Json(conduct(&member)))
}

/// Returns the player as they now stand. A server carries the act to their sockets and rooms.
pub async fn record(
    database: &Database,
    site: &Site,
    author: Author,
    player: PlayerId,
    kind: ActKind,
    options: &ActOptions,
) -> Result<Member, Refusal> {
    let details = check(kind, options)?;
    let mut transaction = database.begin().await?;
    let mut member = Member::lock(&mut transaction, player).await?.ok_or_else(no_such_player)?;
    if member.moderator && author != Author::Operator {
        return Err(Refusal::new(ErrorCode::Forbidden, text::refusal::act_on_moderator()));
    }
    let former_name = (kind == ActKind::Rename).then(|| member.person.name.clone());
    let connection = &mut *transaction;
    match kind {
        ActKind::Rename => {
            member.impose_name(connection, options.name.as_deref(), &site.house.name).await?
        }
        ActKind::Silence | ActKind::Unsilence => {
            let until =
                details.days.map_or(Moment::EPOCH, |days| calendar_now() + Span::days(days.into()));
            member.silence_until(connection, until).await?;
        }
        ActKind::Ban | ActKind::Unban => {
            member.set_banned(connection, kind == ActKind::Ban).await?
        }
        ActKind::Grant | ActKind::Revoke => {
            member.set_moderator(connection, kind == ActKind::Grant).await?
        }
        _ => {}
    }
    log::add(connection, author, player, &details, former_name).await?;
    transaction.commit().await?;
    Ok(member)
}

pub(super) fn check(kind: ActKind, options: &ActOptions) -> Result<Details, Refusal> {
    let refusal = |why| Refusal::new(ErrorCode::BadRequest, why);
    for (option, is_given, belongs_to) in [
        ("name", options.name.is_some(), ActKind::Rename),
        ("days", options.days.is_some(), ActKind::Silence),
        ("cheat", options.cheat, ActKind::Ban),
    ] {
        if is_given && kind != belongs_to {
            return Err(refusal(text::refusal::option_not_for_act(option)));
        }
    }
    let days = (kind == ActKind::Silence).then(|| options.days.unwrap_or(USUAL_SILENCE_DAYS));
    if days.is_some_and(|days| !SILENCE_DAYS.contains(&days)) {
        return Err(refusal(text::refusal::silence_out_of_range(
            SILENCE_DAYS.start(),
            SILENCE_DAYS.end(),
        )));
    }
    Ok(Details { kind, reason: check_note(&options.reason)?, days, cheat: options.cheat })
}
