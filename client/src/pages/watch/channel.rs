//! Which game `/watch` shows, and when it goes on to the next.

use outflank_shared::protocol::{RoomState, Status};
use outflank_shared::{Color, Level};

use crate::pages::room::{Matter, RoomModel, Screen};

/// Time to take a result in, or for a player to reload their page.
const LINGER_MS: f64 = 6000.0;
/// Time for players who are still there to think of a rematch.
const REMATCH_MS: f64 = 20_000.0;
/// An untimed game can stand for days. After this long, one in which somebody moves takes over.
const PATIENCE_MS: f64 = 60_000.0;

/// How far the game on screen has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// In play, at this `turn_id`.
    At(u64),
    /// The player to move at this `turn_id` is not there.
    Deserted(u64),
    /// The viewer has a seat in it, or has asked for one.
    Joined,
    /// Over, and its players are still there.
    RematchPossible,
    RematchOffered,
    /// Over for good, or not there at all.
    Over,
}

impl Progress {
    /// `None` until the room has loaded.
    pub fn of(room: &RoomModel) -> Option<Self> {
        let is_away = |color| room.is_present(color) == Some(false);
        Some(match room.screen() {
            Screen::Loading => return None,
            _ if room.you().is_some() || room.matter(0.0) == Matter::AskedForSeat => Self::Joined,
            Screen::Table if room.state.status == Status::Playing => match room.turn() {
                Some(mover) if is_away(mover) => Self::Deserted(room.state.turn_id),
                _ => Self::At(room.state.turn_id),
            },
            Screen::Table if Color::ALL.into_iter().any(is_away) => Self::Over,
            Screen::Table if room.state.offer.is_some() => Self::RematchOffered,
            Screen::Table => Self::RematchPossible,
            _ => Self::Over,
        })
    }

    /// How long it stays on before any other game takes over.
    fn lasts_ms(self) -> f64 {
        match self {
            Self::At(_) | Self::Joined => f64::INFINITY,
            Self::RematchOffered => PATIENCE_MS,
            Self::RematchPossible => REMATCH_MS,
            Self::Deserted(_) | Self::Over => LINGER_MS,
        }
    }
}

#[derive(Debug, Default)]
pub struct Channel {
    /// The room on screen.
    pub room: Option<String>,
    progress: Option<Progress>,
    /// When the progress last changed.
    since: f64,
    /// The listed rooms when patience with the one on screen ran out, each with its `turn_id` then.
    listed_before: Option<Vec<(String, u64)>>,
    /// Listed rooms that turned out to be deserted, each with its `turn_id` then.
    deserted: Vec<(String, u64)>,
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
    pub fn tune(&mut self, listed: &[RoomState], is_own: impl Fn(&RoomState) -> bool, now: f64) {
        let still_for = now - self.since;
        let is_free = self.room.is_none()
            || self.progress.is_some_and(|progress| still_for >= progress.lasts_ms());
        if self.progress == Some(Progress::Joined) || (!is_free && still_for < PATIENCE_MS) {
            return;
        }
        let before = self.listed_before.get_or_insert_with(|| {
            listed.iter().map(|state| (state.room.clone(), state.turn_id)).collect()
        });
        let has_moved = |state: &RoomState| !before.iter().any(|old| stands_at(state, old));
        self.deserted.retain(|deserted| listed.iter().any(|state| stands_at(state, deserted)));
        let fits = |state: &&RoomState| {
            let is_deserted = self.deserted.iter().any(|deserted| stands_at(state, deserted));
            let is_other = self.room.as_ref() != Some(&state.room);
            !is_own(state) && !is_deserted && is_other && (is_free || has_moved(state))
        };
        // The list is newest first, and `max_by_key` takes the last of equals.
        if let Some(next) = listed.iter().rev().filter(fits).max_by_key(|state| appeal(state)) {
            let mut deserted = std::mem::take(&mut self.deserted);
            if let Some(Progress::Deserted(turn_id)) = self.progress {
                deserted.extend(self.room.take().map(|room| (room, turn_id)));
            }
            *self = Self { deserted, ..Self::showing(Some(next.room.clone()), now) };
        }
    }
}

fn stands_at(state: &RoomState, (room, turn_id): &(String, u64)) -> bool {
    state.room == *room && state.turn_id == *turn_id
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
        channel.tune(listed, |state| viewer.is_some_and(|id| state.side_of(id).is_some()), 0.0);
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
    fn a_result_stays_for_a_moment_and_for_longer_while_a_rematch_may_come() {
        let listed = [game("next", None)];
        for (progress, leaves_at) in [
            (Progress::Over, 7000.0),
            (Progress::RematchPossible, 21_000.0),
            (Progress::RematchOffered, 61_000.0),
        ] {
            let mut channel = Channel::showing(Some("ended".to_owned()), 0.0);
            channel.saw(progress, 1000.0);
            channel.tune(&listed, |_| false, leaves_at - 1.0);
            assert_eq!(channel.room.as_deref(), Some("ended"));
            channel.tune(&listed, |_| false, leaves_at);
            assert_eq!(channel.room.as_deref(), Some("next"));
        }
    }

    #[test]
    fn a_viewer_who_has_joined_in_is_never_carried_off() {
        let mut listed = [game("busy", None)];
        let mut channel = Channel::showing(Some("own".to_owned()), 0.0);
        channel.saw(Progress::Joined, 0.0);
        for minute in 1..4 {
            listed[0].turn_id += 1;
            channel.tune(&listed, |_| false, f64::from(minute) * 60_000.0);
        }
        assert_eq!(channel.room.as_deref(), Some("own"));
    }

    #[test]
    fn a_deserted_game_is_left_and_not_shown_again_until_it_moves() {
        let mut listed = [game("one", None), game("two", None), game("solo", Some(Level::Easy))];
        let mut channel = Channel::showing(Some("one".to_owned()), 0.0);
        for (now, shown) in [(0.0, "two"), (6000.0, "solo")] {
            channel.saw(Progress::Deserted(0), now);
            channel.tune(&listed, |_| false, now + 6000.0);
            assert_eq!(channel.room.as_deref(), Some(shown));
        }
        listed[1].turn_id = 1;
        channel.saw(Progress::Over, 12_000.0);
        channel.tune(&listed, |_| false, 18_000.0);
        assert_eq!(channel.room.as_deref(), Some("two"));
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
            channel.tune(&listed, |_| false, now);
            assert_eq!(channel.room.as_deref(), Some(shown), "at {now}");
        }
    }
}
