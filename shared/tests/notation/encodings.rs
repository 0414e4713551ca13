//! The same game gives the same moves in every encoding, or an error that says what to do.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1252};
use outflank_shared::notation::{self, MAX_BYTES, MAX_GAMES};

use crate::{GAME, error, moves, notes, only, squares};

const WESTERN_NAMES: [[&str; 2]; 7] = [
    ["Renée", "Bo"],
    ["O’Neil", "D’Arcy"],
    ["Müller", "Jörg"],
    ["Søren Å", "Þór"],
    ["José Muñoz", "João"],
    ["François", "Éric"],
    ["Weiß", "Hélène"],
];
const JAPANESE_NAMES: [[&str; 2]; 4] =
    [["小林", "田中"], ["たなか", "スズキ"], ["佐藤太郎", "鈴木花子"], ["山田さくら", "高橋大輔"]];

/// A short game gives the detector little to go by, and a long one repeats every trap.
fn games() -> [&'static str; 3] {
    [&GAME[..4], &GAME[..24], GAME]
}

fn full_width(text: &str) -> String {
    text.chars().map(|c| char::from_u32(u32::from(c) + 0xFEE0).unwrap()).collect()
}

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, lost_characters) = encoding.encode(text);
    assert!(!lost_characters, "{text}");
    bytes.into_owned()
}

/// Little-endian, then big-endian.
fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|order| text.encode_utf16().flat_map(order).collect())
}

fn each_move(game: &str, spell: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(squares(game)).map(|(number, square)| spell(number, square)).collect()
}

fn with_names(game: &str, [black, white]: [&str; 2]) -> [String; 3] {
    [
        format!("[Black \"{black}\"]\r\n[White \"{white}\"]\r\n\r\n{}", squares(game).join(" ")),
        format!("Black: {black}\nWhite: {white}\n{game}"),
        format!("Black,White,Moves\r\n{black},{white},{game}\r\n"),
    ]
}

fn western_texts(game: &str) -> Vec<String> {
    let spaced = squares(game).join(" ");
    let separators = ["–", "—", " – ", "•", " · ", "…", " » "];
    let mut texts = Vec::from(separators.map(|separator| squares(game).join(separator)));
    for (open, close) in [('“', '”'), ('‘', '’'), ('«', '»'), ('„', '“')] {
        texts.push(format!("My game was {open}{spaced}{close} today"));
        texts.push(each_move(game, |_, square| format!("{open}{square}{close}, ")));
    }
    texts.push(format!("{spaced} {{très bien – l’idée}}"));
    texts.push(format!("[Black “Ann”]\n[Result \"½-½\"]\n{spaced}"));
    texts.extend(WESTERN_NAMES.into_iter().flat_map(|names| with_names(game, names)));
    texts
}

fn japanese_texts(game: &str) -> Vec<String> {
    let separators = ["、", "→", "，", "\u{3000}", "／"];
    let mut texts = Vec::from(separators.map(|separator| squares(game).join(separator)));
    texts.extend([
        format!("棋譜：{game}です。"),
        format!("棋譜：{}です。", full_width(game)),
        format!("黒：小林\r\n白：田中\r\n{}", full_width(&game.to_uppercase())),
        format!("「{game}」"),
        format!("ｵｾﾛ\n{game}"),
        format!("{game}\n白投了"),
        each_move(game, |number, square| format!("{}{square}", ["○", "●"][number % 2])),
        each_move(game, |number, square| format!("{}{square} ", ["白", "黒"][number % 2])),
        each_move(game, |number, square| format!("{number}手目 {square}\r\n")),
    ]);
    texts.extend(JAPANESE_NAMES.into_iter().flat_map(|names| with_names(game, names)));
    texts
}

/// Texts in which nearly every character outside ASCII is a move or touches one.
fn texts_without_words(game: &str) -> Vec<String> {
    let separators = ["\u{A0}", "·", "»", "・", "－", "ー"];
    let mut texts = Vec::from(separators.map(|separator| squares(game).join(separator)));
    texts.push(full_width(game));
    texts.push(format!("{}\n{}", &game[..2], full_width(&game[2..])));
    texts.push(each_move(game, |number, square| format!("{number}手目 {}\n", full_width(square))));
    texts.push(each_move(game, |number, square| full_width(&format!("{number}.{square}")) + "\n"));
    let upper_case = Vec::from_iter(texts.iter().map(|text| text.to_uppercase()));
    [texts, upper_case].concat()
}

fn all_texts(game: &str) -> Vec<String> {
    [western_texts(game), japanese_texts(game), texts_without_words(game)].concat()
}

#[track_caller]
fn assert_same_moves_or_refused(file: &[u8], text: &str) {
    match notation::read(file) {
        Ok(_) => assert_eq!(moves(file), moves(text), "{text}"),
        Err(error) => {
            let error = error.to_string();
            let is_clear = error.ends_with("save it as UTF-8") || error.contains("neither text");
            assert!(is_clear, "{text}: {error}");
        }
    }
}

#[test]
fn utf8_and_marked_utf16_keep_moves_and_names() {
    for game in games() {
        for text in all_texts(game) {
            let marked = format!("\u{FEFF}{text}");
            let expected = notation::read(text.as_bytes());
            assert_eq!(notation::read(marked.as_bytes()), expected, "{text}");
            for file in utf16(&marked) {
                assert_eq!(notation::read(&file), expected, "{text}");
            }
        }
        assert_eq!(moves(full_width(game)), game);
        assert_eq!(moves(full_width(&game.to_uppercase())), game);
    }
}

#[test]
fn unmarked_utf16_keeps_western_text_and_never_gives_other_moves() {
    for game in games() {
        for text in with_names(game, ["Renée", "Jörg"]).into_iter().chain([format!("{game}\r\n")])
        {
            for file in utf16(&text) {
                assert_eq!(only(file), only(&text), "{text}");
            }
        }
        for text in all_texts(game) {
            for file in utf16(&text) {
                assert_same_moves_or_refused(&file, &text);
            }
        }
    }
}

#[test]
fn windows_1252_keeps_its_moves() {
    for game in games() {
        for text in western_texts(game) {
            assert_eq!(moves(encoded(&text, WINDOWS_1252)), game, "{text}");
        }
    }
}

#[test]
fn shift_jis_keeps_its_moves() {
    for game in games() {
        for text in japanese_texts(game) {
            assert_eq!(moves(encoded(&text, SHIFT_JIS)), game, "{text}");
        }
    }
}

#[test]
fn shift_jis_invents_no_moves() {
    // The second byte of テ is the letter e.
    let bare = "テ5\nＦ５ｄ６";
    assert_same_moves_or_refused(&encoded(bare, SHIFT_JIS), bare);
    let file = encoded(&format!("オセロの棋譜 {bare}"), SHIFT_JIS);
    assert_eq!(moves(&file), "f5d6");
    assert!(notes(file).iter().any(|note| note.contains("Shift JIS")));
}

#[test]
fn a_file_without_words_to_judge_it_by_never_gives_other_moves() {
    for text in games().into_iter().flat_map(texts_without_words) {
        for encoding in [WINDOWS_1252, SHIFT_JIS] {
            let (file, _, lost_characters) = encoding.encode(&text);
            if !lost_characters {
                assert_same_moves_or_refused(&file, &text);
            }
        }
    }
}

#[test]
fn older_encodings_keep_their_names_with_a_note() {
    for (encoding, name, names) in [
        (WINDOWS_1252, "Windows-1252", &WESTERN_NAMES[..]),
        (SHIFT_JIS, "Shift JIS", &JAPANESE_NAMES[..]),
    ] {
        for text in names.iter().flat_map(|&names| with_names(GAME, names)) {
            let file = encoded(&text, encoding);
            assert_eq!(only(&file).players, only(&text).players);
            let note = format!("The file is not UTF-8, and was read as {name}. Check the names.");
            assert_eq!(notes(&file), [note]);
        }
    }
}

#[test]
fn a_name_never_costs_a_file_its_moves() {
    for (encoding, names) in [
        (SHIFT_JIS, ["高梨", "高橋"]),
        (WINDOWS_1250, ["Michał", "Woźniak"]),
        (GBK, ["王伟", "李娜"]),
        (BIG5, ["陳靜", "黃磊"]),
        (EUC_KR, ["김민준", "이서연"]),
    ] {
        for text in with_names(GAME, names) {
            assert_eq!(moves(encoded(&text, encoding)), GAME, "{text}");
        }
    }
}

#[test]
fn windows_1252_may_have_no_break_spaces_between_its_moves() {
    assert_eq!(moves(encoded(&squares(GAME).join("\u{A0}"), WINDOWS_1252)), GAME);
}

#[test]
fn a_long_file_is_judged_from_its_first_character_beyond_ascii() {
    let long_line = " ".repeat(100_000);
    let text = format!("{long_line}\n黒：小林\n白：田中\n{long_line}\n{}", full_width(GAME));
    for file in [text.clone().into_bytes(), encoded(&text, SHIFT_JIS)] {
        assert_eq!(moves(&file), GAME);
        assert_eq!(only(&file).players.black.as_deref(), Some("小林"));
    }
    let in_two_encodings = [encoded(&text, SHIFT_JIS), encoded("\nRené ", WINDOWS_1252)].concat();
    assert!(error(in_two_encodings).ends_with("save it as UTF-8"));
}

#[test]
fn a_sample_that_ends_inside_a_character_is_still_utf8() {
    for spaces in ["", " ", "  "] {
        let text = format!("[Black \"小林\"]\n{spaces}{}f5", "\u{3000}".repeat(30_000));
        assert_eq!(only(&text).players.black.as_deref(), Some("小林"));
        assert_eq!(notes(&text), [""; 0]);
    }
}

#[test]
fn damaged_characters_are_noted() {
    let file = b"\xEF\xBB\xBF[Black \"Ren\xE9e\"]\n1. f5";
    assert_eq!(moves(file), "f5");
    assert_eq!(notes(file), ["Some of the file's characters are damaged. Check the names."]);
}

#[test]
fn marks_that_other_systems_put_at_the_end_are_ignored() {
    for file in [&b"f5d6\r\n\x1A"[..], b"f5d6\0", b"\xFF\xFEf\x005\x00d\x006\x00\n"] {
        assert_eq!(moves(file), "f5d6", "{file:?}");
    }
}

#[test]
fn other_kinds_of_file_are_named() {
    assert!(error(b"PK\x03\x04f5d6").contains("zip archive"));
    assert!(error(b"\x89PNG\r\n").contains("picture"));
    assert!(error(b"f5d6\x01\x02\x03c3").contains("neither text nor"));
    assert!(error(b"\xFF\xFEf\x005\x00d").contains("half a character"));
}

#[test]
fn limits_are_stated() {
    assert_eq!(error(vec![b' '; MAX_BYTES + 1]), "the file is larger than the limit of 16 MiB");
    let many = "(;X[];)".repeat(MAX_GAMES + 1);
    assert_eq!(error(many), "the file has more than the limit of 100000 games");
}
