//! What every page has: an address, a title, and ways to say that it is loading or is not there.

mod address;
pub mod build;
mod fields;
mod name_field;
mod notice;
pub mod scroll;
mod title;

pub use address::{
    Navigator, address, fragment, go_to, query, query_and_fragment, redirect, replace_url,
    sign_in_url,
};
pub use fields::Fields;
pub use name_field::NameField;
pub use notice::{Loading, NotFound, Notice, loaded};
pub use title::{announce_next_title, set_title};
