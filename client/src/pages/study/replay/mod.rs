//! The replay page: `/g/{id}` for a game in the archive, `/replay#…` for one in a link.

mod about;
mod archived;
mod players;
mod subject;
mod table;
mod times;

use leptos::prelude::*;
use outflank_shared::Color;

pub use self::archived::page as archived_page;
use self::subject::Subject;
use self::table::Table;
use super::{damaged, opened};
use crate::game::{link, own_reviews};
use crate::page;

pub fn linked_page() -> AnyView {
    let linked = match link::record(&page::fragment()) {
        Ok(linked) => linked,
        Err(why) => return damaged::page(&why),
    };
    let record = opened::complete(linked.clone());
    let replay =
        move |you| view! { <Table subject=Subject::linked(record.clone(), you) /> }.into_any();
    follow_viewer(move || own_reviews::side_in(&linked), replay)
}

/// If the viewer's side changes, the replay is made again. The address keeps its place.
fn follow_viewer(
    you: impl Fn() -> Option<Color> + Send + Sync + 'static,
    replay: impl Fn(Option<Color>) -> AnyView + Send + 'static,
) -> AnyView {
    let you = Memo::new(move |_| you());
    let content = move || {
        let you = you.get();
        untrack(|| replay(you))
    };
    content.into_any()
}
