//! A room's recent chat, as a node has it in memory.

use std::collections::VecDeque;

use outflank_shared::Color;
use outflank_shared::protocol::{CHAT_MAX_CHARS, ChatLine, ErrorCode};

use crate::id::PlayerId;
use crate::live::Spoken;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::time::{Moment, Span};
use crate::{plain_text, secret, text};

const LINES_KEPT: usize = 50;

/// One person may say this many lines in any `WINDOW`.
const LINES_EACH: usize = 5;

/// Past this many, only the players may go on: every line wakes every socket.
const LINES_IN_ALL: usize = 100;

const WINDOW: Span = Span::seconds(10);

#[derive(Default)]
pub struct Chat {
    lines: VecDeque<Spoken>,
    /// What another node had heard before this one woke the room.
    inherited: Vec<Spoken>,
    /// Who spoke within the window, and when.
    speakers: VecDeque<(String, Moment)>,
    /// Every line ever said, including those no longer kept.
    said: usize,
    /// The speakers who have deleted their accounts, in that order.
    pub deleted: Vec<Person>,
}

/// The line that a person's text makes, if it is fit to be said.
pub fn new_line(speaker: Person, seat: Option<Color>, text: &str) -> Result<ChatLine, Refusal> {
    let text = plain_text::tidy(text);
    let length = text.chars().count();
    if !(1..=CHAT_MAX_CHARS).contains(&length) {
        return Err(Refusal::new(
            ErrorCode::BadMessage,
            text::refusal::chat_length(CHAT_MAX_CHARS, length),
        ));
    }
    Ok(line(secret::random_text::<14>(), speaker, seat, text))
}

pub fn line(id: String, speaker: Person, seat: Option<Color>, text: String) -> ChatLine {
    let mut line = ChatLine::default();
    line.id = id;
    line.seat = seat;
    line.account = speaker.account;
    line.tag = speaker.tag;
    line.bot = speaker.bot;
    line.player = speaker.id.into();
    line.from = speaker.name;
    line.text = text;
    line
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

    pub fn add(&mut self, spoken: Spoken, now: Moment) {
        while self.speakers.pop_front_if(|(_, at)| *at + WINDOW <= now).is_some() {}
        self.speakers.push_back((spoken.line.player.clone(), now));
        if self.lines.len() == LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(spoken);
        self.said += 1;
    }

    /// Takes a deleted player's name off their lines. Returns whether they had any.
    pub fn erase_name(&mut self, player: PlayerId) -> bool {
        let deleted = Person::deleted(player);
        let mut has_spoken = false;
        let lines = self.lines.iter_mut().chain(&mut self.inherited).map(|spoken| &mut spoken.line);
        for line in lines.filter(|line| line.player == player.as_str()) {
            line.from.clone_from(&deleted.name);
            line.tag = None;
            has_spoken = true;
        }
        self.deleted.extend(has_spoken.then_some(deleted));
        has_spoken
    }

    /// Takes in the lines that another node has, unless it has taken in as many already.
    pub fn inherit(&mut self, mut earlier: Vec<Spoken>) {
        earlier.retain(|theirs| self.lines.iter().all(|own| own.line != theirs.line));
        if self.said == self.lines.len() && earlier.len() > self.inherited.len() {
            self.inherited = earlier;
        }
    }

    /// The latest lines, up to the one with this count.
    pub fn until(&self, count: usize) -> impl Iterator<Item = &Spoken> {
        let own = self.after(0).take_while(move |(number, _)| *number <= count);
        let surplus = (self.inherited.len() + self.lines.len()).saturating_sub(LINES_KEPT);
        self.inherited.iter().skip(surplus).chain(own.map(|(_, spoken)| spoken))
    }

    pub fn said(&self) -> usize {
        self.said
    }

    /// The lines still kept that came after the first `seen`, each with its count from 1.
    pub fn after(&self, seen: usize) -> impl Iterator<Item = (usize, &Spoken)> {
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
            chat.check_rate(&line, now)
                .map(|()| chat.add(Spoken { line, hidden_from: Vec::new() }, now))
                .is_ok()
        };
        assert_eq!((0..200).filter(|turn| say(turn % 15, None, 0)).count(), 15 * LINES_EACH);
        assert_eq!((100..200).filter(|&speaker| say(speaker, None, 1)).count(), 25);
        assert!(say(200, Some(outflank_shared::Color::Black), 2));
        assert!(say(0, None, WINDOW.as_millis()));
    }
}
