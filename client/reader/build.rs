//! Turns this crate's area of the text catalogue into functions.

use outflank_catalogue::Area;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    outflank_catalogue::generate(&[Area::plain("search")])
}
