//! Who stands on which step.

use outflank_shared::protocol::Standing;

use super::words;
use crate::text::tournament as text;

const MOST_NAMES: usize = 3;

/// Those who share a place share its step.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub place: u32,
    pub names: Vec<String>,
    /// How many more there is no room for.
    pub unnamed: usize,
    pub score: String,
}

pub fn steps(standings: &[Standing]) -> Vec<Step> {
    let step = |sharers: &[Standing]| {
        let line = sharers.first().filter(|line| line.place <= 3)?;
        let is_level = |other: &&Standing| other.points == line.points && other.place != line.place;
        let level: Vec<_> = standings.iter().filter(is_level).map(|it| it.brightwell).collect();
        let points = words::points(line.points);
        Some(Step {
            place: line.place,
            names: sharers.iter().take(MOST_NAMES).map(|it| it.name.clone()).collect(),
            unnamed: sharers.len().saturating_sub(MOST_NAMES),
            score: match level[..] {
                [] => text::points_of(points),
                _ if level.contains(&line.brightwell) => text::points_and_discs(points, line.discs),
                _ => text::points_and_quotient(points, line.brightwell),
            },
        })
    };
    standings.chunk_by(|a, b| a.place == b.place).map_while(step).collect()
}

#[cfg(test)]
mod tests {
    use super::super::samples::entered;
    use super::*;

    #[test]
    fn a_shared_place_is_one_step_and_a_broken_tie_shows_what_broke_it() {
        let mut standings = entered("A B C D E F G").standings;
        for (line, place) in standings.iter_mut().zip([1, 2, 2, 2, 2, 2, 7]) {
            line.place = place;
        }
        standings[0].points = 1.0;
        assert_eq!(steps(&standings)[1].score, "Points: 0, discs 0");
        standings[6].brightwell = 9;
        let steps = steps(&standings);
        let told: Vec<_> =
            steps.iter().map(|it| (it.names.concat(), it.unnamed, &*it.score)).collect();
        assert_eq!(
            told,
            [("A".to_owned(), 0, "Points: 1"), ("BCD".to_owned(), 2, "Points: 0, BQ 0")]
        );
    }
}
