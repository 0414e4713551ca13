//! The names and one-line explanations that every page uses.

use outflank_shared::protocol::{Abort, AbortCause, GameResult, Reason, RoomState, SeekOptions};
use outflank_shared::{Color, Goal, Level, Ply, Size, Start, TimeControl, Variant};

use crate::text::game as text;

/// With a longer name, a headline would not fit its place on a small phone.
const NAME_IN_HEADLINE: usize = 16;

/// A name for a headline.
pub fn shortened(name: &str) -> String {
    if width(name) <= NAME_IN_HEADLINE {
        return name.to_owned();
    }
    let mut start = name.to_owned();
    while width(&start) >= NAME_IN_HEADLINE {
        start.pop();
    }
    crate::text::room::shortened(start.trim_end())
}

/// About how many letters wide a name is. A kanji is as wide as two.
pub fn width(name: &str) -> usize {
    name.chars().map(|letter| if letter < '⺀' { 1 } else { 2 }).sum::<usize>().max(1)
}

/// Whole sentences, one after another.
pub fn sentences(sentences: &[String]) -> String {
    sentences.join(text::sentence_separator())
}

pub fn color(color: Color) -> &'static str {
    match color {
        Color::Black => text::black(),
        Color::White => text::white(),
    }
}

/// `f5`, or `pass`.
pub fn ply(ply: Ply) -> String {
    ply.square().map_or_else(|| text::pass().to_owned(), |square| square.to_string())
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => text::level_easy(),
        Level::Normal => text::level_normal(),
        Level::Hard => text::level_hard(),
        _ => text::level_expert(),
    }
}

/// `Computer (Hard)`
pub fn computer(at: Level) -> String {
    text::computer_at(level(at))
}

pub const fn size(size: Size) -> &'static str {
    match size {
        Size::Six => "6×6",
        Size::Eight => "8×8",
        Size::Ten => "10×10",
    }
}

/// `Reversi 8×8`, or `Anti-Reversi 6×6, open start`.
pub fn variant(variant: Variant) -> String {
    variant_with(variant, text::anti_reversi())
}

fn variant_with(variant: Variant, anti: &str) -> String {
    let game = if variant.goal == Goal::Fewest { anti } else { text::reversi() };
    let size = size(variant.size);
    match variant.start {
        Start::Open => text::variant_open(game, size),
        Start::Balanced => text::variant_balanced(game, size),
        _ => text::variant(game, size),
    }
}

/// `5+3` (minutes, and seconds a move), `30s+0`, or `No clock`.
pub fn time_control(control: Option<TimeControl>) -> String {
    let Some(control) = control else { return text::no_clock().to_owned() };
    let seconds = control.initial_ms() / 1000;
    let increment = control.increment_ms() / 1000;
    if seconds % 60 == 0 {
        format!("{}+{increment}", seconds / 60)
    } else {
        text::clock_in_seconds(seconds, increment)
    }
}

/// A clock, or `3 days a move`.
fn pace(clock: Option<TimeControl>, days_per_move: Option<u32>) -> String {
    days_per_move.map_or_else(|| time_control(clock), text::days_a_move)
}

/// The time left for a slow game's move: `2 d 23 h`, `5 h 12 min` or `9 min`. It rounds down.
pub fn move_time(ms: u64) -> String {
    match ms / 60_000 {
        0 => text::under_a_minute().to_owned(),
        minutes @ ..60 => text::minutes_left(minutes),
        minutes @ ..1440 => text::hours_left(minutes / 60, minutes % 60),
        minutes => text::days_left(minutes / 1440, minutes / 60 % 24),
    }
}

/// `2½`
pub fn half_points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

/// `1:05`
pub fn countdown(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Short facts on one line, as in `Black · you · to move`. Empty ones are left out.
pub fn facts(facts: &[&str]) -> String {
    let given: Vec<_> = facts.iter().copied().filter(|fact| !fact.is_empty()).collect();
    given.join(text::facts_separator())
}

/// `Reversi 8×8 · 5+3 · Rated`
pub fn terms(room: &RoomState) -> String {
    let rated = if room.rated { text::rated() } else { "" };
    let private = if room.public { "" } else { text::private() };
    facts(&[&variant(room.variant), &pace(room.time_control, room.days_per_move), rated, private])
}

/// `Rated · 5+3 · Anti 6×6`, for a narrow place. What is at stake comes first, where it is not cut off.
pub fn short_terms(terms: SeekOptions) -> String {
    let is_usual = terms.variant == Variant::default();
    let unusual = if is_usual { String::new() } else { variant_with(terms.variant, text::anti()) };
    let stakes = if terms.rated { text::rated() } else { text::casual() };
    facts(&[stakes, &pace(terms.clock, terms.days_per_move), &unusual])
}

/// The name of whoever played a side of a room's game, as the server would give it.
pub fn player_of(room: &RoomState, side: Color) -> Option<&str> {
    let seat = room.seats[side].as_ref()?;
    Some(if seat.late { outflank_language::in_english(text::computer) } else { &seat.name })
}

/// Why a room's result is not this player's own, though they have had a seat in it.
pub fn result_note(room: &RoomState, player: &str) -> Option<&'static str> {
    let seat = room.seats[room.side_of(player)?].as_ref()?;
    if seat.stands_in_for.as_deref() == Some(player) {
        Some(text::finished_by_computer())
    } else {
        seat.late.then(text::played_by_computer)
    }
}

/// `You won`, `White won`, `Draw`. `you` is the viewer's side, if they have just one.
pub fn verdict(result: &GameResult, you: Option<Color>) -> String {
    match result.winner {
        None if result.reason == Reason::Aborted => text::aborted().to_owned(),
        None => text::draw().to_owned(),
        Some(winner) if you == Some(winner) => text::you_won().to_owned(),
        Some(_) if you.is_some() => text::you_lost().to_owned(),
        Some(winner) => text::color_won(color(winner)),
    }
}

/// How it ended: `40–24` with the viewer's or the winner's score first, or `White resigned`.
pub fn ending(result: &GameResult, you: Option<Color>) -> String {
    let winner = result.winner.unwrap_or(Color::Black);
    if let Some(score) = result.score {
        let first = you.unwrap_or(winner);
        return format!("{}–{}", score[first], score[!first]);
    }
    let loser = color(!winner);
    let is_organisers = result.abort.is_some_and(|abort| abort.cause == AbortCause::Organiser);
    match result.reason {
        Reason::Aborted if is_organisers => text::stopped_by_organiser().to_owned(),
        _ if is_organisers => text::decided_by_organiser().to_owned(),
        Reason::Resigned => text::resigned(loser),
        Reason::Timeout => text::timeout(loser),
        Reason::Abandoned if result.winner.is_some() => text::abandoned(loser),
        Reason::Abandoned => text::both_left().to_owned(),
        Reason::Agreed => text::agreed().to_owned(),
        _ => result.abort.and_then(why_aborted).unwrap_or_else(|| text::nobody_wins().to_owned()),
    }
}

fn why_aborted(Abort { cause, side }: Abort) -> Option<String> {
    match cause {
        AbortCause::NoFirstMove => Some(text::no_first_move(color(side))),
        AbortCause::Away => Some(text::was_away(color(side))),
        AbortCause::CalledOff => Some(text::called_off(color(side))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::Game;

    use super::*;
    use crate::game::link::play_all;

    #[test]
    fn a_result_is_told_from_the_viewers_side() {
        let mut game = Game::new(Variant::default());
        play_all(&mut game, "e6f4e3f6g5d6e7f5c5").unwrap();
        let result = GameResult::finished(&game).unwrap();
        let told = |you| format!("{}, {}", verdict(&result, you), ending(&result, you));
        assert_eq!(told(Some(Color::Black)), "You won, 64–0");
        assert_eq!(told(Some(Color::White)), "You lost, 0–64");
        assert_eq!(told(None), "Black won, 64–0");
    }

    #[test]
    fn an_aborted_game_says_why_if_that_is_known() {
        let mut result =
            GameResult::cut_short(&Game::new(Variant::default()), None, Reason::Aborted);
        assert_eq!(ending(&result, None), "Nobody wins");
        result.abort = Some(Abort { cause: AbortCause::NoFirstMove, side: Color::White });
        assert_eq!(ending(&result, None), "White made no first move");
    }

    #[test]
    fn a_rooms_terms_leave_out_what_does_not_apply() {
        let mut room = RoomState::default();
        room.public = true;
        assert_eq!(terms(&room), "Reversi 8×8 · No clock");
        room.variant = Variant { size: Size::Six, goal: Goal::Fewest, start: Start::Open };
        room.time_control = TimeControl::new(30_000, 2000).ok();
        room.rated = true;
        room.public = false;
        assert_eq!(terms(&room), "Anti-Reversi 6×6, open start · 30s+2 · Rated · Private");
        room.days_per_move = Some(1);
        assert_eq!(terms(&room), "Anti-Reversi 6×6, open start · 1 day a move · Rated · Private");
    }

    #[test]
    fn a_name_is_shortened_by_its_width() {
        let names =
            ["Sixteen letters.", "Seventeen letters", "すばやいカワウソたち"].map(shortened);
        assert_eq!(names, ["Sixteen letters.", "Seventeen lette…", "すばやいカワウ…"]);
    }

    #[test]
    fn a_slow_moves_time_is_told_in_its_two_largest_units() {
        let told = [259_199_000, 86_399_000, 3_599_000, 59_000].map(move_time);
        assert_eq!(told, ["2 d 23 h", "23 h 59 min", "59 min", "Under 1 min"]);
    }
}
