use outflank_shared::{Color, Size, Square};

use super::Mark;
use crate::text;

/// Everything about one square that can change.
#[derive(Clone, PartialEq, Eq)]
pub struct Look {
    pub disc: Option<Color>,
    pub flipped: bool,
    pub placed: bool,
    pub last: bool,
    pub legal: bool,
    pub armed: bool,
    pub ripple: Option<(i32, (i32, i32))>,
    pub marks: Vec<Mark>,
}

impl Look {
    pub fn class(&self, square: Square, size: Size) -> String {
        let on_star_line = |line| line == 2 || line == size.side() - 2;
        let mut class = format!("square {}", self.disc.map_or("empty", Color::as_str));
        for (on, name) in [
            (on_star_line(square.row()) && on_star_line(square.column()), " star"),
            (self.flipped, " flipped"),
            (self.placed, " placed"),
            (self.last, " last"),
            (self.legal, " legal"),
            (self.armed, " armed"),
            (self.marks.iter().any(|mark| !mark.text.is_empty()), " with-text"),
        ] {
            class += if on { name } else { "" };
        }
        class
    }

    /// What a screen reader says, such as `f5, empty, legal move`.
    pub fn name(&self, square: Square) -> String {
        let states =
            [(self.last, text::board::last_move()), (self.legal, text::board::legal_move())];
        let states = states.into_iter().filter_map(|(on, state)| on.then_some(state));
        let marks = self.marks.iter().flat_map(|mark| [mark.meaning, &mark.text]);
        let content = match self.disc {
            Some(Color::Black) => text::board::black(),
            Some(Color::White) => text::board::white(),
            None => text::board::empty(),
        };
        let mut name = square.to_string();
        for part in [content].into_iter().chain(states).chain(marks).filter(|part| !part.is_empty())
        {
            name += text::game::list_separator();
            name += part;
        }
        name
    }
}
