//! A live seek ends with its owner's last socket. This decides whether a page renews it.

use outflank_shared::protocol::{Seek, SeekOptions};
use serde::{Deserialize, Serialize};

use crate::owners::Owners;

/// Longer than a heartbeat and a reconnect. Later, its owner may no longer want a game.
const RENEWED_WITHIN_MS: f64 = 120_000.0;
const TOLD_WITHIN_MS: f64 = 3_600_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    player: String,
    pub options: SeekOptions,
    /// When the seek was last known to be open.
    open_at: f64,
}

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Renew,
    Tell,
    Forget,
}

pub fn options_of(seek: &Seek) -> SeekOptions {
    let mut options = SeekOptions::default();
    options.variant = seek.variant;
    options.clock = seek.clock;
    options.days_per_move = seek.days_per_move;
    options.rated = seek.rated;
    options
}

impl Wish {
    pub fn of(seek: &Seek, now: f64) -> Self {
        Self { player: seek.player.id.clone(), options: options_of(seek), open_at: now }
    }

    /// A guest's wish passes to the account that they sign in to.
    pub fn verdict(&self, owners: &Owners, now: f64) -> Verdict {
        match (now - self.open_at).abs() {
            _ if !owners.is_own(&self.player) => Verdict::Forget,
            ..RENEWED_WITHIN_MS => Verdict::Renew,
            ..TOLD_WITHIN_MS => Verdict::Tell,
            _ => Verdict::Forget,
        }
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::Player;

    use super::*;
    use crate::owners::tests::account;

    #[test]
    fn a_lost_seek_is_renewed_at_once_told_of_later_and_follows_only_its_owner() {
        let wish = Wish { player: "ada".into(), options: SeekOptions::default(), open_at: 0.0 };
        let mut owners = Owners::default();
        owners.learn(Some(&Player::new("ada".into(), "Ada".into(), false)));
        assert_eq!(wish.verdict(&owners, 50_000.0), Verdict::Renew);
        assert_eq!(wish.verdict(&owners, 600_000.0), Verdict::Tell);
        assert_eq!(wish.verdict(&owners, 86_400_000.0), Verdict::Forget);
        owners.learn(Some(&account("her account")));
        assert_eq!(wish.verdict(&owners, 0.0), Verdict::Renew);
        owners.learn(Some(&account("ben")));
        assert_eq!(wish.verdict(&owners, 0.0), Verdict::Forget);
    }
}
