//! Whether a run of moves goes on with the current game or starts the next.

use super::Run;
use super::draft::Draft;
use crate::notation::messages;

/// A run this long that is legal from the start is a new game, not a slip in the current one.
const NEW_GAME_MOVES: usize = 3;

/// What stands between a run and the moves before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// At most a line break.
    Adjacent,
    /// A blank line, prose or a heading.
    AfterGap,
}

/// Plays the run into `draft`, or returns the next game with the run played into it.
pub fn decide(
    draft: &mut Draft,
    run: &Run,
    line: usize,
    spacing: Spacing,
    fresh: impl FnOnce() -> Draft,
) -> Option<Draft> {
    let gap = spacing == Spacing::AfterGap;
    let before = &draft.progress;
    let over = before.is_over();
    let places = run.places();
    if places == 0 && over {
        return None;
    }
    let mut continued = before.clone();
    continued.play(run, line);
    let renumbered = run.steps[0].number == Some(1) && before.is_numbered();
    let looks_whole = !draft.tagged && (run.glued && !draft.is_wrapped || places >= NEW_GAME_MOVES);
    let one_a_line = looks_whole && run.glued && !draft.is_wrapped && before.moves() > 0;
    let set_apart = gap && !draft.has_gaps && !draft.tagged && before.is_legal();
    let ended = over || draft.result.is_some() && gap;
    if places > 0 && (renumbered || looks_whole || set_apart || ended) {
        let mut next = fresh();
        next.progress.play(run, line);
        let gained = continued.moves() - before.moves();
        let reached = next.progress.moves();
        let starts = if continued.is_legal() {
            renumbered && next.progress.is_legal()
                || one_a_line && places >= NEW_GAME_MOVES && next.progress.is_credible()
        } else if before.is_legal() {
            next.progress.is_credible()
                || over && (next.progress.is_legal() || places >= NEW_GAME_MOVES)
                || reached > gained && reached >= NEW_GAME_MOVES
        } else {
            reached >= NEW_GAME_MOVES || renumbered
        };
        if starts {
            if continued.is_legal() && !renumbered {
                draft.notes.push(messages::line_could_continue(line));
            } else if before.is_legal()
                && !(ended || renumbered || looks_whole && (gap || !draft.is_wrapped))
            {
                draft.notes.push(messages::line_illegal_here(line));
            }
            return Some(next);
        }
        if continued.is_legal() && looks_whole && next.progress.is_credible() && before.moves() > 0
        {
            draft.notes.push(messages::line_could_start(line));
        }
    }
    draft.is_wrapped |= before.moves() > 0;
    draft.has_gaps |= gap && before.moves() > 0;
    draft.progress = continued;
    draft.result = None;
    None
}
