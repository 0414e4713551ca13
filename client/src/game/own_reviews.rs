//! Which side of a linked game is the viewer's.
//!
//! A link can be sent to anybody, so its `you` counts only if this site made it for this viewer.
//! The device notes such a link when it is pressed, and the replay page asks here.

use leptos::ev;
use outflank_shared::Color;
use outflank_shared::notation::Record;
use web_sys::Event;

use super::link;
use crate::browser::{events, scope, storage::Slot};
use crate::owners::{self, Owners};
use crate::page::Fields;

/// Newest first. Each is the [stamp](owners::stamp) of whoever pressed it, a space, and the link.
const PRESSED: Slot<Vec<String>> = Slot::new("own-reviews", 1);
const KEPT: usize = 50;

pub fn note_presses() {
    // Opening a link in another tab is no click.
    scope::listen(ev::pointerdown, |event| _ = note(&event));
    scope::listen(ev::click, |event| _ = note(&event));
}

fn note(event: &Event) -> Option<()> {
    let link =
        events::closest(event, "a[href^='/replay#'][href*='&you=']")?.get_attribute("href")?;
    let entry = format!("{} {link}", owners::stamp());
    PRESSED.change(|pressed| {
        pressed.retain(|known| *known != entry);
        pressed.insert(0, entry);
        pressed.truncate(KEPT);
    });
    Some(())
}

/// The present person's side in the game that a link carried. Tracked.
pub fn side_in(record: &Record) -> Option<Color> {
    let owners = owners::now();
    find(&PRESSED.load()?, record, &owners)
}

fn find(pressed: &[String], record: &Record, owners: &Owners) -> Option<Color> {
    pressed.iter().find_map(|entry| {
        let (_, link) = entry.split_once(" /replay#").filter(|(stamp, _)| owners.is_own(stamp))?;
        let fields = Fields::parse(link);
        let you = Color::ALL.into_iter().find(|color| fields.get("you") == Some(color.as_str()))?;
        (link::record(&fields).ok()? == *record).then_some(you)
    })
}

#[cfg(test)]
mod tests {
    use outflank_shared::ByColor;
    use outflank_shared::protocol::{GameResult, Reason};

    use super::*;
    use crate::owners::tests::account;

    /// A review link of White's, and what it carries.
    fn links(black: &str) -> (String, Record) {
        let game = link::game(&Fields::parse("moves=f5d6")).unwrap();
        let names = ByColor { black: black.to_owned(), white: String::new() };
        let result = GameResult::cut_short(&game, Some(Color::White), Reason::Resigned);
        let review = link::to_review(&game, names, result, Some(Color::White));
        let record = link::record(&Fields::parse(&review["/replay".len()..])).unwrap();
        (review, record)
    }

    #[test]
    fn a_side_is_yours_only_in_the_very_game_whose_link_you_pressed() {
        let (review, record) = links("Ann & Bo");
        let mut owners = Owners::default();
        owners.learn(Some(&account("ada")));
        let pressed = [format!("{} {review}", owners.stamp())];
        assert_eq!(find(&pressed, &record, &owners), Some(Color::White));
        assert_eq!(find(&pressed, &links("Cy").1, &owners), None);
        owners.learn(None);
        assert_eq!(find(&pressed, &record, &owners), None);
    }
}
