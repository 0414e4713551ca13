//! The browser's own services, wrapped so that a missing or blocked one never stops play.

pub mod clipboard;
pub mod events;
pub mod file_store;
pub mod files;
pub mod focus;
pub mod keeping;
pub mod keys;
pub mod media;
pub mod scope;
pub mod sound;
pub mod storage;
pub mod time;
pub mod wake_lock;
