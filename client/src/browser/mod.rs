//! The browser's own services, wrapped so that a missing or blocked one never stops play.

pub mod clipboard;
pub mod files;
pub mod scope;
pub mod sound;
pub mod storage;
pub mod time;
