use std::path::{Path, PathBuf};
use std::process::Command;

use outflank_testkit::{Node, NodeSetup, Process, Redis, eventually, server_command};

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
        Self::from_node(setup.start().unwrap())
    }

    fn from_node(Node { process, address, setup }: Node) -> Self {
        Self { banner: process.log(), process, address: address.to_string(), setup }
    }

    /// Another node with the same flags and the same players.
    pub fn sibling(&self) -> Self {
        Self::from_setup(&self.setup)
    }

    /// The same, where storage may need a moment more, and a supervisor would try again.
    pub fn sibling_once_it_starts(&self) -> Self {
        let mut node = None;
        eventually("a node starts", || {
            node = self.setup.start().ok();
            node.is_some()
        });
        Self::from_node(node.unwrap())
    }

    /// `kill -9`, then a new start on the same data.
    pub fn restart(&mut self) {
        self.process.kill();
        *self = self.sibling();
    }

    /// The one line with which a start on this setup's data folder fails, with these flags alone.
    #[track_caller]
    pub fn refusal_to_start(setup: &NodeSetup, flags: &[&str]) -> String {
        let mut command = Self::command();
        command.env("OUTFLANK_DATA_DIR", setup.data_dir()).args(flags);
        let mut process = Process::new(command).unwrap();
        let error = process.start(|printed| printed.contains("Ctrl+C")).expect_err("it started");
        assert_eq!(process.log().lines().count(), 1, "{error}");
        process.log()
    }

    /// Waits until it has logged this text.
    #[track_caller]
    pub fn logs(&self, text: &str) {
        eventually(&format!("it logs `{text}`"), || self.process.log().contains(text));
    }

    #[track_caller]
    pub fn wait_until_ready(&self) {
        eventually("the server is ready", || self.get("/readyz").status == 200);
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
