//! What a Japanese keyboard types, in one form for comparing.

/// Lower case, with narrow letters, digits and spaces, and with katakana for hiragana.
pub fn folded(typed: &str) -> String {
    let shifted = |letter: char, from: char, to: char| {
        char::from_u32(u32::from(letter) - u32::from(from) + u32::from(to)).unwrap_or(letter)
    };
    let plain = |letter| match letter {
        '！'..='～' => shifted(letter, '！', '!'),
        'ぁ'..='ゖ' => shifted(letter, 'ぁ', 'ァ'),
        '\u{3000}' => ' ',
        _ => letter,
    };
    String::from_iter(typed.chars().map(plain)).trim().to_lowercase()
}

#[cfg(test)]
mod tests {
    #[test]
    fn wide_letters_and_hiragana_are_folded() {
        assert_eq!(super::folded("\u{3000}Ｆ５\u{3000}D6 ろーず 虎"), "f5 d6 ローズ 虎");
    }
}
