use serde::{Deserialize, Serialize};
use serde_json::Value;
use ureq::http::{HeaderMap, Request};

use super::{PATIENCE, Server};

/// A player and their token: a guest, or the holder of an account.
#[derive(Clone, Deserialize, Serialize)]
pub struct Guest {
    pub token: String,
    pub id: String,
    pub name: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// `Null` if the body is not JSON.
    pub json: Value,
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json
    }

    /// The `name=value` of the cookie that it sets.
    #[track_caller]
    pub fn cookie(&self) -> String {
        let line = self.headers.get("set-cookie").expect(&self.text).to_str().unwrap();
        line.split(';').next().unwrap().to_owned()
    }

    /// The `id` of what was made.
    #[track_caller]
    pub fn id(self) -> String {
        self.ok()["id"].as_str().unwrap().to_owned()
    }

    /// Asserts the failure's status and key.
    #[track_caller]
    pub fn is_refused(&self, status: u16, key: &str) {
        assert_eq!(
            (self.status, self.json["error"]["key"].as_str()),
            (status, Some(key)),
            "{}",
            self.text
        );
    }

    /// Asserts the failure's status and code, and that its message names the cause.
    #[track_caller]
    pub fn fails(&self, status: u16, code: &str, cause: &str) {
        assert_eq!(self.status, status, "{}", self.text);
        assert_eq!(self.json["error"]["code"], code, "{}", self.text);
        assert!(self.json["error"]["message"].as_str().unwrap().contains(cause), "{}", self.text);
    }
}

impl Server {
    pub fn request(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Reply {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.max_redirects(0).timeout_global(Some(PATIENCE)).build().new_agent();
        let mut request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let response = match body {
            "" => agent.run(request.body(()).unwrap()),
            _ => agent.run(request.body(body).unwrap()),
        };
        let (head, mut body) = response.unwrap().into_parts();
        let text = body.read_to_string().unwrap();
        let json = serde_json::from_str(&text).unwrap_or_default();
        Reply { status: head.status.as_u16(), headers: head.headers, text, json }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.request("GET", path, &[], "")
    }

    /// A request with this guest's token. `Null` sends no body.
    pub fn call(&self, guest: &Guest, method: &str, path: &str, body: Value) -> Reply {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.request(method, path, &[("authorization", &format!("Bearer {}", guest.token))], &body)
    }

    pub fn guest(&self) -> Guest {
        self.request("POST", "/api/guests", &[], "").signed_in()
    }

    /// Opens a room and returns its id.
    pub fn room(&self, host: &Guest, options: Value) -> String {
        self.call(host, "POST", "/api/rooms", options).id()
    }

    pub fn state(&self, room: &str) -> Value {
        self.get(&format!("/api/rooms/{room}")).ok()
    }
}
