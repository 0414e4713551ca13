//! What a room allows. The server enforces it and the pages draw from it, so they cannot disagree.

use crate::protocol::{Player, RoomState};
use crate::{Color, Game, Start, TimeControl};

/// The moves that a balanced start makes for the players. No pass can come among them.
const BALANCED_MOVES: usize = 8;

/// What a game's result is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stakes {
    /// It changes no rating.
    Casual,
    /// It changes both players' ratings.
    Rated,
}

/// Who sits opposite a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Against {
    /// The seat is free, or was never taken.
    Nobody,
    /// A guest or the holder of an account.
    Person,
    /// The computer, from the start or in place of someone who left.
    Computer,
}

/// The rules of a room that follow from how it was opened. They hold for all of its games.
///
/// ```
/// use outflank_shared::protocol::RoomState;
/// use outflank_shared::{Color, Game};
///
/// let state = RoomState::default();
/// let mut game = Game::new(state.variant);
/// game.play("f5".parse()?)?;
///
/// let policy = state.policy();
/// assert!(policy.may_undo(&game, Color::Black));
/// assert!(!policy.may_undo(&game, Color::White));
/// assert!(policy.claim_aborts(&game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    stakes: Stakes,
    start: Start,
    clock: Option<TimeControl>,
}

impl Policy {
    /// The policy of a room that is opened with these choices.
    pub const fn new(stakes: Stakes, start: Start, clock: Option<TimeControl>) -> Self {
        Self { stakes, start, clock }
    }

    /// Whether a game that is not aborted changes its players' ratings.
    pub fn counts_for_rating(self) -> bool {
        self.stakes == Stakes::Rated
    }

    /// Whether the players have clocks. Without them, waiting for an absent opponent costs nothing.
    pub fn is_timed(self) -> bool {
        self.clock.is_some()
    }

    /// Whether only those who are signed in may sit.
    pub fn needs_account(self) -> bool {
        self.counts_for_rating()
    }

    /// Whether this player may take a free seat.
    pub fn may_sit(self, player: &Player) -> bool {
        player.account || !self.needs_account()
    }

    /// Whether the computer may take a free seat.
    pub fn computer_may_sit(self) -> bool {
        !self.counts_for_rating()
    }

    /// Whether the computer may finish the game for a player who has left.
    pub fn computer_may_finish(self) -> bool {
        self.computer_may_sit()
    }

    /// Whether a link may move a seat to another device.
    pub fn seat_may_move(self) -> bool {
        !self.counts_for_rating()
    }

    /// Whether moves can be taken back in this room at all.
    pub fn allows_undo(self) -> bool {
        !self.counts_for_rating()
    }

    /// Whether `asker` may ask to take a move back in a game that is in play.
    pub fn may_undo(self, game: &Game, asker: Color) -> bool {
        self.allows_undo() && self.last_chosen_move(game, asker).is_some()
    }

    /// Whether a draw may be offered in a game that is in play. The computer always plays on.
    pub fn may_offer_draw(self, against: Against) -> bool {
        against == Against::Person
    }

    /// Whether a rematch may be offered once the game is over.
    pub fn may_offer_rematch(self, against: Against) -> bool {
        against != Against::Nobody
    }

    /// The index in [`Game::plies`] of the last move that `color` chose. The moves of a balanced
    /// start are nobody's choice.
    pub fn last_chosen_move(self, game: &Game, color: Color) -> Option<usize> {
        game.last_move_by(color).filter(|&index| index >= self.dealt_moves())
    }

    /// Whether each side has chosen a move. The clocks start then, and the result begins to count.
    pub fn has_begun(self, game: &Game) -> bool {
        game.squares().nth(self.dealt_moves() + 1).is_some()
    }

    /// Whether resigning now calls the game off, instead of losing it.
    pub fn resignation_aborts(self, game: &Game) -> bool {
        self.counts_for_rating() && !self.has_begun(game)
    }

    /// Whether a claim against an absent opponent calls the game off, instead of winning it.
    pub fn claim_aborts(self, game: &Game) -> bool {
        !self.has_begun(game)
    }

    fn dealt_moves(self) -> usize {
        if self.start == Start::Balanced { BALANCED_MOVES } else { 0 }
    }
}

impl RoomState {
    /// What this room allows.
    pub fn policy(&self) -> Policy {
        let stakes = if self.rated { Stakes::Rated } else { Stakes::Casual };
        Policy::new(stakes, self.variant.start, self.time_control)
    }

    /// Who sits opposite `color`.
    pub fn against(&self, color: Color) -> Against {
        match &self.seats[!color] {
            None => Against::Nobody,
            Some(seat) if seat.computer.is_some() => Against::Computer,
            Some(_) => Against::Person,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::Seat;
    use crate::{Level, Variant};

    const MOVES: [&str; 10] = ["f5", "d6", "c3", "d3", "c4", "f4", "f6", "f3", "e6", "e7"];

    fn policy(stakes: Stakes, start: Start) -> Policy {
        Policy::new(stakes, start, None)
    }

    fn after(moves: usize) -> Game {
        let squares = MOVES[..moves].iter().map(|square| square.parse().unwrap());
        Game::replay(Variant::default(), squares).unwrap()
    }

    #[test]
    fn a_claim_aborts_until_each_side_has_chosen_a_move() {
        for (start, first_that_counts) in [(Start::Standard, 2), (Start::Balanced, 10)] {
            for moves in 0..=MOVES.len() {
                let aborts = policy(Stakes::Casual, start).claim_aborts(&after(moves));
                assert_eq!(aborts, moves < first_that_counts, "{start:?} after {moves} moves");
            }
        }
    }

    #[test]
    fn only_a_rated_game_is_aborted_by_an_early_resignation() {
        let rated = policy(Stakes::Rated, Start::Balanced);
        assert!(rated.resignation_aborts(&after(9)));
        assert!(!rated.resignation_aborts(&after(10)));
        assert!(!policy(Stakes::Casual, Start::Standard).resignation_aborts(&after(0)));
    }

    #[test]
    fn a_player_can_undo_only_a_move_that_they_chose() {
        let balanced = policy(Stakes::Casual, Start::Balanced);
        assert!(!balanced.may_undo(&after(8), Color::Black));
        assert!(!balanced.may_undo(&after(9), Color::White));
        assert_eq!(balanced.last_chosen_move(&after(9), Color::Black), Some(8));
        assert!(balanced.may_undo(&after(10), Color::White));
    }

    #[test]
    fn a_rated_room_has_no_guests_computer_undo_or_seat_links() {
        let guest = Player::new("id".to_owned(), "Calm Otter".to_owned(), false);
        for stakes in [Stakes::Casual, Stakes::Rated] {
            let policy = policy(stakes, Start::Standard);
            let allowed = [
                policy.may_sit(&guest),
                policy.computer_may_sit(),
                policy.computer_may_finish(),
                policy.may_undo(&after(2), Color::Black),
                policy.seat_may_move(),
            ];
            assert_eq!(allowed, [stakes == Stakes::Casual; 5]);
            assert!(policy.may_sit(&Player { account: true, ..guest.clone() }));
        }
    }

    #[test]
    fn offers_depend_on_who_sits_opposite() {
        let mut state = RoomState::default();
        for (seat, draw, rematch) in [
            (None, false, false),
            (Some(Seat::computer(Level::Easy)), false, true),
            (Some(Seat::person("id".to_owned(), "Keen Lynx".to_owned())), true, true),
        ] {
            state.seats.white = seat;
            let against = state.against(Color::Black);
            assert_eq!(state.policy().may_offer_draw(against), draw);
            assert_eq!(state.policy().may_offer_rematch(against), rematch);
        }
    }
}
