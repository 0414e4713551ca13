//! One spelling for the characters that people write in many ways.

/// The text in lower-case ASCII wherever it has an ASCII twin, without invisible characters.
pub fn fold(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {
            None
        }
        '\u{FE0E}' | '\u{FE0F}' => None,
        '\t' => Some('\t'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(plain).map(|c| c.to_ascii_lowercase()).collect()
}
