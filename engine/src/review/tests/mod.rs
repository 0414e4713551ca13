mod examples;
mod plain_board;
mod properties;
