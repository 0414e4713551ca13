//! Every public item and flag that has been released. A later release adds to them, and never
//! changes a line.

#[macro_use]
#[allow(unused_macros, reason = "the shared crate's items need more of them")]
#[path = "../../../shared/tests/released_api/macros.rs"]
mod macros;

#[cfg(feature = "cli")]
mod flags;
#[allow(dead_code, reason = "the code only has to compile")]
mod items;
