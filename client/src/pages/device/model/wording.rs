//! What the page says about its game.

use outflank_shared::{ByColor, Color, Goal, Level};

use super::DeviceModel;
use crate::game::{link, words};
use crate::text::device as text;

/// Which of the game's positions is on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Viewing {
    Latest,
    Earlier,
}

impl DeviceModel {
    pub fn name(&self, color: Color) -> &'static str {
        match self.you() {
            Some(you) if you == color => text::you(),
            Some(_) => text::computer(),
            None => words::color(color),
        }
    }

    /// The computer's level, if it has this side.
    pub fn level(&self, color: Color) -> Option<Level> {
        self.session.computer.filter(|side| side.color == color).map(|side| side.level)
    }

    /// The name of the tab.
    pub fn title(&self) -> String {
        match self.result() {
            Some(result) => words::verdict(&result, self.you()),
            None if self.you().is_some() && self.is_a_persons_turn() => {
                text::your_turn_title().to_owned()
            }
            None => self.headline(),
        }
    }

    /// Who is being waited for.
    pub fn headline(&self) -> String {
        match (self.turn(), self.you()) {
            _ if self.warning().is_some() => text::are_you_sure().to_owned(),
            _ if let Some(square) = self.held() => text::checking(square),
            _ if self.session.lacks_opening() => text::drawing_opening().to_owned(),
            (Some(turn), None) => text::to_move(words::color(turn)),
            (Some(turn), Some(you)) if turn == you => text::your_turn().to_owned(),
            _ => text::thinking().to_owned(),
        }
    }

    /// The line under the headline.
    pub fn footnote(&self, viewing: Viewing) -> String {
        let variant = self.session.variant;
        match (self.warning(), self.hint()) {
            (Some(warning), _) => warning,
            _ if viewing == Viewing::Earlier => text::earlier_position().to_owned(),
            (_, Some(square)) => text::suggests(square),
            _ if variant.goal == Goal::Fewest => text::fewest_wins(words::variant(variant)),
            _ => text::most_wins(words::variant(variant)),
        }
    }

    /// Whether the way back to the last game takes the footnote's place, which has no news.
    pub fn offers_last_game(&self, viewing: Viewing) -> bool {
        self.has_just_interrupted() && viewing == Viewing::Latest && self.hint().is_none()
    }

    /// Whether and how the game counts.
    pub fn scoring_note(&self) -> &'static str {
        if self.session.practice {
            text::practice()
        } else if self.session.undone_endings > 0 && self.result().is_none() {
            text::counted()
        } else if self.session.assisted {
            text::assisted()
        } else {
            text::saved()
        }
    }

    pub fn resign_label(&self) -> String {
        match (self.you(), self.turn()) {
            (None, Some(turn)) => text::color_resigns(words::color(turn)),
            _ => text::resign().to_owned(),
        }
    }

    /// Why a tap placed no disc.
    pub fn tap_refusal(&self, viewing: Viewing) -> &'static str {
        match viewing {
            _ if self.result().is_some() => text::tap_over(),
            Viewing::Earlier => text::tap_earlier(),
            Viewing::Latest if self.warning().is_some() => text::tap_held(),
            Viewing::Latest if self.held().is_some() => text::tap_checking(),
            Viewing::Latest => text::tap_not_your_turn(),
        }
    }

    /// Where to review the game, once it is over.
    pub fn review_link(&self) -> Option<String> {
        let result = self.result()?;
        let name = |color| {
            outflank_language::in_english(|| {
                self.level(color).map(words::computer).unwrap_or_default()
            })
        };
        Some(link::to_review(&self.made, ByColor::from_fn(name), result, self.you()))
    }
}
