//! A room's recent chat. It lives in memory alone.

use std::collections::VecDeque;

use outflank_shared::protocol::{CHAT_MAX_CHARS, ChatLine, ErrorCode};

use crate::person::Person;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::time::{Moment, Span};
use crate::{plain_text, text};

const LINES_KEPT: usize = 50;

/// One person may say this many lines in any `WINDOW`.
const LINES_EACH: usize = 5;

/// Past this many, only the players may go on: every line wakes every socket.
const LINES_IN_ALL: usize = 100;

const WINDOW: Span = Span::seconds(10);

#[derive(Default)]
pub struct Chat {
    lines: VecDeque<ChatLine>,
    /// Who spoke within the window, and when.
    speakers: VecDeque<(String, Moment)>,
    /// Every line ever said, including those no longer kept.
    said: usize,
}

/// The line that a person's text makes, if it is fit to be said.
pub fn line(room: &Room, speaker: Person, text: &str) -> Result<ChatLine, Refusal> {
    let text = plain_text::tidy(text);
    let length = text.chars().count();
    if !(1..=CHAT_MAX_CHARS).contains(&length) {
        return Err(Refusal::new(
            ErrorCode::BadMessage,
            text::refusal::chat_length(CHAT_MAX_CHARS, length),
        ));
    }
    let mut line = ChatLine::default();
    line.seat = room.seat_of(speaker.id);
    line.player = speaker.id.into();
    line.from = speaker.name;
    line.text = text;
    Ok(line)
}

impl Chat {
    pub fn check_rate(&self, line: &ChatLine, now: Moment) -> Result<(), Refusal> {
        let recent = self.speakers.iter().filter(|(_, at)| now < *at + WINDOW);
        if recent.clone().filter(|(id, _)| *id == line.player).count() >= LINES_EACH {
            Err(Refusal::new(ErrorCode::RateLimited, text::refusal::chat_too_fast()))
        } else if line.seat.is_none() && recent.count() >= LINES_IN_ALL {
            Err(Refusal::new(ErrorCode::RateLimited, text::refusal::chat_too_busy()))
        } else {
            Ok(())
        }
    }

    pub fn add(&mut self, line: ChatLine, now: Moment) {
        while self.speakers.pop_front_if(|(_, at)| *at + WINDOW <= now).is_some() {}
        self.speakers.push_back((line.player.clone(), now));
        if self.lines.len() == LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(line);
        self.said += 1;
    }

    pub fn said(&self) -> usize {
        self.said
    }

    /// The lines still kept that came after the first `seen`, each with its count from 1.
    pub fn after(&self, seen: usize) -> impl Iterator<Item = (usize, &ChatLine)> {
        let forgotten = self.said - self.lines.len();
        let numbered = (forgotten + 1..).zip(&self.lines);
        numbered.skip(seen.saturating_sub(forgotten))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_is_limited_too_and_never_silences_the_players() {
        let mut chat = Chat::default();
        let mut say = |speaker: usize, seat, millis| {
            let mut line = ChatLine::default();
            line.player = speaker.to_string();
            line.seat = seat;
            let now = Moment::from_unix_millis(millis);
            chat.check_rate(&line, now).map(|()| chat.add(line, now)).is_ok()
        };
        assert_eq!((0..200).filter(|turn| say(turn % 15, None, 0)).count(), 15 * LINES_EACH);
        assert_eq!((100..200).filter(|&speaker| say(speaker, None, 1)).count(), 25);
        assert!(say(200, Some(outflank_shared::Color::Black), 2));
        assert!(say(0, None, WINDOW.as_millis()));
    }
}
