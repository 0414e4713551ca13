//! What stands around a board: bars, clocks, the move list, the result, and the menus.

mod clock_face;
mod clock_picker;
mod evaluation;
mod layout;
pub mod link;
pub mod menu;
mod move_list;
mod narration;
mod opening_name;
pub mod own_reviews;
pub mod past;
mod pickers;
mod player_bar;
mod result;
mod stepper;
pub mod thumbnail;
mod time_fields;
pub mod tried;
pub mod words;

pub use clock_face::{ClockFace, clock_text, low_time_ms};
pub use clock_picker::{ClockPicker, Pace};
pub use evaluation::{EvaluationBar, SpectatorEvaluation};
pub use layout::GameLayout;
pub use move_list::{MoveList, StepButtons};
pub use narration::{narrate, narrate_games, narrate_tries};
pub use opening_name::{OpeningName, fetch_opening_names};
pub use pickers::{ColorPicker, LevelPicker, VariantPicker};
pub use player_bar::PlayerBar;
pub use result::{ResultBanner, ResultSummary};
pub use stepper::Stepper;
pub use time_fields::{Time, TimeFields};
