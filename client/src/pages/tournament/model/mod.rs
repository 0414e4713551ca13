//! What the tournament pages decide and say. Nothing here touches the browser.

pub mod boards;
pub mod changes;
pub mod cross_table;
pub mod discs;
pub mod hand_pairing;
pub mod name_list;
pub mod podium;
pub mod progress;
#[cfg(test)]
mod samples;
pub mod situation;
pub mod words;
