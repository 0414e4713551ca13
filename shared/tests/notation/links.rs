//! The site's own links.

use outflank_shared::notation::{self, Ending, Format, link};
use outflank_shared::protocol::Reason;
use outflank_shared::{Color, Goal, Size, Start, Variant};

use crate::{error, moves, notes, only};

const SITE: &str = "https://reversi.example.org";

#[test]
fn a_link_gives_its_variant_names_and_ending() {
    let link = format!(
        "{SITE}/replay#moves=e5f5&goal=fewest&size=10&start=open&black=A1+%26+B2&white=%E9%9A%85\
         &winner=white&by=timeout&you=black&review=on&move=1"
    );
    let reading = notation::read(link.as_bytes()).unwrap();
    assert_eq!((reading.format, reading.notes.len()), (Format::Link, 0));
    let record = only(&link);
    let variant = Variant { size: Size::Ten, goal: Goal::Fewest, start: Start::Open };
    assert_eq!((record.game.variant(), record.game.plies().len()), (variant, 2));
    assert_eq!(record.players.black.as_deref(), Some("A1 & B2"));
    assert_eq!(record.players.white.as_deref(), Some("隅"));
    let ending = Ending { winner: Some(Color::White), reason: Some(Reason::Timeout) };
    assert_eq!(record.ending, Some(ending));
}

#[test]
fn a_link_is_found_in_its_surroundings() {
    let link = format!("{SITE}/replay#moves=c2b4&size=6");
    for text in [
        format!("Look at {link}. Was c5 better?"),
        format!("[my game]({link})"),
        format!("<{link}>\r\n"),
        format!("\"{link}\",,"),
        link.replace('#', "?ref=mail#"),
        link.replace(SITE, ""),
        link.replace('&', "&amp;"),
        link.replace('&', "\n&"),
        link.replace('&', "&\n> "),
        link.replace("b4", "\nb4"),
        format!("**{link}**"),
        format!("See _{link}_."),
        format!("[{link}]({link})"),
        format!("{link} <{link}>"),
        link.replace("replay", "play"),
    ] {
        assert_eq!(only(&text), only(&link), "{text}");
    }
    assert_eq!(moves(format!("{link} {link}\nf5d6")), "c2b4 c2b4 f5d6");
    assert_eq!(only(format!("[Event \"Club\"]\n{link}")).tag("Event"), Some("Club"));
    assert_eq!(moves("https://example.org/board#moves=f5d6c3d3c4&size=big"), "f5d6c3d3c4");
}

#[test]
fn a_link_gives_its_set_up_position() {
    let tiger = *only("f5d6c3").game.position();
    let record = only(format!("{SITE}/analysis#moves=d3&board={}&turn=white", tiger.board()));
    assert_eq!((record.set_up(), record.game.plies().len()), (Some(tiger), 1));
}

#[test]
fn an_analysis_gives_its_main_line() {
    assert_eq!(moves(format!("{SITE}/analysis#moves=f5&lines=f5d6c3")), "f5d6c3");
    let with_variation = format!("{SITE}/analysis#moves=f5f6&lines=f5d6c3.1f6e6");
    assert_eq!(moves(&with_variation), "f5d6c3");
    assert_eq!(notes(&with_variation), ["Only the main line is kept, without its variations."]);
}

#[test]
fn faults_are_named() {
    let cases = [
        ("moves=f5&size=7", "line 1: the link's size cannot be \"7\""),
        ("moves=f5d", "line 1: move 2 (\"d\") is not a square such as f5, nor a pass"),
        ("moves=c2b4", "line 1: move 1 (c2) is illegal: a disc there would flip nothing"),
        ("moves=f5&score=34", "line 1: the link's score cannot be \"34\""),
        ("board=XO", "line 1: a board has 36, 64 or 100 squares, not 2"),
    ];
    for (fragment, message) in cases {
        assert_eq!(error(format!("{SITE}/replay#{fragment}")), message);
    }
}

#[test]
fn a_link_keeps_a_files_occasion_ratings_and_recorded_score() {
    let record = only(
        "[Event \"A&B = 100% #1\"]\n[Site \"隅\"]\n[Date \"2025.03.??\"]\n[Round \"4\"]\n\
         [Black \"Ann\"]\n[BlackElo \"1612\"]\n[WhiteElo \"1480\"]\n[Result \"34-30\"]\n\nf5 d6",
    );
    assert!(record.recorded_score.is_some());
    let fragment = link::write(&record);
    for mut linked in [link::parse(&fragment).unwrap(), only(format!("{SITE}/replay#{fragment}"))] {
        linked.notes.clone_from(&record.notes);
        assert_eq!(linked, record);
    }
}

#[test]
fn the_first_releases_you_is_no_name_unless_a_person_is_called_so() {
    let black = |white| link::parse(&format!("black=You&white={white}")).unwrap().players.black;
    assert_eq!(black("Computer+%28Hard%29"), None);
    assert_eq!(black("Ann").as_deref(), Some("You"));
}

#[test]
fn a_name_that_was_not_escaped_does_not_end_the_link() {
    let record = only(format!("{SITE}/replay#moves=f5&black=Ann Lee&goal=fewest&white=O'Hara"));
    assert_eq!(record.game.variant().goal, Goal::Fewest);
    assert_eq!(record.players.black.as_deref(), Some("Ann Lee"));
    assert_eq!(record.players.white.as_deref(), Some("O'Hara"));
}
