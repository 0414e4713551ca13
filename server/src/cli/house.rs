//! The flags that make a site its operator's own.

use clap::{Args, ValueEnum};

use crate::plain_text;
use crate::site::{HouseRules, USUAL_NAME};

const NAME_MAX_CHARS: usize = 40;
const CONTACT_MAX_CHARS: usize = 200;
const RULES_MAX_CHARS: usize = 10_000;

#[derive(Debug, Args)]
pub struct House {
    /// What the site is called, on its pages and in its mail
    #[arg(long, env = "OUTFLANK_SITE_NAME", value_name = "NAME", default_value = USUAL_NAME, value_parser = one_line::<NAME_MAX_CHARS>)]
    site_name: String,

    /// How people reach you: an email address, a link or a few words
    #[arg(long, env = "OUTFLANK_CONTACT", value_name = "TEXT", value_parser = one_line::<CONTACT_MAX_CHARS>)]
    contact: Option<String>,

    /// The site's rules, as plain text of any number of lines
    #[arg(long, env = "OUTFLANK_RULES", value_name = "TEXT", value_parser = rules, allow_hyphen_values = true)]
    rules: Option<String>,

    /// `off` takes the chat out of every room
    #[arg(long, env = "OUTFLANK_CHAT", default_value = "on")]
    chat: Switch,

    /// `off` allows no new accounts. Guests still play, and accounts still sign in
    #[arg(long, env = "OUTFLANK_SIGN_UP", default_value = "on")]
    sign_up: Switch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Switch {
    On,
    Off,
}

impl From<&House> for HouseRules {
    fn from(flags: &House) -> Self {
        Self {
            name: flags.site_name.clone(),
            contact: flags.contact.clone(),
            rules: flags.rules.clone(),
            allows_chat: flags.chat == Switch::On,
            allows_sign_up: flags.sign_up == Switch::On,
        }
    }
}

fn one_line<const MAX_CHARS: usize>(typed: &str) -> Result<String, String> {
    within(plain_text::tidy(typed), MAX_CHARS)
}

fn rules(typed: &str) -> Result<String, String> {
    let lines: Vec<_> = typed.trim().lines().map(plain_text::tidy).collect();
    within(lines.join("\n"), RULES_MAX_CHARS)
}

fn within(text: String, most: usize) -> Result<String, String> {
    match text.chars().count() {
        length if (1..=most).contains(&length) => Ok(text),
        length => Err(format!("it must have 1 to {most} characters, and has {length}")),
    }
}
