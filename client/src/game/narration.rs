//! What a game in play sounds like, and what it says to a screen reader.

use leptos::prelude::*;
use outflank_shared::{Color, Game, Ply, SquareSet};

use super::words;
use crate::browser::sound::Sound;
use crate::text::game as text;
use crate::ui::{announce, toast};

/// After a long absence, the last few plies are enough.
const MOST_PLIES_TOLD: usize = 3;

#[derive(Debug, PartialEq)]
enum Cue {
    Announce(String),
    Toast(String),
    Play(Sound),
}

/// Sounds and announces each new move of `game`, and shows a toast for a pass.
/// `you` is the viewer's side, if they have just one.
pub fn narrate(game: Signal<Game>, you: Signal<Option<Color>>) {
    Effect::new(move |before: Option<Vec<Ply>>| {
        let game = game.get();
        for cue in before.map_or(Vec::new(), |before| cues(&before, &game, you.get_untracked())) {
            match cue {
                Cue::Announce(words) => announce(&words),
                Cue::Toast(words) => toast(&words),
                Cue::Play(sound) => sound.play(),
            }
        }
        game.plies().to_vec()
    });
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
        Ply::Pass if you == Some(game.mover(at)) => Cue::Toast(text::you_pass().to_owned()),
        Ply::Pass if you.is_some() => {
            Cue::Toast(text::opponent_passes(words::color(game.mover(at))))
        }
        Ply::Pass => Cue::Toast(describe_ply(game, at)),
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
        Ok(flipped) if !flipped.is_empty() => text::placed_flipping(color, square, list(flipped)),
        _ => text::placed(color, square),
    }
}

/// The count, and on the viewer's turn their legal moves, which others see as dots.
fn standing(game: &Game, you: Option<Color>) -> String {
    let discs = game.position().counts();
    match game.turn() {
        Some(color) if you == Some(color) => {
            text::standing_your_turn(discs.black, discs.white, list(game.position().legal_moves()))
        }
        Some(color) => text::standing_to_move(discs.black, discs.white, words::color(color)),
        None => text::standing(discs.black, discs.white),
    }
}

fn list(squares: SquareSet) -> String {
    let names: Vec<_> = squares.iter().map(|square| square.to_string()).collect();
    names.join(text::list_separator())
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
            assert_eq!(cues(before.plies(), &game, you)[1], Cue::Toast(words.to_owned()));
        }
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
