//! What a moderator can do about a player, and how each act is told.

use outflank_shared::protocol::{Act, ActKind, Conduct};

use crate::game::words;
use crate::text::moderation as text;

/// An act that a page offers.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Rename,
    Silence,
    Unsilence,
    Ban,
    Unban,
    /// With the report's id.
    Close(String),
}

impl Step {
    /// What can be done about a player now.
    pub fn open_for(conduct: &Conduct) -> Vec<Self> {
        match conduct {
            Conduct { moderator: true, .. } => Vec::new(),
            Conduct { banned: true, .. } => vec![Self::Rename, Self::Unban],
            Conduct { silenced_until: Some(_), .. } => {
                vec![Self::Rename, Self::Unsilence, Self::Ban]
            }
            _ => vec![Self::Rename, Self::Silence, Self::Ban],
        }
    }

    /// The last part of its route.
    pub fn route(&self) -> &'static str {
        match self {
            Self::Rename => "rename",
            Self::Silence => "silence",
            Self::Unsilence => "unsilence",
            Self::Ban => "ban",
            Self::Unban => "unban",
            Self::Close(_) => "close",
        }
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::Rename => text::rename(),
            Self::Silence => text::silence(),
            Self::Unsilence => text::unsilence(),
            Self::Ban => text::ban(),
            Self::Unban => text::unban(),
            Self::Close(_) => text::close(),
        }
    }

    pub fn explanation(&self) -> &'static str {
        match self {
            Self::Rename => text::rename_explanation(),
            Self::Silence => text::silence_explanation(),
            Self::Unsilence => text::unsilence_explanation(),
            Self::Ban => text::ban_explanation(),
            Self::Unban => text::unban_explanation(),
            Self::Close(_) => text::close_explanation(),
        }
    }

    /// `name` is the player's, afterwards.
    pub fn done(&self, name: &str) -> String {
        match self {
            Self::Rename => text::renamed(name),
            Self::Silence => text::silenced(name),
            Self::Unsilence => text::unsilenced(name),
            Self::Ban => text::banned(name),
            Self::Unban => text::unbanned(name),
            Self::Close(_) => text::closed().to_owned(),
        }
    }
}

/// An entry of the log in a few words: `Silenced · 7 days`.
pub fn summary(act: &Act) -> String {
    let kind = match act.kind {
        ActKind::Rename => text::act_rename(),
        ActKind::Silence => text::act_silence(),
        ActKind::Unsilence => text::act_unsilence(),
        ActKind::Ban => text::act_ban(),
        ActKind::Unban => text::act_unban(),
        ActKind::CloseReport => text::act_close(),
        ActKind::Grant => text::act_grant(),
        ActKind::Revoke => text::act_revoke(),
        _ => text::act_unknown(),
    };
    words::facts(&[
        kind,
        &act.options.days.map(text::days).unwrap_or_default(),
        if act.options.cheat { text::points_given_back() } else { "" },
        &act.former_name.as_ref().map(text::former_name).unwrap_or_default(),
    ])
}

/// Whether an entry of the log, which is newest first, is a ban that still holds.
pub fn is_ban_in_force(log: &[Act], index: usize) -> bool {
    let Some(player) = &log[index].player else { return false };
    let latest = log.iter().position(|act| {
        matches!(act.kind, ActKind::Ban | ActKind::Unban)
            && act.player.as_ref().is_some_and(|other| other.id == player.id)
    });
    log[index].kind == ActKind::Ban && latest == Some(index)
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{ActOptions, Player};

    use super::*;

    fn player(id: &str) -> Player {
        Player::new(id.to_owned(), "One name".to_owned(), true)
    }

    #[test]
    fn only_what_would_change_something_is_offered() {
        let mut conduct = Conduct::new(player("ben"), 0);
        assert_eq!(Step::open_for(&conduct), [Step::Rename, Step::Silence, Step::Ban]);
        conduct.silenced_until = Some(1);
        assert_eq!(Step::open_for(&conduct), [Step::Rename, Step::Unsilence, Step::Ban]);
        conduct.banned = true;
        assert_eq!(Step::open_for(&conduct), [Step::Rename, Step::Unban]);
        conduct.moderator = true;
        assert_eq!(Step::open_for(&conduct), []);
    }

    #[test]
    fn only_a_players_latest_ban_can_be_lifted_from_the_log() {
        let log = [
            (ActKind::CloseReport, "ben"),
            (ActKind::Ban, "ben"),
            (ActKind::Unban, "cy"),
            (ActKind::Ban, "cy"),
            (ActKind::Ban, "ben"),
        ]
        .map(|(kind, id)| {
            let mut act = Act::new(0, kind, ActOptions::default());
            act.player = Some(player(id));
            act
        });
        let in_force: Vec<_> = (0..log.len()).filter(|&at| is_ban_in_force(&log, at)).collect();
        assert_eq!(in_force, [1]);
    }

    #[test]
    fn an_entry_tells_what_the_act_was_done_with() {
        let mut options = ActOptions::default();
        options.days = Some(7);
        assert_eq!(summary(&Act::new(0, ActKind::Silence, options)), "Silenced · 7 days");
    }
}
