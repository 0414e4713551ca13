//! The rules of Reversi and Outflank's protocol, shared by the server, the client and the engine.
//!
//! ```
//! use outflank_shared::{Color, Game, Variant};
//!
//! let mut game = Game::new(Variant::default());
//! let flipped = game.play("f5".parse()?)?;
//! assert_eq!(flipped.len(), 1);
//! assert_eq!(game.turn(), Some(Color::White));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Play, replay or take back moves | [`Game`] |
//! | Choose a board, goal and start | [`Variant`] |
//! | Look at or set up a board | [`Position`], [`Square`], [`SquareSet`] |
//! | Read and write game files | [`notation`] |
//! | Name an opening, or turn a board | [`opening`], [`Symmetry`] |
//! | Grade and word a review | [`review`] |
//! | Talk to a server | [`protocol`], [`Policy`] |
#![warn(missing_docs)]

mod board_result;
mod level;
pub mod notation;
pub mod opening;
mod policy;
pub mod protocol;
pub mod review;
mod rules;
mod text {
    include!(concat!(env!("OUT_DIR"), "/text.rs"));
}
mod text_serde;
mod time_control;

pub use board_result::BadCount;
pub use level::{Level, ParseLevelError};
pub use policy::{Against, ClaimWait, Origin, Policy, Stakes};
pub use rules::color::{ByColor, Color};
pub use rules::game::{Game, Outcome, ReplayError};
pub use rules::geometry;
pub use rules::ply::Ply;
pub use rules::position::{IllegalMove, ParseBoardError, Position};
pub use rules::square::{ParseSquareError, Square};
pub use rules::square_set::SquareSet;
pub use rules::symmetry::Symmetry;
pub use rules::variant::{Goal, Size, Start, UnknownSize, Variant};
pub use time_control::{TimeControl, TimeControlError};
