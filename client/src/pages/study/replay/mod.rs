//! The replay page: `/g/{id}` for a game in the archive, `/replay#…` for one in a link.

mod about;
mod archived;
mod subject;
mod table;

use leptos::prelude::*;

pub use self::archived::page as archived_page;
use self::subject::Subject;
use self::table::Table;
use super::{damaged, opened};
use crate::game::link;
use crate::page;

pub fn linked_page() -> AnyView {
    let fields = page::fragment();
    match link::record(&fields) {
        Ok(linked) => {
            let subject = Subject::linked(opened::complete(linked), link::you(&fields));
            view! { <Table subject /> }.into_any()
        }
        Err(why) => damaged::page(&why),
    }
}
