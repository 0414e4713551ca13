use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use outflank_shared::notation::{self, Export, Record};
use outflank_shared::{Game, Ply};

use crate::nboard::{parse_ply, ply_name, read_line};

/// A running NBoard engine. Dropping it ends the process.
pub struct Opponent {
    /// Its command, until it gives a name.
    name: String,
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    timeout: Duration,
    pings: u32,
    moves: u32,
    cpu_at_start: Option<Duration>,
}

impl Opponent {
    pub fn start(command: &str, depth: u32, timeout: Duration) -> anyhow::Result<Self> {
        let words =
            shlex::split(command).with_context(|| format!("unclosed quote in {command}"))?;
        let (program, arguments) = words.split_first().context("an engine's command is empty")?;
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let input = process.stdin.take().context("no pipe to the engine")?;
        let mut output = BufReader::new(process.stdout.take().context("no pipe from the engine")?);
        let (sender, lines) = mpsc::sync_channel(4096);
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_line(&mut output)).try_for_each(|line| sender.send(line))
        });
        let name = command.to_owned();

        let mut engine =
            Self { name, process, input, lines, timeout, pings: 0, moves: 0, cpu_at_start: None };
        engine.send(&format!("nboard 2\nset depth {depth}"))?;
        engine.ping()?;
        engine.cpu_at_start = engine.cpu_time();
        Ok(engine)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn set_game(&mut self, game: &Game) -> anyhow::Result<()> {
        let ggf = notation::write(&[Record::new(game.clone())], Export::Ggf).text;
        self.send(&format!("set game {}", ggf.trim()))?;
        self.ping()
    }

    pub fn tell(&mut self, ply: Ply) -> anyhow::Result<()> {
        self.send(&format!("move {}", ply_name(ply)))
    }

    /// Asks for a move, and makes it. Returns its value, if the engine gives one.
    pub fn move_in(&mut self, game: &mut Game) -> anyhow::Result<Option<f32>> {
        self.send("go")?;
        let answer = self.await_line("===", "go")?;
        self.moves += 1;
        let mut play = || {
            let square = parse_ply(&answer)?.square().context("it has a move, and may not pass")?;
            anyhow::Ok(game.play(square)?)
        };
        play().with_context(|| format!("{} answered {answer:.40?}", self.name))?;
        Ok(answer.split('/').nth(1).and_then(|value| value.parse().ok()))
    }

    pub fn cpu_ms_per_move(&self) -> Option<f64> {
        let used = self.cpu_time()?.checked_sub(self.cpu_at_start?)?;
        Some(1000.0 * used.as_secs_f64() / f64::from(self.moves.max(1)))
    }

    /// User and system time, where there is a Linux `/proc`. Its ticks are always 10 ms.
    fn cpu_time(&self) -> Option<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id())).ok()?;
        let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        let ticks: u64 = times.map(|ticks| ticks.parse::<u64>().ok()).sum::<Option<_>>()?;
        Some(Duration::from_millis(10 * ticks))
    }

    fn ping(&mut self) -> anyhow::Result<()> {
        self.pings += 1;
        self.send(&format!("ping {}", self.pings))?;
        self.await_line(&format!("pong {}", self.pings), "ping").map(drop)
    }

    fn send(&mut self, line: &str) -> anyhow::Result<()> {
        // Not an `io::Error`: a broken pipe would be taken for the end of our own output.
        let sent = self.input.write_all(format!("{line}\n").as_bytes());
        sent.map_err(|_| anyhow!("{} has exited", self.name))
    }

    /// The rest of the next line that starts with `prefix`.
    fn await_line(&mut self, prefix: &str, command: &str) -> anyhow::Result<String> {
        let deadline = Instant::now() + self.timeout;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let line = match self.lines.recv_timeout(left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => bail!("{} has exited", self.name),
            };
            if let Some(rest) = line.trim().strip_prefix(prefix) {
                return Ok(rest.trim().to_owned());
            } else if let Some(name) = line.trim().strip_prefix("set myname ") {
                self.name = name.chars().filter(|letter| !letter.is_control()).take(40).collect();
            }
        }
        bail!("{} did not answer {command} within {} s", self.name, self.timeout.as_secs())
    }
}

impl Drop for Opponent {
    fn drop(&mut self) {
        // `quit` also reaches an engine behind a wrapper script. Errors mean it has gone already.
        self.send("quit").ok();
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
