//! Asides are comments and variations. Telling them from moves takes care, because people also use
//! their marks, such as `;` and `(`, between moves.

/// What is still open at the end of a line.
#[derive(Debug, Default)]
pub struct Asides {
    /// Under PGN tags, `;` always starts a comment, and a variation may span lines.
    pub pgn: bool,
    in_braces: bool,
    parentheses: usize,
    first_line: usize,
}

impl Asides {
    pub fn is_open(&self) -> bool {
        self.in_braces || self.parentheses > 0
    }

    /// Returns the line on which what was open began.
    pub fn close(&mut self) -> Option<usize> {
        let first_line = self.is_open().then_some(self.first_line);
        *self = Self { pgn: self.pgn, ..Self::default() };
        first_line
    }

    /// The folded line without its asides, and the asides alone.
    pub fn split(&mut self, line: &str, number: usize) -> (String, String) {
        if !self.is_open() {
            self.first_line = number;
        }
        let mut main = String::new();
        let mut aside = String::new();
        let last_closer = line.rfind(')');
        let semicolon_comments = self.pgn || has_semicolon_comment(line);
        for (at, character) in line.char_indices() {
            let was_open = self.is_open();
            let rest = &line[at..];
            match character {
                '}' => self.in_braces = false,
                _ if self.in_braces => {}
                // A quote after a brace is JSON.
                '{' => self.in_braces = self.pgn || !is_json(rest),
                '(' if self.pgn || last_closer > Some(at) => self.parentheses += 1,
                ')' => self.parentheses = self.parentheses.saturating_sub(1),
                _ if !was_open
                    && (character == ';' && semicolon_comments
                        || starts_comment(&line[..at], rest)) =>
                {
                    aside += rest;
                    break;
                }
                _ => {}
            }
            match (was_open, self.is_open()) {
                (false, false) => main.push(character),
                (true, true) => aside.push(character),
                _ => {
                    main.push(' ');
                    aside.push(' ');
                }
            }
        }
        if !self.pgn {
            self.parentheses = 0;
        }
        (main, aside)
    }
}

/// Outside PGN, a semicolon starts a comment if it starts its line, or if it is the only one and
/// has words after it.
fn has_semicolon_comment(line: &str) -> bool {
    let is_word =
        |word: &str| word.len() > 2 && word != "pass" && word.chars().all(char::is_alphabetic);
    line.split_once(';').is_some_and(|(before, rest)| {
        before.trim().is_empty() && rest.starts_with(' ')
            || !rest.contains(';') && rest.split(|c: char| !c.is_alphanumeric()).any(is_word)
    })
}

fn is_json(from_brace: &str) -> bool {
    let after = from_brace[1..].trim_start();
    after.is_empty() || after.starts_with('"')
}

fn starts_comment(before: &str, rest: &str) -> bool {
    let after_space = before.is_empty() || before.ends_with([' ', '\t']);
    match rest.as_bytes() {
        // `#12` numbers a move or a game.
        [b'#', b'0'..=b'9', ..] | [b'#', b',' | b';' | b'\t', ..] => false,
        [b'#', ..] | [b'/', b'/', ..] => after_space,
        [b'%', ..] => before.is_empty(),
        _ => false,
    }
}
