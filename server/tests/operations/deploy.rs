//! The compose file's topology without Docker: its Caddyfile, redis.conf and settings, on loopback.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use outflank_testkit::{Process, eventually, free_port, output};
use outflank_trials::client::Api;
use outflank_trials::faults::{self, Bots, Cluster, Topology};
use serde_json::{Value, json};

fn read(name: &str) -> String {
    fs::read_to_string(crate::repository().join("deploy").join(name)).unwrap()
}

fn caddy(home: &Path) -> Command {
    let mut command = Command::new("caddy");
    command.env("HOME", home).env("XDG_DATA_HOME", home).env("XDG_CONFIG_HOME", home);
    command
}

/// The Caddyfile, confined to loopback and to certificates that Caddy signs itself.
fn proxy(home: &Path, cluster: &Cluster, [http, https]: [u16; 2]) -> Process {
    let nodes = cluster.nodes.each_ref().map(|node| node.address.to_string());
    let mut adapt = caddy(home);
    adapt.env("SITE", format!("http://127.0.0.1:{http}, https://localhost:{https}"));
    adapt.env("NODES", nodes.join(" "));
    adapt.args(["adapt", "--config"]).arg(crate::repository().join("deploy/Caddyfile"));
    let mut config: Value = serde_json::from_str(&output(&mut adapt).unwrap()).unwrap();
    for server in config["apps"]["http"]["servers"].as_object_mut().unwrap().values_mut() {
        server["listen"] = json!([format!("127.0.0.1{}", server["listen"][0].as_str().unwrap())]);
        server["automatic_https"]["disable_redirects"] = json!(true);
    }
    config["admin"] = json!({"disabled": true});
    config["apps"]["tls"] =
        json!({"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}});
    config["apps"]["pki"] = json!({"certificate_authorities": {"local": {"install_trust": false}}});
    fs::write(home.join("caddy.json"), config.to_string()).unwrap();

    let mut run = caddy(home);
    run.args(["run", "--config"]).arg(home.join("caddy.json"));
    let mut process = Process::new(run).unwrap();
    process.start(|_| over_tls(home, https, "/readyz", &[]).contains(" 200")).unwrap();
    process
}

/// The head and body of a response, or as much as comes within two seconds.
fn over_tls(home: &Path, port: u16, path: &str, flags: &[&str]) -> String {
    let mut curl = Command::new("curl");
    curl.args(["--silent", "--include", "--http1.1", "--ipv4"]);
    curl.args(["--noproxy", "*", "--max-time", "2"]);
    curl.arg("--cacert").arg(home.join("caddy/pki/authorities/local/root.crt"));
    let reply = curl.args(flags).arg(format!("https://localhost:{port}{path}")).output();
    String::from_utf8_lossy(&reply.unwrap().stdout).into_owned()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn behind_caddy_a_rolling_restart_loses_nothing() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    if caddy(home).arg("version").output().is_err() {
        // Written directly, since the test runner hides what a passing test prints.
        return writeln!(std::io::stderr(), "SKIPPED: the deploy test needs `caddy`").unwrap();
    }
    let http = free_port();
    let https = free_port();
    let compose = read("compose.yaml");
    let site = format!("https://localhost:{https}");
    let pairs = compose.lines().filter_map(|line| line.trim().split_once(": "));
    let mut settings: Vec<_> = pairs.filter(|(name, _)| name.starts_with("OUTFLANK_")).collect();
    settings
        .extend([("OUTFLANK_PUBLIC_URL", site.as_str()), ("OUTFLANK_TRUSTED_PROXY", "127.0.0.1")]);
    let mut cluster = Cluster::start(crate::server(), Topology::Single, &settings).unwrap();
    let _caddy = proxy(home, &cluster, [http, https]);

    let api = Api::new(http);
    let mut bots = Bots::start(vec![api.clone()], 4);
    for node in &mut cluster.nodes {
        bots.progress().await.unwrap();
        node.process.stop().unwrap();
        bots.progress().await.unwrap();
        api.guest().await.expect("the other node answers at the first try");
        node.revive().unwrap();
        Api::of(node).wait_until_ready().await.unwrap();
    }
    let report = faults::conclude(&cluster, &mut bots).await.unwrap();
    assert!(report.violations.is_empty() && report.games > 0, "{report}");

    assert!(api.get_text("/metrics").await.unwrap_err().root_cause().to_string().contains("404"));
    assert!(Api::of(&cluster.nodes[0]).metric("outflank_sockets").await.is_ok());
    assert!(cluster.nodes[0].process.log().contains(r#""level":"INFO""#));

    let room = bots.ledger().games().next().unwrap().room.clone();
    let socket = format!("/ws/rooms/{room}");
    let origin = format!("Origin: {site}");
    let key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    let headers =
        ["Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13", key, &origin];
    let upgrade: Vec<_> = headers.into_iter().flat_map(|header| ["--header", header]).collect();
    for (path, flags, expected) in [
        ("/api/guests", &["--request", "POST"][..], "; Secure"),
        (&socket, &upgrade, "101 Switching"),
    ] {
        eventually(expected, || over_tls(home, https, path, flags).contains(expected));
    }
}

#[test]
fn the_files_name_only_settings_that_exist() {
    let mut help = Command::new(crate::server());
    help.arg("--help");
    let help = output(&mut help).unwrap();
    for file in ["compose.yaml", "Dockerfile", "outflank.service"] {
        let text = read(file);
        let words = text.split(|c: char| !c.is_ascii_uppercase() && c != '_');
        for name in words.filter(|word| word.starts_with("OUTFLANK_")) {
            assert!(help.contains(&format!("env: {name}")), "{file} sets {name}");
        }
    }
}
