//! `outflank admin`. It writes to the database alone, where a running server finds it.

use anyhow::Context;
use clap::Subcommand;
use outflank_shared::protocol::{ActKind, ActOptions};

use super::{Cli, storage};
use crate::account::{self, Member};
use crate::database::Database;
use crate::moderation::{self, Author};

pub const WRONG_PLACE: &str = "is this the server's --data-dir or --database-url?";

#[derive(Debug, Subcommand)]
pub enum Admin {
    /// Make an account a moderator
    Grant {
        /// The account's email
        email: String,
    },
    /// Take that back
    Revoke {
        /// The account's email
        email: String,
    },
    /// Shut a player out, and end their games
    Ban {
        /// As in the address of their profile, /u/PLAYER_ID
        player_id: String,
        /// Give those who lost rating points to them their points back
        #[arg(long)]
        cheat: bool,
        /// For the moderators' log
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// Let a banned player back in
    Unban {
        /// As it was given to `ban`
        player_id: String,
    },
}

pub async fn run(cli: &Cli, command: &Admin) -> anyhow::Result<()> {
    let database = storage::open_database(cli).await?;
    let mut options = ActOptions::default();
    let (member, kind, outcome) = match command {
        Admin::Grant { email } => (
            by_email(&database, email).await?,
            ActKind::Grant,
            "is a moderator. Their page is /moderation",
        ),
        Admin::Revoke { email } => {
            (by_email(&database, email).await?, ActKind::Revoke, "is not a moderator")
        }
        Admin::Ban { player_id, cheat, reason } => {
            options.cheat = *cheat;
            options.reason = reason.clone().unwrap_or_default();
            (by_id(&database, player_id).await?, ActKind::Ban, "is banned")
        }
        Admin::Unban { player_id } => {
            (by_id(&database, player_id).await?, ActKind::Unban, "is not banned")
        }
    };
    let person = member.person;
    moderation::record_act(
        &database,
        &cli.site(cli.listen),
        Author::Operator,
        person.id,
        kind,
        &options,
    )
    .await?;
    println!("{} ({}) {outcome}", person.marked_name(), person.id);
    Ok(())
}

async fn by_email(database: &Database, typed: &str) -> anyhow::Result<Member> {
    let email = account::normalise_email(typed);
    let member = Member::with_email(database, &email).await?;
    member.with_context(|| format!("no account has the email {email}; {WRONG_PLACE}"))
}

async fn by_id(database: &Database, typed: &str) -> anyhow::Result<Member> {
    let id = typed.trim().parse().ok();
    let id = id.with_context(|| {
        format!(
            "{typed} is not a player's id, which is what follows /u/ in their profile's address"
        )
    })?;
    let member = Member::get_all(database, &[id]).await?.pop();
    member.with_context(|| format!("no player has the id {id}; {WRONG_PLACE}"))
}
