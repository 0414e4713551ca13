//! Starting and stopping. Each way in which a start can fail ends in one line that says what to do.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use tokio::net::{TcpListener, TcpSocket};

use super::app::App;
use super::{Cli, banner, integrity, storage};

/// How long requests and moves under way get to finish.
const DRAIN_FOR: Duration = Duration::from_secs(5);

/// Deep enough for every client to come back at once after a restart.
const BACKLOG: u32 = 4096;

/// Connections inherit it. Left to itself, the kernel queues megabytes for a reader who has
/// stopped.
const SEND_BUFFER_BYTES: u32 = 128 * 1024;

pub async fn run(cli: &Cli) -> anyhow::Result<()> {
    let stop = stop_signal()?;
    let listener = bind(cli.listen).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {} is in use: stop what is using it, or choose another with --listen",
            cli.listen.port()
        ),
        _ => anyhow!("cannot listen on {}: {error}", cli.listen),
    })?;
    let _sole_use = cli.redis_url.is_none().then(|| storage::lock_data_dir(cli)).transpose()?;
    let site = Arc::new(cli.site(listener.local_addr()?));
    let app = Arc::new(App::open(cli, site.clone()).await?);
    integrity::check_in_background(cli);
    banner::print(&site);
    tracing::info!(listen = %listener.local_addr()?, "serving");

    let background = tokio::spawn(app.clone().run_in_background());
    tokio::select! {
        () = app.listener.clone().serve(listener) => {}
        () = stop => tracing::info!("stopping; every game is stored"),
    }
    background.abort();
    app.node.stop_time();
    let _ = tokio::time::timeout(DRAIN_FOR, app.shutdown.drain()).await;
    Ok(())
}

fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let a second server share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Listens from the moment it is called, so that a signal during the start is not fatal.
#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
