//! The build step that reads the lessons.

#[path = "../build/markdown.rs"]
mod markdown;

use std::fs;

use markdown::to_rust;

#[test]
fn every_kind_of_markup_becomes_its_block_or_span() {
    let lesson = "## Title\n\nOne\n\"two\" **bold**\n\n@name\n\n- `f5`\n- [Play](/play).\n";
    let blocks = [
        r#"Block::Heading("Title")"#,
        r#"Block::Paragraph(&[Span::Plain("One \"two\" "), Span::Bold("bold")])"#,
        r#"Block::Insert("name")"#,
        r#"Block::List(&[&[Span::Code("f5")]"#,
        r#"&[Span::Link { text: "Play", address: "/play" }, Span::Plain(".")]])"#,
    ];
    assert_eq!(to_rust(lesson).unwrap(), format!("&[{}]", blocks.join(", ")));
}

#[test]
fn windows_line_endings_give_the_same_lessons() {
    for lesson in outflank_course::lessons::ALL.iter() {
        let path = format!("{}/lessons/{}.md", env!("CARGO_MANIFEST_DIR"), lesson.slug);
        let unix = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        let windows = unix.replace('\n', "\r\n");
        assert_eq!(to_rust(&windows).unwrap(), to_rust(&unix).unwrap(), "{}", lesson.slug);
        assert!(lesson.blocks().count() > 1, "{}", lesson.slug);
    }
}

#[test]
fn markup_that_the_page_cannot_show_is_refused_with_its_line() {
    for markup in ["# Title", "*slanted*", "1. first", "**`f5`**", "<b>a</b>", "- - a", "![a](b)"] {
        let error = to_rust(&format!("Text\n\n{markup}\n")).unwrap_err();
        assert!(error.starts_with("line 3: "), "{markup}: {error}");
    }
}
