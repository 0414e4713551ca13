//! The games opened from the import page. A link carries only some tags and no notes, so the
//! replay page looks here for the rest. They last as long as the document.

use std::cell::RefCell;

use outflank_shared::notation::Record;

use crate::game::link;

/// A browser's history is no longer than this.
const KEPT: usize = 100;

// Each with its link, oldest first.
thread_local!(static OPENED: RefCell<Vec<(String, Record)>> = const { RefCell::new(Vec::new()) });

/// Keeps a record whose link is about to be followed.
pub fn remember(record: &Record) {
    let link = link::to_replay(record);
    OPENED.with_borrow_mut(|opened| {
        opened.retain(|(known, _)| *known != link);
        if opened.len() == KEPT {
            opened.remove(0);
        }
        opened.push((link, record.clone()));
    });
}

/// The whole record that a link was made from, or else what the link carried.
pub fn complete(linked: Record) -> Record {
    let link = link::to_replay(&linked);
    OPENED.with_borrow(|opened| {
        let found = opened.iter().find(|(known, _)| *known == link);
        found.map_or(linked, |(_, record)| record.clone())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::Fields;
    use crate::pages::study::samples::{SHORTEST, record};

    fn through_link(record: &Record) -> Record {
        let link = link::to_replay(record);
        link::record(&Fields::parse(link.strip_prefix("/replay").unwrap())).unwrap()
    }

    fn on_board(board: &str, rest: &str) -> Record {
        record(&format!("[Board \"{board}\"]\n{rest}"))
    }

    #[test]
    fn any_kind_of_game_gets_its_tags_back() {
        for rest in [
            format!("[Black \"A & 隅\"]\n\n{SHORTEST}"),
            "[Result \"0-1\"]\n\nf5 d6".to_owned(),
            "[Result \"1-0\"]\n[Termination \"time forfeit\"]\n\nf5 d6".to_owned(),
            "[Variant \"6x6, fewest discs\"]\n\nc2 b4".to_owned(),
            "[FEN \"8/8/8/3Pp3/3pP3/8/8/p7 w\"]\n".to_owned(),
        ] {
            let whole = on_board("7", &rest);
            assert_eq!(complete(through_link(&whole)).tag("Board"), None, "{rest}");
            remember(&whole);
            assert_eq!(complete(through_link(&whole)), whole, "{rest}");
        }
    }

    #[test]
    fn of_two_games_with_one_link_the_last_opened_is_shown() {
        let first = on_board("1", "\nf5 d6");
        remember(&first);
        remember(&on_board("2", "\nf5 d6"));
        assert_eq!(complete(through_link(&first)).tag("Board"), Some("2"));
    }
}
