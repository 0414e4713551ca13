//! Writes a game as one line of squares. Reading is in `text`.

use super::replay::{KnownStart, Replay};
use super::{Record, Written, messages};
use crate::protocol::Reason;
use crate::{Color, Game, Goal, Start};

pub fn write(record: &Record, out: &mut Written) {
    let game = &record.game;
    let variant = record.game.variant();
    if let Some(position) = record.set_up() {
        let turn = if position.turn() == Color::Black { 'X' } else { 'O' };
        out.text += &format!("{} {turn};", position.board());
    } else if game.plies().is_empty() {
        out.lose(messages::loss_transcript_no_moves());
    } else if !shows_its_start(game) {
        out.lose(messages::loss_transcript_start());
    }
    out.text.extend(game.squares().map(|square| square.to_string()));
    out.text.push('\n');
    if variant.goal == Goal::Fewest {
        out.lose(messages::loss_transcript_goal());
    }
    if variant.start == Start::Balanced {
        out.lose(messages::loss_transcript_balanced());
    }
    if record.ending.is_some_and(|ending| ending.reason != Some(Reason::Finished)) {
        out.lose(messages::loss_transcript_result());
    }
    if record.players.find(Option::is_some).is_some() || !record.tags.is_empty() {
        out.lose(messages::loss_transcript_names());
    }
}

/// Whether a reader would find the game's first position from its moves alone.
fn shows_its_start(game: &Game) -> bool {
    const ENOUGH_MOVES: usize = 8;
    let mut replay = Replay::new(KnownStart::default());
    game.squares().take(ENOUGH_MOVES).all(|square| replay.place(square, None).is_ok())
        && replay.finish().is_ok_and(|read| read.game.position_after(0) == game.position_after(0))
}
