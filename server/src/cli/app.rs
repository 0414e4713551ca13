//! Builds every feature, and gives each what it needs of the others.

use std::sync::Arc;
use std::time::Duration;

use super::pairing::Pairing;
use super::{Cli, storage};
use crate::account::{self, Accounts, Mailer, PlayerListener, SocketAuth};
use crate::archive::Archive;
use crate::assets::Assets;
use crate::blocks::Blocks;
use crate::database::Database;
use crate::explorer::Explorer;
use crate::export::Export;
use crate::health::Health;
use crate::http::{Gate, Listener};
use crate::id::TournamentId;
use crate::limits::Descriptors;
use crate::live::{Node, Sockets, wake_when_due};
use crate::lobby::{Lobby, Sources};
use crate::matchmaking::Matchmaking;
use crate::metrics::Metrics;
use crate::moderation::{self, Moderation};
use crate::notify::{Courier, Notices};
use crate::online::Online;
use crate::play::{Play, RoomService, Rooms};
use crate::progress::Progress;
use crate::rating;
use crate::room::Timing;
use crate::routes::{self, Features};
use crate::shutdown::Shutdown;
use crate::site::Site;
use crate::store::Store;
use crate::tournament::{Results, Tournaments};

const SWEEP_EVERY: Duration = Duration::from_secs(3600);

pub struct App {
    pub listener: Arc<Listener>,
    pub node: Arc<Node>,
    pub shutdown: Shutdown,
    pairing: Pairing,
    database: Database,
    store: Store,
    rooms: Arc<Rooms>,
    tournaments: Arc<Tournaments>,
    play: Arc<Play>,
    matchmaking: Arc<Matchmaking>,
    accounts: Arc<Accounts>,
    online: Arc<Online>,
    notices: Arc<Notices>,
    courier: Arc<Courier>,
    moderation: Arc<Moderation>,
    explorer: Arc<Explorer>,
}

impl App {
    pub async fn open(cli: &Cli, site: Arc<Site>) -> anyhow::Result<Self> {
        let descriptors = Descriptors::share_out(cli.max_sockets, cli.database_connections)?;
        let room_store = storage::open_rooms(cli).await?;
        let database = storage::open_database(cli).await?;
        let pairing = Pairing::check(cli, &room_store, &database).await?;
        let store = room_store.store.clone();
        let limits = cli.rate_limits;
        let metrics = Arc::new(Metrics::new());
        let shutdown = Shutdown::default();

        let node = Node::new(&store, database.condition());
        // No room may wake before the time for which the service was down is known.
        room_store.checked(node.probe().await)?;
        let sockets = Sockets::new(descriptors.sockets, limits, metrics.clone(), shutdown.clone());
        let auth = SocketAuth::new(database.clone(), node.clone(), metrics.clone());

        account::claim_older_names(&database).await?;
        let mailer = mailer(cli, &site, &shutdown)?;
        let online = Online::new(database.clone(), node.clone(), shutdown.clone());
        let blocks = Blocks::new(database.clone(), node.clone(), limits);
        let archive = Archive::start(database.clone(), node.clone(), online.clone(), limits);
        let push_hosts = cli.push_host.clone();
        let notices = Notices::open(
            database.clone(),
            node.clone(),
            site.clone(),
            push_hosts,
            mailer.clone(),
            limits,
        )
        .await?;

        let service = RoomService::start(Timing::at_pace(cli.pace), limits, metrics.clone())?;
        let results = Arc::new(Results::default());
        let rooms = service.into_registry(
            node.clone(),
            store.clone(),
            vec![archive.clone(), results.clone(), notices.clone()],
        );
        let play =
            Play::new(rooms.clone(), database.clone(), sockets.clone(), auth.clone(), limits);
        let courier = Courier::new(notices.clone(), play.clone(), shutdown.clone());
        let matchmaking = Matchmaking::new(play.clone(), online.clone(), notices.clone(), limits);

        let tournaments =
            Tournaments::new(&play, store.clone(), &results, sockets.clone(), &metrics, limits);
        let explorer = Explorer::new(database.clone(), limits);
        let progress = Progress::new(database.clone(), limits);
        // Seeks and entries end before seats do, so that no new game begins for someone who is leaving.
        let listeners: Vec<Arc<dyn PlayerListener>> = vec![
            blocks.clone(),
            progress.clone(),
            explorer.clone(),
            archive.clone(),
            matchmaking.clone(),
            tournaments.clone(),
            play.clone(),
            notices.clone(),
            Arc::new(moderation::Records),
        ];
        let accounts = Accounts::new(database.clone(), node.clone(), listeners, mailer, limits);
        let moderation = Moderation::new(accounts.clone(), play.clone(), limits);
        let sources = Sources {
            play: play.clone(),
            archive: archive.clone(),
            matchmaking: matchmaking.clone(),
            notices: notices.clone(),
            online: online.clone(),
        };

        let router = routes::router(Features {
            database: database.clone(),
            shutdown: shutdown.clone(),
            gate: Gate::new(limits, metrics.clone()),
            assets: Assets::new(cli.client_dir.clone(), site.house.name.clone()),
            accounts: accounts.clone(),
            archive,
            play: play.clone(),
            matchmaking: matchmaking.clone(),
            blocks,
            notices: notices.clone(),
            moderation: moderation.clone(),
            tournaments: tournaments.clone(),
            lobby: Lobby::new(sources, sockets, auth, metrics.clone(), limits),
            explorer: explorer.clone(),
            progress,
            export: Export::new(
                database.clone(),
                play.clone(),
                matchmaking.clone(),
                tournaments.clone(),
                limits,
            ),
            health: Arc::new(Health {
                node: node.clone(),
                database: database.clone(),
                metrics: metrics.clone(),
            }),
        });
        let listener =
            Listener::new(router, site, descriptors.connections, limits, metrics, shutdown.clone());
        Ok(Self {
            listener,
            node,
            shutdown,
            pairing,
            database,
            store,
            rooms,
            tournaments,
            play,
            matchmaking,
            accounts,
            online,
            notices,
            courier,
            moderation,
            explorer,
        })
    }

    /// All that the server does without being asked. It never returns.
    pub async fn run_in_background(self: Arc<Self>) {
        let tournaments = &self.tournaments.registry;
        let node = self.node.run(|subject, sender, message| {
            if subject.parse::<TournamentId>().is_ok() {
                tournaments.deliver(subject, sender, message);
            } else {
                self.rooms.deliver(subject, sender, message);
            }
        });
        tokio::join!(
            node,
            async { wake_when_due(&self.store, &[&self.rooms, tournaments]).await },
            self.rooms.run(),
            tournaments.run(),
            self.online.run(),
            self.matchmaking.run(),
            self.courier.run(),
            self.moderation.run(),
            self.explorer.run(),
            self.pairing.keep(),
            self.sweep_hourly()
        );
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
        self.matchmaking.sweep().await?;
        self.notices.sweep().await?;
        self.moderation.sweep().await?;
        // Before the accounts, since a guest is kept for as long as they have a seat.
        self.play.sweep().await?;
        self.tournaments.sweep().await?;
        Ok(self.accounts.sweep().await?)
    }
}

fn mailer(cli: &Cli, site: &Site, shutdown: &Shutdown) -> anyhow::Result<Option<Arc<Mailer>>> {
    let Some(url) = &cli.smtp_url else { return Ok(None) };
    let from = cli.mail_from.as_deref();
    let mailer =
        Mailer::new(url, from, cli.public_url.as_ref(), &site.house.name, shutdown.clone())?;
    Ok(Some(Arc::new(mailer)))
}
