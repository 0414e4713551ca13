use std::io::Write;
use std::net::{TcpListener, TcpStream};

use tempfile::TempDir;

use crate::harness::{Server, Signal, Table, free_port};
use crate::timed::clock;

/// The one line with which a start fails.
fn start_error(flags: &[&str]) -> String {
    let data = TempDir::new().unwrap();
    let output =
        Server::command().env("OUTFLANK_DATA_DIR", data.path()).args(flags).output().unwrap();
    let line = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{line}");
    assert_eq!(line.lines().count(), 1, "{line}");
    line
}

#[test]
fn a_busy_port_is_named() {
    let occupant = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = occupant.local_addr().unwrap();
    let line = start_error(&["--listen", &address.to_string()]);
    assert!(line.contains(&format!("port {} is in use", address.port())), "{line}");
}

#[test]
fn an_unusable_data_folder_is_named() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("rooms.db");
    std::fs::write(&file, "not a database, and long enough to be read as one").unwrap();
    let below_a_file = file.join("data");
    let line = start_error(&["--data-dir", below_a_file.to_str().unwrap()]);
    assert!(
        line.contains(&format!("cannot write to the data folder {}", below_a_file.display())),
        "{line}"
    );
    let line = start_error(&["--data-dir", folder.path().to_str().unwrap()]);
    assert!(line.contains("rooms.db: file is not a database"), "{line}");
}

#[test]
fn a_data_folder_may_have_any_name() {
    let folder = TempDir::new().unwrap();
    let odd = folder.path().join("Zoë's 100% #1 games?");
    let server = Server::with(&["--data-dir", odd.to_str().unwrap()]);
    server.guest();
    assert!(std::fs::metadata(odd.join("outflank.db")).unwrap().len() > 0);
}

#[test]
fn a_bad_redis_url_is_named_without_its_password() {
    let nobody_home = format!("redis://:hunter2@127.0.0.1:{}", free_port());
    for url in ["localhost", "http://:hunter2@127.0.0.1", &nobody_home] {
        let line = start_error(&["--redis-url", url]);
        assert!(line.contains("cannot use Redis at") && !line.contains("hunter2"), "{line}");
    }
}

#[test]
fn help_names_each_flag_and_its_variable() {
    let help = String::from_utf8(Server::command().arg("--help").output().unwrap().stdout).unwrap();
    for flag in [
        "listen",
        "data-dir",
        "redis-url",
        "public-url",
        "database-url",
        "trusted-proxy",
        "rate-limits",
    ] {
        let variable = format!("OUTFLANK_{}", flag.to_uppercase().replace('-', "_"));
        assert!(help.contains(&format!("--{flag}")) && help.contains(&variable), "{flag}");
    }
}

#[tokio::test]
async fn a_signal_stops_the_server_cleanly() {
    for signal in [Signal::TERM, Signal::INT] {
        let mut server = Server::start();
        let mut table = Table::new(&server).await;
        let shown = table.play("f5").await;
        server.process.signal(signal);
        assert_eq!(table.white.close_code().await, 1012);
        assert!(server.process.wait_for_exit().unwrap().success());
        server.restart();
        assert_eq!(server.state(&table.room), shown);
    }
}

#[tokio::test]
async fn metrics_count_what_happened() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    table.play("f5d6").await;
    table.black.refused(table.black.moving("a1")).await;
    let metrics = server.get("/metrics").text;
    let lines = [
        "outflank_rooms 1",
        "outflank_sockets 2",
        "outflank_moves_total 2",
        "outflank_commit_seconds_count 3",
        "outflank_search_seconds_count 0",
        "outflank_refusals_total{code=\"illegal_move\"} 1",
    ];
    for line in lines {
        assert!(metrics.lines().any(|found| found == line), "{line} is not in {metrics}");
    }
}

#[test]
fn a_second_server_on_the_same_folder_is_refused() {
    let first = Server::start();
    let line = start_error(&["--data-dir", first.data_dir().to_str().unwrap()]);
    assert!(line.contains("another server is using the data folder"), "{line}");
}

#[test]
fn an_empty_variable_counts_as_unset() {
    let occupant = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut command = Server::command();
    command.args(["--listen", &occupant.local_addr().unwrap().to_string()]);
    let output = command.env("OUTFLANK_PUBLIC_URL", "").env("OUTFLANK_PACE", "").output().unwrap();
    assert!(
        String::from_utf8(output.stderr).unwrap().contains("is in use"),
        "it got past its flags"
    );
}

#[tokio::test]
async fn no_flag_falls_while_a_stopping_server_waits_for_a_request() {
    let mut server = Server::start();
    let mut table = Table::with(&server, clock(4000, 0)).await;
    let mut slow_request = TcpStream::connect(&server.address).unwrap();
    let head = format!("POST /api/rooms HTTP/1.1\r\nauthorization: Bearer {}", table.host.token);
    write!(slow_request, "{head}\r\ncontent-length: 9\r\n\r\n{{").unwrap();
    table.play("f5d6").await;
    server.process.stop().unwrap();
    let file = rusqlite::Connection::open(server.data_dir().join("rooms.db")).unwrap();
    let flags = "SELECT count(*) FROM (SELECT * FROM records UNION ALL SELECT * FROM recent)
                 WHERE record LIKE '%timeout%'";
    assert_eq!(file.query_row(flags, [], |row| row.get(0)), Ok(0));
}
