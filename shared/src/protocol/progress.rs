//! What a player has done in lessons, puzzles and drills.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The most marks that one request may carry.
pub const MARKS_AT_ONCE: usize = 250;

/// The body and the reply of `/api/me/progress`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Progress {
    /// Whose it is. A request that names somebody else is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// By a key of the pages' choosing, such as `solved:123`.
    pub marks: BTreeMap<String, ProgressMark>,
}

/// Whether something holds, and since when. Of two marks with one key, the greater stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ProgressMark {
    /// When it last changed, in Unix milliseconds.
    pub at: u64,
    /// `false` once it has been taken back.
    pub holds: bool,
}
