//! Labelled answers of a server, and their comparison with those that a release gave.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};

use crate::harness::Reply;

/// A running clock or countdown may be this far from its pinned value, for a slow machine's sake.
pub const COUNTDOWN_SLACK_MS: u64 = 180_000;

const DAY_MS: u64 = 86_400_000;

#[derive(Default)]
pub struct Transcript {
    answers: Vec<(String, Value)>,
    /// Random texts, each with the placeholder that stands for it.
    placeholders: Vec<(String, String)>,
    /// Unix milliseconds from which moments are kept only to the day.
    began_at_ms: Option<u64>,
    /// Places at which a release's answer was a fault, and so is not kept.
    corrected: Vec<String>,
}

impl Transcript {
    /// For answers about things that were made after this moment, whose times differ in every run.
    pub fn beginning_at(unix_ms: u64) -> Self {
        Self { began_at_ms: Some(unix_ms), ..Self::default() }
    }

    /// Writes `<name>` wherever this id, token or other random text stands, in any answer.
    pub fn placeholder(&mut self, name: &str, text: &str) {
        assert!(!text.is_empty(), "the {name} is empty");
        self.placeholders.push((text.to_owned(), format!("<{name}>")));
    }

    /// Lets a place such as `label > field`, and all below it, differ from the release's.
    pub fn corrected(&mut self, place: &str) {
        self.corrected.push(place.to_owned());
    }

    /// Keeps a socket's message, or any other value.
    pub fn note(&mut self, label: &str, answer: Value) {
        assert!(self.answers.iter().all(|(used, _)| used != label), "{label} is used twice");
        self.answers.push((label.to_owned(), answer));
    }

    /// Keeps a reply's status, body and the headers that are part of the protocol. Returns the body.
    pub fn reply(&mut self, label: &str, reply: Reply) -> Value {
        let body = if reply.json.is_null() { json!(reply.text) } else { reply.json };
        let mut answer = json!({"status": reply.status, "body": body});
        for name in ["content-type", "content-disposition", "x-export-note"] {
            let values = reply.headers.get_all(name).iter();
            let values: Vec<_> =
                values.map(|value| String::from_utf8_lossy(value.as_ref())).collect();
            if !values.is_empty() {
                answer[name] = json!(values);
            }
        }
        if let Some(cookie) = reply.headers.get("set-cookie") {
            let parts = cookie.to_str().unwrap().split("; ");
            answer["set-cookie"] =
                parts.map(|part| part.split_once('=').unwrap_or((part, ""))).collect();
        }
        self.note(label, answer);
        body
    }

    /// Writes a JSON object with one answer a line.
    pub fn save(&self, file: &Path) {
        let line = |(label, answer): &(String, Value)| {
            format!("{}: {}", json!(label), self.without_chance(answer))
        };
        let lines: Vec<_> = self.answers.iter().map(line).collect();
        fs::write(file, format!("{{\n{}\n}}\n", lines.join(",\n"))).unwrap();
    }

    /// Every field of every answer in the file must be here with the same value. More may be.
    #[track_caller]
    pub fn assert_keeps(&self, file: &Path) {
        let pinned: Map<String, Value> = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        let mut found = Vec::new();
        for (label, released) in &pinned {
            match self.answers.iter().find(|(asked, _)| asked == label) {
                Some((_, answer)) => {
                    compare(label, released, &self.without_chance(answer), &mut found)
                }
                None => found.push(format!("{label}: it is no longer asked")),
            }
        }
        for place in &self.corrected {
            let is_there = |rest: &str| rest.starts_with(':') || rest.starts_with(" > ");
            found.retain(|difference| !difference.strip_prefix(place).is_some_and(is_there));
        }
        assert!(found.is_empty(), "answers differ from {}:\n{}", file.display(), found.join("\n"));
    }

    /// The answer with placeholders for whatever differs from one run to the next.
    fn without_chance(&self, answer: &Value) -> Value {
        match answer {
            Value::String(text) => {
                let replace =
                    |text: String, (random, name): &(String, String)| text.replace(random, name);
                // One that was added later may contain an earlier one, as a link does an id.
                json!(self.placeholders.iter().rev().fold(text.clone(), replace))
            }
            Value::Number(number) => {
                let since = || number.as_u64()?.checked_sub(self.began_at_ms?);
                since()
                    .map_or(answer.clone(), |ms| json!(format!("<moment on day {}>", ms / DAY_MS)))
            }
            Value::Array(items) => items.iter().map(|item| self.without_chance(item)).collect(),
            Value::Object(fields) => {
                let steady = |name: &str, field: &Value| match (name, field) {
                    ("id", _) if fields.contains_key("text") => json!("<line>"),
                    ("move_times_ms", Value::Array(times)) => json!(vec!["<time>"; times.len()]),
                    _ => self.without_chance(field),
                };
                fields.iter().map(|(name, field)| (name, steady(name, field))).collect()
            }
            Value::Null | Value::Bool(_) => answer.clone(),
        }
    }
}

/// Adds a line to `found` for each place at which `current` does not keep `released`.
fn compare(place: &str, released: &Value, current: &Value, found: &mut Vec<String>) {
    match (released, current) {
        (Value::Object(fields), Value::Object(current_fields)) => {
            for (name, field) in fields {
                let place = format!("{place} > {name}");
                match current_fields.get(name) {
                    None => found.push(format!("{place}: it was {field}, and is missing")),
                    Some(current) if counts_down(name, released) && is_near(field, current) => {}
                    Some(current) => compare(&place, field, current, found),
                }
            }
        }
        (Value::Array(items), Value::Array(current_items))
            if items.len() == current_items.len() =>
        {
            for (index, (item, current)) in items.iter().zip(current_items).enumerate() {
                compare(&format!("{place} > {index}"), item, current, found);
            }
        }
        _ if released == current => {}
        _ => found.push(format!("{place}: it was {released}, and is {current}")),
    }
}

fn counts_down(field: &str, object: &Value) -> bool {
    let running_side = object["running"].as_str();
    field.ends_with("_in_ms") || running_side.is_some_and(|side| field == format!("{side}_ms"))
}

fn is_near(released: &Value, current: &Value) -> bool {
    let both = released.as_u64().zip(current.as_u64());
    both.is_some_and(|(released, current)| released.abs_diff(current) <= COUNTDOWN_SLACK_MS)
}

#[test]
fn only_new_fields_and_the_time_that_passes_are_let_through() {
    let differences = |released: &Value, current: Value| {
        let mut found = Vec::new();
        compare("", released, &current, &mut found);
        found.len()
    };
    let released = json!({"list": [{"name": "a", "next": null}]});
    assert_eq!(differences(&released, json!({"list": [{"name": "a", "next": null, "new": 1}]})), 0);
    assert_eq!(differences(&released, json!({"list": [{"name": "b", "next": null}]})), 1);
    assert_eq!(differences(&released, json!({"list": [{"name": "a"}]})), 1);
    assert_eq!(differences(&released, json!({"list": []})), 1);
    assert_eq!(differences(&json!([]), json!([1])), 1);

    let clock =
        |black: u64, white: u64| json!({"black_ms": black, "white_ms": white, "running": "black"});
    let released = clock(900_000, 900_000);
    assert_eq!(differences(&released, clock(890_000, 900_000)), 0);
    assert_eq!(differences(&released, clock(600_000, 900_000)), 1);
    assert_eq!(differences(&released, clock(900_000, 899_999)), 1);
}
