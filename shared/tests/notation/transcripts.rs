use std::sync::Mutex;

use outflank_shared::notation::{self, ReadOptions};
use outflank_shared::protocol::Reason;
use outflank_shared::{Color, Game, Goal, Size, Start, Variant};

use crate::{GAME, SHORTEST, error, moves, notes, only, squares};

fn each(spell: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(squares(GAME)).map(|(number, square)| spell(number, square)).collect()
}

fn pairs(spell: impl Fn(usize, &str, &str) -> String) -> String {
    (1..).zip(squares(GAME).chunks(2)).map(|(n, pair)| spell(n, pair[0], pair[1])).collect()
}

#[test]
fn any_separator_gives_the_same_game() {
    let separators = [
        " ", ",", ", ", ";", "; ", "\t", "\n", "\r\n", "\r", "\n\n", "-", " - ", "/", "|", ".",
        "→", "、", "\u{A0}", "\u{3000}", " > ", "_",
    ];
    for separator in separators {
        let text = squares(GAME).join(separator);
        assert_eq!(moves(&text), GAME, "{separator:?}");
        assert_eq!(moves(text.to_uppercase()), GAME, "{separator:?}");
        assert_eq!(notes(&text), [""; 0], "{separator:?}");
    }
}

#[test]
fn layouts_of_sites_spreadsheets_and_chats() {
    let disc = |number: usize| if number % 2 == 1 { "●" } else { "○" };
    let layouts = [
        each(|n, square| format!("{n}.{square}")),
        each(|n, square| format!("{n}{square} ")),
        each(|n, square| format!("{n}) {square}\n")),
        each(|n, square| format!("({n}) {square} ")),
        each(|n, square| format!("#{n} {square}\n")),
        each(|_, square| format!("({square})")),
        each(|_, square| format!("[{square}]")),
        each(|_, square| format!("- {square}\n")),
        each(|_, square| format!("{square}!? ")),
        each(|n, square| format!("{n}手目 {}{square}\n", disc(n))),
        each(|n, square| format!("{}{square} ", if n % 2 == 1 { "黒" } else { "白" })),
        each(|n, square| format!("{}: {square}\n", if n % 2 == 1 { "Black" } else { "White" })),
        each(|n, square| format!("{}{square} ", if n % 2 == 1 { "B" } else { "W" })),
        each(|n, square| format!("[12:{:02}] player{}: {square}\n", n - 1, n % 2)),
        each(|n, square| format!("{n},{square},+1.50,0:03,12s\n")),
        each(|n, square| format!("{n}. {square} {}-{}\n", n / 2 + 3, n - n / 2 + 1)),
        format!("#,Black,White\n{}", pairs(|n, b, w| format!("{n},\"{b}\",\"{w}\"\r\n"))),
        format!("sep=;\nMove;Black;White\n{};;\n", pairs(|n, b, w| format!("{n};{b};{w}\n"))),
        format!(
            "| # | Black | White |\n|--|--|--|\n{}",
            pairs(|n, b, w| format!("| {n} | {b} | {w} |\n"))
        ),
        format!(
            "<h1>Game</h1><table>{}</table>",
            pairs(|_, b, w| format!("<tr><td>{b}</td><td>{w}</td></tr>"))
        ),
        format!("{{\"moves\": {:?}}}", squares(GAME)),
        format!("```\n{GAME}\n```"),
        format!("> {}\n> {}", &GAME[..60], &GAME[60..]),
        format!("{}\n{}", &GAME[..75], &GAME[75..]),
        format!("https://example.org/g/a1b2/view?id=c4&moves={GAME}#12"),
        format!("棋譜：{GAME}です。"),
        format!("2026-01-31,Ann,Bo,26-38,{GAME},R1"),
        format!("G1: {GAME}"),
        GAME.replace("a1", "\u{200B}a1"),
    ];
    for layout in layouts {
        assert_eq!(moves(&layout), GAME, "{layout}");
    }
}

#[test]
fn a_list_in_two_columns_is_put_in_order() {
    let all = squares(GAME);
    let rows =
        (0..30).map(|at| format!("{}. {}   {}. {}\n", at + 1, all[at], at + 31, all[at + 30]));
    assert_eq!(moves(rows.collect::<String>()), GAME);
}

#[test]
fn a_score_sheet_is_read_by_its_numbers() {
    let number = |column: char, row| {
        let at = squares(GAME).iter().position(|square| *square == format!("{column}{row}"));
        at.map_or("●".to_owned(), |at| (at + 1).to_string())
    };
    let cells = |row| ('a'..='h').map(|column| number(column, row)).collect::<Vec<_>>();
    let sheets: [&dyn Fn(u32) -> String; 5] = [
        &|row| format!("{}\n", cells(row).join(" ")),
        &|row| format!("{}\n", cells(row).join("\t").replace('●', "")),
        &|row| format!("{row},{}\n", cells(row).join(",")),
        &|row| format!("|{}|\n", cells(row).join("|")),
        &|row| format!("{row} |{}| {row}\n", cells(row).join("|")),
    ];
    for sheet in sheets {
        let text = format!("  A B C D E F G H\n{}", (1..=8).map(sheet).collect::<String>());
        assert_eq!(moves(&text), GAME, "{text}");
    }
}

#[test]
fn passes_may_be_written_but_must_be_forced() {
    for pass in
        ["pa", "PS", " pass ", " Pass, ", " -- ", "--", "パス", " (pass) ", " Black passes "]
    {
        let text = format!("{}{pass}a1{pass}b1{pass}", &GAME[..116]);
        assert_eq!(moves(&text), GAME, "{pass}");
    }
    assert_eq!(
        error("f5 d6 pass c5"),
        "line 1: move 3 is a pass, which is illegal: Black has a move"
    );
    assert!(error("f5 -- d6").contains("move 2 is a pass"));
    assert_eq!(moves("I had to pass -- sadly\nf5d6"), "f5d6");
}

#[test]
fn comments_and_prose_are_skipped_with_a_note() {
    for comment in
        ["{or c4}", "(c4 d3 is better)", "# or c4\n", "// c4\n", "; better is c4\n", "{a\nc4}"]
    {
        let text = format!("f5 d6 {comment} c3 d3");
        assert_eq!(moves(&text), "f5d6c3d3", "{comment}");
        assert!(notes(&text)[0].starts_with("Comments and variations were skipped on line"));
    }
    let text = "Is f5 any good? :(\nf5d6c3\nShould I answer d3 here, or g5?";
    assert_eq!(moves(text), "f5d6c3");
    assert_eq!(notes(text)[1], "Squares named in a sentence were not read as moves on lines 1, 3.");
    assert_eq!(moves("My game (f5d6c3d3c4) went wrong at c4"), "f5d6c3d3c4");
    assert_eq!(moves("I opened f5, she went d6 and then I tried c3."), "f5d6c3");
    assert_eq!(moves("1. f5 the usual first move\n2. d6 rather than f6 or f4"), "f5d6");
}

#[test]
fn headings_give_names_and_results() {
    let record = only("Black: Ann [B]\nWhite：小林\nDate: 2026.01.31\n\nf5d6c3\nWhite resigns");
    assert_eq!(record.players.black.as_deref(), Some("Ann [B]"));
    assert_eq!(record.players.white.as_deref(), Some("小林"));
    assert_eq!(record.tag("Date"), Some("2026.01.31"));
    let ending = record.ending.unwrap();
    assert_eq!((ending.winner, ending.reason), (Some(Color::Black), Some(Reason::Resigned)));
    assert_eq!(notes(format!("{GAME} 26-38")), [""; 0]);
    assert_eq!(
        notes(format!("{GAME} 40-24")),
        ["The result is given as 40–24, but the moves give 26–38."]
    );
}

#[test]
fn the_fewest_discs_goal_comes_from_the_text_or_the_user() {
    let record = only(format!("An Anti-Reversi game\n{SHORTEST}"));
    assert_eq!(record.ending.unwrap().winner, Some(Color::White));
    let mut options = ReadOptions::default();
    options.goal = Goal::Fewest;
    let reading = notation::read_with(SHORTEST.as_bytes(), &options).unwrap();
    assert_eq!(reading.records[0].game, record.game);
}

#[test]
fn size_and_start_are_found_from_the_moves() {
    let cases = [
        ("c2b4c5d2e4", Size::Six, Start::Standard),
        ("g6e7d4e4d5", Size::Ten, Start::Standard),
        ("d4e4d5e5f4", Size::Eight, Start::Open),
        ("d3c3d4c4b3", Size::Six, Start::Open),
    ];
    for (text, size, start) in cases {
        let record = only(text);
        assert_eq!(record.game.variant(), Variant { size, start, goal: Goal::Most }, "{text}");
        assert!(record.notes[0].starts_with("The moves show the"), "{text}");
    }
    assert!(notes("e4")[0].contains("though they fit another too"));
    let mut options = ReadOptions::default();
    options.size = Some(Size::Ten);
    let reading = notation::read_with(b"e4", &options).unwrap();
    assert_eq!(reading.records[0].game.variant().size, Size::Ten);
}

#[test]
fn rows_numbered_from_the_bottom_become_a_set_up_position() {
    let flip = |c: char| c.to_digit(10).map_or(c, |row| char::from_digit(9 - row, 10).unwrap());
    let record = only(GAME.chars().map(flip).collect::<String>());
    assert!(record.set_up().is_some() && record.notes[0].contains("mirrored"));
    assert_eq!(Game::outcome(&record.game), only(GAME).game.outcome());
    assert!(error("e3d3").contains("move 1 (e3) is illegal"));
}

#[test]
fn several_games_are_told_apart() {
    for between in ["\n", "\n\n", " ", "\nGame 2\n", "\n-----\n", "\", \""] {
        let text = [GAME, SHORTEST, "f5d6c3d3c4", GAME].join(between);
        assert_eq!(moves(&text), format!("{GAME} {SHORTEST} f5d6c3d3c4 {GAME}"), "{between:?}");
    }
    assert_eq!(moves("1. f5 d6\n2. c3 d3\n1. c4 e3\n2. f6 e6"), "f5d6c3d3 c4e3f6e6");
    assert_eq!(moves("[f5, d6, c3]\n[f5, f6, e6]"), "f5d6c3 f5f6e6");
    assert_eq!(moves("f5\nd6\n\nf5\nf6"), "f5d6 f5f6");
    assert_eq!(moves("1. f5d6c3\n2. f5f6e6"), "f5d6c3 f5f6e6");
    assert_eq!(notes("f5d6\nc5f4"), [""; 0]);
    assert_eq!(
        notes("f5d6c3\nd3c5"),
        ["Line 2 was read as part of this game, but could start another."]
    );
}

#[test]
fn one_bad_game_leaves_the_others() {
    let text = format!("{GAME}\n{}\n{SHORTEST}", GAME.replace("f3", "a1"));
    assert_eq!(
        error(&text),
        "game 2, line 2: move 5 (a1) is illegal: a disc there would flip nothing"
    );
    let reading = notation::read_with(text.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!((reading.records.len(), reading.errors.len()), (2, 1));
}

#[test]
fn a_fault_is_named_with_its_number() {
    let cases = [
        ("f5\nd6\nf5", "line 3: move 3 (f5) is illegal: that square is taken"),
        ("d4d6c3", "line 1: move 1 (d4) is illegal: that square is taken"),
        ("f5d6i3", "line 1: move 3 (i3) is illegal: that square is off the board"),
        (
            "c2b4c5a1",
            "line 1: move 4 (a1) is illegal on a 6×6 board: a disc there would flip nothing",
        ),
        ("e6f4e3f6g5d6e7f5c5a1", "line 1: move 10 (a1) is illegal: the game is over"),
        ("f5d6c3z9c4", "line 1: move 4 (\"z9\") is not a square such as f5, nor a pass"),
        ("f5 d6 c33 d3", "line 1: move 3 (\"c33\") is not a square such as f5, nor a pass"),
        ("f5d6c3d", "line 1: move 4 (\"d\") is not a square such as f5, nor a pass"),
        ("1. e4 e5 2. Nf3 Nc6", "line 1: this is chess, not Reversi"),
        ("f5 {oops d6", "line 1: a comment or variation opens here and is never closed"),
        (" \n", "the file is empty"),
    ];
    for (text, message) in cases {
        assert_eq!(error(text), message);
    }
    assert!(error("Hello there").starts_with("no moves were found"));
}

#[test]
fn a_missing_row_that_leaves_a_legal_game_is_noted() {
    assert_eq!(notes("1. f5\n2. d6\n3. c3\n6. d3"), ["The move numbers jump from 3 to 6."]);
}

#[test]
fn a_note_lists_the_first_five_lines() {
    let skipped = |lines| notes("Hello\n".repeat(lines) + "f5d6").remove(0);
    assert_eq!(skipped(1), "Words that are not moves were skipped on line 1.");
    assert_eq!(skipped(5), "Words that are not moves were skipped on lines 1, 2, 3, 4, 5.");
    assert!(skipped(7).ends_with(" were skipped on lines 1, 2, 3, 4, 5 and 2 more."));
}

#[test]
fn a_remark_goes_to_its_own_game_and_never_overrules_the_board() {
    let winners = |text: String| {
        Vec::from_iter(crate::records(text).iter().map(|it| it.ending.and_then(|end| end.winner)))
    };
    let black = Some(Color::Black);
    let white = Some(Color::White);
    for between in ["\n", "\n\n"] {
        assert_eq!(
            winners(format!("{SHORTEST}{between}Game 2, Black resigned\nf5d6c3d3")),
            [black, white]
        );
    }
    assert_eq!(winners(format!("# last week Black resigned\n{SHORTEST}")), [black]);
    assert!(notes("f5d6 White resigns").contains(&"The text says that White resigned.".to_owned()));
    assert_eq!(winners(format!("{SHORTEST} (anti-reversi)\n{SHORTEST}")), [white, black]);
    assert_eq!(winners(format!("{SHORTEST}\nThat was Anti-Reversi.")), [white]);
    assert_eq!(
        winners(format!("f5d6 {{Black has the fewest discs here}}\n{SHORTEST}")),
        [None, black]
    );
}

#[test]
fn words_among_moves_drop_none_of_them() {
    assert_eq!(moves("1. f5 d6 2. c3 d3 Tiger opening 3. c4 f4\n4. c5 b3"), "f5d6c3d3c4f4c5b3");
    assert_eq!(moves("f5 good d6 best c3 book d3 book c4 book"), "f5d6c3d3c4");
}

#[test]
fn a_slip_on_the_last_line_is_named() {
    let cases = [
        ("f5d6\nc3d3\nc4f4\nc4c3", "move 7 (c4) is illegal"),
        ("Black: f5\nWhite: d6\nBlack: k9", "move 3 (\"k9\")"),
        ("f5 d6 c3 d3 c4 b", "move 6 (\"b\")"),
        ("f5 d6 c3 d 3", "move 4 (\"d 3\")"),
        ("f5 d6 c3 d-3", "move 4 (\"d 3\")"),
        ("f5 d6 c3 dl", "move 4 (\"dl\")"),
        ("f5d6c3d3\u{441}4", "move 5 (\"\u{441} 4\")"),
        ("f5d6c3d3c4 f44", "move 6 (\"f44\")"),
        ("1. f5 Ann\n2. d6 Bob\n3. k9 Ann", "move 3 (\"k9\")"),
    ];
    for (text, message) in cases {
        assert!(error(text).contains(message), "{text}: {}", error(text));
    }
}

#[test]
fn one_game_a_line_stays_so_when_the_lines_could_be_joined() {
    assert_eq!(moves("f5d6c3\nd3c5f6"), "f5d6c3 d3c5f6");
    assert_eq!(
        notes("f5d6c3\nd3c5f6"),
        ["Line 2 was read as another game, but could go on with this one."]
    );
}

#[test]
fn any_word_where_a_pass_is_forced_is_a_pass() {
    for pass in ["pp", "xx", "skip", " XX ", " passo ", " pas de coup ", "\nniente "] {
        let text = format!("{}{pass}a1{pass}b1", &GAME[..116]);
        match notation::read(text.as_bytes()) {
            Ok(_) => assert_eq!(moves(&text), GAME, "{pass}"),
            Err(_) => assert_eq!(pass, " pas de coup "),
        }
    }
    assert!(error("f5d6xxc3d3").contains("move 3 (\"xx\") is not a square"));
}

#[test]
fn a_square_that_would_go_on_with_the_game_is_never_dropped_as_prose() {
    for (text, line) in [
        ("f5d6c3 and after a long think d3", 1),
        ("f5d6c3\n\nThen came d3 and c4.", 3),
        ("f5 d6 c3 d3ok", 1),
        ("f5d6c3; then d3c4", 1),
        ("f5 d6 c3 and then d3 c4 f4?", 1),
    ] {
        let message = format!("line {line}: d3 may be move 4, or only part of a remark");
        assert!(error(text).starts_with(&message), "{text}: {}", error(text));
    }
    assert_eq!(moves("f5d6c3; threatens d3"), "f5d6c3");
    assert_eq!(moves(format!("{SHORTEST},D")), SHORTEST);
    assert_eq!(moves("f5d6c3 {and after a long think d3}"), "f5d6c3");
    assert_eq!(moves("f5d6c3\nI thought of g5 for a while.\nd3c4"), "f5d6c3d3c4");
    assert_eq!(moves("f5d6c3\nMy aim was the h8 corner."), "f5d6c3");
}

#[test]
fn a_score_sheet_may_have_empty_rows_and_columns() {
    let numbers = |row| match row {
        3 => ",,3,4,,,,",
        4 => ",,5,o,x,,,",
        5 => ",,,x,o,1,,",
        6 => ",,,2,,,,",
        _ => ",,,,,,,",
    };
    let sheets: [&dyn Fn(u32) -> String; 4] = [
        &|row| format!("{}\n", numbers(row).replace(',', "\t")),
        &|row| format!("{row},{}\n", numbers(row)),
        &|row| format!("|{}|\n", numbers(row).replace(',', " | ")),
        &|row| format!("{row} |{}| {row}\n", numbers(row).replace(',', "|")),
    ];
    for sheet in sheets {
        let text = format!("  A B C D E F G H\n{}", (1..=8).map(sheet).collect::<String>());
        assert_eq!(moves(&text), "f5d6c3d3c4", "{text}");
    }
}

#[test]
fn a_very_long_line_loses_no_game_and_keeps_its_number() {
    let line = format!("{SHORTEST} ").repeat(2_000);
    assert_eq!(crate::records(&line).len(), 2_000);
    assert!(error(line + "\nf5d6c3a1").starts_with("game 2001, line 2: move 4"));
}

#[test]
fn a_long_text_tells_its_progress() {
    static SHARES: Mutex<Vec<f64>> = Mutex::new(Vec::new());
    let mut options = ReadOptions::default();
    options.progress = Some(|share| SHARES.lock().unwrap().push(share));
    let text = format!("f5d6\n{}", "Some words.\n".repeat(10_000));
    notation::read_with(text.as_bytes(), &options).unwrap();
    let shares = SHARES.lock().unwrap();
    assert!(shares.len() > 1 && shares.is_sorted() && shares[0] < 0.5, "{shares:?}");
}
