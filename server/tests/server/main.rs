//! The real binary, over real sockets on loopback. One test program, so that it is linked once.

mod accounts;
mod archive;
mod computer;
mod durability;
mod guests;
mod harness;
mod limits;
mod migrations;
mod nodes;
mod offers_and_chat;
mod playing;
mod refusals;
mod released;
mod rooms;
mod startup;
mod timed;
