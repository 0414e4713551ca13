//! Which game `/watch` shows, and when it goes on to the next.

use outflank_shared::protocol::RoomState;
use outflank_shared::{Color, Level};

/// Time to take a result in.
const LINGER_MS: f64 = 6000.0;
/// An untimed game can stand for days. After this long, one in which somebody moves takes over.
const PATIENCE_MS: f64 = 60_000.0;

/// How far the game on screen has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// In play, at this `turn_id`.
    At(u64),
    /// Over, or not there at all.
    Over,
}

#[derive(Debug, Default)]
pub struct Channel {
    /// The room on screen.
    pub room: Option<String>,
    progress: Option<Progress>,
    /// When the progress last changed.
    since: f64,
    /// The games as they were listed when patience with the one on screen ran out.
    listed_before: Option<Vec<RoomState>>,
}

impl Channel {
    pub fn showing(room: Option<String>, now: f64) -> Self {
        Self { room, since: now, ..Self::default() }
    }

    pub fn saw(&mut self, progress: Progress, now: f64) {
        if self.progress.replace(progress) != Some(progress) {
            self.since = now;
            self.listed_before = None;
        }
    }

    /// Changes to the best of the `listed` games if it is time to. The viewer's own are never shown.
    pub fn tune(&mut self, listed: &[RoomState], viewer: Option<&str>, now: f64) {
        let still_for = now - self.since;
        let is_free = self.room.is_none()
            || (self.progress == Some(Progress::Over) && still_for >= LINGER_MS);
        if !is_free && still_for < PATIENCE_MS {
            return;
        }
        let before = self.listed_before.get_or_insert_with(|| listed.to_vec());
        let has_moved = |state: &RoomState| {
            !before.iter().any(|old| old.room == state.room && old.turn_id == state.turn_id)
        };
        let fits = |state: &&RoomState| {
            let is_own = viewer.is_some_and(|viewer| state.seat_of(viewer).is_some());
            !is_own && self.room.as_ref() != Some(&state.room) && (is_free || has_moved(state))
        };
        // The list is newest first, and `max_by_key` takes the last of equals.
        if let Some(next) = listed.iter().rev().filter(fits).max_by_key(|state| appeal(state)) {
            *self = Self::showing(Some(next.room.clone()), now);
        }
    }
}

/// Rated games first, then those between people, those with a clock, and the stronger computers.
fn appeal(state: &RoomState) -> (bool, bool, bool, Option<Level>) {
    let level = |color: Color| state.seats[color].as_ref()?.computer;
    let computer = level(Color::Black).or_else(|| level(Color::White));
    (state.rated, computer.is_none(), state.clock.is_some(), computer)
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::Seat;

    use super::*;

    /// A room named after its host.
    fn game(host: &str, computer: Option<Level>) -> RoomState {
        let person = |id: &str| Seat::person(id.to_owned(), id.to_owned());
        let mut state = RoomState::default();
        state.room = host.to_owned();
        state.seats.black = Some(person(host));
        state.seats.white = Some(computer.map_or(person("guest"), Seat::computer));
        state
    }

    fn first_choice(listed: &[RoomState], viewer: Option<&str>) -> Option<String> {
        let mut channel = Channel::showing(None, 0.0);
        channel.tune(listed, viewer, 0.0);
        channel.room
    }

    #[test]
    fn people_come_before_computers_the_newest_first_and_never_your_own_game() {
        let listed = [
            game("easy", Some(Level::Easy)),
            game("hard", Some(Level::Hard)),
            game("new", None),
            game("old", None),
        ];
        assert_eq!(first_choice(&listed, None).unwrap(), "new");
        assert_eq!(first_choice(&listed, Some("guest")).unwrap(), "hard");
        assert_eq!(first_choice(&listed[..1], Some("easy")), None);
    }

    #[test]
    fn a_result_stays_for_a_moment() {
        let listed = [game("next", None)];
        let mut channel = Channel::showing(Some("ended".to_owned()), 0.0);
        channel.saw(Progress::Over, 1000.0);
        channel.tune(&listed, None, 6999.0);
        assert_eq!(channel.room.as_deref(), Some("ended"));
        channel.tune(&listed, None, 7000.0);
        assert_eq!(channel.room.as_deref(), Some("next"));
    }

    #[test]
    fn a_game_that_stands_still_gives_way_only_to_one_that_moves() {
        let mut listed = [game("idle", None), game("busy", Some(Level::Easy))];
        let mut channel = Channel::showing(Some("idle".to_owned()), 0.0);
        channel.saw(Progress::At(4), 0.0);
        for (now, turn_id, shown) in [
            (59_000.0, 1, "idle"),
            (60_000.0, 1, "idle"),
            (90_000.0, 1, "idle"),
            (91_000.0, 2, "busy"),
        ] {
            listed[1].turn_id = turn_id;
            channel.saw(Progress::At(4), now);
            channel.tune(&listed, None, now);
            assert_eq!(channel.room.as_deref(), Some(shown), "at {now}");
        }
    }
}
