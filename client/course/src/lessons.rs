//! The pages of Learn. Each one's text is an article of the catalogue.

use outflank_shared::review::Theme;

use crate::Text;
use crate::article::{self, Block};
use crate::exercises::Exercise;
use crate::text::{article as articles, course as text};

/// One page of Learn.
pub struct Lesson {
    /// Its address is `/learn/{slug}`.
    pub slug: &'static str,
    subject: Subject,
    summary: Text,
    article: Text,
}

#[derive(Clone, Copy)]
enum Subject {
    Theme(Theme),
    Titled(Text),
}

impl Lesson {
    /// Its heading, and its name in the contents.
    pub fn title(&self) -> &'static str {
        match self.subject {
            Subject::Theme(theme) => theme.name(),
            Subject::Titled(title) => title(),
        }
    }

    /// The line under its name in the contents.
    pub fn summary(&self) -> &'static str {
        (self.summary)()
    }

    /// The theme that it teaches, if it is one of the review's.
    pub fn theme(&self) -> Option<Theme> {
        if let Subject::Theme(theme) = self.subject { Some(theme) } else { None }
    }

    /// Its text, from top to bottom.
    pub fn blocks(&self) -> impl Iterator<Item = Block> + use<> {
        article::blocks((self.article)()).into_iter()
    }

    /// Its exercises that have a right answer.
    pub fn exercises(&self) -> impl Iterator<Item = &'static Exercise> + use<> {
        let named =
            |block| if let Block::Insert(name) = block { Exercise::named(name) } else { None };
        self.blocks().filter_map(named).filter(|exercise| !exercise.answers().is_empty())
    }
}

const fn titled(slug: &'static str, title: Text, summary: Text, article: Text) -> Lesson {
    Lesson { slug, subject: Subject::Titled(title), summary, article }
}

const fn on_theme(theme: Theme, summary: Text, article: Text) -> Lesson {
    Lesson { slug: theme.slug(), subject: Subject::Theme(theme), summary, article }
}

/// Every lesson, in the order in which to read them.
pub static ALL: &[Lesson] = &[
    titled("rules", text::rules_title, text::rules_summary, articles::rules),
    titled("strategy", text::strategy_title, text::strategy_summary, articles::strategy),
    on_theme(Theme::Flipping, text::flipping_summary, articles::flipping),
    on_theme(Theme::Mobility, text::mobility_summary, articles::mobility),
    on_theme(Theme::QuietMoves, text::quiet_moves_summary, articles::quiet_moves),
    on_theme(Theme::Walls, text::walls_summary, articles::walls),
    on_theme(Theme::Corners, text::corners_summary, articles::corners),
    on_theme(Theme::Edges, text::edges_summary, articles::edges),
    on_theme(Theme::SpareMoves, text::spare_moves_summary, articles::spare_moves),
    on_theme(Theme::StableDiscs, text::stable_discs_summary, articles::stable_discs),
    on_theme(Theme::Parity, text::parity_summary, articles::parity),
    on_theme(Theme::Order, text::order_summary, articles::order),
    on_theme(Theme::Swindles, text::swindles_summary, articles::swindles),
    on_theme(Theme::AntiReversi, text::anti_reversi_summary, articles::anti_reversi),
    titled("variants", text::variants_title, text::variants_summary, articles::variants),
    titled("history", text::history_title, text::history_summary, articles::history),
    titled("questions", text::questions_title, text::questions_summary, articles::questions),
    titled("stored", text::stored_title, text::stored_summary, articles::stored),
];
