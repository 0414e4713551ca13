mod cleanup;
mod cookies;
mod deletion;
mod devices;
pub mod email;
mod names;
mod reset;
mod signing_in;
mod tokens;
