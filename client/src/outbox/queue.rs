//! The games that wait, and which of them goes next.

use outflank_shared::protocol::{DeviceGame, ErrorCode};

use crate::api::Reply;
use crate::owners::Owners;

/// About 300 KB of storage. Past it, the oldest game goes.
const KEPT: usize = 500;

/// Where the games are kept between visits. Other tabs change it too, so it is read for each step.
pub trait Shelf {
    fn load(&self) -> Vec<DeviceGame>;
    /// Returns whether they were kept.
    fn save(&self, games: Vec<DeviceGame>) -> bool;
}

pub struct Queue<S> {
    shelf: S,
    /// Games that the shelf would not take. They wait for as long as the document lives.
    unstored: Vec<DeviceGame>,
    /// The keys of games that are done with, but that the shelf would not let go of.
    stuck: Vec<String>,
}

/// What became of a game that was sent.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    Archived,
    /// The server calls it wrong, for this reason. It is dropped, or it would block the rest for ever.
    Refused(String),
    /// It stays, and the others wait behind it.
    Postponed,
}

impl<S: Shelf> Queue<S> {
    pub const fn new(shelf: S) -> Self {
        Self { shelf, unstored: Vec::new(), stuck: Vec::new() }
    }

    pub fn add(&mut self, game: DeviceGame) {
        let mut stored = self.shelf.load();
        stored.drain(..stored.len().saturating_sub(KEPT - 1));
        stored.push(game.clone());
        if !self.shelf.save(stored) {
            self.unstored.push(game);
        }
    }

    /// The present person's games, oldest first. Anyone else's wait for their return.
    pub fn waiting(&self, owners: &Owners) -> Vec<DeviceGame> {
        let mut games = self.shelf.load();
        games.extend_from_slice(&self.unstored);
        games.retain(|game| is_own(game, owners) && !self.stuck.contains(&game.key));
        games
    }

    /// Drops the present person's games.
    pub fn forget(&mut self, owners: &Owners) {
        for game in self.waiting(owners) {
            self.remove(&game.key);
        }
    }

    pub fn has_unstored(&self) -> bool {
        !self.unstored.is_empty()
    }

    /// Takes in the server's reply to the game with this key.
    pub fn settle(&mut self, key: &str, reply: Reply<()>) -> Outcome {
        let outcome = match reply {
            Ok(()) => Outcome::Archived,
            Err(failure) if failure.code == ErrorCode::BadRequest => {
                Outcome::Refused(failure.message)
            }
            Err(_) => return Outcome::Postponed,
        };
        self.remove(key);
        outcome
    }

    fn remove(&mut self, key: &str) {
        self.unstored.retain(|game| game.key != key);
        let mut stored = self.shelf.load();
        stored.retain(|game| game.key != key);
        if !self.shelf.save(stored) {
            self.stuck.push(key.to_owned());
        }
    }
}

/// While a game waits, its `player` is its owner's stamp.
fn is_own(game: &DeviceGame, owners: &Owners) -> bool {
    owners.is_own(game.player.as_deref().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;
    use crate::api::Failure;
    use crate::owners::tests::account;

    #[derive(Default)]
    struct Memory {
        games: RefCell<Vec<DeviceGame>>,
        is_full: Cell<bool>,
    }

    impl Shelf for &Memory {
        fn load(&self) -> Vec<DeviceGame> {
            self.games.borrow().clone()
        }

        fn save(&self, games: Vec<DeviceGame>) -> bool {
            if !self.is_full.get() {
                self.games.replace(games);
            }
            !self.is_full.get()
        }
    }

    fn game(key: impl ToString) -> DeviceGame {
        let mut game = DeviceGame::default();
        game.key = key.to_string();
        game
    }

    fn oldest(queue: &Queue<&Memory>) -> Option<DeviceGame> {
        queue.waiting(&Owners::default()).into_iter().next()
    }

    fn refusal(code: ErrorCode) -> Reply<()> {
        Err(Failure { code, message: "No.".to_owned() })
    }

    #[test]
    fn games_leave_in_order_and_only_once_the_server_has_answered_for_them() {
        let memory = Memory::default();
        let mut queue = Queue::new(&memory);
        queue.add(game("a"));
        queue.add(game("b"));
        for code in [ErrorCode::Unavailable, ErrorCode::RateLimited, ErrorCode::Unauthorized] {
            assert_eq!(queue.settle("a", refusal(code)), Outcome::Postponed);
            assert_eq!(oldest(&queue), Some(game("a")));
        }
        assert_eq!(queue.settle("a", Ok(())), Outcome::Archived);
        assert_eq!(oldest(&queue), Some(game("b")));
    }

    #[test]
    fn a_game_that_the_server_calls_wrong_does_not_block_the_next() {
        let memory = Memory::default();
        let mut queue = Queue::new(&memory);
        queue.add(game("wrong"));
        queue.add(game("good"));
        let outcome = queue.settle("wrong", refusal(ErrorCode::BadRequest));
        assert_eq!(outcome, Outcome::Refused("No.".to_owned()));
        assert_eq!(oldest(&queue), Some(game("good")));
    }

    #[test]
    fn a_game_that_another_tab_adds_meanwhile_is_kept() {
        let memory = Memory::default();
        let mut queue = Queue::new(&memory);
        queue.add(game("a"));
        Queue::new(&memory).add(game("b"));
        queue.settle("a", Ok(()));
        assert_eq!(*memory.games.borrow(), [game("b")]);
    }

    #[test]
    fn with_storage_full_every_game_is_still_sent_once() {
        let memory = Memory::default();
        let mut queue = Queue::new(&memory);
        queue.add(game("stored"));
        memory.is_full.set(true);
        queue.add(game("unstored"));
        assert!(queue.has_unstored());
        for key in ["stored", "unstored"] {
            assert_eq!(oldest(&queue), Some(game(key)));
            queue.settle(key, Ok(()));
        }
        assert_eq!(oldest(&queue), None);
        assert!(!queue.has_unstored());
    }

    #[test]
    fn another_persons_game_is_neither_sent_nor_forgotten_nor_in_the_way() {
        let memory = Memory::default();
        let mut queue = Queue::new(&memory);
        let mut owners = Owners::default();
        for name in ["ada", "ben"] {
            owners.learn(Some(&account(name)));
            let mut played = game(name);
            played.player = Some(owners.stamp());
            queue.add(played.clone());
            assert_eq!(queue.waiting(&owners), [played]);
        }
        queue.forget(&owners);
        assert_eq!(queue.waiting(&owners), []);
        owners.learn(Some(&account("ada")));
        assert_eq!(queue.waiting(&owners)[0].key, "ada");
    }

    #[test]
    fn past_the_limit_the_oldest_game_goes() {
        let memory = Memory::default();
        let mut queue = Queue::new(&memory);
        (0..=KEPT).for_each(|number| queue.add(game(number)));
        assert_eq!(memory.games.borrow().len(), KEPT);
        assert_eq!(oldest(&queue), Some(game(1)));
    }
}
