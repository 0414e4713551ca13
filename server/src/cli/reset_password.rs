//! `outflank reset-password`.

use anyhow::Context;

use super::admin::WRONG_PLACE;
use super::{Cli, storage};
use crate::account;

pub async fn run(cli: &Cli, typed_email: &str) -> anyhow::Result<()> {
    let database = storage::open_database(cli).await?;
    let email = account::normalise_email(typed_email);
    let link = account::new_reset_link(&database, &cli.site(cli.listen), &email).await?;
    let link = link.with_context(|| format!("no account has the email {email}; {WRONG_PLACE}"))?;
    println!("{link}");
    eprintln!("This link works once, for an hour. Give it only to the owner of {email}.");
    Ok(())
}
