//! Every kernel against the rules, which are tested against a plain array.

use outflank_shared::Goal;
use outflank_shared::geometry::{Bits, Eight, Geometry, Six, Ten};

use super::{Job, Kernel, Portable, dispatch};
use crate::board::{Board, Word, exposed};
use crate::eval::{Model, Options};

struct AgreesWithRules;

impl Job for AgreesWithRules {
    type Output = ();

    fn run<K: Kernel>(self, kernel: K) {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..20_000 {
            // Dense and one-sided boards have the long runs that random ones lack.
            let mut bits = |draws| (0..draws).fold(0, |bits, _| bits | random.u128(..));
            let filled = (bits(1 + round % 5) | K::Grid::CENTRE) & K::Grid::BOARD;
            let theirs = bits(1 + round % 3);
            let own = Bits::narrow(filled & !theirs);
            let other = Bits::narrow(filled & theirs);
            let board = Board { own, other };
            let empties = kernel.empties(Board { own, other });
            assert_eq!(kernel.moves(board), K::Grid::moves(own, other), "{board:x?}");
            assert_eq!(kernel.exposed(empties), exposed::<K::Grid>(empties), "{board:x?}");
            for goal in [Goal::Most, Goal::Fewest] {
                let evaluator =
                    Model::built_in(K::Grid::SIZE, goal).evaluator::<K::Grid>(empties.count());
                let features = evaluator.features::<K::Grid>(board);
                let options = Options {
                    empties,
                    own: kernel.moves(board),
                    other: kernel.moves(board.passed()),
                };
                let portable = evaluator.score(Portable::<K::Grid>::new(), &features, options);
                assert_eq!(evaluator.score(kernel, &features, options), portable, "{board:x?}");
            }
            for square in empties.squares() {
                let flips = K::Grid::flips(own, other, square);
                assert_eq!(kernel.flips(board, square), flips, "{board:x?} {square}");
                let rest = other | empties ^ K::Bits::ONE << square;
                let last = K::Grid::flips(own, rest, square).count();
                assert_eq!(kernel.last_flips(own, square), last, "{board:x?} {square}");
            }
        }
    }
}

#[test]
fn the_portable_kernel_follows_the_rules() {
    AgreesWithRules.run(Portable::<Six>::new());
    AgreesWithRules.run(Portable::<Eight>::new());
    AgreesWithRules.run(Portable::<Ten>::new());
}

#[test]
fn the_vector_kernel_is_chosen_and_follows_the_rules() {
    struct Name;
    impl Job for Name {
        type Output = &'static str;

        fn run<K: Kernel>(self, _: K) -> &'static str {
            std::any::type_name::<K>()
        }
    }
    #[cfg(target_arch = "x86_64")]
    let expected = if super::Avx2::detect().is_some() { "Avx2" } else { "Portable" };
    #[cfg(not(target_arch = "x86_64"))]
    let expected = if cfg!(target_feature = "simd128") { "Simd128" } else { "Portable" };
    assert!(dispatch(Eight::SIZE, Name).contains(expected));
    dispatch(Eight::SIZE, AgreesWithRules);
    dispatch(Ten::SIZE, AgreesWithRules);
}
