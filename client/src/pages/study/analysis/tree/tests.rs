use outflank_shared::{Size, Variant};

use super::*;
use crate::page::Fields;
use crate::pages::study::samples::{THROWN_AWAY, game, record, square};

fn read(link: &str) -> Result<Tree, String> {
    Tree::read(&Fields::parse(link.trim_start_matches("/analysis")))
}

fn play(tree: &mut Tree, names: &[&str]) {
    tree.play_all(names.iter().map(|name| square(name))).unwrap();
}

/// `1f5 2d6 (2f6)`
fn listing(entries: &[Entry]) -> String {
    let part = |entry: &Entry| match entry {
        Entry::Move { square, path, .. } => format!("{}{square}", path.len()),
        Entry::Variation(entries) => format!("({})", listing(entries)),
    };
    entries.iter().map(part).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_move_that_is_not_the_next_starts_a_variation() {
    let mut tree = read(&link_to(&record("f5d6c3d3"), 1)).unwrap();
    play(&mut tree, &["d6"]);
    assert!(!tree.is_in_variation());
    tree.back();
    play(&mut tree, &["f6", "e6"]);
    assert!(tree.is_in_variation());
    assert_eq!(listing(&tree.entries()), "1f5 2d6 (2f6 3e6) 3c3 4d3");
    assert_eq!(tree.link(), "/analysis#moves=f5f6e6&lines=f5d6c3d3.1f6e6");
}

#[test]
fn steps_follow_the_line_and_stop_at_its_ends() {
    let mut tree = read("moves=f5f6&lines=f5d6c3d3.1f6e6").unwrap();
    tree.forward();
    tree.forward();
    assert_eq!(tree.game(), game("f5f6e6"));
    tree.leave_variation();
    assert_eq!(tree.game(), game("f5"));
    tree.go_to_end();
    tree.leave_variation();
    assert_eq!(tree.game(), game("f5d6c3d3"));
    tree.go_to_start();
    tree.back();
    assert_eq!(tree.next_move(), Some(square("f5")));
}

#[test]
fn a_variation_becomes_the_main_line_at_every_branching_and_can_be_deleted() {
    let mut tree = read("moves=f5f4d3&lines=f5d6.1f6.1f4e3.2d3").unwrap();
    tree.make_main_line();
    assert_eq!(listing(&tree.entries()), "1f5 2f4 (2d6) (2f6) 3d3 (3e3)");
    tree.back();
    tree.delete();
    assert_eq!(tree.link(), "/analysis#moves=f5&lines=f5d6.1f6");
}

#[test]
fn a_side_that_moves_again_after_a_pass_keeps_its_colour() {
    let tree = read(&link_to(&record(THROWN_AWAY), usize::MAX)).unwrap();
    assert_eq!(tree.link(), format!("/analysis#moves={THROWN_AWAY}"));
    let is_white = |entry: &Entry| matches!(entry, Entry::Move { color: Color::White, .. });
    assert!(tree.entries()[57..].iter().all(is_white));
}

#[test]
fn a_damaged_link_and_an_illegal_move_are_refused() {
    assert!(read("moves=f5&lines=f5d6.1a1").unwrap_err().starts_with("move 2 (a1) is illegal"));
    assert!(read("lines=f5隅").unwrap_err().starts_with("move 2 (\"隅\") is not a square"));

    let mut tree = read("lines=..99999999999999999999999f5.7").unwrap();
    assert!(tree.play_all([square("a1")].into_iter()).is_err());
    assert_eq!(tree.link(), "/analysis#moves=&lines=f5");
}

#[test]
fn a_full_tree_travels_in_its_link_and_takes_no_new_move() {
    // Rows of two digits stand next to the numbers that start a line.
    let mut tree = Tree::new(&Game::new(Variant { size: Size::Ten, ..Variant::default() }));
    let mut refusal = None;
    for turn in 0.. {
        let legal = tree.game().position().legal_moves();
        if turn % 45 == 44 || legal.is_empty() {
            tree.path.truncate(turn % 37);
            continue;
        }
        refusal = tree.play_all(legal.iter().skip(turn * 7 % legal.len() as usize).take(1)).err();
        if refusal.is_some() {
            break;
        }
    }
    assert_eq!(refusal.unwrap(), "An analysis holds 1000 moves: delete some to go on.");
    assert!(tree.link().contains("10."));
    assert_eq!(read(&tree.link()).unwrap(), tree);
}

#[test]
fn every_line_keeps_the_players_and_the_occasion_but_not_the_result() {
    let tags = "[Event \"Club night\"][Date \"2025.03.??\"][Black \"Ann\"][BlackElo \"1612\"]";
    let resigned = record(&format!("{tags}[Result \"1-0\"]\n\nf5 d6 c3"));
    let mut tree = read(&link_to(&resigned, 1)).unwrap();
    play(&mut tree, &["f6"]);
    let exported = read(&tree.link()).unwrap().record();
    assert_eq!(exported.game, game("f5f6"));
    assert_eq!((&exported.players, &exported.tags), (&resigned.players, &resigned.tags));
    assert_eq!(exported.ending, None);
}
