//! Builds every feature, and gives each what it needs of the others.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;

use super::{Cli, storage};
use crate::account::{Accounts, Mailer, PlayerListener, SocketAuth};
use crate::archive::Archive;
use crate::assets::Assets;
use crate::database::Database;
use crate::export::Export;
use crate::health::Health;
use crate::http::{Gate, Listener};
use crate::live::{Node, Sockets};
use crate::lobby::Lobby;
use crate::matchmaking::Matchmaking;
use crate::metrics::Metrics;
use crate::play::{Play, RoomService, Rooms};
use crate::rating;
use crate::room::Timing;
use crate::routes::{self, Features};
use crate::shutdown::Shutdown;
use crate::site::Site;

const SWEEP_EVERY: Duration = Duration::from_secs(3600);

pub struct App {
    pub listener: Arc<Listener>,
    pub node: Arc<Node>,
    pub shutdown: Shutdown,
    database: Database,
    rooms: Arc<Rooms>,
    play: Arc<Play>,
    accounts: Arc<Accounts>,
}

impl App {
    pub async fn open(cli: &Cli, site: Arc<Site>) -> anyhow::Result<Self> {
        let store = storage::open_store(cli).await?;
        let database = storage::open_database(cli).await?;
        let limits = cli.rate_limits;
        let metrics = Arc::new(Metrics::new());
        let shutdown = Shutdown::default();

        let node = Node::new(&store);
        // No room may wake before the time for which the service was down is known.
        let probe = node.probe().await;
        probe.map_err(|error| anyhow!("cannot write to the rooms' storage: {error}"))?;
        let sockets = Sockets::new(cli.max_sockets, limits, metrics.clone(), shutdown.clone());
        let auth = SocketAuth::new(database.clone(), node.clone(), metrics.clone());

        let archive = Archive::start(database.clone(), node.clone(), limits);
        let service = RoomService::start(Timing::at_pace(cli.pace), limits, metrics.clone())?;
        let rooms = service.into_registry(node.clone(), store, vec![archive.clone()]);
        let play =
            Play::new(rooms.clone(), database.clone(), sockets.clone(), auth.clone(), limits);

        let listeners: Vec<Arc<dyn PlayerListener>> = vec![archive.clone(), play.clone()];
        let mailer = cli.smtp_url.as_deref().map(|url| {
            Mailer::new(url, cli.mail_from.as_deref(), cli.public_url.as_ref(), shutdown.clone())
        });
        let accounts =
            Accounts::new(database.clone(), node.clone(), listeners, mailer.transpose()?, limits);

        let router = routes::router(Features {
            database: database.clone(),
            shutdown: shutdown.clone(),
            gate: Gate::new(limits, metrics.clone()),
            assets: Assets::new(cli.client_dir.clone()),
            accounts: accounts.clone(),
            archive: archive.clone(),
            play: play.clone(),
            matchmaking: Matchmaking::new(play.clone()),
            lobby: Lobby::new(play.clone(), archive, sockets, auth, metrics.clone()),
            export: Export::new(database.clone(), play.clone(), limits),
            health: Arc::new(Health {
                node: node.clone(),
                database: database.clone(),
                metrics: metrics.clone(),
            }),
        });
        let listener = Listener::new(router, site, limits, metrics, shutdown.clone());
        Ok(Self { listener, node, shutdown, database, rooms, play, accounts })
    }

    /// All that the server does without being asked. It never returns.
    pub async fn run_in_background(self: Arc<Self>) {
        let node =
            self.node.run(|subject, sender, message| self.rooms.deliver(subject, sender, message));
        tokio::join!(node, self.rooms.run(), self.sweep_hourly());
    }

    /// Every node deletes what has run out, in small steps that hold up no game.
    async fn sweep_hourly(&self) {
        loop {
            // While the database is lost nothing is swept, and the outage is in the log already.
            if let Ok(Err(error)) =
                self.database.unless_lost(async { Ok(self.sweep().await) }).await
            {
                tracing::warn!(%error, "expired rows stay until the next sweep");
            }
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }

    async fn sweep(&self) -> anyhow::Result<()> {
        rating::sweep(&self.database).await?;
        // Before the accounts, since a guest is kept for as long as they have a seat.
        self.play.sweep().await?;
        Ok(self.accounts.sweep().await?)
    }
}
