use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::free_port;

/// A stretch of network in front of a loopback port, which can be slow or cut.
pub struct Proxy {
    /// Where clients connect.
    pub port: u16,
    network: Arc<Network>,
}

#[derive(Default)]
struct Network {
    /// Each way.
    delay: Duration,
    /// Nothing passes on a connection whose first bytes hold this text.
    cut: Mutex<Option<String>>,
    mended: Condvar,
    is_closed: AtomicBool,
}

impl Proxy {
    /// Passes each connection on to `target`, adding `round_trip` to every exchange.
    pub fn start(target: u16, round_trip: Duration) -> io::Result<Self> {
        let port = free_port();
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let network = Arc::new(Network { delay: round_trip / 2, ..Network::default() });
        let proxy = Self { port, network: network.clone() };
        thread::spawn(move || {
            let clients = listener.incoming().flatten();
            for client in clients.take_while(|_| !network.is_closed.load(Ordering::Relaxed)) {
                let network = network.clone();
                thread::spawn(move || network.connect(&client, target));
            }
        });
        Ok(proxy)
    }

    /// Holds up the connections that begin by naming this text, such as a user, and leaves them
    /// open. What they send meanwhile arrives after [`Proxy::mend`].
    pub fn cut(&self, marker: &str) {
        *self.network.cut.lock().unwrap_or_else(PoisonError::into_inner) = Some(marker.to_owned());
    }

    /// Undoes [`Proxy::cut`].
    pub fn mend(&self) {
        *self.network.cut.lock().unwrap_or_else(PoisonError::into_inner) = None;
        self.network.mended.notify_all();
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.mend();
        self.network.is_closed.store(true, Ordering::Relaxed);
        // This wakes the thread that accepts.
        let _ = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port));
    }
}

impl Network {
    /// The client must speak first, as Redis's do.
    fn connect(&self, client: &TcpStream, target: u16) -> io::Result<()> {
        let server = TcpStream::connect((Ipv4Addr::LOCALHOST, target))?;
        client.set_nodelay(true)?;
        server.set_nodelay(true)?;
        let mut first = [0; 256];
        let length = client.peek(&mut first)?;
        let greeting = String::from_utf8_lossy(&first[..length]);
        thread::scope(|scope| {
            scope.spawn(|| self.carry(client, &server, &greeting));
            self.carry(&server, client, &greeting);
        });
        Ok(())
    }

    /// Reading goes on while earlier bytes wait, so that a delay does not limit the throughput.
    fn carry(&self, mut from: &TcpStream, mut to: &TcpStream, greeting: &str) {
        let (sender, on_the_way) = mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(move || {
                let mut buffer = vec![0; 16 * 1024];
                while let Ok(length @ 1..) = from.read(&mut buffer) {
                    let _ = sender.send((Instant::now() + self.delay, buffer[..length].to_vec()));
                }
            });
            for (due_at, bytes) in on_the_way {
                thread::sleep(due_at.saturating_duration_since(Instant::now()));
                let cut = self.cut.lock().unwrap_or_else(PoisonError::into_inner);
                let applies = |cut: &mut Option<String>| {
                    cut.as_ref().is_some_and(|marker| greeting.contains(marker))
                };
                drop(self.mended.wait_while(cut, applies));
                if to.write_all(&bytes).is_err() {
                    break;
                }
            }
            let _ = to.shutdown(Shutdown::Both);
        });
    }
}
