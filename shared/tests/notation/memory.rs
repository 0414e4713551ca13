//! Memory stays within ten times the file, whatever its shape.

#[path = "../../benches/shapes/mod.rs"]
mod shapes;

use outflank_shared::notation::{self, Export, ReadOptions, Writer};

/// The file, and the most that is allocated while it is read and written as PGN.
fn peak_bytes(file: &[u8]) -> usize {
    let allocated = allocation_counter::measure(|| {
        let Ok(reading) = notation::read_packed(file, &ReadOptions::default()) else { return };
        let mut writer = Writer::new(Export::Pgn);
        for record in reading.records() {
            writer.next_part(&record.unpack());
        }
    });
    file.len() + allocated.bytes_max as usize
}

/// Two sizes are compared, since buffers of a fixed size would outweigh a file that is quick to read.
#[test]
fn each_further_byte_of_a_file_takes_at_most_ten() {
    const STEP: usize = 32 << 10;
    let could_take_much =
        |name: &str| ["game", "huge", "`a1", "quotes"].iter().any(|word| name.contains(word));
    let mut too_large = Vec::new();
    for shape in shapes::all().iter().filter(|shape| could_take_much(shape.name)) {
        // A shorter file of euro signs is taken for Cyrillic, which grows less as UTF-8.
        let size = if shape.name.contains("Windows-1252") { 3 * STEP } else { STEP };
        let growth =
            peak_bytes(&shape.file(size + STEP)).saturating_sub(peak_bytes(&shape.file(size)));
        if growth > 10 * STEP {
            too_large.push(format!("{}: {:.1} times", shape.name, growth as f64 / STEP as f64));
        }
    }
    assert_eq!(too_large, [""; 0]);
}

#[test]
fn games_and_errors_keep_their_order_and_numbers_across_blocks() {
    let file = "(;PB[Ann]B[f5];)(;PB[Bo]B[a1];)".repeat(3_000);
    let reading = notation::read_packed(file.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!((reading.record_count(), reading.error_count()), (3_000, 3_000));
    assert!(reading.records().all(|record| record.players().black.as_deref() == Some("Ann")));
    assert!(reading.errors().map(|error| error.game).eq((1..=3_000).map(|n| Some(2 * n))));
}

#[test]
fn an_endless_name_is_cut_where_it_shows() {
    let name = crate::only(format!("(;PB[{}]B[f5];)", "隅".repeat(10_000))).players.black.unwrap();
    assert!(name.len() <= 16 << 10 && name.ends_with("隅…"));
}
