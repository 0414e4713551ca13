mod examples;
// Wasm draws other random games, which need not show every cause.
#[cfg(not(target_family = "wasm"))]
mod plain_board;
#[cfg(not(target_family = "wasm"))]
mod properties;
