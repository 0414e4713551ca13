//! A function for each message in the catalogue. `catalogue/README.md` says how to add one.

include!(concat!(env!("OUT_DIR"), "/text.rs"));
