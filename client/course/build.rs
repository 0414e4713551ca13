//! Turns this crate's areas of the text catalogue into functions.

use outflank_catalogue::Area;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    outflank_catalogue::generate(&["article", "course"].map(Area::plain))
}
