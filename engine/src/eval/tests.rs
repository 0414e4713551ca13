use outflank_shared::geometry::{Bits, Eight, Six, Ten};
use outflank_shared::{Goal, Size};

use super::model::built_in;
use super::weights::WeightsError;
use super::{Model, Options, Patterns, Weights};
use crate::board::{Board, Word};
use crate::kernel::Portable;

const GOALS: [Goal; 2] = [Goal::Most, Goal::Fewest];

fn random_board<G: Patterns>(random: &mut fastrand::Rng) -> Board<G::Bits> {
    let filled = random.u128(..) & G::BOARD | G::CENTRE;
    let own = random.u128(..);
    Board { own: Bits::narrow(filled & own), other: Bits::narrow(filled & !own) }
}

fn features_and_symmetry<G: Patterns>() {
    let mut random = fastrand::Rng::with_seed(2);
    let side = G::SIDE;
    for goal in GOALS.repeat(200) {
        let board = random_board::<G>(&mut random);
        let evaluator = Model::built_in(G::SIZE, goal).evaluator::<G>(board.empties::<G>().count());
        let features = evaluator.features::<G>(board);
        for square in G::moves(board.own, board.other).squares() {
            let flips = G::flips(board.own, board.other, square);
            let fresh = evaluator.features::<G>(board.after(square, flips));
            assert_eq!(evaluator.after::<G>(&features, square, flips), fresh);
        }
        // A transposition and a mirror generate all eight symmetries.
        for image in [&|at| at % side * side + at / side, &|at| at + side - 1 - 2 * (at % side)]
            as [&dyn Fn(u32) -> u32; 2]
        {
            let turn = |discs: G::Bits| {
                discs.squares().fold(G::Bits::EMPTY, |bits, at| bits | G::Bits::ONE << image(at))
            };
            let turned = Board { own: turn(board.own), other: turn(board.other) };
            let score = |board: Board<G::Bits>| {
                let own = G::moves(board.own, board.other);
                let other = G::moves(board.other, board.own);
                let options = Options { empties: board.empties::<G>(), own, other };
                evaluator.score(Portable::<G>::new(), &evaluator.features::<G>(board), options)
            };
            assert_eq!(score(turned), score(board));
        }
    }
}

#[test]
fn features_follow_moves_and_scores_ignore_symmetry() {
    features_and_symmetry::<Six>();
    features_and_symmetry::<Eight>();
    features_and_symmetry::<Ten>();
}

#[test]
fn all_the_weights_together_are_within_1_mb() {
    let sizes = Size::ALL.iter().flat_map(|&size| GOALS.map(|goal| built_in(size, goal).len()));
    assert!(sizes.sum::<usize>() <= 1_000_000);
}

#[test]
#[cfg(feature = "cli")]
fn weights_survive_a_round_trip() {
    let weights = Weights::decode(Size::Six, built_in(Size::Six, Goal::Most)).unwrap();
    let file = weights.encode(&vec![0.0; weights.vectors.len()]);
    let again = Weights::decode(Size::Six, &file).unwrap();
    assert!(again.vectors == weights.vectors && again.heads == weights.heads);
    assert_eq!(again.margins, weights.margins);
}

#[test]
fn bad_weights_are_refused_with_the_cause() {
    let file = built_in(Size::Six, Goal::Most);
    let error = |size, file: &[u8]| Weights::decode(size, file).err().unwrap();
    assert_eq!(error(Size::Six, b"PK"), WeightsError::Foreign);
    assert_eq!(error(Size::Six, b"OFWT\x09\x06"), WeightsError::Version(9));
    assert_eq!(error(Size::Ten, file), WeightsError::Size(6));
    assert_eq!(error(Size::Six, &file[..file.len() - 9]), WeightsError::Damaged);
}
