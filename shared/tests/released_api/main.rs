//! Every public item that has been released, with its fields, signature and traits. The test is that
//! this compiles. A later release adds its items, and never changes a line.
#![allow(dead_code, reason = "the code only has to compile")]

#[macro_use]
mod macros;

mod geometry;
mod notation;
mod protocol;
mod review;
mod rules;
