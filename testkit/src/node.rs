use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use tempfile::TempDir;

use crate::{Clock, Process, free_port};

/// The end of the banner, which a server prints once it serves.
const BANNER_END: &str = "Ctrl+C";

/// How to start an `outflank` server. Servers from the same setup share its data folder.
#[derive(Clone)]
pub struct NodeSetup {
    binary: PathBuf,
    flags: Vec<String>,
    variables: Vec<(String, String)>,
    data: Arc<TempDir>,
    clock: Option<Clock>,
    open_files: Option<u32>,
}

/// A running `outflank` server.
pub struct Node {
    /// For killing, pausing and measuring it.
    pub process: Process,
    /// Where it serves. [`Node::revive`] keeps it.
    pub address: SocketAddr,
    /// What it was started with.
    pub setup: NodeSetup,
}

impl NodeSetup {
    /// The server in this file, with its default settings and an empty data folder.
    pub fn new(binary: &Path) -> anyhow::Result<Self> {
        Ok(Self {
            binary: binary.to_owned(),
            flags: Vec::new(),
            variables: Vec::new(),
            data: Arc::new(TempDir::new()?),
            clock: None,
            open_files: None,
        })
    }

    /// Adds to its command line.
    pub fn flags(mut self, flags: &[&str]) -> Self {
        self.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
        self
    }

    /// Sets one of its environment variables.
    pub fn variable(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.to_owned(), value.to_owned()));
        self
    }

    /// Runs it at another date.
    pub fn clock(mut self, clock: Clock) -> Self {
        self.clock = Some(clock);
        self
    }

    /// Sets its hard limit on open files.
    pub fn open_files(mut self, limit: u32) -> Self {
        self.open_files = Some(limit);
        self
    }

    /// The data folder, which is deleted with the last setup and server that use it.
    pub fn data_dir(&self) -> &Path {
        self.data.path()
    }

    /// Starts a server on a free port, and waits until it serves.
    pub fn start(&self) -> anyhow::Result<Node> {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, free_port()));
        let mut command = server_command(&self.binary);
        if let Some(limit) = self.open_files {
            command = server_command(Path::new("sh"));
            command.arg("-c").arg(format!(r#"ulimit -n {limit} && exec "$0" "$@""#));
            command.arg(&self.binary);
        }
        command.args(&self.flags);
        command.envs(self.variables.iter().cloned());
        command.env("OUTFLANK_LISTEN", address.to_string());
        command.env("OUTFLANK_DATA_DIR", self.data_dir());
        let mut process = Process::new(command)?;
        process.set_clock(self.clock);
        let mut node = Node { process, address, setup: self.clone() };
        node.revive()?;
        Ok(node)
    }
}

impl Node {
    /// Starts it again if it has stopped, and waits until it serves.
    pub fn revive(&mut self) -> anyhow::Result<()> {
        self.process.start(|printed| printed.contains(BANNER_END))
    }
}

/// A command for the server in this file, without the caller's `OUTFLANK_…` variables, which could
/// point it at a Redis or a database that is in use.
pub fn server_command(binary: &Path) -> Command {
    let mut command = Command::new(binary);
    for (name, _) in std::env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"OUTFLANK_") {
            command.env_remove(name);
        }
    }
    command
}
