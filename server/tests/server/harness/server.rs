use std::path::{Path, PathBuf};
use std::process::Command;

use outflank_testkit::{Node, NodeSetup, Process, Redis, server_command};

/// The real binary, on a loopback port and a data folder of its own.
pub struct Server {
    pub process: Process,
    /// Such as `127.0.0.1:20123`. It changes with a restart.
    pub address: String,
    /// What it printed at the start.
    pub banner: String,
    setup: NodeSetup,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::from_setup(&Self::setup().flags(flags))
    }

    pub fn on(redis: &Redis) -> Self {
        Self::with(&["--redis-url", &redis.url])
    }

    /// The default settings, for a test that adds a clock or fills the data folder first.
    pub fn setup() -> NodeSetup {
        NodeSetup::new(&binary()).unwrap()
    }

    pub fn from_setup(setup: &NodeSetup) -> Self {
        let Node { process, address, setup } = setup.start().unwrap();
        Self { banner: process.log(), process, address: address.to_string(), setup }
    }

    /// Another node with the same flags and the same players.
    pub fn sibling(&self) -> Self {
        Self::from_setup(&self.setup)
    }

    /// `kill -9`, then a new start on the same data.
    pub fn restart(&mut self) {
        self.process.kill();
        *self = self.sibling();
    }

    pub fn data_dir(&self) -> &Path {
        self.setup.data_dir()
    }

    /// The binary, with none of this shell's settings.
    pub fn command() -> Command {
        let mut command = server_command(&binary());
        command.env("OUTFLANK_LISTEN", "127.0.0.1:0").env("OUTFLANK_LOG_LEVEL", "off");
        command
    }
}

/// This build, unless `OUTFLANK_BIN` names another.
fn binary() -> PathBuf {
    std::env::var_os("OUTFLANK_BIN").unwrap_or(env!("CARGO_BIN_EXE_outflank").into()).into()
}
