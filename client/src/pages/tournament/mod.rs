//! Tournaments: their lists, the form for a new one, an event's page and its wall.

mod connection;
pub mod event;
pub mod list;
mod model;
pub mod new;
mod next_round;
mod pause;
mod podium;
pub mod wall;
