//! Whether a run of moves goes on with the current game or starts the next.

use std::mem::take;

use super::Run;
use super::draft::{Draft, Gap};
use crate::notation::messages;

/// A run this long that is legal from the start is a new game, not a slip in the current one.
const NEW_GAME_MOVES: usize = 3;

/// Plays the run into `draft`, or returns the next game with the run played into it.
pub fn decide(
    draft: &mut Draft,
    run: &Run,
    line: usize,
    fresh: impl FnOnce() -> Draft,
) -> Option<Draft> {
    let gap = take(&mut draft.gap) != Gap::None;
    let before = &draft.progress;
    let has_moves = before.replay.moves() > 0;
    let has_squares = run.places() > 0;
    if !has_squares && before.replay.is_over() {
        return None;
    }
    let mut continued = before.clone();
    continued.play(run, line);

    // What the layout says.
    let is_long = run.places() >= NEW_GAME_MOVES;
    let is_renumbered = run.steps[0].number == Some(1) && before.steady_numbers > 0;
    let has_own_line = !draft.tagged && run.glued && !draft.is_wrapped;
    let looks_whole = has_own_line || !draft.tagged && is_long;
    let is_set_apart = gap && !draft.has_gaps && !draft.tagged && before.is_legal();
    let follows_end = before.replay.is_over() || draft.result.is_some() && gap;

    // What the rules say.
    if has_squares && (is_renumbered || looks_whole || is_set_apart || follows_end) {
        let mut next = fresh();
        next.progress.play(run, line);
        let anew = &next.progress;
        let is_credible = anew.is_legal() && anew.replay.is_credible();
        let goes_far = anew.replay.moves() >= NEW_GAME_MOVES;
        if !before.is_legal() {
            // A game that is spoilt already ends at the first likely start.
            if goes_far || is_renumbered {
                return Some(next);
            }
        } else if !continued.is_legal() {
            // It is a slip in this game, unless it does better in another.
            let gained = continued.replay.moves() - before.replay.moves();
            let has_nothing_to_join = before.replay.is_over() && (anew.is_legal() || is_long);
            if is_credible || goes_far && anew.replay.moves() > gained || has_nothing_to_join {
                let stands_alone = looks_whole && (gap || !draft.is_wrapped);
                if !(follows_end || is_renumbered || stands_alone) {
                    draft.notes.push(messages::line_illegal_here(line));
                }
                return Some(next);
            }
        } else if is_renumbered && anew.is_legal() {
            return Some(next);
        } else if looks_whole && is_credible && has_moves {
            // It is legal both ways. A text with one game a line so far is taken to stay so.
            if has_own_line && is_long {
                draft.notes.push(messages::line_could_continue(line));
                return Some(next);
            }
            draft.notes.push(messages::line_could_start(line));
        }
    }
    draft.is_wrapped |= has_moves;
    draft.has_gaps |= gap && has_moves;
    draft.doubt.take_if(|_| has_squares);
    draft.progress = continued;
    draft.result = None;
    None
}
