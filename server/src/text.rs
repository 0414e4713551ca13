//! The catalogue's messages as functions. `build.rs` writes them.

include!(concat!(env!("OUT_DIR"), "/text.rs"));
