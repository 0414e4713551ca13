use std::fs;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

use crate::{Clock, clock, try_eventually};

/// The unit of CPU time in `/proc`, on every Linux.
const TICK: Duration = Duration::from_millis(10);

/// A program that can be killed, paused and started again with the same command.
pub struct Process {
    command: Box<Command>,
    child: Option<Child>,
    log: NamedTempFile,
    /// The length of the log when the program was last started.
    log_start: usize,
    clock: Option<Clock>,
    kill_signal: Signal,
    stop_signal: Signal,
}

impl Process {
    /// Prepares the program, without starting it. What it prints goes to [`Process::log`].
    pub fn new(mut command: Command) -> anyhow::Result<Self> {
        let log = tempfile::Builder::new().append(true).tempfile()?;
        command.stdin(Stdio::null());
        command.stdout(log.as_file().try_clone()?);
        command.stderr(log.as_file().try_clone()?);
        Ok(Self {
            command: Box::new(command),
            child: None,
            log,
            log_start: 0,
            clock: None,
            kill_signal: Signal::KILL,
            stop_signal: Signal::TERM,
        })
    }

    pub(crate) fn set_clock(&mut self, clock: Option<Clock>) {
        self.clock = clock;
    }

    pub(crate) fn set_kill_signal(&mut self, signal: Signal) {
        self.kill_signal = signal;
    }

    pub(crate) fn set_stop_signal(&mut self, signal: Signal) {
        self.stop_signal = signal;
    }

    /// Starts it, unless it is running, and waits until it `is_ready`. That is given what the
    /// program has printed since it started.
    pub fn start(&mut self, mut is_ready: impl FnMut(&str) -> bool) -> anyhow::Result<()> {
        let name = self.name();
        if self.child.is_none() {
            if let Some(clock) = self.clock {
                clock.apply_to(&mut self.command)?;
            }
            self.log_start = self.log().len();
            self.child = Some(self.command.spawn().with_context(|| format!("cannot run {name}"))?);
        }
        let mut has_exited = false;
        try_eventually(&format!("{name} is ready"), || {
            has_exited = self.exit_status().is_some();
            has_exited || is_ready(self.log().get(self.log_start..).unwrap_or_default())
        })?;
        if has_exited {
            self.reap();
            bail!("{name} stopped by itself:\n{}", self.log());
        }
        Ok(())
    }

    /// Ends it at once, as a crash would.
    pub fn kill(&mut self) {
        self.signal(self.kill_signal);
        self.resume();
        self.reap();
    }

    /// Asks it to stop, and waits until it has.
    pub fn stop(&mut self) -> anyhow::Result<ExitStatus> {
        self.signal(self.stop_signal);
        self.wait_for_exit()
    }

    /// Waits until it has stopped by itself.
    pub fn wait_for_exit(&mut self) -> anyhow::Result<ExitStatus> {
        self.id()?;
        try_eventually(&format!("{} exits", self.name()), || self.exit_status().is_some())?;
        self.reap().context("its exit status is lost")
    }

    /// Freezes it. Its connections stay open, and nothing answers.
    pub fn pause(&self) {
        self.signal(Signal::STOP);
    }

    /// Undoes [`Process::pause`].
    pub fn resume(&self) {
        self.signal(Signal::CONT);
    }

    /// Sends it a signal, if it is running.
    pub fn signal(&self, signal: Signal) {
        if let Some(child) = &self.child {
            // This fails only if it has just exited.
            let _ = kill_process(Pid::from_child(child), signal);
        }
    }

    /// All that it has printed, through every restart.
    pub fn log(&self) -> String {
        let bytes = fs::read(self.log.path()).expect("the log is kept as long as its process");
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// User and system time, of all its threads.
    pub fn cpu_time(&self) -> anyhow::Result<Duration> {
        let stat = self.read_proc("stat")?;
        let after_name = stat.rsplit(") ").next().unwrap_or_default();
        let user_and_system = after_name.split(' ').skip(11).take(2);
        Ok(TICK * user_and_system.map(str::parse::<u32>).sum::<Result<u32, _>>()?)
    }

    /// The memory that it holds.
    pub fn resident_kib(&self) -> anyhow::Result<f64> {
        let status = self.read_proc("status")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        Ok(line.context("it has stopped")?.trim_end_matches("kB").trim().parse()?)
    }

    fn read_proc(&self, file: &str) -> anyhow::Result<String> {
        let path = format!("/proc/{}/{file}", self.id()?);
        fs::read_to_string(path).context("measuring needs Linux's /proc")
    }

    fn id(&self) -> anyhow::Result<u32> {
        let child = self.child.as_ref();
        Ok(child.with_context(|| format!("{} is not running", self.name()))?.id())
    }

    fn name(&self) -> String {
        self.command.get_program().display().to_string()
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.as_mut()?.try_wait().ok()?
    }

    fn reap(&mut self) -> Option<ExitStatus> {
        let mut child = self.child.take()?;
        let status = child.wait().ok();
        if self.command.get_envs().any(|(name, _)| name == "LD_PRELOAD") {
            clock::clean_up_after(child.id());
        }
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("{} printed:\n{}", self.name(), self.log());
        }
    }
}

/// Runs a program to its end, and returns what it printed. If it fails, the error has its message.
pub fn output(command: &mut Command) -> anyhow::Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8_lossy(&output.stdout).trim_end().to_owned())
}
