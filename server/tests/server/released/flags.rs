//! The released command line. A later release adds to these lists, and never changes a line.

use std::process::Command;

use outflank_testkit::output;
use tempfile::TempDir;

use crate::harness::Server;

/// Each flag, with values that it takes. Nothing is contacted at these addresses.
const FLAGS: [(&str, &[&str]); 14] = [
    ("listen", &["0.0.0.0:8080", "[::1]:0"]),
    ("data-dir", &["some folder"]),
    ("redis-url", &["redis://127.0.0.1:6379/1", "rediss://:secret@127.0.0.1"]),
    ("database-url", &["postgres://outflank@127.0.0.1/outflank", "postgresql://127.0.0.1"]),
    ("public-url", &["https://reversi.example.org", "http://192.168.0.2:8080/"]),
    ("trusted-proxy", &["127.0.0.1", "10.0.0.0/8, ::1"]),
    ("smtp-url", &["smtps://user:secret@127.0.0.1", "smtp://127.0.0.1:25?tls=required"]),
    ("mail-from", &["no-reply@example.org"]),
    ("rate-limits", &["on", "off"]),
    ("max-sockets", &["1", "50000"]),
    ("pace", &["0", "0.5", "100"]),
    ("client-dir", &["dist"]),
    ("log-level", &["off", "error", "warn", "info", "debug", "trace"]),
    ("log-format", &["text", "json"]),
];

/// The flags that may also follow a subcommand.
const GLOBAL_FLAGS: [&str; 4] = ["data-dir", "redis-url", "database-url", "public-url"];

const DEFAULTS: [(&str, &str); 6] = [
    ("listen", "0.0.0.0:8080"),
    ("rate-limits", "on"),
    ("max-sockets", "50000"),
    ("pace", "1"),
    ("log-level", "info"),
    ("log-format", "text"),
];

fn variable_of(flag: &str) -> String {
    format!("OUTFLANK_{}", flag.to_uppercase().replace('-', "_"))
}

/// Backs up an empty folder, which fails with status 1. A command line that is not understood
/// fails earlier, with status 2.
#[track_caller]
fn assert_understood(add_setting: impl FnOnce(&mut Command) -> &mut Command) {
    let empty = TempDir::new().unwrap();
    let mut command = Server::command();
    command.current_dir(&empty).env("OUTFLANK_DATA_DIR", empty.path());
    let outcome = add_setting(&mut command).args(["backup", "copy"]).output().unwrap();
    let message = String::from_utf8_lossy(&outcome.stderr);
    assert_eq!(outcome.status.code(), Some(1), "{command:?}: {message}");
    assert!(message.starts_with("outflank: there "), "{command:?}: {message}");
}

/// The part of a help text that describes one flag.
#[track_caller]
fn help_on(flag: &str, help: &str) -> String {
    let mut entries = help.split("  --");
    entries.find(|entry| entry.starts_with(&format!("{flag} <"))).expect(flag).to_owned()
}

#[test]
fn every_released_flag_and_variable_takes_its_values() {
    for (flag, values) in FLAGS {
        for value in values {
            assert_understood(|command| command.arg(format!("--{flag}")).arg(value));
            assert_understood(|command| command.env(variable_of(flag), value));
        }
    }
    assert_understood(|command| {
        command.args(["--trusted-proxy", "::1", "--trusted-proxy", "10.0.0.1"])
    });
}

#[test]
fn every_released_flag_keeps_its_variable_and_its_default() {
    let help = output(Server::command().arg("--help")).unwrap();
    for (flag, _) in FLAGS {
        assert!(help_on(flag, &help).contains(&format!("[env: {}", variable_of(flag))), "{flag}");
    }
    for (flag, default) in DEFAULTS {
        assert!(help_on(flag, &help).contains(&format!("[default: {default}]")), "{flag}");
    }
}

#[test]
fn every_released_subcommand_keeps_its_argument_and_flags() {
    assert!(output(Server::command().arg("--version")).unwrap().starts_with("outflank "));
    for (subcommand, argument) in [("backup", "<FOLDER>"), ("reset-password", "<EMAIL>")] {
        let help = output(Server::command().args([subcommand, "--help"])).unwrap();
        assert!(help.contains(&format!("{subcommand} [OPTIONS] {argument}\n")), "{help}");
        for flag in GLOBAL_FLAGS {
            assert!(help.contains(&format!("--{flag} <")), "{subcommand} --{flag}");
        }
    }
}
