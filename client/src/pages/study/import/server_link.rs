//! Pasted links that only name a game, which the server then has to send.

use outflank_shared::protocol::ErrorCode;

use crate::api::{self, Failure, Reply};
use crate::game::link;
use crate::pages::study::{address, records};
use crate::text::import as text;

#[derive(Debug, PartialEq, Eq)]
pub enum ServerLink<'a> {
    Room(&'a str),
    ArchivedGame(&'a str),
}

impl<'a> ServerLink<'a> {
    /// The text must have one such link, and no square beside it: a file may name where its game
    /// came from.
    pub fn read(text: &'a str) -> Option<Self> {
        let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'j' | b'A'..=b'J', b'1'..=b'9']);
        let mut words = text.split_whitespace().filter_map(|word| match Self::in_word(word) {
            None if !word.as_bytes().windows(2).any(is_square) => None,
            link_or_square => Some(link_or_square),
        });
        words.next()?.filter(|_| words.next().is_none())
    }

    /// The host does not matter: a server may go by several names, and only this page's own is asked.
    fn in_word(word: &'a str) -> Option<Self> {
        let link = word.split_once("://").map_or(word, |(_, rest)| rest);
        let path = link.split(['?', '#']).next()?.trim_end_matches(|c| "/.,!)>*\"'".contains(c));
        let is_id = |id: &str| id.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        match path.split('/').collect::<Vec<_>>()[..] {
            [_, "r", id] if is_id(id) => Some(Self::Room(id)),
            [_, "g", id] if is_id(id) => Some(Self::ArchivedGame(id)),
            _ => None,
        }
    }

    /// A link that carries the whole game.
    pub async fn fetch(&self) -> Reply<String> {
        let fetched = match self {
            Self::Room(id) => api::room(id).await.map(|room| records::of_room(&room)),
            Self::ArchivedGame(id) => api::game(id)
                .await
                .map(|game| records::of_archived(&game, &records::date_tag(game.ended_at))),
        };
        match fetched {
            Ok(Ok(record)) => Ok(address::absolute(&link::to_replay(&record))),
            Ok(Err(why)) => Err(Failure::of_input(why)),
            Err(Failure { code: code @ ErrorCode::NotFound, .. }) => {
                Err(Failure { code, message: text::unknown_link().to_owned() })
            }
            Err(failure) => Err(failure),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_to_a_room_or_an_archived_game_is_known_by_its_path() {
        let room = Some(ServerLink::Room("a1b2"));
        assert_eq!(ServerLink::read(" https://example.org/r/a1b2/\n"), room);
        assert_eq!(ServerLink::read("192.168.1.5:8080/r/a1b2#seat=x"), room);
        assert_eq!(ServerLink::read("My game: <https://example.org/r/a1b2>. Any tips?"), room);
        assert_eq!(ServerLink::read("(;PC[https://example.org/g/a1b2]B[f5];)"), None);
        assert_eq!(ServerLink::read("/g/f5d6#review=on"), Some(ServerLink::ArchivedGame("f5d6")));
        for other in ["f5/d6/c3", "https://example.org/replay#moves=f5", "/g/", "/g/abc f5d6", ""] {
            assert_eq!(ServerLink::read(other), None, "{other}");
        }
    }
}
