//! The marks in compiled text. They are control characters, which no message can hold. A program
//! reads only what its own build wrote, so the format has no version.
//!
//! | Compiled text | Is |
//! |---|---|
//! | A pack | The language's tag, then each area's name and texts, in the order of the English |
//! | A template | One or more cases. The first whose conditions all hold is used |
//! | A condition | A value's mark, and then the word, number or plural category that it must be |
//! | An article | A line for each block. A block's spans each start with their kind |

/// Starts an area in a pack.
pub const BEFORE_AREA: char = '\u{1d}';
/// Starts a text in an area.
pub const BEFORE_TEXT: char = '\u{1c}';
/// Stands between the cases of a template.
pub const BETWEEN_CASES: char = '\u{1e}';
/// Ends a condition.
pub const AFTER_CONDITION: char = '\u{1f}';
/// Stands for the first value. The next characters stand for the others.
pub const FIRST_VALUE: u8 = 0x10;
/// The same, for a value that is written as the language writes numbers.
pub const FIRST_NUMBER: u8 = 0x01;
/// A message takes no more values than this.
pub const MOST_VALUES: u8 = 7;
/// Starts a span in an article's block.
pub const BEFORE_SPAN: char = '\u{1f}';
