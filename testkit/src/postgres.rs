use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{env, io};

use anyhow::Context;
use rustix::process::{Pid, Signal, geteuid, kill_process};
use tempfile::TempDir;

use crate::{Process, free_port, output};

/// PostgreSQL refuses to run as root, so root runs it as this user.
const NOBODY: u32 = 65_534;

/// A running PostgreSQL server, with one empty database at first.
pub struct Postgres {
    /// For stopping and measuring it.
    pub process: Process,
    /// The value for `--database-url`.
    pub url: String,
    pub(crate) port: u16,
    frozen_workers: Vec<Pid>,
    _folder: TempDir,
}

impl Postgres {
    /// Starts it on a free port, and waits until it takes queries.
    #[track_caller]
    pub fn start() -> Self {
        Self::try_start().unwrap()
    }

    /// As [`Postgres::start`], returning its error.
    pub fn try_start() -> anyhow::Result<Self> {
        let folder = TempDir::new()?;
        copy_for_postgres(&empty_cluster()?, folder.path())?;
        let port = free_port();
        let mut command = program("postgres")?;
        command.arg("-D").arg(folder.path());
        command.args(["-h", "127.0.0.1", "-k", "", "-p", &port.to_string(), "-c", "fsync=off"]);
        let mut process = Process::new(command)?;
        // SIGKILL would leave its workers and shared memory behind, and SIGTERM waits for clients.
        process.set_kill_signal(Signal::QUIT);
        process.set_stop_signal(Signal::INT);
        let url = format!("postgres://outflank@127.0.0.1:{port}/postgres");
        let mut postgres = Self { process, url, port, frozen_workers: Vec::new(), _folder: folder };
        postgres.revive()?;
        Ok(postgres)
    }

    /// Starts it again if it has stopped, and waits until it takes queries.
    pub fn revive(&mut self) -> anyhow::Result<()> {
        self.process.start(|printed| printed.contains("ready to accept connections"))
    }

    /// Stops it as a crash would.
    pub fn stop(&mut self) {
        self.thaw();
        self.process.kill();
    }

    /// Stops it as a crash would, and starts it again.
    #[track_caller]
    pub fn restart(&mut self) {
        self.stop();
        self.revive().unwrap();
    }

    /// Its connections stay open and nothing answers, as if its cable were pulled.
    #[track_caller]
    pub fn freeze(&mut self) {
        let ids = self.query("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()");
        self.frozen_workers = ids.iter().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect();
        self.process.pause();
        self.signal_frozen_workers(Signal::STOP);
    }

    /// Undoes [`Postgres::freeze`].
    pub fn thaw(&mut self) {
        self.signal_frozen_workers(Signal::CONT);
        self.frozen_workers.clear();
        self.process.resume();
    }

    fn signal_frozen_workers(&self, signal: Signal) {
        for &worker in &self.frozen_workers {
            // This fails only if the worker has exited.
            let _ = kill_process(worker, signal);
        }
    }

    /// Makes it refuse every write, as a standby does, until [`Postgres::allow_writes`].
    pub fn refuse_writes(&self) -> anyhow::Result<()> {
        self.try_query("ALTER SYSTEM SET default_transaction_read_only = on")?;
        self.try_query("SELECT pg_reload_conf()").map(drop)
    }

    /// Undoes [`Postgres::refuse_writes`].
    pub fn allow_writes(&self) -> anyhow::Result<()> {
        self.try_query("ALTER SYSTEM RESET default_transaction_read_only")?;
        self.try_query("SELECT pg_reload_conf()").map(drop)
    }

    /// Runs SQL, and returns the rows with `|` between their columns.
    #[track_caller]
    pub fn query(&self, sql: &str) -> Vec<String> {
        self.try_query(sql).unwrap()
    }

    /// As [`Postgres::query`], returning its error.
    pub fn try_query(&self, sql: &str) -> anyhow::Result<Vec<String>> {
        let mut psql = program("psql")?;
        psql.args(["--no-psqlrc", "--quiet", "--no-align", "--tuples-only"]);
        let rows = output(psql.args(["--command", sql, &self.url])).context(sql.to_owned())?;
        Ok(rows.lines().map(str::to_owned).collect())
    }

    /// Writes the database to a file, in `pg_dump`'s custom format.
    pub fn dump(&self, file: &Path) -> anyhow::Result<()> {
        let mut pg_dump = program("pg_dump")?;
        pg_dump.args(["--format=custom", &self.url]).stdout(File::create(file)?);
        output(&mut pg_dump).map(drop)
    }

    /// Fills the empty database from a file that [`Postgres::dump`] wrote.
    pub fn restore(&self, file: &Path) -> anyhow::Result<()> {
        let mut pg_restore = program("pg_restore")?;
        pg_restore.args(["--exit-on-error", "--dbname", &self.url]).stdin(File::open(file)?);
        output(&mut pg_restore).map(drop)
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

/// `initdb` takes seconds, so its work is kept beside the running program, in Cargo's target
/// folder, and copied for each server.
fn empty_cluster() -> anyhow::Result<PathBuf> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);

    let mut version = output(program("postgres")?.arg("--version"))?;
    version.retain(|letter| letter.is_ascii_alphanumeric());
    let kept = env::current_exe()?.with_file_name(version);
    if kept.exists() {
        return Ok(kept);
    }

    // The user `nobody` may be unable to reach the target folder.
    let fresh = TempDir::new()?;
    give_to_postgres(fresh.path())?;
    let mut initdb = program("initdb")?;
    initdb.args(["--username=outflank", "--auth=trust", "--encoding=UTF8"]);
    output(initdb.args(["--no-locale", "--no-sync"]).arg(fresh.path()))?;

    // Renamed into place, so that another test program never sees half of it.
    let staged = TempDir::new_in(kept.parent().context("the program is in no folder")?)?;
    copy_for_postgres(fresh.path(), staged.path())?;
    match fs::rename(staged.path(), &kept) {
        Err(error) if !kept.exists() => Err(error.into()),
        _ => Ok(kept),
    }
}

fn copy_for_postgres(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        fs::create_dir_all(to)?;
        fs::set_permissions(to, fs::metadata(from)?.permissions())?;
        for entry in fs::read_dir(from)? {
            let entry = entry?;
            copy_for_postgres(&entry.path(), &to.join(entry.file_name()))?;
        }
    } else {
        fs::copy(from, to)?;
    }
    give_to_postgres(to)
}

pub(crate) fn give_to_postgres(path: &Path) -> io::Result<()> {
    if geteuid().is_root() {
        std::os::unix::fs::chown(path, Some(NOBODY), Some(NOBODY))?;
    }
    Ok(())
}

/// One of PostgreSQL's programs. Debian keeps them off `PATH`.
fn program(name: &str) -> anyhow::Result<Command> {
    let path = env::var_os("PATH").unwrap_or_default();
    let debian_versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let folder = env::split_paths(&path)
        .chain(debian_versions.map(|version| version.path().join("bin")))
        .find(|folder| folder.join("initdb").exists() && folder.join("psql").exists())
        .context("PostgreSQL is missing; scripts/install-tools installs it")?;
    let mut command = Command::new(folder.join(name));
    run_as_postgres(&mut command);
    Ok(command)
}

pub(crate) fn run_as_postgres(command: &mut Command) {
    command.current_dir("/").env("LC_ALL", "C");
    if geteuid().is_root() {
        command.uid(NOBODY).gid(NOBODY);
    }
}
