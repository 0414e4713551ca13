use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};

use data_encoding::BASE64URL_NOPAD;
use serde_json::{Value, json};
use web_push_native::p256::SecretKey;
use web_push_native::p256::elliptic_curve::sec1::ToEncodedPoint;

use super::PATIENCE;

const SECRET: [u8; 16] = [7; 16];

/// A push service on loopback, and the browser behind it. An address's first segment says how it
/// answers: with that status, `hang` for never, or `busy` for 503 the first time.
pub struct PushService {
    pub origin: String,
    pushes: Receiver<Push>,
}

pub struct Push {
    pub path: String,
    /// The request's head, in lower case.
    pub head: String,
    pub message: Value,
}

impl PushService {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let (deliver, pushes) = channel();
        std::thread::spawn(move || {
            let mut hanging = Vec::new();
            let mut was_busy = false;
            for mut stream in listener.incoming().flatten() {
                let push = read(&stream);
                let status = match push.path.split('/').nth(1).unwrap() {
                    "hang" => None,
                    "busy" => {
                        Some(if std::mem::replace(&mut was_busy, true) { "201" } else { "503" })
                    }
                    status => Some(status),
                };
                match status {
                    Some(status) => {
                        let rest =
                            "location: /201/redirected\r\nconnection: close\r\ncontent-length: 0";
                        let _ = write!(stream, "HTTP/1.1 {status} So\r\n{rest}\r\n\r\n");
                    }
                    None => hanging.push(stream),
                }
                let _ = deliver.send(push);
            }
        });
        Self { origin, pushes }
    }

    /// What a browser would send to subscribe with this path.
    pub fn subscription(&self, path: &str) -> Value {
        let compressed = false;
        let public_key = browser_key().public_key().to_encoded_point(compressed);
        let keys = json!({"p256dh": BASE64URL_NOPAD.encode(public_key.as_bytes()), "auth": BASE64URL_NOPAD.encode(&SECRET)});
        json!({"endpoint": format!("{}{path}", self.origin), "expirationTime": null, "keys": keys})
    }

    pub fn next(&self) -> Push {
        self.pushes.recv_timeout(PATIENCE).expect("no push came")
    }
}

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[9; 32]).unwrap()
}

fn read(stream: &TcpStream) -> Push {
    let mut reader = BufReader::new(stream);
    let lines: Vec<_> =
        reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let head = lines.join("\n").to_lowercase();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
    let mut body = vec![0; length.parse().unwrap()];
    reader.read_exact(&mut body).unwrap();
    let message = web_push_native::decrypt(body, &browser_key(), &SECRET.into()).unwrap();
    let path = lines[0].split(' ').nth(1).unwrap().to_owned();
    Push { path, head, message: serde_json::from_slice(&message).unwrap() }
}
