//! Checks that the server's own statements, as its log gives them, read no whole table.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::harness::{Database, Server};

/// Returns the indexes that the routes use. It starts a server of its own on the same data.
pub fn check(database: &Database, server: &Server, paths: &[&str]) -> BTreeSet<String> {
    let mut indexes = BTreeSet::new();
    for statement in statements(database, server, paths) {
        for step in plan(database, server, &statement) {
            let scans =
                step.contains("Seq Scan") || (step.contains("|SCAN") && !step.contains("INDEX"));
            assert!(!scans && !step.contains("TEMP B-TREE"), "{statement}\n{step}");
            let named = step.split_once(" using ").or_else(|| step.split_once(" INDEX "));
            indexes.extend(named.and_then(|(_, rest)| rest.split(' ').next()).map(str::to_owned));
        }
    }
    indexes
}

fn statements(database: &Database, server: &Server, paths: &[&str]) -> BTreeSet<String> {
    let data_dir = server.data_dir().to_str().unwrap();
    let flags = ["--log-level", "trace", "--log-format", "json", "--data-dir", data_dir];
    let logging = database.server_with(&flags);
    for path in paths {
        logging.get(path).ok();
    }
    let text = logging.process.log();
    let lines = text.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let found = lines.filter_map(|line| Some(line["db.statement"].as_str()?.trim().to_owned()));
    let lists: BTreeSet<_> =
        found.filter(|sql| sql.starts_with("SELECT") && sql.contains(" JOIN ")).collect();
    assert_eq!(lists.len(), paths.len(), "each route should log one statement");
    lists
}

fn plan(database: &Database, server: &Server, statement: &str) -> Vec<String> {
    let sql = match database {
        Database::Sqlite => format!("EXPLAIN QUERY PLAN {statement}"),
        Database::Postgres(_) => {
            let nulls = vec!["NULL"; statement.matches('$').count()].join(", ");
            format!(
                "SET plan_cache_mode = force_generic_plan; PREPARE it AS {statement};
                 EXPLAIN EXECUTE it ({nulls})"
            )
        }
    };
    database.query(server, &sql)
}
