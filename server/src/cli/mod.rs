//! The command line: its flags, and what each command does.

mod admin;
mod app;
mod backup;
mod banner;
mod house;
mod import_games;
mod integrity;
mod logging;
mod migrate;
mod pairing;
mod reset_password;
mod serve;
mod storage;

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use anyhow::Context;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use ipnet::IpNet;
use tracing::level_filters::LevelFilter;
use url::Url;

use crate::limits::{RateLimits, USUAL_SOCKETS};
use crate::notify::PushHost;
use crate::site::Site;

/// Does what the command line asks.
pub async fn run() -> anyhow::Result<()> {
    let cli = Cli::read();
    logging::init(&cli);
    match &cli.command {
        None => serve::run(&cli).await,
        Some(Command::Admin(command)) => admin::run(&cli, command).await,
        Some(Command::Backup { folder }) => backup::run(&cli, folder),
        Some(Command::ImportGames { files }) => import_games::run(&cli, files).await,
        Some(Command::Migrate(options)) => migrate::run(&cli, options).await,
        Some(Command::ResetPassword { email }) => reset_password::run(&cli, email).await,
    }
}

/// A Reversi site: send a friend a link, play from two devices, let others watch.
#[derive(Debug, Parser)]
#[command(name = "outflank", version)]
pub struct Cli {
    /// With none, it serves
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Where to serve. Port 0 picks a free one
    #[arg(long, env = "OUTFLANK_LISTEN", value_name = "ADDR:PORT", default_value = "0.0.0.0:8080")]
    pub listen: SocketAddr,

    /// The folder for the SQLite files [default: your user's data folder]
    #[arg(long, env = "OUTFLANK_DATA_DIR", value_name = "DIR", global = true)]
    pub data_dir: Option<PathBuf>,

    /// Keep rooms in Redis instead of SQLite: redis://HOST:PORT, redis+cluster://HOST:PORT,HOST:PORT
    /// or redis+sentinel://HOST:PORT,HOST:PORT/NAME
    #[arg(
        long,
        env = "OUTFLANK_REDIS_URL",
        value_name = "URL",
        hide_env_values = true,
        global = true
    )]
    pub redis_url: Option<String>,

    /// Keep players and finished games in PostgreSQL instead of SQLite
    #[arg(
        long,
        env = "OUTFLANK_DATABASE_URL",
        value_name = "URL",
        hide_env_values = true,
        global = true
    )]
    pub database_url: Option<String>,

    /// The most connections that this node's queries make to PostgreSQL. One or two more watch it
    #[arg(long, env = "OUTFLANK_DATABASE_CONNECTIONS", value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(2..=1000), global = true)]
    pub database_connections: u32,

    /// The site's address for shared links, as in https://reversi.example.org
    #[arg(long, env = "OUTFLANK_PUBLIC_URL", value_name = "URL", value_parser = public_url, global = true)]
    pub public_url: Option<Url>,

    /// A proxy whose X-Forwarded-For and X-Forwarded-Proto are believed. May be repeated
    #[arg(long, env = "OUTFLANK_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,

    #[command(flatten)]
    house: house::House,

    /// Send links and notices by mail through this server, as in smtps://user:password@mail.example.org
    #[arg(long, env = "OUTFLANK_SMTP_URL", value_name = "URL", hide_env_values = true)]
    pub smtp_url: Option<String>,

    /// The sender of that mail [default: no-reply@ the host of --public-url]
    #[arg(long, env = "OUTFLANK_MAIL_FROM", value_name = "ADDRESS")]
    pub mail_from: Option<String>,

    /// A push service beyond those of the usual browsers, as HOST or http://HOST:PORT. May be repeated
    #[arg(long, env = "OUTFLANK_PUSH_HOST", value_name = "HOST", value_delimiter = ',')]
    pub push_host: Vec<PushHost>,

    /// `off` lifts the rate and per-address limits, for load tests. Size limits stay
    #[arg(long, env = "OUTFLANK_RATE_LIMITS", default_value = "on")]
    pub rate_limits: RateLimits,

    /// The most WebSockets that this node serves at once. It is lowered to fit the limit on open files
    #[arg(long, env = "OUTFLANK_MAX_SOCKETS", value_name = "N", default_value_t = USUAL_SOCKETS)]
    pub max_sockets: u32,

    /// Scales the computer's pause and the waits for first moves and absent players: 0.5 halves them
    #[arg(long, env = "OUTFLANK_PACE", value_name = "FACTOR", default_value_t = 1.0, value_parser = pace)]
    pub pace: f64,

    /// Serve the client from the folder that `cargo bundle` wrote, instead of the embedded one
    #[arg(long, env = "OUTFLANK_CLIENT_DIR", value_name = "DIR")]
    pub client_dir: Option<PathBuf>,

    /// How much is logged: off, error, warn, info, debug or trace
    #[arg(long, env = "OUTFLANK_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    pub log_level: LevelFilter,

    /// Logs go to standard error, as text or as one JSON object a line
    #[arg(long, env = "OUTFLANK_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: LogFormat,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Appoint moderators, and ban players. It is safe while the server runs
    #[command(subcommand)]
    Admin(admin::Admin),
    /// Copy the SQLite files to a new folder. It is safe while the server runs
    Backup {
        /// Serving with this as --data-dir restores it
        folder: PathBuf,
    },
    /// Add games to the opening explorer. It is safe while the server runs, and to repeat
    ImportGames {
        /// Transcripts, or WTHOR, GGF, SGF, PGN, JSON or CSV files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Copy a stopped site to the Redis and PostgreSQL that --redis-url and --database-url name
    Migrate(migrate::Migrate),
    /// Print a link with which the owner of an account can choose a new password
    ResetPassword {
        /// The account's email
        email: String,
    },
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl Cli {
    /// An empty variable counts as unset, since compose files pass those on.
    pub fn read() -> Self {
        let is_empty = |name| std::env::var_os(name).is_some_and(|value| value.is_empty());
        let command = Self::command().mut_args(|flag| {
            let is_unset = flag.get_env().map(ToOwned::to_owned).is_some_and(is_empty);
            if is_unset { flag.env(None) } else { flag }
        });
        Self::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }

    fn site(&self, listening: SocketAddr) -> Site {
        Site::new(
            (&self.house).into(),
            listening,
            self.public_url.as_ref(),
            self.trusted_proxy.clone(),
        )
    }

    pub fn data_dir(&self) -> anyhow::Result<PathBuf> {
        let default =
            || Some(directories::ProjectDirs::from("", "", "outflank")?.data_dir().into());
        let found = self.data_dir.clone().or_else(default);
        found.context("this user has no data folder; name one with --data-dir")
    }
}

fn public_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("it must be an address that begins with http:// or https://")?;
    if url.path() == "/" && url.query().is_none() && url.fragment().is_none() {
        Ok(url)
    } else {
        Err("it must have no path: Outflank is served from the root of its host")
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let single = |_| text.parse::<IpAddr>().map(IpNet::from);
    text.parse()
        .or_else(single)
        .map_err(|_| "it must be an IP address or a range such as 10.0.0.0/8")
}

fn pace(text: &str) -> Result<f64, &'static str> {
    let factor = text.parse().ok().filter(|factor| (0.0..=100.0).contains(factor));
    factor.ok_or("it must be a number from 0 to 100")
}
