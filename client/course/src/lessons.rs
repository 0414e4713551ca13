//! The pages of Learn. Each is a Markdown file in `lessons/`, which the build turns into blocks.

use std::sync::LazyLock;

use outflank_shared::review::Theme;

use crate::exercises::Exercise;
use crate::text::course as text;

/// The blocks of each file in `lessons/`, under the file's name in capitals.
mod markdown {
    use super::{Block, Span};

    include!(concat!(env!("OUT_DIR"), "/lessons.rs"));
}

/// One page of Learn.
pub struct Lesson {
    /// Its address is `/learn/{slug}`.
    pub slug: &'static str,
    /// Its heading, and its name in the contents.
    pub title: &'static str,
    /// The line under its name in the contents.
    pub summary: &'static str,
    /// The theme that it teaches, if it is one of the review's.
    pub theme: Option<Theme>,
    blocks: &'static [Block<'static>],
}

impl Lesson {
    /// Its text, from top to bottom.
    pub fn blocks(&self) -> impl Iterator<Item = Block<'static>> + use<> {
        self.blocks.iter().copied()
    }

    /// Its exercises that have a right answer.
    pub fn exercises(&self) -> impl Iterator<Item = &'static Exercise> + use<> {
        let named =
            |block| if let Block::Insert(name) = block { Exercise::named(name) } else { None };
        self.blocks().filter_map(named).filter(|exercise| !exercise.answers().is_empty())
    }
}

/// Every lesson, in the order in which to read them.
pub static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let mut all = vec![
        Lesson {
            slug: "rules",
            title: text::rules_title(),
            summary: text::rules_summary(),
            theme: None,
            blocks: markdown::RULES,
        },
        Lesson {
            slug: "strategy",
            title: text::strategy_title(),
            summary: text::strategy_summary(),
            theme: None,
            blocks: markdown::STRATEGY,
        },
        Lesson {
            slug: "variants",
            title: text::variants_title(),
            summary: text::variants_summary(),
            theme: None,
            blocks: markdown::VARIANTS,
        },
        Lesson {
            slug: "history",
            title: text::history_title(),
            summary: text::history_summary(),
            theme: None,
            blocks: markdown::HISTORY,
        },
        Lesson {
            slug: "questions",
            title: text::questions_title(),
            summary: text::questions_summary(),
            theme: None,
            blocks: markdown::QUESTIONS,
        },
        Lesson {
            slug: "stored",
            title: text::stored_title(),
            summary: text::stored_summary(),
            theme: None,
            blocks: markdown::STORED,
        },
    ];
    let themes = [
        (Theme::Flipping, text::flipping_summary(), markdown::FLIPPING),
        (Theme::Mobility, text::mobility_summary(), markdown::MOBILITY),
        (Theme::QuietMoves, text::quiet_moves_summary(), markdown::QUIET_MOVES),
        (Theme::Walls, text::walls_summary(), markdown::WALLS),
        (Theme::Corners, text::corners_summary(), markdown::CORNERS),
        (Theme::Edges, text::edges_summary(), markdown::EDGES),
        (Theme::SpareMoves, text::spare_moves_summary(), markdown::SPARE_MOVES),
        (Theme::StableDiscs, text::stable_discs_summary(), markdown::STABLE_DISCS),
        (Theme::Parity, text::parity_summary(), markdown::PARITY),
        (Theme::Order, text::order_summary(), markdown::ORDER),
        (Theme::Swindles, text::swindles_summary(), markdown::SWINDLES),
        (Theme::AntiReversi, text::anti_reversi_summary(), markdown::ANTI_REVERSI),
    ];
    let lesson = |(theme, summary, blocks): (Theme, _, _)| Lesson {
        slug: theme.slug(),
        title: theme.name(),
        summary,
        theme: Some(theme),
        blocks,
    };
    // They follow the rules and the outline of strategy.
    all.splice(2..2, themes.map(lesson));
    all
});

/// A part of a lesson that starts on a new line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block<'a> {
    /// `## A heading`.
    Heading(&'a str),
    /// Running text.
    Paragraph(&'a [Span<'a>]),
    /// A list without numbers, item by item.
    List(&'a [&'a [Span<'a>]]),
    /// A paragraph `@name`: the page puts the exercise or control of that name here.
    Insert(&'a str),
}

/// A stretch of text in one style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span<'a> {
    /// Text without markup.
    Plain(&'a str),
    /// `**Bold**` text.
    Bold(&'a str),
    /// A key, a square or a stored name, written between backticks.
    Code(&'a str),
    /// A link to another page of the site.
    Link {
        /// The words to show.
        text: &'a str,
        /// The page's path.
        address: &'a str,
    },
}
