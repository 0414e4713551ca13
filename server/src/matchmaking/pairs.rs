//! Who plays whom, among seeks for the same game.

use crate::blocks::Feuds;
use crate::id::PlayerId;
use crate::time::Span;

/// The widest gap between two ratings at first, and how much it grows with each second of waiting.
const FIRST_GAP: u32 = 100;
const GAP_PER_SECOND: u64 = 20;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub player: PlayerId,
    pub rating: i32,
    pub waited: Span,
    /// They wait in a room of their own. Quick match's queue pairs two such hosts.
    pub has_room: bool,
}

impl Candidate {
    fn widest_gap(self) -> u32 {
        let growth = self.waited.as_millis() * GAP_PER_SECOND / 1000;
        FIRST_GAP.saturating_add(growth.try_into().unwrap_or(u32::MAX))
    }
}

/// Pairs of indexes. Whoever has waited longest chooses first, and gets the closest in strength
/// whom both of them would take.
pub fn choose(candidates: &[Candidate], feuds: &Feuds) -> Vec<[usize; 2]> {
    let mut waiting: Vec<usize> = (0..candidates.len()).collect();
    waiting.sort_by_key(|&index| candidates[index].waited);
    let mut pairs = Vec::new();
    while let Some(index) = waiting.pop() {
        let one = candidates[index];
        let gap = |place: &usize| one.rating.abs_diff(candidates[waiting[*place]].rating);
        let fits = |place: &usize| {
            let other = candidates[waiting[*place]];
            gap(place) <= one.widest_gap().min(other.widest_gap())
                && one.player != other.player
                && !(one.has_room && other.has_room)
                && !feuds.part(one.player, other.player)
        };
        if let Some(place) = (0..waiting.len()).rev().filter(fits).min_by_key(gap) {
            pairs.push([index, waiting.remove(place)]);
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn candidate(player: &str, rating: i32, seconds: u64) -> Candidate {
        Candidate { player: player.into(), rating, waited: Span::seconds(seconds), has_room: false }
    }

    fn pairs(candidates: &[Candidate]) -> Vec<[usize; 2]> {
        choose(candidates, &Feuds::default())
    }

    #[test]
    fn the_gap_is_a_hundred_and_widens_once_both_have_waited() {
        assert_eq!(pairs(&[candidate("a", 1500, 1), candidate("b", 1600, 0)]), [[0, 1]]);
        assert!(pairs(&[candidate("a", 1500, 0), candidate("b", 1601, 0)]).is_empty());
        assert!(pairs(&[candidate("a", 1500, 60), candidate("b", 1900, 14)]).is_empty());
        assert_eq!(pairs(&[candidate("a", 1500, 60), candidate("b", 1900, 15)]), [[0, 1]]);
    }

    #[test]
    fn the_longest_wait_gets_the_closest_opponent_and_then_the_next_longest_wait() {
        let pool = [candidate("a", 1560, 2), candidate("b", 1500, 9), candidate("c", 1510, 0)];
        assert_eq!(pairs(&pool), [[1, 2]]);
        let equals = [candidate("a", 1500, 0), candidate("b", 1500, 9), candidate("c", 1500, 5)];
        assert_eq!(pairs(&equals), [[1, 2]]);
    }

    #[test]
    fn a_block_parts_two_players_and_nobody_else() {
        let feuds = Feuds::from_iter([("b".into(), "a".into())]);
        let pool = [candidate("a", 1500, 3), candidate("b", 1500, 2), candidate("c", 1590, 1)];
        assert_eq!(choose(&pool, &feuds), [[0, 2]]);
    }

    #[test]
    fn nobody_is_paired_twice_or_with_themselves_and_nobody_who_fits_is_left() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..200 {
            let pool: Vec<_> = (0..random.usize(..30))
                .map(|_| {
                    candidate(&random.u8(..40).to_string(), random.i32(800..2400), random.u64(..10))
                })
                .collect();
            let pairs = pairs(&pool);
            assert!(pairs.iter().all(|&[one, other]| pool[one].player != pool[other].player));
            let mut paired = pairs.concat();
            paired.sort_unstable();
            assert!(paired.is_sorted_by(|one, next| one < next));

            let left: Vec<_> = (0..pool.len())
                .filter(|index| !paired.contains(index))
                .map(|index| pool[index])
                .collect();
            for (one, other) in
                left.iter().flat_map(|one| left.iter().map(move |other| (one, other)))
            {
                assert!(
                    one.player == other.player || one.rating.abs_diff(other.rating) > FIRST_GAP
                );
            }
        }
    }
}
