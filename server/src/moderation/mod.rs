//! Keeping a public site decent: reports, and what moderators do about them.

mod acts;
mod effects;
mod log;
mod ownership;
mod queue;
mod reports;

use std::sync::Arc;
use std::time::Duration;

pub use acts::{Author, record as record_act};
use axum::Router;
use axum::extract::{FromRef, FromRequestParts, State};
use axum::http::request::Parts;
use axum::routing::{get, post};
pub use log::acts_on;
use outflank_shared::protocol::{ActKind, Conduct, ErrorCode, NOTE_MAX_CHARS};
pub use ownership::Records;
pub use reports::made_by as reports_by;

use crate::account::{Accounts, Caller, Member};
use crate::database::Database;
use crate::id::PlayerId;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::play::Play;
use crate::refusal::Refusal;
use crate::time::Moment;
use crate::{plain_text, text};

const REPORTS: Rate = Rate::new(60, Duration::from_secs(30));

type ModerationState = State<Arc<Moderation>>;

pub struct Moderation {
    database: Database,
    accounts: Arc<Accounts>,
    play: Arc<Play>,
    new_reports: RateByAddress,
}

/// A caller who is a moderator. It is looked up for each request, so a change holds at once.
struct Moderator(PlayerId);

impl Moderation {
    pub fn new(accounts: Arc<Accounts>, play: Arc<Play>, rate_limits: RateLimits) -> Arc<Self> {
        let new_reports =
            RateByAddress::new(rate_limits.apply(REPORTS), text::refusal::too_many_reports);
        Arc::new(Self { database: play.database.clone(), accounts, play, new_reports })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        let act = |kind| {
            post(move |state, moderator, visitor, id, body| {
                acts::act(kind, state, moderator, visitor, id, body)
            })
        };
        Router::new()
            .route("/api/reports", post(reports::create))
            .route("/api/moderation/reports", get(queue::list))
            .route("/api/moderation/reports/{id}/close", post(queue::close))
            .route("/api/moderation/log", get(log::list))
            .route("/api/moderation/players/{id}", get(acts::show))
            .route("/api/moderation/players/{id}/rename", act(ActKind::Rename))
            .route("/api/moderation/players/{id}/silence", act(ActKind::Silence))
            .route("/api/moderation/players/{id}/unsilence", act(ActKind::Unsilence))
            .route("/api/moderation/players/{id}/ban", act(ActKind::Ban))
            .route("/api/moderation/players/{id}/unban", act(ActKind::Unban))
            .with_state(self)
    }
}

impl FromRef<Arc<Moderation>> for Database {
    fn from_ref(moderation: &Arc<Moderation>) -> Self {
        moderation.database.clone()
    }
}

impl FromRequestParts<Arc<Moderation>> for Moderator {
    type Rejection = Refusal;

    async fn from_request_parts(
        parts: &mut Parts,
        state: &Arc<Moderation>,
    ) -> Result<Self, Refusal> {
        let id = Caller::from_request_parts(parts, state).await?.person.id;
        if Member::get(&state.database, id).await?.moderator {
            Ok(Self(id))
        } else {
            Err(Refusal::new(ErrorCode::Forbidden, text::refusal::moderators_only()))
        }
    }
}

fn conduct(member: &Member) -> Conduct {
    let mut conduct = Conduct::new((&member.person).into(), member.created_at.unix_millis());
    conduct.moderator = member.moderator;
    conduct.banned = member.banned;
    conduct.silenced_until = member.silenced_until().map(Moment::unix_millis);
    conduct
}

/// A report's note or an act's reason, as it is stored.
fn check_note(typed: &str) -> Result<String, Refusal> {
    let note = plain_text::tidy(typed);
    match note.chars().count() {
        ..=NOTE_MAX_CHARS => Ok(note),
        length => Err(Refusal::new(
            ErrorCode::BadRequest,
            text::refusal::note_too_long(NOTE_MAX_CHARS, length),
        )),
    }
}
