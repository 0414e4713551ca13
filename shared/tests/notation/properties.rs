//! Seeded round trips, and seeded noise.

use fastrand::Rng;
use outflank_shared::notation::{self, Ending, Export, ReadOptions, Record};
use outflank_shared::protocol::Reason;
use outflank_shared::{ByColor, Color, Game, Goal, Size, Start, Variant};

use crate::{only, records, wthor};

fn played(rng: &mut Rng, mut game: Game, moves: usize) -> Game {
    for _ in 0..moves {
        let legal: Vec<_> = game.position().legal_moves().iter().collect();
        let Some(square) = rng.choice(legal) else { break };
        game.play(square).unwrap();
    }
    game
}

fn name(rng: &mut Rng) -> String {
    let pieces =
        ["Ann", " ", "]", "[", "\"", "\\", ";)", "(;GM[", "%5D", "%", "{", "f5d6", "é", "黒", "”"];
    format!("x{}x", String::from_iter((0..rng.usize(..6)).map(|_| rng.choice(pieces).unwrap())))
}

fn record(rng: &mut Rng) -> Record {
    let size = rng.choice(Size::ALL).unwrap();
    let goal = rng.choice([Goal::Most, Goal::Fewest]).unwrap();
    let start = rng.choice([Start::Standard, Start::Open, Start::Balanced]).unwrap();
    let mut game = Game::new(Variant { size, goal, start });
    if rng.u8(..4) == 0 {
        let opening = rng.usize(5..40);
        game = Game::from_position(*played(rng, game, opening).position(), goal);
    }
    let moves = if rng.bool() { 100 } else { rng.usize(..40) };
    let mut record = Record::new(played(rng, game, moves));
    record.players = ByColor::from_fn(|_| rng.bool().then(|| name(rng)));
    record.set_tag("Site", name(rng));
    if record.ending.is_none() {
        let winner = rng.choice(Color::ALL);
        let endings = [
            (winner, Reason::Resigned),
            (winner, Reason::Timeout),
            (winner, Reason::Abandoned),
            (None, Reason::Agreed),
            (None, Reason::Aborted),
        ];
        let ending = endings.get(rng.usize(..7));
        record.ending = ending.map(|&(winner, reason)| Ending { winner, reason: Some(reason) });
    }
    record
}

#[test]
fn pgn_carries_everything() {
    let mut rng = Rng::with_seed(1);
    let written: Vec<Record> = (0..200).map(|_| record(&mut rng)).collect();
    let file = notation::write(&written, Export::Pgn);
    assert_eq!(file.losses, [""; 0]);
    let read = records(file.text);
    assert_eq!(read.len(), written.len());
    read.iter().zip(&written).for_each(|(read, written)| assert_eq!(read, written));
}

#[test]
fn ggf_carries_everything_or_says_so() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let record = record(&mut rng);
        let file = notation::write(std::slice::from_ref(&record), Export::Ggf);
        let read = only(&file.text);
        assert_eq!((read.game.plies(), &read.players), (record.game.plies(), &record.players));
        let is_carried = file.losses.iter().all(|loss| loss.starts_with("NBoard cannot"));
        assert_eq!(read == record, is_carried, "{}", file.text);
    }
}

#[test]
fn a_transcript_carries_the_game_or_says_so() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..300 {
        let record = Record::new(record(&mut rng).game);
        let file = notation::write(std::slice::from_ref(&record), Export::Transcript);
        let read =
            notation::read(file.text.as_bytes()).ok().map(|read| read.records[0].game.clone());
        assert_eq!(read == Some(record.game), file.losses.is_empty(), "{}", file.text);
    }
}

#[test]
fn wthor_and_obf_round_trip() {
    let mut rng = Rng::with_seed(4);
    let games: Vec<Game> =
        (0..50).map(|_| played(&mut rng, Game::new(Variant::default()), 60)).collect();
    assert!(records(wthor::file(&games)).iter().map(|record| &record.game).eq(&games));
    for _ in 0..200 {
        let position = *record(&mut rng).game.position();
        let turn = if position.turn() == Color::Black { 'X' } else { 'O' };
        assert_eq!(only(format!("{} {turn};", position.board())).game.position_after(0), position);
    }
}

/// Whatever is read must be a legal game that can be written and read again.
fn survives(file: &[u8]) {
    match notation::read_with(file, &ReadOptions::default()) {
        Ok(reading) => {
            let again = records(notation::write(&reading.records, Export::Pgn).text);
            let games = reading.records.iter().map(|record| record.game.plies());
            assert!(games.eq(again.iter().map(|record| record.game.plies())), "{file:?}");
        }
        Err(error) => assert!((10..300).contains(&error.to_string().len()), "{error}"),
    }
}

#[test]
fn random_bytes_never_panic() {
    let mut rng = Rng::with_seed(5);
    let header = wthor::file(&[Game::new(Variant::default())]);
    let starts: [&[u8]; 9] = [
        b"{\"moves\":\"",
        b"/replay#moves=",
        b"Black,Moves\n",
        b"",
        b"f5d6",
        b"(;GM[Othello]",
        b"[Event \"",
        &[b'X'; 60],
        &header[..16],
    ];
    for start in starts {
        for round in 0..400 {
            let noise = (0..rng.usize(..200))
                .map(|_| if round % 2 == 0 { rng.u8(..) } else { rng.u8(32..127) });
            survives(&start.iter().copied().chain(noise).collect::<Vec<u8>>());
        }
    }
}

#[test]
fn damaged_files_never_panic() {
    let mut rng = Rng::with_seed(6);
    let pieces = [
        "[", "]", "(;", ";)", "{", "(", "\"", "\\", "\n", "--", "é", "５", "10", "pa", "/", ":",
        "<", " X", "|", "\t",
    ];
    for round in 0..1500 {
        let record = record(&mut rng);
        let mut file = match Export::ALL.get(round % 5) {
            Some(&format) => notation::write(&[record], format).text.into_bytes(),
            None if round % 5 == 3 => {
                format!("{} X; a1:+2;", record.game.position().board()).into_bytes()
            }
            None => wthor::file(&[played(&mut rng, Game::new(Variant::default()), 60)]),
        };
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..=file.len());
            let end = (at + rng.choice([0, 1, 2, 9, 999]).unwrap()).min(file.len());
            file.splice(at..end, rng.choice(pieces).unwrap().bytes());
        }
        survives(&file);
    }
}
