//! Turns this crate's three areas of the text catalogue into functions.

use outflank_catalogue::Area;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    outflank_catalogue::generate(&["findings", "notation", "rules"].map(Area::plain))
}
