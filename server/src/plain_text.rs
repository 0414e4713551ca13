//! Cleaning text that people type.

/// A name or chat line as one visible line: no control characters, nothing that reverses the text
/// round it or hides, and single spaces.
pub fn tidy(text: &str) -> String {
    let shown: String = text.chars().filter(|&character| !is_hidden(character)).collect();
    // Joiners are kept inside words, where emoji and several scripts need them.
    let words = shown.split_whitespace().map(|word| word.trim_matches(['\u{200c}', '\u{200d}']));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn is_hidden(character: char) -> bool {
    let invisible = matches!(
        character,
        '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
    );
    invisible || (character.is_control() && !character.is_whitespace())
}

#[cfg(test)]
mod tests {
    use super::tidy;

    #[test]
    fn text_becomes_one_visible_line() {
        assert_eq!(tidy("  good\r\n\tgame\0 "), "good game");
        assert_eq!(tidy("a\u{202e}b\u{1b}"), "ab");
        assert_eq!(tidy("\u{200b}\u{200d} \u{3164}"), "");
        assert_eq!(tidy("<b>山田</b> 👩\u{200d}🚀"), "<b>山田</b> 👩\u{200d}🚀");
    }
}
