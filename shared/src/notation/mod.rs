//! Game files, as `docs/game-files.md` describes them. [`read`] finds the format from the content.
//!
//! ```
//! use outflank_shared::notation::{self, Export};
//!
//! let records = notation::read("1. F5 D6  2. C3 {the Tiger} D3".as_bytes())?.records;
//! assert_eq!(notation::write(&records, Export::Transcript).text, "f5d6c3d3\n");
//! # Ok::<(), notation::ReadError>(())
//! ```

mod board;
mod claim;
mod encoding;
mod error;
mod fold;
mod ggf;
mod pgn;
mod reading;
mod record;
mod replay;
mod text;
mod transcript;
mod writing;
mod wthor;

pub use error::{Problem, ReadError};
pub use reading::{Format, MAX_BYTES, MAX_GAMES, ReadOptions, Reading, read, read_with};
pub use record::{Ending, Record};
pub use writing::{Export, UnknownExport, Written, write};
pub use wthor::WthorNames;

use crate::text::notation as messages;
