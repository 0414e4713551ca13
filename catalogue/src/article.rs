//! A lesson's Markdown, compiled so that no page carries a parser. `outflank-course` reads it.
//!
//! A block starts with `#` for a heading, `p` for a paragraph, `-` for a list's item, or `@` for
//! something that the page puts in. A span starts with `t` for text, `*` for bold, a backtick for code, or `[`
//! for a link, whose address comes before a space and its words.

use outflank_language::format::BEFORE_SPAN;
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

/// Markup that a lesson's page cannot show is an error.
pub fn compile(markdown: &str) -> Result<String, String> {
    let mut writer = Writer::default();
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        if writer.add(event).is_none() {
            let line = markdown[..range.start].matches('\n').count() + 1;
            return Err(format!(
                "its line {line}: a lesson has ## headings, - lists, links, **bold** and `code`, \
                 none inside another except in a list's item. Bold cannot start or end with a sign \
                 unless a space is beside it"
            ));
        }
    }
    Ok(writer.blocks.join("\n"))
}

/// What a translation of a compiled article must keep: its inserts, addresses and code.
pub fn fixed_parts(compiled: &str) -> Vec<&str> {
    let inserts = compiled.lines().filter(|block| block.starts_with('@'));
    let spans = compiled.lines().flat_map(|block| block.split(BEFORE_SPAN).skip(1));
    let kept = spans.filter_map(|span| match span.split_at(1) {
        ("`", code) => Some(code),
        ("[", link) => link.split(' ').next(),
        _ => None,
    });
    let mut parts = Vec::from_iter(inserts.chain(kept));
    parts.sort_unstable();
    parts
}

/// A compiled article with its words changed, and its fixed parts as they were.
pub fn reworded(compiled: &str, reword: impl Fn(&str) -> String) -> String {
    let part = |part: &str| {
        let words_from = match part.split_at(1) {
            ("@" | "`", _) => part.len(),
            ("[", _) => part.find(' ').unwrap_or(part.len()),
            _ => 1,
        };
        part[..words_from].to_owned() + &reword(&part[words_from..])
    };
    let block = |block: &str| {
        Vec::from_iter(block.split(BEFORE_SPAN).map(part)).join(&BEFORE_SPAN.to_string())
    };
    Vec::from_iter(compiled.lines().map(block)).join("\n")
}

#[derive(Default)]
struct Writer {
    blocks: Vec<String>,
    /// Whether words go on in the last span, and need no new one.
    in_span: bool,
    in_list: bool,
    /// Whether a heading, a link or bold text is open. Those hold plain text alone.
    in_markup: bool,
}

impl Writer {
    /// `None` if the event is not allowed here.
    fn add(&mut self, event: Event) -> Option<()> {
        match event {
            // It is markup that was not taken for any.
            Event::Text(words) if words.contains(['*', '`']) => return None,
            Event::Text(words) => self.add_words(&words)?,
            Event::SoftBreak => self.add_words(" ")?,
            Event::End(tag) => {
                self.in_span = false;
                self.in_markup = false;
                self.in_list &= !matches!(tag, TagEnd::List(_));
            }
            _ if self.in_markup => return None,
            Event::Start(tag) => self.start(tag)?,
            Event::Code(code) => {
                self.start_span(&format!("`{code}"))?;
                self.in_span = false;
            }
            _ => return None,
        }
        Some(())
    }

    fn start(&mut self, tag: Tag) -> Option<()> {
        self.in_markup = matches!(tag, Tag::Strong | Tag::Link { .. } | Tag::Heading { .. });
        match tag {
            Tag::Item => self.blocks.push("-".to_owned()),
            Tag::Strong => self.start_span("*")?,
            Tag::Link { dest_url, .. } => self.start_span(&format!("[{dest_url} "))?,
            _ if self.in_list => return None,
            Tag::Paragraph => self.blocks.push("p".to_owned()),
            Tag::Heading { level: HeadingLevel::H2, .. } => {
                self.blocks.push("#".to_owned());
                self.in_span = true;
            }
            Tag::List(None) => self.in_list = true,
            _ => return None,
        }
        Some(())
    }

    fn start_span(&mut self, start: &str) -> Option<()> {
        *self.blocks.last_mut()? += &format!("{BEFORE_SPAN}{start}");
        self.in_span = true;
        Some(())
    }

    fn add_words(&mut self, words: &str) -> Option<()> {
        if words.starts_with('@') && self.blocks.last()? == "p" {
            self.blocks.last_mut()?.clear();
            self.in_span = true;
        } else if !self.in_span {
            self.start_span("t")?;
        }
        *self.blocks.last_mut()? += words;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LESSON: &str =
        "## Title\n\nOne\n\"two\" **bold**\n\n@name\n\n- `f5`\n- [Play on](/play).\n";

    #[test]
    fn every_kind_of_markup_becomes_its_block_or_span() {
        let compiled = compile(LESSON).unwrap();
        let expected = "#Title\np|tOne \"two\" |*bold\n@name\n-|`f5\n-|[/play Play on|t.";
        assert_eq!(compiled.replace(BEFORE_SPAN, "|"), expected);
        assert_eq!(fixed_parts(&compiled), ["/play", "@name", "f5"]);
        let upper = "#TITLE\np|tONE \"TWO\" |*BOLD\n@name\n-|`f5\n-|[/play PLAY ON|t.";
        assert_eq!(reworded(&compiled, str::to_uppercase).replace(BEFORE_SPAN, "|"), upper);
    }

    #[test]
    fn markup_that_the_page_cannot_show_is_refused_with_its_line() {
        let all = "# Title|*slanted*|1. first|**`f5`**|<b>a</b>|- - a|![a](b)|は**「隅」**を";
        for markup in all.split('|') {
            let error = compile(&format!("Text\n\n{markup}\n")).unwrap_err();
            assert!(error.starts_with("its line 3: "), "{markup}: {error}");
        }
    }
}
