//! One lesson's Markdown, as the Rust expression for its blocks.

use std::mem::take;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

/// A slice of `lessons::Block`s. Markup that a lesson's page cannot show is an error.
pub fn to_rust(markdown: &str) -> Result<String, String> {
    let mut writer = Writer::default();
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        if writer.add(event).is_none() {
            let line = markdown[..range.start].matches('\n').count() + 1;
            return Err(format!(
                "line {line}: a lesson has ## headings, - lists, links, **bold** and `code`, \
                 none inside another except in a list's item"
            ));
        }
    }
    Ok(slice(writer.blocks))
}

/// The parts that are finished, as Rust, and the text that is not yet in a span.
#[derive(Default)]
struct Writer {
    blocks: Vec<String>,
    items: Vec<String>,
    spans: Vec<String>,
    text: String,
    /// The address of the link that is open.
    address: String,
    in_list: bool,
    /// Whether a heading, a link or bold text is open. Those hold plain text alone.
    in_markup: bool,
}

impl Writer {
    /// `None` if the event is not allowed here.
    fn add(&mut self, event: Event) -> Option<()> {
        match event {
            Event::Text(text) => self.text += &text,
            Event::SoftBreak => self.text.push(' '),
            Event::End(tag) => self.end(tag),
            _ if self.in_markup => return None,
            Event::Start(tag) => self.start(tag)?,
            Event::Code(code) => {
                self.end_plain_span();
                self.spans.push(format!("Span::Code({:?})", &*code));
            }
            _ => return None,
        }
        Some(())
    }

    fn start(&mut self, tag: Tag) -> Option<()> {
        self.end_plain_span();
        match tag {
            Tag::Item => {}
            Tag::Strong => self.in_markup = true,
            Tag::Link { dest_url, .. } => {
                self.in_markup = true;
                self.address = dest_url.into_string();
            }
            _ if self.in_list => return None,
            Tag::Paragraph => {}
            Tag::Heading { level: HeadingLevel::H2, .. } => self.in_markup = true,
            Tag::List(None) => self.in_list = true,
            _ => return None,
        }
        Some(())
    }

    fn end(&mut self, tag: TagEnd) {
        self.in_markup = false;
        match tag {
            TagEnd::Strong => self.spans.push(format!("Span::Bold({:?})", take(&mut self.text))),
            TagEnd::Link => {
                let text = take(&mut self.text);
                let address = take(&mut self.address);
                self.spans.push(format!("Span::Link {{ text: {text:?}, address: {address:?} }}"));
            }
            TagEnd::Heading(_) => {
                self.blocks.push(format!("Block::Heading({:?})", take(&mut self.text)));
            }
            TagEnd::Item => {
                let spans = self.take_spans();
                self.items.push(spans);
            }
            TagEnd::List(_) => {
                self.in_list = false;
                self.blocks.push(format!("Block::List({})", slice(take(&mut self.items))));
            }
            _ => self.end_paragraph(),
        }
    }

    fn end_paragraph(&mut self) {
        let block = if self.spans.is_empty() && self.text.starts_with('@') {
            format!("Block::Insert({:?})", &take(&mut self.text)[1..])
        } else {
            format!("Block::Paragraph({})", self.take_spans())
        };
        self.blocks.push(block);
    }

    fn end_plain_span(&mut self) {
        if !self.text.is_empty() {
            self.spans.push(format!("Span::Plain({:?})", take(&mut self.text)));
        }
    }

    fn take_spans(&mut self) -> String {
        self.end_plain_span();
        slice(take(&mut self.spans))
    }
}

fn slice(elements: Vec<String>) -> String {
    format!("&[{}]", elements.join(", "))
}
