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
mod date;
mod diagram;
mod embedded;
mod encoding;
mod entry;
mod error;
mod files;
mod fold;
mod ggf;
mod json;
mod lines;
pub mod link;
mod packed;
mod pgn;
mod properties;
mod reading;
mod record;
mod replay;
mod sgf;
mod skipped;
mod table;
mod text;
mod transcript;
mod writing;
mod wthor;

pub use error::{Problem, ReadError};
pub use files::file_bytes;
pub use packed::{PackedReading, PackedRecord};
pub use reading::{
    Format, MAX_BYTES, MAX_GAMES, ReadOptions, Reading, read, read_packed, read_with,
};
pub use record::{Ending, Record};
pub use writing::{Export, UnknownExport, Writer, Written, write};
pub use wthor::WthorNames;

use crate::text::notation as messages;
