//! `outflank_shared::geometry` as it was released.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use outflank_shared::Size;
use outflank_shared::geometry::{Bits, Eight, Geometry, Six, Ten};

use crate::macros::AutoTraits;

const _: Six = Six;
implements!(Six: AutoTraits + Clone + Copy + Debug + Geometry<Bits = u64>);

const _: Eight = Eight;
implements!(Eight: AutoTraits + Clone + Copy + Debug + Geometry<Bits = u64>);

const _: Ten = Ten;
implements!(Ten: AutoTraits + Clone + Copy + Debug + Geometry<Bits = u128>);

implements!(u64: Bits);
implements!(u128: Bits);

fn bits<B: Bits>() {
    fn value<T: Copy + Debug + Eq + Hash + Send + Sync + Into<u128>>() {}
    fn logic<T: BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T> + Not<Output = T>>() {}
    fn shifts<T: Shl<u32, Output = T> + Shr<u32, Output = T>>() {}
    value::<B>();
    logic::<B>();
    shifts::<B>();
    let _: [B; 2] = [B::EMPTY, B::ONE];
    let _: fn(u128) -> B = B::narrow;
    let _: fn(B) -> u32 = B::count;
    let _: fn(&mut B) -> Option<u32> = B::pop_lowest;
}

fn geometry<G: Geometry>() {
    fn value<T: Copy + Send + Sync + 'static>() {}
    value::<G>();
    bits::<G::Bits>();
    let _: Size = G::SIZE;
    let _: u32 = G::SIDE;
    let _: [u128; 3] = [G::BOARD, G::INNER_COLUMNS, G::CENTRE];
    let _: fn(G::Bits, G::Bits) -> G::Bits = G::moves;
    let _: fn(G::Bits, G::Bits, u32) -> G::Bits = G::flips;
}
