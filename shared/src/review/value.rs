use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Color;
use crate::text::findings;

/// A number of discs. As text an estimate never looks exact: it has `≈` and a decimal.
///
/// ```
/// use outflank_shared::review::Value;
///
/// assert_eq!(format!("{:+}", Value { discs: 4.0, exact: true }), "+4");
/// assert_eq!(format!("{:+}", Value { discs: -4.0, exact: false }), "≈−4.0");
/// assert_eq!(format!("{:#}", Value { discs: 2.46, exact: false }), "2.5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Value {
    /// A margin or a loss, in discs.
    pub discs: f32,
    /// Whether it is proved, not estimated.
    pub exact: bool,
}

impl Value {
    /// The same margin from Black's side, given whose it is now.
    #[must_use]
    pub fn for_black(self, owner: Color) -> Self {
        Self { discs: if owner == Color::Black { self.discs } else { 0.0 - self.discs }, ..self }
    }

    /// Black's margin in words, such as `White wins by 6 with perfect play` or `About level`.
    pub fn standing(self) -> String {
        let leader = if self.discs > 0.0 { Color::Black } else { Color::White };
        let lead = Self { discs: self.discs.abs(), ..self };
        match (self.exact, lead.discs < 0.5) {
            (true, true) => findings::exact_draw().to_owned(),
            (true, false) => findings::exact_win(leader, lead),
            (false, true) => findings::about_level().to_owned(),
            (false, false) => findings::estimated_lead(leader, format!("{lead:#}")),
        }
    }
}

/// `{:+}` adds a plus sign. `{:#}` leaves out the `≈`, for a sentence that says "about" itself.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Whole tenths keep float formatting, which is large, out of the browser's download.
        let tenths = (self.discs * 10.0).round() as i32;
        let about = if self.exact || f.alternate() { "" } else { "≈" };
        let sign = match tenths {
            ..=-1 => "−",
            1.. if f.sign_plus() => "+",
            _ => "",
        };
        let whole = tenths.unsigned_abs() / 10;
        let tenth = tenths.unsigned_abs() % 10;
        let digits = if self.exact { whole.to_string() } else { format!("{whole}.{tenth}") };
        f.pad(&format!("{about}{sign}{}", outflank_language::number(&digits)))
    }
}
