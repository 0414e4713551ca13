//! The pages. `app::route` gives each its address, and `app::areas` says which load lazily.

pub mod account;
pub mod device;
pub mod home;
pub mod learn;
pub mod moderation;
pub mod room;
mod storage_note;
pub mod study;
pub mod tournament;
pub mod watch;
