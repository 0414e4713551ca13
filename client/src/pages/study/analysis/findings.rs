//! What the engine has found. Every result carries the position that it is for, and is only handed
//! out for that position. It touches no browser.

use outflank_shared::review::{Line, Value};
use outflank_shared::{Position, Square};

use crate::board::Mark;
use crate::engine::Update;
use crate::engine::jobs::{Evaluate, Evaluation, Spot};
use crate::text::analysis as text;

/// Some seconds of search. Each "Go deeper" allows `DEEPER` times as much.
const MILLION_NODES: u32 = 40;
const DEEPER: u32 = 10;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Activity {
    #[default]
    Searching,
    Resting,
    Failed(&'static str),
}

/// A further search that the viewer can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    GoDeeper,
    TryAgain,
}

#[derive(Default)]
pub struct Findings {
    activity: Activity,
    evaluation: Option<(Spot, Evaluation)>,
    stable: Option<(Spot, Vec<Square>)>,
    million_nodes: Option<(Spot, u32)>,
}

impl Findings {
    /// Begins a search, and returns its job.
    pub fn begin(&mut self, spot: &Spot) -> Evaluate {
        self.activity = Activity::Searching;
        Evaluate { spot: spot.clone(), every_move: true, million_nodes: self.million_nodes(spot) }
    }

    pub fn receive(&mut self, spot: &Spot, update: Update<Evaluation>) {
        match update {
            Update::Reply(found) => {
                // A deeper search starts from depth 1 again.
                let is_better = |known: &Evaluation| known.depth > found.depth || known.value.exact;
                if !self.evaluation(spot).is_some_and(is_better) {
                    self.evaluation = Some((spot.clone(), found));
                }
            }
            Update::Done => self.activity = Activity::Resting,
            Update::Failed(why) => self.activity = Activity::Failed(why),
        }
    }

    pub fn set_stable(&mut self, spot: Spot, discs: Vec<Square>) {
        self.stable = Some((spot, discs));
    }

    pub fn evaluation(&self, spot: &Spot) -> Option<&Evaluation> {
        only_for(spot, &self.evaluation)
    }

    pub fn offer(&self, spot: &Spot) -> Option<Offer> {
        match self.activity {
            Activity::Searching => None,
            Activity::Resting => (!self.evaluation(spot)?.value.exact).then_some(Offer::GoDeeper),
            Activity::Failed(_) => Some(Offer::TryAgain),
        }
    }

    /// Makes the next search of this position the one that is on offer.
    pub fn accept_offer(&mut self, spot: &Spot) {
        if self.offer(spot) == Some(Offer::GoDeeper) {
            let more = self.million_nodes(spot).saturating_mul(DEEPER);
            self.million_nodes = Some((spot.clone(), more));
        }
    }

    fn million_nodes(&self, spot: &Spot) -> u32 {
        only_for(spot, &self.million_nodes).copied().unwrap_or(MILLION_NODES)
    }

    /// How far the search has got, and who is ahead.
    pub fn status(&self, spot: &Spot) -> String {
        match (self.activity, self.evaluation(spot)) {
            (Activity::Failed(why), _) => why.to_owned(),
            (_, Some(found)) if found.value.exact => text::exact(found.value.standing()),
            (_, Some(found)) => text::depth(found.depth, found.value.standing()),
            (_, None) => text::thinking().to_owned(),
        }
    }

    /// Each legal square's value for the side to move.
    pub fn value_marks(&self, spot: &Spot) -> Vec<Mark> {
        let Some(Evaluation { value, lines, .. }) = self.evaluation(spot) else {
            return Vec::new();
        };
        let mark = |line: &Line| {
            let is_best = line.discs == lines[0].discs;
            let (class, meaning) = match (is_best, value.exact) {
                (true, true) => ("value best exact", text::mark_best_exact()),
                (true, false) => ("value best", text::mark_best_estimate()),
                (false, true) => ("value exact", text::mark_exact()),
                (false, false) => ("value", text::mark_estimate()),
            };
            let margin = Value { discs: line.discs, exact: value.exact };
            Mark::new(line.square, class, meaning).text(format!("{margin:+#}"))
        };
        lines.iter().map(mark).collect()
    }

    pub fn stable_marks(&self, spot: &Spot) -> Vec<Mark> {
        let discs = only_for(spot, &self.stable).into_iter().flatten();
        discs.map(|&square| Mark::new(square, "stable", text::mark_stable())).collect()
    }
}

/// The discs beside an empty square.
pub fn frontier_marks(position: &Position) -> Vec<Mark> {
    let discs = position.empties().neighbours();
    discs.iter().map(|square| Mark::new(square, "frontier", text::mark_frontier())).collect()
}

fn only_for<'a, T>(spot: &Spot, result: &'a Option<(Spot, T)>) -> Option<&'a T> {
    let (found_for, result) = result.as_ref()?;
    (found_for == spot).then_some(result)
}

#[cfg(test)]
mod tests {
    use outflank_shared::Goal;

    use super::*;
    use crate::pages::study::samples::{game, line, square};

    fn spot(moves: &str) -> Spot {
        Spot::new(game(moves).position(), Goal::Most)
    }

    fn estimate(depth: u32) -> Evaluation {
        let lines = vec![line(&["f5"], 2.0), line(&["d3"], 2.0), line(&["c4"], -12.0)];
        Evaluation { value: Value { discs: 2.0, exact: false }, lines, depth }
    }

    fn solution() -> Evaluation {
        Evaluation { value: Value { discs: 2.0, exact: true }, ..estimate(4) }
    }

    /// After a search of the first position that ended with this.
    fn after_finding(evaluation: Evaluation) -> Findings {
        let mut findings = Findings::default();
        findings.receive(&spot(""), Update::Reply(evaluation));
        findings.receive(&spot(""), Update::Done);
        findings
    }

    #[test]
    fn a_result_for_an_earlier_position_never_shows() {
        let mut findings = after_finding(estimate(9));
        findings.set_stable(spot(""), vec![square("a1")]);
        assert_eq!(findings.stable_marks(&spot("")).len(), 1);
        for other in [spot("f5"), Spot::new(game("").position(), Goal::Fewest)] {
            assert_eq!(findings.value_marks(&other), []);
            assert_eq!(findings.stable_marks(&other), []);
            assert_eq!(findings.status(&other), "Thinking…");
            assert_eq!(findings.offer(&other), None);
        }
    }

    #[test]
    fn going_deeper_allows_ten_times_the_nodes_here_and_keeps_the_deepest_result() {
        let here = spot("");
        let mut findings = after_finding(estimate(9));
        assert_eq!(findings.offer(&here), Some(Offer::GoDeeper));
        findings.accept_offer(&here);
        assert_eq!(findings.begin(&here).million_nodes, 400);
        assert_eq!(findings.offer(&here), None);

        findings.receive(&here, Update::Reply(estimate(1)));
        assert_eq!(findings.status(&here), "Depth 9 · Black is ahead by about 2.0");
        findings.receive(&here, Update::Reply(estimate(10)));
        assert_eq!(findings.evaluation(&here), Some(&estimate(10)));
        assert_eq!(findings.begin(&spot("f5")).million_nodes, 40);
    }

    #[test]
    fn an_exact_value_is_final() {
        let mut findings = after_finding(solution());
        findings.receive(&spot(""), Update::Reply(estimate(10)));
        assert_eq!(findings.status(&spot("")), "Exact · Black wins by 2 with perfect play");
        assert_eq!(findings.offer(&spot("")), None);
    }

    #[test]
    fn a_failed_search_says_why_and_is_tried_again_at_the_same_size() {
        let here = spot("");
        let mut findings = Findings::default();
        findings.receive(&here, Update::Failed("No engine."));
        assert_eq!(findings.status(&here), "No engine.");
        assert_eq!(findings.offer(&here), Some(Offer::TryAgain));
        findings.accept_offer(&here);
        assert_eq!(findings.begin(&here).million_nodes, 40);
        assert_eq!(findings.status(&here), "Thinking…");
    }

    #[test]
    fn every_move_as_good_as_the_best_is_marked_so_and_an_estimate_never_looks_exact() {
        let mark = |name, class, meaning, text| Mark::new(square(name), class, meaning).text(text);
        let estimated = [
            mark("f5", "value best", "best, about", "+2.0"),
            mark("d3", "value best", "best, about", "+2.0"),
            mark("c4", "value", "about", "−12.0"),
        ];
        assert_eq!(after_finding(estimate(9)).value_marks(&spot("")), estimated);
        let exact = [
            mark("d3", "value best exact", "best, exactly", "+2"),
            mark("c4", "value exact", "exactly", "−12"),
        ];
        assert_eq!(after_finding(solution()).value_marks(&spot(""))[1..], exact);
    }
}
