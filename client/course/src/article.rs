//! A lesson's text, read from the form that `catalogue/src/article.rs` compiles it to.

use outflank_language::format::BEFORE_SPAN;

/// A part of a lesson that starts on a new line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// `## A heading`.
    Heading(&'static str),
    /// Running text.
    Paragraph(Vec<Span>),
    /// A list without numbers, item by item.
    List(Vec<Vec<Span>>),
    /// A paragraph `@name`: the page puts the exercise or control of that name here.
    Insert(&'static str),
}

/// A stretch of text in one style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// Text without markup.
    Plain(&'static str),
    /// `**Bold**` text.
    Bold(&'static str),
    /// A key, a square or a stored name, written between backticks.
    Code(&'static str),
    /// A link to another page of the site.
    Link {
        /// The words to show.
        text: &'static str,
        /// The page's path.
        address: &'static str,
    },
}

pub(crate) fn blocks(compiled: &'static str) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (kind, content) in compiled.lines().filter_map(|line| line.split_at_checked(1)) {
        let spans = || content.split(BEFORE_SPAN).filter_map(span).collect();
        match (kind, blocks.last_mut()) {
            ("#", _) => blocks.push(Block::Heading(content)),
            ("@", _) => blocks.push(Block::Insert(content)),
            ("-", Some(Block::List(items))) => items.push(spans()),
            ("-", _) => blocks.push(Block::List(vec![spans()])),
            _ => blocks.push(Block::Paragraph(spans())),
        }
    }
    blocks
}

fn span(compiled: &'static str) -> Option<Span> {
    match compiled.split_at_checked(1)? {
        ("*", text) => Some(Span::Bold(text)),
        ("`", text) => Some(Span::Code(text)),
        ("[", link) => link.split_once(' ').map(|(address, text)| Span::Link { text, address }),
        (_, text) => Some(Span::Plain(text)),
    }
}
