//! A text's lines, none of them longer than a reader can afford to hold several times.

use std::iter::from_fn;

const LONGEST: usize = 16 << 10;

/// The lines with their ends. One that is too long comes in parts.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    from_fn(move || {
        let (line, rest) = text.split_at(first_line_length(text));
        text = rest;
        (!line.is_empty()).then_some(line)
    })
}

fn first_line_length(text: &str) -> usize {
    let most = &text[..text.floor_char_boundary(LONGEST)];
    match most.find('\n') {
        Some(end) => end + 1,
        None if most.len() == text.len() => text.len(),
        None => {
            // A space is the best place to cut, and any place between words the next best.
            let half = most.floor_char_boundary(LONGEST / 2);
            let tail = &most[half..];
            let cut = tail.rfind(' ').or_else(|| tail.rfind(|c: char| !c.is_alphanumeric()));
            half + cut.unwrap_or(tail.len())
        }
    }
}
