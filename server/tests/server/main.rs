//! The real binary, over real sockets on loopback. One test program, so that it is linked once.

mod accounts;
mod archive;
mod computer;
mod durability;
mod guests;
mod harness;
mod limits;
mod lists;
mod migrations;
mod nodes;
mod offers_and_chat;
mod playing;
mod previews;
mod refusal_keys;
mod refusals;
mod released;
mod rooms;
mod site_socket;
mod startup;
mod timed;
mod upgrade;
