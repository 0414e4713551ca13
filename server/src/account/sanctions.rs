//! What moderators and the operator can change about a player. The player's row must be locked.

use outflank_shared::protocol::ErrorCode;
use sqlx::AnyConnection;

use super::{Member, name_claims, names};
use crate::refusal::Refusal;
use crate::text;
use crate::time::{Moment, Span, calendar_now};

/// How long a name that a moderator has given cannot be changed.
const NAME_LOCKED_FOR: Span = Span::days(30);

impl Member {
    pub async fn set_banned(
        &mut self,
        connection: &mut AnyConnection,
        banned: bool,
    ) -> sqlx::Result<()> {
        self.banned = banned;
        let update = sqlx::query("UPDATE players SET banned = $2 WHERE id = $1");
        update.bind(self.person.id).bind(i64::from(banned)).execute(connection).await.map(drop)
    }

    pub async fn set_moderator(
        &mut self,
        connection: &mut AnyConnection,
        moderator: bool,
    ) -> sqlx::Result<()> {
        self.moderator = moderator;
        let update = sqlx::query("UPDATE players SET moderator = $2 WHERE id = $1");
        update.bind(self.person.id).bind(i64::from(moderator)).execute(connection).await.map(drop)
    }

    pub async fn silence_until(
        &mut self,
        connection: &mut AnyConnection,
        until: Moment,
    ) -> sqlx::Result<()> {
        self.silenced_until = until;
        let update = sqlx::query("UPDATE players SET silenced_until = $2 WHERE id = $1");
        update.bind(self.person.id).bind(until).execute(connection).await.map(drop)
    }

    /// Gives them this name, or else one that is made up, and keeps them from changing it back.
    pub async fn impose_name(
        &mut self,
        connection: &mut AnyConnection,
        typed: Option<&str>,
        site_name: &str,
    ) -> Result<(), Refusal> {
        let name = match typed {
            Some(typed) => names::check(typed, site_name)?,
            None => self.language().say(names::generate),
        };
        name_claims::set_name(connection, &mut self.person, name).await?;
        self.name_locked_until = calendar_now() + NAME_LOCKED_FOR;
        let update = sqlx::query("UPDATE players SET name_locked_until = $2 WHERE id = $1");
        update.bind(self.person.id).bind(self.name_locked_until).execute(connection).await?;
        Ok(())
    }

    /// A name can be used to say things too, so a silence locks it.
    pub(super) fn check_name_is_unlocked(&self) -> Result<(), Refusal> {
        match days_until(self.name_locked_until.max(self.silenced_until)) {
            0 => Ok(()),
            days => Err(Refusal::new(ErrorCode::Forbidden, text::refusal::name_locked(days))),
        }
    }

    pub fn check_may_speak(&self) -> Result<(), Refusal> {
        match days_until(self.silenced_until) {
            _ if self.banned => Err(Refusal::new(ErrorCode::Forbidden, text::refusal::banned())),
            0 => Ok(()),
            days => Err(Refusal::new(ErrorCode::Forbidden, text::refusal::silenced(days))),
        }
    }
}

fn days_until(moment: Moment) -> u64 {
    moment.since(calendar_now()).div_ceil(Span::days(1))
}
