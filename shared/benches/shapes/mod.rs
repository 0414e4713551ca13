//! Ordinary and awkward files of any size, for the benchmark and for the test of memory.

const GAME: &str = "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8\
                    g8b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6";
/// Each of these bytes of Windows-1252 takes three in UTF-8.
const EUROS: &[u8] = b"\x80\x80\x80\x80";

/// A file is its start, then each of its units repeated over an equal share of the size, then its end.
pub struct Shape {
    pub name: &'static str,
    start: Vec<u8>,
    units: Vec<Vec<u8>>,
    end: &'static str,
}

impl Shape {
    pub fn file(&self, size: usize) -> Vec<u8> {
        let mut file = Vec::with_capacity(size);
        file.extend(&self.start);
        let share = (size - self.start.len() - self.end.len()) / self.units.len();
        for unit in &self.units {
            (0..share / unit.len()).for_each(|_| file.extend_from_slice(unit));
        }
        file.extend(self.end.bytes());
        file
    }
}

pub fn all() -> Vec<Shape> {
    let bytes = |name, start: &[u8], unit: &[u8]| Shape {
        name,
        start: start.into(),
        units: vec![unit.into()],
        end: "",
    };
    let text = |name, start: &str, units: &[&str], end| Shape {
        name,
        start: start.into(),
        units: units.iter().map(|&unit| unit.into()).collect(),
        end,
    };
    let squares = || (0..GAME.len()).step_by(2).map(|at| &GAME[at..at + 2]);
    let spaced = Vec::from_iter(squares()).join(" ");
    let ggf: String = squares()
        .take(40)
        .zip(["B", "W"].iter().cycle())
        .map(|(at, by)| format!("{by}[{at}]"))
        .collect();
    let tags: String = (0..99).map(|number| format!("[T{number:02} \"v\"]\n")).collect();
    let codes = squares().map(|name| (name.as_bytes()[1] - b'0') * 10 + name.as_bytes()[0] - b'`');
    let wthor_game = Vec::from_iter([1, 0, 1, 0, 2, 0, 32, 32].into_iter().chain(codes));
    let wthor_header = [20, 26, 1, 31, 1, 0, 0, 0, 0, 0, 0xEA, 7, 8, 0, 24, 0];
    let board = format!("{}OX------XO{} X;", "-".repeat(27), "-".repeat(27));
    let table = "Black,White,Moves\n";
    vec![
        text("text: a game a line", "", &[&format!("{spaced}\n")], ""),
        text("text: tiny games", "", &["f5d6c3\n"], ""),
        text("text: tiny games with a note each", "", &["f5\n\n"], ""),
        text("text: `a1 ` on one line", "", &["a1 "], ""),
        text("text: `a1` a line", "", &["a1\n"], ""),
        text("text: one word", "", &["a1"], ""),
        text("text: a comma, spaces, x, quotes", "Black,Moves\n,", &[" ", "x", "\""], ""),
        text("text: prose with squares", "f5d6\n", &["I wonder about the h8 corner here\n"], ""),
        text("text: blank lines", "f5d6", &["\r\n"], ""),
        text("text: nested comments", "f5d6 ", &["(", ")"], ""),
        text("text: an error a game", "", &[&format!("{spaced} a1\n")], ""),
        text("text: a note a game", "", &[&format!("{spaced} 40-24\n")], ""),
        text("text: rows of numbers", "", &["1 2 3 4 5 6 7 8\n"], ""),
        text("text: rows of a diagram", "", &["--XO--XO\n"], ""),
        text("text: HTML", "<p></p>", &["<i>a1</i>&amp;"], ""),
        bytes("text: Windows-1252", b"f5d6\n", b"l\x92\xE9t\xE9 \x96 "),
        bytes("text: UTF-16", b"\xFF\xFE", b"f\x005\x00\r\x00\n\x00"),
        text("PGN: games", "", &[&format!("[Black \"Ann\"]\n[White \"Bo\"]\n\n{spaced}\n\n")], ""),
        text("PGN: 99 tags a game", "", &[&format!("{tags}f5\n")], ""),
        text("PGN: tags on one line", "", &["[Tag \"v\"]"], ""),
        text("PGN: one huge tag", "[Event \"", &["\" "], "\"]"),
        text("PGN: nested variations", "[Event \"x\"]\nf5 ", &["(d6 ", ")"], ""),
        text("GGF: games on one line", "", &[&format!("(;GM[Othello]PB[Ann]PW[Bo]{ggf};)")], ""),
        text("GGF: tiny games", "", &["(;B[f5];)"], ""),
        text("GGF: tiny bad games", "(;B[f5];)", &["(;B[x];)"], ""),
        Shape { end: "]B[f5];)", ..bytes("GGF: a huge name in Windows-1252", b"(;PB[", EUROS) },
        Shape {
            end: "\"}",
            ..bytes("JSON: a huge name in Windows-1252", b"{\"moves\":\"f5\",\"black\":\"A", EUROS)
        },
        Shape {
            end: "\"}",
            ..bytes("JSON: huge moves in Windows-1252", b"{\"moves\":\"f5\\n", EUROS)
        },
        text("GGF: one game of properties", "(;GM[Othello]", &["A[]"], ";)"),
        text("GGF: unclosed games", "", &[&format!("(;PB[{}", "[x".repeat(100))], ""),
        text("GGF: one huge name", "(;PB[", &["%5B"], "]B[f5];)"),
        text("SGF: nested variations", "(;GM[2];B[fe](;W[df])", &["(;W[df]", ")"], ""),
        text("SGF: tiny games", "", &["(;B[fe])"], ""),
        text("SGF: escaped ends", "", &["(;C[\\];)"], ""),
        text("SGF: unclosed games", "", &[&format!("\\(;PB[(;B[{}", "x".repeat(200))], ""),
        text("SGF: one huge comment", "(;GM[2]C[", &["\\] "], "];B[fe])"),
        text(
            "OBF: positions",
            "",
            &[&format!("{board} f5:+0; d3:+0; c4:+0; e6:+0; % {GAME}\n")],
            "",
        ),
        text("OBF: one line of scores", &board, &["f5:0;"], ""),
        text("CSV: games", table, &[&format!("Ann,Bo,{spaced}\n")], ""),
        text("CSV: tiny games", table, &["A,B,f5\n"], ""),
        text("CSV: one row of commas", table, &[","], ""),
        text("CSV: unclosed quotes", table, &["Ann,\"Bo, at the club\n"], ""),
        text("CSV: headings", "", &["Event,Date,Black,White,Result,Moves\n"], ""),
        text(
            "JSON: games",
            "[",
            &[&format!("{{\"black\":\"Ann\",\"moves\":\"{spaced}\"}},")],
            "{}]",
        ),
        text("JSON: tiny games, one a line", "", &["{\"moves\":\"f5\"}\n"], ""),
        text("JSON: tiny games in one string", "{\"moves\":\"", &["f5d6c3\\n"], "\"}"),
        text("JSON: one huge name", "{\"moves\":\"f5\",\"black\":\"", &["Ann "], "\"}"),
        text("JSON: one list of moves", "{\"moves\":[", &["\"a1\","], "0]}"),
        text("JSON: one list of numbers", "{\"moves\":\"f5\",\"t\":[", &["0,"], "0]}"),
        text("JSON: many keys", "{", &["\"a\":\"some words\","], "\"moves\":\"f5\"}"),
        text("JSON: deep nesting", "", &["{\"a\":"], ""),
        text("JSON: unclosed values with a huge number", "", &["{\"a\":1e999,\"b\":\n"], ""),
        text("JSON: a broken value a line", "", &["{\"a\":}\n"], ""),
        text(
            "links: on one line",
            "",
            &[&format!("https://example.org/replay#black=Ann&white=Bo&moves={GAME} ")],
            "",
        ),
        text("links: one huge name", "/replay#moves=f5&black=", &["%41"], ""),
        text("links: no games", "", &["/replay#"], ""),
        bytes("WTHOR: games", &wthor_header, &wthor_game),
    ]
}
