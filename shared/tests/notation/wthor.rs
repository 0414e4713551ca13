use outflank_shared::notation::{self, ReadOptions};
use outflank_shared::{Color, Game};

use crate::{GAME, SHORTEST, error, moves, notes, only};

/// Games of tournament 1 in 2026, between players 1 and 2.
pub fn file(games: &[Game]) -> Vec<u8> {
    let mut bytes = vec![20, 26, 1, 31, games.len() as u8, 0, 0, 0, 0, 0, 0xEA, 7, 8, 0, 24, 0];
    for game in games {
        let score = game.outcome().map_or(40, |outcome| outcome.score.black as u8);
        bytes.extend([1, 0, 1, 0, 2, 0, score, 32]);
        let codes = game.squares().map(|square| (square.row() + 1) * 10 + square.column() + 1);
        bytes.extend(codes.chain(std::iter::repeat(0)).take(60));
    }
    bytes
}

fn list(width: usize, names: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![20, 26, 1, 31, 0, 0, 0, 0, names.len() as u8, 0, 0, 0, 0, 0, 0, 0];
    for name in names {
        bytes.extend(name.iter().chain(std::iter::repeat(&0)).take(width));
    }
    bytes
}

#[test]
fn names_come_from_their_own_files() {
    let games = file(&[only(GAME).game]);
    assert_eq!(only(&games).players.white.as_deref(), Some("Player 2"));
    let mut options = ReadOptions::default();
    let players = list(20, &[b"???", b"Ann", b"Ren\xE9e"]);
    assert!(options.names.add(&players) && options.names.add(&list(26, &[b"", b"Club night"])));
    assert!(!options.names.add(&games));
    let reading = notation::read_with(&games, &options).unwrap();
    assert_eq!(reading.records[0].players.white.as_deref(), Some("Renée"));
    assert_eq!((reading.records[0].tag("Event"), reading.notes.len()), (Some("Club night"), 0));
    assert!(error(&players[..40]).contains("cut short: it lacks some of the 3 names"));
    assert_eq!(error(players), "this WTHOR file lists names: the games are in a .wtb");
}

#[test]
fn names_are_in_windows_1252() {
    let mut options = ReadOptions::default();
    assert!(options.names.add(&list(20, &[b"", b"O\x92Neil \x8Aimon", b"\xFF\xFE \x96 \xC3\xA9"])));
    let record = &notation::read_with(&file(&[only(GAME).game]), &options).unwrap().records[0];
    assert_eq!(record.players.black.as_deref(), Some("O’Neil Šimon"));
    assert_eq!(record.players.white.as_deref(), Some("ÿþ – Ã©"));
}

#[test]
fn an_unfinished_game_keeps_its_recorded_winner() {
    let games = file(&[only("f5d6").game]);
    assert_eq!(only(&games).ending.unwrap().winner, Some(Color::Black));
    assert!(notes(&games)[1].contains("40–24"));
}

#[test]
fn damage_is_named() {
    let games = file(&[only(GAME).game, only(SHORTEST).game]);
    assert_eq!(moves(&games), format!("{GAME} {SHORTEST}"));
    assert!(
        error(&games[..100]).contains("cut short: its header promises 2 games, and it holds 1")
    );
    let with = |at: usize, byte| {
        let mut changed = games.clone();
        changed[at] = byte;
        error(changed)
    };
    assert!(with(16 + 68 + 8 + 4, 11).starts_with("game 2: move 5 (a1) is illegal"));
    assert!(with(16 + 8 + 2, 0).starts_with("game 1: move 3 (\"0\") is not a square"));
    assert!(with(12, 10).contains("not for the 8×8 board"));
}
