//! Finished reviews, kept on the device.

use crate::browser::storage::Slot;
use crate::game::link;
use outflank_shared::Game;
use outflank_shared::review::MoveReview;

/// Each game and its review, oldest first. A review stays text until it is wanted.
static KEPT: Slot<Vec<(String, String)>> = Slot::new("reviews", 1);

/// A review takes about 25 KB, and a browser gives a site 5 MB.
const MOST: usize = 20;

pub fn load(game: &Game) -> Option<Vec<MoveReview>> {
    let key = link::to_game("", game);
    let (_, json) = KEPT.load()?.into_iter().find(|(known, _)| *known == key)?;
    let moves: Vec<MoveReview> = serde_json::from_str(&json).ok()?;
    let fits = moves.iter().map(|it| (it.number, it.played.square)).eq((1..).zip(game.squares()));
    fits.then_some(moves)
}

pub fn save(game: &Game, moves: &[MoveReview]) {
    let (key, mut all) = (link::to_game("", game), KEPT.load().unwrap_or_default());
    all.retain(|(known, _)| *known != key);
    all.extend(serde_json::to_string(moves).ok().map(|json| (key, json)));
    all.drain(..all.len().saturating_sub(MOST));
    // Where storage is full, the older reviews make room.
    while !KEPT.save(&all) && all.len() > 1 {
        all.drain(..all.len() / 2);
    }
}
