//! The pages of Learn. Each is a Markdown file in `lessons/`, which the build turns into blocks.

use std::sync::LazyLock;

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
    blocks: &'static [Block<'static>],
}

impl Lesson {
    /// Its text, from top to bottom.
    pub fn blocks(&self) -> impl Iterator<Item = Block<'static>> + use<> {
        self.blocks.iter().copied()
    }
}

/// Every lesson, in the order in which to read them.
pub static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    vec![
        Lesson {
            slug: "rules",
            title: text::rules_title(),
            summary: text::rules_summary(),
            blocks: markdown::RULES,
        },
        Lesson {
            slug: "strategy",
            title: text::strategy_title(),
            summary: text::strategy_summary(),
            blocks: markdown::STRATEGY,
        },
        Lesson {
            slug: "variants",
            title: text::variants_title(),
            summary: text::variants_summary(),
            blocks: markdown::VARIANTS,
        },
        Lesson {
            slug: "history",
            title: text::history_title(),
            summary: text::history_summary(),
            blocks: markdown::HISTORY,
        },
        Lesson {
            slug: "questions",
            title: text::questions_title(),
            summary: text::questions_summary(),
            blocks: markdown::QUESTIONS,
        },
        Lesson {
            slug: "stored",
            title: text::stored_title(),
            summary: text::stored_summary(),
            blocks: markdown::STORED,
        },
    ]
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
