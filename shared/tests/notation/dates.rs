use crate::{notes, only};

fn game_on(date: &str) -> String {
    format!("Date: {date}\nf5d6")
}

#[test]
fn a_certain_date_is_put_in_pgns_form() {
    let spellings = [
        "2025-03-14",
        "2025/3/14",
        "20250314",
        "45730",
        "1741944600",
        "1741944600000",
        "2025年3月14日",
        "14/03/2025",
        "3/14/2025",
        "14.3.2025",
        "14-Mar-2025",
        "Friday, March 14th, 2025",
        "2025-03-14T09:30:00Z",
        "3/14/2025 9:30 AM",
        "Mar 14, 2025 at 10:00",
        "Fri Mar 14 10:00:00 2025",
    ];
    for date in spellings {
        assert_eq!(only(game_on(date)).tag("Date"), Some("2025.03.14"), "{date}");
        assert_eq!(notes(game_on(date)), [""; 0], "{date}");
    }
    assert_eq!(only(game_on("36585")).tag("Date"), Some("2000.02.29"));
    assert_eq!(only(game_on("03/03/2025 9:30")).tag("Date"), Some("2025.03.03"));
    assert_eq!(only(game_on("03/03/2025 9:30")).tag("Time"), Some("9:30"));
}

#[test]
fn an_ambiguous_date_is_kept_with_a_note_in_every_format() {
    for date in ["03/04/2025", "3.4.25"] {
        let note = format!(
            "The date {date} could have its day or its month first, so it is kept as written."
        );
        for text in [
            game_on(date),
            format!("[Date \"{date}\"]\n1. f5"),
            format!("(;GM[Othello]DT[{date}]B[f5];)"),
            format!("Date,Moves\n{date},f5d6"),
        ] {
            assert_eq!((only(&text).tag("Date"), notes(&text)), (Some(date), vec![note.clone()]));
        }
    }
}

#[test]
fn what_is_no_whole_date_is_kept() {
    for date in ["1977", "2025.03.??", "March 2025", "last week"] {
        assert_eq!((only(game_on(date)).tag("Date"), notes(game_on(date))), (Some(date), vec![]));
    }
}

#[test]
fn a_date_that_is_not_certain_is_kept_with_a_note() {
    for date in ["2025-02-31", "25.03.14", "mar. 4 juin 2025", "martes 4 febrero 2025"] {
        assert_eq!(only(game_on(date)).tag("Date"), Some(date));
        assert!(notes(game_on(date))[0].contains("is not certain"), "{date}");
    }
}
