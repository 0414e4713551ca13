//! Finished reviews, kept on the device.

use outflank_shared::review::MoveReview;
use outflank_shared::{Game, Square, Symmetry};
use serde::{Deserialize, Serialize};

use crate::browser::storage::Slot;
use crate::game::link;

static STORED: Slot<Kept> = Slot::new("reviews", 2);
/// The first release's reviews, which have fewer reasons. They are read, and never written.
static FIRST_RELEASE: Slot<Kept> = Slot::new("reviews", 1);

/// A review takes about 25 KB, and a browser gives a site 5 MB.
const MOST: usize = 20;

pub fn load(game: &Game) -> Option<Vec<MoveReview>> {
    STORED.load()?.find(game)
}

pub fn load_from_first_release(game: &Game) -> Option<Vec<MoveReview>> {
    FIRST_RELEASE.load()?.find(game)
}

pub fn save(game: &Game, moves: &[MoveReview]) {
    let mut kept = STORED.load().unwrap_or_default();
    kept.add(game, moves);
    kept.save_what_fits(|kept| STORED.save(kept));
}

/// Each game's link and its review, oldest first. A review stays JSON text until it is wanted.
#[derive(Default, Serialize, Deserialize)]
struct Kept(Vec<(String, String)>);

impl Kept {
    /// A review serves the game in any orientation.
    fn find(&self, game: &Game) -> Option<Vec<MoveReview>> {
        Symmetry::ALL.into_iter().find_map(|symmetry| self.find_image(game, symmetry))
    }

    /// A review that is damaged, or is not of this game's moves, counts as absent.
    fn find_image(&self, game: &Game, symmetry: Symmetry) -> Option<Vec<MoveReview>> {
        let key = link::to_game("", &symmetry.game(game));
        let (_, json) = self.0.iter().find(|(known, _)| *known == key)?;
        let size = game.position().size();
        // In the JSON, every square is a string of its own.
        let turned_back = |text: &str| match text.parse::<Square>() {
            Ok(square) => symmetry.inverse().square(size, square).to_string(),
            Err(_) => text.to_owned(),
        };
        let json = Vec::from_iter(json.split('"').map(turned_back)).join("\"");
        let moves: Vec<MoveReview> = serde_json::from_str(&json).ok()?;
        let reviewed = moves.iter().map(|result| (result.number, result.played.square));
        reviewed.eq((1..).zip(game.squares())).then_some(moves)
    }

    fn add(&mut self, game: &Game, moves: &[MoveReview]) {
        let Ok(json) = serde_json::to_string(moves) else { return };
        let key = link::to_game("", game);
        self.0.retain(|(known, _)| *known != key);
        self.0.push((key, json));
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    /// Where storage is full, the older reviews make room.
    fn save_what_fits(&mut self, save: impl Fn(&Self) -> bool) {
        while !save(self) && self.0.len() > 1 {
            self.0.drain(..self.0.len() / 2);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::study::samples::{THROWN_AWAY, faultless_review, game};
    use crate::pages::study::turning;

    fn opening(moves: usize) -> Game {
        game(&THROWN_AWAY[..2 * moves])
    }

    /// Reviews of the games of one move, two moves, and so on.
    fn kept(games: usize) -> Kept {
        let mut kept = Kept::default();
        for game in (1..=games).map(opening) {
            kept.add(&game, &faultless_review(&game));
        }
        kept
    }

    fn stored(review: &str) -> Kept {
        serde_json::from_value(serde_json::json!([["#moves=f5", review]])).unwrap()
    }

    #[test]
    fn the_stored_format_is_read_and_a_damaged_review_is_not() {
        let line = r#"{"square":"f5","discs":0.0,"after":[]}"#;
        let review = format!(
            r#"[{{"number":1,"color":"black","empties":60,"played":{line},"best":{line},
                "exact":false,"chosen":true,"cause":null}}]"#
        );
        let game = game("f5");
        assert_eq!(stored(&review).find(&game), Some(faultless_review(&game)));
        for damaged in ["[{}]", "[]", &review.replace("f5", "d3")] {
            assert_eq!(stored(damaged).find(&game), None, "{damaged}");
        }
    }

    #[test]
    fn a_review_is_found_for_the_game_turned_any_way() {
        let game = Game::from_position(*opening(3).position(), opening(3).variant().goal);
        for mut game in [opening(8), game] {
            game.play(game.position().legal_moves().iter().next().unwrap()).unwrap();
            let mut kept = Kept::default();
            kept.add(&game, &faultless_review(&game));
            for turned in (1..4).map(|times| turning::turned(&game, times)) {
                let found = kept.find(&turned).unwrap();
                assert!(found.iter().map(|it| it.best.square).eq(turned.squares()));
            }
        }
    }

    #[test]
    fn the_last_twenty_are_kept_once_each() {
        let mut kept = kept(21);
        kept.add(&opening(21), &faultless_review(&opening(21)));
        assert_eq!(kept.find(&opening(1)), None);
        assert!((2..=21).all(|moves| kept.find(&opening(moves)).is_some()));
    }

    #[test]
    fn older_reviews_make_room_in_full_storage() {
        let mut kept = kept(20);
        kept.save_what_fits(|kept| kept.0.len() <= 6);
        assert_eq!(kept.0.len(), 5);
        kept.save_what_fits(|_| false);
        assert!(kept.find(&opening(20)).is_some());
    }
}
