use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::postgres::{give_to_postgres, run_as_postgres};
use crate::{Postgres, Process, free_port};

/// A running PgBouncer, in front of a [`Postgres`].
pub struct PgBouncer {
    /// The value for `--database-url`.
    pub url: String,
    _process: Process,
    _folder: TempDir,
}

impl PgBouncer {
    /// `pool_mode` is `session` or `transaction`.
    pub fn start(postgres: &Postgres, pool_mode: &str) -> anyhow::Result<Self> {
        let folder = TempDir::new()?;
        let port = free_port();
        let config = folder.path().join("pgbouncer.ini");
        let lines = [
            "[databases]".to_owned(),
            format!("postgres = host=127.0.0.1 port={} user=outflank", postgres.port),
            format!(
                "[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir ="
            ),
            format!("auth_type = any\npool_mode = {pool_mode}"),
            "ignore_startup_parameters = extra_float_digits\n".to_owned(),
        ];
        fs::write(&config, lines.join("\n"))?;
        give_to_postgres(folder.path())?;
        // Debian keeps it off an ordinary user's `PATH`.
        let debian = "/usr/sbin/pgbouncer";
        let mut command = Command::new(if fs::exists(debian)? { debian } else { "pgbouncer" });
        run_as_postgres(command.arg(config));
        let mut process = Process::new(command)?;
        process.start(|printed| printed.contains("process up"))?;
        let url = format!("postgres://outflank@127.0.0.1:{port}/postgres");
        Ok(Self { url, _process: process, _folder: folder })
    }
}
