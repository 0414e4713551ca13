//! What every page has: an address, a title, and ways to say that it is loading or is not there.

mod address;
pub mod build;
mod drafts;
mod fields;
pub mod form;
mod kept;
mod name_field;
mod notice;
mod part;
mod pending;
pub mod scroll;
mod title;

pub use address::{
    Navigator, address, fragment, go_to, query, query_and_fragment, redirect, replace_url,
    sign_in_url,
};
pub use drafts::Drafts;
pub use fields::Fields;
pub use kept::{forget_kept, hand_on_kept, kept_signal};
pub use name_field::{NameDraft, NameField};
pub use notice::{Loading, NotFound, Notice, loaded};
pub use part::{Draw, Fetched, lazy_part};
pub use pending::Pending;
pub use title::{
    alert_until_shown, announce_next_title, keep_title_current, set_title, set_turn_count,
};
