//! Seeded events of every size. What they check is counted here afresh, from the rounds.

use fastrand::Rng;
use outflank_shared::protocol::TournamentStatus;
use serde_json::json;

use super::History;
use super::round_robin::cycle_length;
use super::swiss::Penalties;
use crate::tournament::state::tests::Bench;
use crate::tournament::state::{Board, EntrantId, Tournament};

fn games(tournament: &Tournament, black: EntrantId, white: Option<EntrantId>) -> usize {
    tournament.boards().filter(|board| (board.black, board.white) == (black, white)).count()
}

fn meetings(tournament: &Tournament, one: EntrantId, other: EntrantId) -> usize {
    games(tournament, one, Some(other)) + games(tournament, other, Some(one))
}

fn colour_balance(tournament: &Tournament, id: EntrantId) -> i64 {
    let games = tournament.boards().filter(|board| board.white.is_some());
    games.map(|board| i64::from(board.black == id) - i64::from(board.white == Some(id))).sum()
}

fn half_points(tournament: &Tournament) -> Vec<u32> {
    let mut half_points = vec![0; tournament.entrants.len()];
    tournament.standings().iter().for_each(|line| half_points[line.entrant.0] = line.half_points);
    half_points
}

/// Someone may enter, leave or return.
fn stir(bench: &mut Bench, rng: &mut Rng) {
    let anyone = EntrantId(rng.usize(..bench.tournament.entrants.len()));
    // Each is refused in a full or a finished event.
    let _ = match rng.u8(..6) {
        0 => bench.add(1),
        1 => bench.set_withdrawn(anyone, true),
        2 | 3 => bench.set_withdrawn(anyone, false),
        _ => Ok(()),
    };
}

fn score_at_random(bench: &mut Bench, rng: &mut Rng) {
    bench.score_all(|| 32 + 4 * rng.u32(..9) - 16);
}

/// Every way to pair the players that has no third meeting and no second bye.
fn every_pairing(
    tournament: &Tournament,
    players: &[EntrantId],
) -> Vec<Vec<(EntrantId, Option<EntrantId>)>> {
    let [first, ref rest @ ..] = *players else { return vec![Vec::new()] };
    let bye = (players.len() % 2 == 1 && games(tournament, first, None) == 0).then_some(None);
    let opponents = rest
        .iter()
        .filter(|&&other| meetings(tournament, first, other) < 2)
        .map(|&other| Some(other));
    let mut pairings = Vec::new();
    for partner in opponents.chain(bye) {
        let others: Vec<_> = rest.iter().copied().filter(|&id| Some(id) != partner).collect();
        for mut pairing in every_pairing(tournament, &others) {
            pairing.push((first, partner));
            pairings.push(pairing);
        }
    }
    pairings
}

#[test]
fn a_small_swiss_round_is_the_best_of_all_pairings_and_is_refused_only_if_there_is_none() {
    let mut refusals = 0;
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let mut bench = Bench::with_names(json!({"rounds": 12}), 2 + seed as usize % 7);
        while bench.tournament.status() != TournamentStatus::Finished {
            let tournament = &bench.tournament;
            let players = tournament.active();
            if !(2..=9).contains(&players.len()) {
                break;
            }
            let history = History::of(tournament);
            let half_points = half_points(tournament);
            let penalties = Penalties::new(&history, &half_points, &players);
            let cost = |pairing: &[(EntrantId, Option<EntrantId>)]| -> (usize, i64) {
                let repeats = pairing
                    .iter()
                    .filter_map(|&(one, other)| Some(meetings(tournament, one, other?)));
                (
                    repeats.sum(),
                    pairing
                        .iter()
                        .map(|&(one, other)| penalties.board(one, other).unwrap().1)
                        .sum(),
                )
            };
            let best =
                every_pairing(tournament, &players).iter().map(|pairing| cost(pairing)).min();
            let chosen = tournament.pair(seed).ok();
            let chosen = chosen.map(|boards| {
                cost(&boards.iter().map(|it| (it.black, it.white)).collect::<Vec<_>>())
            });
            assert_eq!(chosen, best, "seed {seed}");
            if bench.start_round(seed).is_err() {
                refusals += 1;
                break;
            }
            score_at_random(&mut bench, &mut rng);
            stir(&mut bench, &mut rng);
        }
    }
    assert!(refusals > 20, "only {refusals} events ran out of pairings");
}

#[test]
fn a_swiss_event_of_any_size_pairs_everyone_with_no_repeat_close_scores_and_even_colours() {
    for players in 2..=64 {
        let mut rng = Rng::with_seed(players as u64);
        let rounds = (players / 3).clamp(1, 7);
        let mut bench = Bench::with_names(json!({"rounds": rounds}), players);
        for _ in 0..rounds {
            let before = half_points(&bench.tournament);
            bench.start_round(rng.u64(..)).unwrap();
            let tournament = &bench.tournament;
            let mut paired: Vec<_> =
                tournament.latest_boards().iter().flat_map(Board::entrants).collect();
            paired.sort();
            assert_eq!(paired, tournament.active());
            for &Board { black, white, .. } in tournament.latest_boards() {
                let Some(white) = white else {
                    assert_eq!((games(tournament, black, None), paired.len() % 2), (1, 1));
                    continue;
                };
                assert_eq!(meetings(tournament, black, white), 1, "{players} players");
                assert!(before[black.0].abs_diff(before[white.0]) <= 4, "{players} players");
            }
            assert!(
                paired.iter().all(|&id| colour_balance(tournament, id).abs() <= 3),
                "{players} players"
            );
            score_at_random(&mut bench, &mut rng);
            stir(&mut bench, &mut rng);
        }
        assert_eq!(bench.tournament.status(), TournamentStatus::Finished);
    }
}

#[test]
fn winners_meet_winners_and_each_changes_colour() {
    let mut bench = Bench::with_names(json!({}), 8);
    bench.start_round(1).unwrap();
    let mut discs = [40, 40, 20, 20].into_iter();
    bench.score_all(|| discs.next().unwrap());
    let before = half_points(&bench.tournament);
    bench.start_round(2).unwrap();
    let tournament = &bench.tournament;
    let scores = tournament
        .latest_boards()
        .iter()
        .map(|it| (before[it.black.0], before[it.white.unwrap().0]));
    assert_eq!(scores.collect::<Vec<_>>(), [(2, 2), (2, 2), (0, 0), (0, 0)]);
    assert!(tournament.entrant_ids().all(|id| colour_balance(tournament, id) == 0));
}

#[test]
fn a_round_robin_has_the_fewest_rounds_and_balanced_colours() {
    for (players, cycles) in
        (2..=12).flat_map(|players| [(players, 1), (players, 2)]).chain([(31, 1), (64, 1)])
    {
        let mut bench =
            Bench::with_names(json!({"system": "round_robin", "double": cycles == 2}), players);
        let rounds = cycles * (players - 1 + players % 2);
        for _ in 0..rounds {
            assert_eq!(bench.tournament.planned_rounds, rounds);
            bench.start_round(0).unwrap();
            bench.score_all(|| 40);
        }
        let tournament = &bench.tournament;
        assert_eq!(tournament.status(), TournamentStatus::Finished);
        let history = History::of(tournament);
        for one in tournament.entrant_ids() {
            assert!(
                tournament
                    .entrant_ids()
                    .all(|other| one == other || history.meetings(one, other) == cycles)
            );
            assert_eq!(games(tournament, one, None), cycles * (players % 2));
            let games_each = cycles * (players - 1);
            assert_eq!(
                colour_balance(tournament, one).abs(),
                games_each as i64 % 2,
                "{players} players"
            );
        }
    }
}

#[test]
fn a_round_robin_with_comings_and_goings_ends_when_all_who_stay_have_met() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let cycles = 1 + seed as usize % 2;
        let mut bench = Bench::with_names(
            json!({"system": "round_robin", "double": cycles == 2}),
            if seed < 96 { rng.usize(2..12) } else { 16 * (seed as usize - 95) - 4 },
        );
        while bench.tournament.status() != TournamentStatus::Finished {
            bench.start_round(seed).unwrap();
            score_at_random(&mut bench, &mut rng);
            if bench.tournament.rounds.len() < 6 {
                stir(&mut bench, &mut rng);
            }
        }
        let tournament = &bench.tournament;
        let active = tournament.active();
        let counted = tournament.counted_rounds().concat();
        let chances = |&id: &EntrantId| {
            counted.iter().flat_map(Board::entrants).filter(|&it| it == id).count()
        };
        let most = cycles * cycle_length(tournament.listed().len());
        assert!(
            active.iter().all(|id| chances(id) == most.min(tournament.rounds.len())),
            "seed {seed}"
        );
        for one in tournament.entrant_ids() {
            for other in tournament.entrant_ids().filter(|&other| other != one) {
                let least =
                    if active.contains(&one) && active.contains(&other) { cycles } else { 0 };
                assert!(
                    (least..=cycles).contains(&meetings(tournament, one, other)),
                    "seed {seed}"
                );
                assert!(games(tournament, one, Some(other)) <= 1, "seed {seed}");
            }
        }
    }
}

#[test]
fn twice_a_cycles_rounds_make_a_round_robin_double() {
    for (rounds, played) in [(2, 2), (5, 3), (6, 6)] {
        let bench = Bench::with_names(json!({"system": "round_robin", "rounds": rounds}), 4);
        assert_eq!(bench.tournament.planned_rounds, played);
    }
}

#[test]
fn a_latecomer_adds_few_rounds_to_a_round_robin_and_nobody_gains_a_point_by_it() {
    for (founders, late_by) in (3..=16).flat_map(|founders| [(founders, 1), (founders, 2)]) {
        let mut bench = Bench::with_names(json!({"system": "round_robin"}), founders);
        let mut planned = 0;
        while bench.tournament.status() != TournamentStatus::Finished {
            bench.start_round(0).unwrap();
            bench.score_all(|| 32);
            if bench.tournament.rounds.len() == late_by {
                bench.add(1).unwrap();
                planned = bench.tournament.planned_rounds;
            }
        }
        let rounds = bench.tournament.rounds.len();
        assert!(rounds <= planned + 2, "{founders} founders took {rounds} rounds for {planned}");
        let half_points = half_points(&bench.tournament);
        assert!(half_points.iter().all(|&own| own == half_points[0]), "{half_points:?}");
    }
}
