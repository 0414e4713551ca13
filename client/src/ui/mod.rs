//! The design system's parts that need code. Buttons, fields and cards are plain classes: see
//! `styles/base/`.

mod choice;
mod dialog;
pub mod icons;
mod messages;
mod slots;

pub use choice::{Choice, Switch};
pub use dialog::{Confirm, Dialog};
pub use icons::{Icon, IconButton};
pub use messages::{announce, sentence, toast};
pub use slots::{SLOT, with_views};
