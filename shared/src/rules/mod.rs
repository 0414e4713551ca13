//! The rules: boards, moves, games and variants.

pub mod color;
pub mod game;
pub mod geometry;
pub mod ply;
pub mod position;
pub mod square;
pub mod square_set;
pub mod symmetry;
pub mod variant;
