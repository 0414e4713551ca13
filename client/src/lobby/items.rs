//! What the tray lists, most pressing first, and in which words.

use outflank_shared::Color;
use outflank_shared::protocol::{Challenge, ColorChoice, Player, Seek, SeekOptions};

use super::State;
use super::entering::Started;
use super::wish::options_of;
use crate::game::{past, words};
use crate::text::{game, lobby as text};

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// The room of a timed game against a person, which the player has left.
    Running(String),
    Started(Started),
    Incoming(Challenge),
    Seek(Seek),
    Lapsed(SeekOptions),
    Declined(Challenge),
    Sent(Challenge),
}

pub fn list(
    state: &State,
    running: Option<String>,
    player: &str,
    is_blocked: impl Fn(&str) -> bool,
) -> Vec<Item> {
    let mut items: Vec<_> = state.started.iter().cloned().map(Item::Started).collect();
    if let Some(room) = running {
        items.retain(|item| item.room() != Some(&room));
        items.push(Item::Running(room));
    }
    items.extend(state.lapsed.as_ref().map(|wish| Item::Lapsed(wish.options)));
    if let Some(inbox) = &state.inbox {
        items.extend(inbox.seeks.iter().cloned().map(Item::Seek));
        items.extend(inbox.challenges.iter().cloned().filter_map(|challenge| {
            if challenge.from.id == player {
                Some(if challenge.declined {
                    Item::Declined(challenge)
                } else {
                    Item::Sent(challenge)
                })
            } else {
                let is_open = !challenge.declined && !is_blocked(&challenge.from.id);
                is_open.then_some(Item::Incoming(challenge))
            }
        }));
    }
    items.sort_by_key(Item::rank);
    items
}

impl Item {
    /// What can wait for days gives way to what the player is waiting for now.
    fn rank(&self) -> u8 {
        match self {
            Self::Started(started) if !started.is_slow => 0,
            Self::Running(_) => 0,
            Self::Incoming(challenge) if challenge.days_per_move.is_none() => 1,
            Self::Seek(seek) if seek.days_per_move.is_none() => 2,
            Self::Lapsed(_) => 3,
            Self::Incoming(_) => 4,
            Self::Started(_) => 5,
            Self::Declined(_) => 6,
            Self::Sent(_) => 7,
            Self::Seek(_) => 8,
        }
    }

    /// Whether it stays in view on a scrolled page.
    pub fn is_pressing(&self) -> bool {
        self.rank() <= 4
    }

    /// The room of an item that is a game.
    pub fn room(&self) -> Option<&String> {
        match self {
            Self::Running(room) | Self::Started(Started { room, .. }) => Some(room),
            _ => None,
        }
    }

    /// The other player of a challenge.
    pub fn other(&self) -> Option<&Player> {
        match self {
            Self::Incoming(challenge) => Some(&challenge.from),
            Self::Sent(challenge) | Self::Declined(challenge) => Some(&challenge.to),
            _ => None,
        }
    }

    /// `name` stands for [`other`](Self::other).
    pub fn headline(&self, name: char) -> String {
        match self {
            Self::Running(_) => text::in_a_game().to_owned(),
            Self::Started(_) => text::game_begun().to_owned(),
            Self::Incoming(_) => text::challenges_you(name),
            Self::Seek(_) => text::looking().to_owned(),
            Self::Lapsed(_) => text::lapsed().to_owned(),
            Self::Declined(_) => text::declined(name),
            Self::Sent(_) => text::waiting_for(name),
        }
    }

    /// The line under the headline. A game has its opponent there instead.
    pub fn terms(&self) -> String {
        match self {
            Self::Running(_) | Self::Started(_) => String::new(),
            Self::Seek(seek) => words::short_terms(options_of(seek)),
            Self::Lapsed(_) => text::lapsed_why().to_owned(),
            Self::Incoming(challenge) | Self::Declined(challenge) | Self::Sent(challenge) => {
                let mut options = SeekOptions::default();
                options.variant = challenge.variant;
                options.clock = challenge.clock;
                options.days_per_move = challenge.days_per_move;
                options.rated = challenge.rated;
                let private = if challenge.public { "" } else { game::private() };
                words::facts(&[&words::short_terms(options), &self.own_color(challenge), private])
            }
        }
    }

    fn own_color(&self, challenge: &Challenge) -> String {
        let challengers = match challenge.color {
            ColorChoice::Black => Color::Black,
            ColorChoice::White => Color::White,
            ColorChoice::Random => return String::new(),
        };
        let own = if matches!(self, Self::Incoming(_)) { !challengers } else { challengers };
        crate::text::room::you_play(words::color(own))
    }

    pub fn rating(&self) -> Option<String> {
        if let Self::Incoming(challenge) = self { challenge.rating.map(past::rating) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{ChallengeOptions, Inbox};

    use super::*;

    fn player(name: &str) -> Player {
        Player::new(name.to_owned(), name.to_owned(), true)
    }

    fn challenge(from: &str, to: &str, days: Option<u32>) -> Challenge {
        let mut options = ChallengeOptions::new(to.to_owned());
        options.days_per_move = days;
        options.color = ColorChoice::Black;
        Challenge::new(from.to_owned(), player(from), player(to), &options)
    }

    #[test]
    fn what_cannot_wait_comes_first_and_a_blocked_challenger_never() {
        let mut declined = challenge("Ada", "Eve", None);
        declined.declined = true;
        let mut inbox = Inbox::default();
        inbox.seeks = vec![Seek::new("seek".into(), player("Ada"), SeekOptions::default())];
        inbox.challenges = vec![
            challenge("Ada", "Ben", None),
            challenge("Cy", "Ada", Some(3)),
            challenge("Pest", "Ada", None),
            declined,
            challenge("Dee", "Ada", None),
        ];
        let started = vec![Started { room: "room".into(), is_slow: false }];
        let state = State { inbox: Some(inbox), started, ..State::default() };
        let items = list(&state, Some("room".into()), "Ada", |id| id == "Pest");
        let headline = |item: &Item| {
            item.headline('*').replace('*', item.other().map_or("", |other| &other.name))
        };
        let headlines: Vec<_> = items.iter().map(headline).collect();
        let expected = [
            "You are in a game",
            "Dee challenges you",
            "Looking for a game",
            "Cy challenges you",
            "Eve declined",
            "Waiting for Ben",
        ];
        assert_eq!(headlines, expected);
        assert_eq!(items[3].terms(), "Casual · 3 days a move · You play White");
        assert_eq!(items[5].terms(), "Casual · No clock · You play Black");
    }
}
