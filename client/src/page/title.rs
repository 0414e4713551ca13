//! The tab's title: `(2) {page} · {site}`, with the number of slow games that wait for a move.

use std::cell::{Cell, RefCell};

use leptos::{ev, prelude::*};

use crate::browser::{scope, time};
use crate::{site, text, ui::announce};

thread_local! {
    static IS_AWAITED: Cell<bool> = const { Cell::new(false) };
    static TITLE: RefCell<Title> = RefCell::default();
}

#[derive(Default)]
struct Title {
    page: Option<String>,
    /// News for somebody who is in another tab. It takes the place of the page's name.
    alert: Option<String>,
    turns: usize,
}

impl Title {
    fn text(&self, site: &str) -> String {
        let page = self.alert.as_ref().or(self.page.as_ref());
        let title = page.map_or_else(|| site.to_owned(), |page| text::app::title(page, site));
        if self.turns == 0 { title } else { text::app::title_with_turns(self.turns, title) }
    }
}

fn change(edit: &dyn Fn(&mut Title)) {
    let site = untrack(site::info).name;
    TITLE.with_borrow_mut(|title| {
        edit(title);
        document().set_title(&title.text(&site));
    });
}

/// Keeps the title true to the site's name, and ends an alert when the page is shown.
pub fn keep_title_current() {
    scope::effect(|| {
        site::info();
        change(&|_| {});
    });
    scope::listen(ev::visibilitychange, |_| {
        if !time::page_is_hidden() {
            change(&|title| title.alert = None);
        }
    });
}

/// Names the page.
pub fn set_title(page: &str) {
    change(&|title| title.page = Some(page.to_owned()));
    if IS_AWAITED.take() {
        announce(page);
    }
}

pub fn set_turn_count(turns: usize) {
    change(&|title| title.turns = turns);
}

/// Puts news in the title of a hidden page.
pub fn alert_until_shown(news: &str) {
    if time::page_is_hidden() {
        change(&|title| title.alert = Some(text::app::title_alert(news)));
    }
}

/// Drops the last page's title. A screen reader says the next one, as it would for a new document.
pub fn announce_next_title() {
    change(&|title| title.page = None);
    IS_AWAITED.set(true);
}

#[cfg(test)]
mod tests {
    use super::Title;

    #[test]
    fn turns_are_counted_before_any_title_and_news_replaces_the_pages_name() {
        let mut title = Title { turns: 2, ..Title::default() };
        assert_eq!(title.text("Club"), "(2) Club");
        title.page = Some("Puzzles".to_owned());
        assert_eq!(title.text("Club"), "(2) Puzzles · Club");
        title.turns = 0;
        title.alert = Some("News".to_owned());
        assert_eq!(title.text("Club"), "News · Club");
    }
}
