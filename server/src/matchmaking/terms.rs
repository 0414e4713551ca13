//! The game that a seek or a challenge is for, as it is stored.

use outflank_shared::protocol::{
    ChallengeOptions, ColorChoice, Opponent, RatingKind, RoomOptions, SeekOptions,
};
use outflank_shared::{TimeControl, Variant};
use serde::{Deserialize, Serialize};

use crate::database::Versioned;
use crate::id::PlayerId;
use crate::room::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Terms {
    variant: Variant,
    clock: Option<TimeControl>,
    days_per_move: Option<u32>,
    rated: bool,
    /// The side of whoever asks.
    color: ColorChoice,
    public: bool,
}

impl Versioned for Terms {
    const FORMAT: u32 = 1;
}

impl From<SeekOptions> for Terms {
    fn from(options: SeekOptions) -> Self {
        let SeekOptions { variant, clock, days_per_move, rated, .. } = options;
        Self { variant, clock, days_per_move, rated, color: ColorChoice::Random, public: true }
    }
}

impl From<&ChallengeOptions> for Terms {
    fn from(options: &ChallengeOptions) -> Self {
        let ChallengeOptions { variant, clock, days_per_move, rated, color, public, .. } = *options;
        Self { variant, clock, days_per_move, rated, color, public }
    }
}

impl Terms {
    pub fn casual(variant: Variant, clock: Option<TimeControl>) -> Self {
        Self { variant, clock, ..SeekOptions::default().into() }
    }

    pub fn is_slow(self) -> bool {
        self.days_per_move.is_some()
    }

    /// Whether a room is one that a seek with these terms would lead to.
    pub fn describe(self, game: &Settings) -> bool {
        game.quick_match
            && (game.variant, game.time_control, game.rated)
                == (self.variant, self.clock, self.rated)
    }

    pub fn rating_kind(self) -> RatingKind {
        RatingKind::of(self.variant)
    }

    pub fn room_options(self) -> RoomOptions {
        let mut options = RoomOptions::default();
        options.variant = self.variant;
        options.clock = self.clock;
        options.days_per_move = self.days_per_move;
        options.rated = self.rated;
        options.color = self.color;
        options.public = self.public;
        options.opponent = Opponent::Person;
        options
    }

    pub fn seek_options(self) -> SeekOptions {
        let mut options = SeekOptions::default();
        options.variant = self.variant;
        options.clock = self.clock;
        options.days_per_move = self.days_per_move;
        options.rated = self.rated;
        options
    }

    pub fn challenge_options(self, to: PlayerId) -> ChallengeOptions {
        let mut options = ChallengeOptions::new(to.into());
        options.variant = self.variant;
        options.clock = self.clock;
        options.days_per_move = self.days_per_move;
        options.rated = self.rated;
        options.color = self.color;
        options.public = self.public;
        options
    }
}
