mod activity;
mod exactly_once;
mod history;
mod ownership;
mod ratings;
mod uploads;
