//! What a game in play sounds like, and what it says to a screen reader.

use leptos::prelude::*;
use outflank_language::list;
use outflank_shared::{Color, Game, Ply, Square};

use super::words;
use crate::browser::{scope, sound::Sound};
use crate::text::game as text;
use crate::ui::{announce, remark, withdraw_remark};

/// After a long absence, the last few plies are enough.
const MOST_PLIES_TOLD: usize = 3;

#[derive(Debug, PartialEq)]
enum Cue {
    Announce(String),
    Remark(String),
    Play(Sound),
}

/// Sounds and announces each new move of `game`, and remarks on a pass.
/// `you` is the viewer's side, if they have just one.
///
/// `game` must hold only moves that stand. One that may yet be refused goes to [`narrate_tries`].
pub fn narrate(game: Signal<Game>, you: Signal<Option<Color>>) {
    narrate_games(Signal::stored(0), game, you);
}

/// [`narrate`], where one game can take the place of another. The moves that come with a new `id`
/// were not just played, so they are not told.
pub fn narrate_games(id: Signal<u32>, game: Signal<Game>, you: Signal<Option<Color>>) {
    scope::effect_with_last(move |before: Option<(u32, Vec<Ply>)>| {
        let id = id.get();
        let game = game.get();
        let you = you.get_untracked();
        if let Some((earlier_id, plies)) = before {
            if outdates_remark(&plies, &game, you) {
                withdraw_remark();
            }
            if earlier_id == id {
                cues(&plies, &game, you).into_iter().for_each(Cue::give);
            }
        }
        (id, game.plies().to_vec())
    });
}

/// Announces that a move is being tried on top of `game`, and that it is taken back. It makes no
/// sound, and says nothing of what would follow.
pub fn narrate_tries(
    game: Signal<Game>,
    tried: Signal<Option<Square>>,
    you: Signal<Option<Color>>,
) {
    scope::effect_with_last(move |before: Option<Try>| {
        let game = game.get();
        let now = Try::on(&game, tried.get());
        if let Some(cue) =
            before.and_then(|before| try_cue(before, now, &game, you.get_untracked()))
        {
            cue.give();
        }
        now
    });
}

impl Cue {
    fn give(self) {
        match self {
            Self::Announce(words) => announce(&words),
            Self::Remark(words) => remark(&words),
            Self::Play(sound) => sound.play(),
        }
    }
}

/// The move that is being tried, if any, and how many plies stand under it.
#[derive(Clone, Copy, PartialEq)]
struct Try {
    square: Option<Square>,
    plies: usize,
}

impl Try {
    fn on(game: &Game, square: Option<Square>) -> Self {
        Self { square, plies: game.plies().len() }
    }
}

fn try_cue(before: Try, now: Try, game: &Game, you: Option<Color>) -> Option<Cue> {
    match now.square {
        _ if now == before => None,
        Some(square) => Some(Cue::Announce(text::trying(square))),
        None if now.plies == before.plies => {
            Some(Cue::Announce(text::taken_back(standing(game, you))))
        }
        None => None,
    }
}

/// Any change does, except the opponent's moves after your pass: they come too fast to have read it.
fn outdates_remark(before: &[Ply], game: &Game, you: Option<Color>) -> bool {
    let plies = game.plies();
    let your_last = (0..plies.len()).rfind(|&at| Some(game.mover(at)) == you);
    let has_passed = your_last.is_some_and(|at| plies[at] == Ply::Pass);
    let goes_on = plies.starts_with(before) && game.turn().is_some();
    plies != before && !(has_passed && goes_on)
}

fn cues(before: &[Ply], game: &Game, you: Option<Color>) -> Vec<Cue> {
    let plies = game.plies();
    if plies.len() < before.len() && !plies.is_empty() && before.starts_with(plies) {
        return vec![Cue::Announce(text::taken_back(standing(game, you)))];
    }
    if plies == before || !plies.starts_with(before) {
        return Vec::new();
    }
    let first_told = before.len().max(plies.len().saturating_sub(MOST_PLIES_TOLD));
    let cue = |at| match plies[at] {
        Ply::Place(_) => Cue::Announce(describe_ply(game, at)),
        Ply::Pass if game.turn().is_none() => Cue::Announce(describe_ply(game, at)),
        Ply::Pass if you == Some(game.mover(at)) => Cue::Remark(text::you_pass().to_owned()),
        Ply::Pass if you.is_some() => {
            Cue::Remark(text::opponent_passes(words::color(game.mover(at))))
        }
        Ply::Pass => Cue::Remark(describe_ply(game, at)),
    };
    let mut cues: Vec<_> = (first_told..plies.len()).map(cue).collect();
    cues.push(Cue::Announce(standing(game, you)));
    let is_your_turn = you.is_some() && game.turn() == you;
    cues.push(Cue::Play(if is_your_turn { Sound::YourTurn } else { Sound::Move }));
    cues
}

/// `Black f5, flipping e5.`
pub(super) fn describe_ply(game: &Game, at: usize) -> String {
    let color = words::color(game.mover(at));
    let Some(square) = game.plies()[at].square() else { return text::passes(color) };
    match game.position_after(at).play(square) {
        Ok(flipped) if !flipped.is_empty() => {
            text::placed_flipping(color, square, list(flipped.iter()))
        }
        _ => text::placed(color, square),
    }
}

/// The count, and on the viewer's turn their legal moves, which others see as dots.
fn standing(game: &Game, you: Option<Color>) -> String {
    let discs = game.position().counts();
    match game.turn() {
        Some(color) if you == Some(color) => text::standing_your_turn(
            discs.black,
            discs.white,
            list(game.position().legal_moves().iter()),
        ),
        Some(color) => text::standing_to_move(discs.black, discs.white, words::color(color)),
        None => text::standing(discs.black, discs.white),
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::Variant;

    use super::*;
    use crate::game::link::play_all;

    fn after(moves: &str) -> Game {
        let mut game = Game::new(Variant::default());
        play_all(&mut game, moves).unwrap();
        game
    }

    #[test]
    fn a_move_is_told_with_its_flips_and_your_replies() {
        let expected = [
            Cue::Announce("Black f5, flipping e5.".to_owned()),
            Cue::Announce("Black 4, White 1. Your turn: f4, d6, f6.".to_owned()),
            Cue::Play(Sound::YourTurn),
        ];
        assert_eq!(cues(&[], &after("f5"), Some(Color::White)), expected);
    }

    #[test]
    fn a_pass_is_shown_to_each_viewer_in_their_own_words() {
        let before = after("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8");
        let game = after("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
        for (you, words) in [
            (Some(Color::Black), "You have no legal move, so you pass."),
            (Some(Color::White), "Black has no move and passes. Go again."),
            (None, "Black has no move and passes."),
        ] {
            assert_eq!(cues(before.plies(), &game, you)[1], Cue::Remark(words.to_owned()));
        }
    }

    #[test]
    fn a_remark_goes_with_its_position_but_your_own_pass_outlasts_the_reply() {
        let undone = after("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8");
        let passed = after("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
        let mut replied = passed.clone();
        replied.play(passed.position().legal_moves().iter().next().unwrap()).unwrap();
        let viewers = [Some(Color::Black), Some(Color::White), None];
        let outdated = |game| viewers.map(|you| outdates_remark(passed.plies(), game, you));
        assert_eq!(outdated(&passed), [false; 3]);
        assert_eq!(outdated(&undone), [true; 3]);
        assert_eq!(outdated(&replied), [false, true, true]);
    }

    #[test]
    fn a_move_that_is_only_tried_has_no_sound_and_no_pass_until_it_is_made() {
        let game = after("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8");
        let untried = Try::on(&game, None);
        let tried = Try::on(&game, "f8".parse().ok());
        let you = Some(Color::White);
        assert_eq!(
            try_cue(untried, tried, &game, you),
            Some(Cue::Announce("Trying f8.".to_owned()))
        );
        assert_eq!(try_cue(tried, tried, &game, you), None);
        let Some(Cue::Announce(undone)) = try_cue(tried, untried, &game, you) else { panic!() };
        assert!(undone.starts_with("Taken back.") && undone.contains("Your turn"), "{undone}");

        let made = after("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
        assert_eq!(try_cue(tried, Try::on(&made, None), &made, you), None);
    }

    #[test]
    fn an_undo_is_told_and_a_new_game_is_not() {
        let before = after("f5d6");
        let undone = Cue::Announce("Taken back. Black 4, White 1. White to move.".to_owned());
        assert_eq!(cues(before.plies(), &after("f5"), None), [undone]);
        assert_eq!(cues(before.plies(), &after(""), None), []);
        assert_eq!(cues(before.plies(), &before, None), []);
    }
}
