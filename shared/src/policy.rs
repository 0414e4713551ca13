//! What a room allows. The server enforces it and the pages draw from it, so they cannot disagree.

use std::time::Duration;

use crate::protocol::{Player, RoomState, Status};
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

/// How a room came to be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// Its host sends a friend the link.
    Invitation,
    /// It waits in a queue for a stranger.
    QuickMatch,
    /// A tournament has paired its players.
    Tournament,
}

/// How long a game waits for an absent player before it can be claimed. Both times must have passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClaimWait {
    /// Since their turn began.
    pub to_move: Duration,
    /// Since they were last connected.
    pub away: Duration,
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
    origin: Origin,
    stakes: Stakes,
    start: Start,
    clock: Option<TimeControl>,
    days_per_move: Option<u32>,
    has_chat: bool,
}

impl Policy {
    /// The policy of a room to which a friend is invited with these choices.
    pub const fn new(stakes: Stakes, start: Start, clock: Option<TimeControl>) -> Self {
        Self {
            origin: Origin::Invitation,
            stakes,
            start,
            clock,
            days_per_move: None,
            has_chat: true,
        }
    }

    /// The same for a room that came about in another way.
    pub const fn with_origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// The same for a room that may be slow.
    pub const fn with_days_per_move(self, days_per_move: Option<u32>) -> Self {
        Self { days_per_move, ..self }
    }

    /// The same for a room in which nobody may talk.
    pub const fn without_chat(self) -> Self {
        Self { has_chat: false, ..self }
    }

    /// Whether people may talk, on a site that has a chat.
    pub fn allows_chat(self) -> bool {
        self.has_chat
    }

    /// Whether the result matters to nobody but the two players.
    fn is_friendly(self) -> bool {
        !self.counts_for_rating() && !self.is_tournament_game()
    }

    /// Whether the result goes to a tournament's standings.
    pub fn is_tournament_game(self) -> bool {
        self.origin == Origin::Tournament
    }

    /// Whether a game ends if a first move does not come soon.
    pub fn limits_first_move(self) -> bool {
        self.is_timed() || self.is_tournament_game()
    }

    /// Whether each move has days. Being away is then normal, and only a move's deadline counts.
    pub fn is_slow(self) -> bool {
        self.days_per_move.is_some()
    }

    /// Whether the pages may offer anyone the engine's view of a game that has come this far.
    pub fn allows_evaluation(self, status: Status) -> bool {
        self.is_friendly() || status == Status::Over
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

    /// Whether this player may take a free seat. Ratings are for people with accounts.
    pub fn may_sit(self, player: &Player) -> bool {
        (player.account && !player.bot) || !self.counts_for_rating()
    }

    /// Whether the computer may take a free seat.
    pub fn computer_may_sit(self) -> bool {
        self.is_friendly()
    }

    /// Whether the computer may finish the game for a player who has left.
    pub fn computer_may_finish(self) -> bool {
        self.computer_may_sit()
    }

    /// Whether a link may move a seat to another device.
    pub fn seat_may_move(self) -> bool {
        self.is_friendly()
    }

    /// Whether moves can be taken back in this room at all.
    pub fn allows_undo(self) -> bool {
        self.is_friendly()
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
        against != Against::Nobody && !self.is_tournament_game()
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

    /// How many discs the players have placed by their own choice.
    pub fn chosen_moves(self, game: &Game) -> usize {
        game.squares().count().saturating_sub(self.dealt_moves())
    }

    /// Whether resigning now calls the game off, instead of losing it.
    pub fn resignation_aborts(self, game: &Game) -> bool {
        self.counts_for_rating() && !self.has_begun(game)
    }

    /// Whether a game waits for the player who asked for it, and for each first move, while that
    /// player is away. On a phone, sending the link means leaving the page.
    pub fn waits_for_host(self) -> bool {
        self.origin == Origin::Invitation && !self.is_slow()
    }

    /// Whether `claimer` may claim the game from an opponent who stays away. Only the player to
    /// move keeps anyone waiting. In a tournament, the clock or the organiser decides.
    pub fn may_claim(self, game: &Game, claimer: Color) -> bool {
        !self.is_slow() && !self.is_tournament_game() && game.turn() == Some(!claimer)
    }

    /// How long that opponent has to come back. Friends without a clock move when they can.
    pub fn claim_wait(self) -> ClaimWait {
        let (to_move, away) = match self.origin {
            _ if self.is_timed() => (30, 30),
            Origin::QuickMatch | Origin::Tournament => (120, 120),
            Origin::Invitation => (24 * 60 * 60, 30),
        };
        ClaimWait { to_move: Duration::from_secs(to_move), away: Duration::from_secs(away) }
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
        let policy = Policy::new(stakes, self.variant.start, self.time_control)
            .with_days_per_move(self.days_per_move);
        match &self.tournament {
            Some(board) if board.chat => policy.with_origin(Origin::Tournament),
            Some(_) => policy.with_origin(Origin::Tournament).without_chat(),
            None if self.quick_match => policy.with_origin(Origin::QuickMatch),
            None => policy,
        }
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
    fn a_claim_is_against_the_player_to_move_and_between_friends_without_a_clock_takes_a_day() {
        let mut state = RoomState::default();
        assert!(state.policy().may_claim(&after(1), Color::Black));
        assert!(!state.policy().may_claim(&after(2), Color::Black));

        let clock = TimeControl::new(60_000, 0).ok();
        for (quick_match, clock, seconds) in
            [(false, None, 86_400), (true, None, 120), (false, clock, 30), (true, clock, 30)]
        {
            state.quick_match = quick_match;
            state.time_control = clock;
            assert_eq!(state.policy().claim_wait().to_move.as_secs(), seconds);
        }
    }

    #[test]
    fn being_away_costs_nothing_in_a_slow_game() {
        let slow = policy(Stakes::Casual, Start::Standard).with_days_per_move(Some(3));
        assert!(!slow.may_claim(&after(3), Color::Black));
        assert!(!slow.waits_for_host());
        assert!(!slow.is_timed());
    }

    #[test]
    fn a_rated_game_is_evaluated_only_once_it_is_over_and_has_no_bots() {
        let rated = policy(Stakes::Rated, Start::Standard);
        assert!(!rated.allows_evaluation(Status::Playing));
        assert!(rated.allows_evaluation(Status::Over));
        assert!(policy(Stakes::Casual, Start::Standard).allows_evaluation(Status::Playing));

        let bot = Player { bot: true, ..Player::new("id".to_owned(), "Deep".to_owned(), true) };
        assert!(!rated.may_sit(&bot));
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
