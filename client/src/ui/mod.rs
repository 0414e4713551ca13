//! The design system's parts that need code. Buttons, fields and cards are plain classes: see
//! `styles/base/`.

mod choice;
mod dialog;
mod each;
pub mod icons;
mod lazy_menu;
mod list_failure;
mod messages;
mod remark;
mod settling;
mod shared_link;
mod slots;

pub use choice::{Choice, Switch};
pub use dialog::{Confirm, Dialog};
pub use each::{Each, each_changing};
pub use icons::{Icon, IconButton};
pub use lazy_menu::lazy_menu;
pub use list_failure::ListFailure;
pub use messages::{announce, keep_messages_out_of_the_way, sentence, toast, withdraw_toast};
pub use remark::{StatusLine, remark, withdraw_remark};
pub use settling::{SETTLES_IN, settling};
pub use shared_link::{QrPicture, SharedLink};
pub use slots::{SLOT, with_views};
