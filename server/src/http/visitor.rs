//! Who is at the other end of a request.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::HOST;
use axum::http::request::Parts;
use axum::http::uri::Authority;

use crate::language::Language;
use crate::site::Site;

/// Where a request comes from and how it got here, seen through trusted proxies.
#[derive(Clone)]
pub struct Visitor {
    pub address: IpAddr,
    pub https: bool,
    /// The pages name the language that they show. A program mostly names none.
    pub language: Option<&'static Language>,
    host: Option<Authority>,
    site: Arc<Site>,
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(parts.extensions.get().cloned().expect("the listener gives every request its visitor"))
    }
}

impl Visitor {
    /// `peer` is the other end of the TCP connection.
    pub(super) fn new(site: Arc<Site>, peer: IpAddr, headers: &HeaderMap) -> Self {
        let list = |name| {
            let lines = headers.get_all(name).into_iter();
            lines.flat_map(|line| line.to_str().unwrap_or("").split(',')).map(str::trim)
        };
        // Each proxy appends the address it saw, so only the right end of the list can be believed.
        let mut address = peer;
        for hop in list("x-forwarded-for").rev() {
            match forwarded_address(hop) {
                Some(earlier) if site.trusts(address) => address = earlier,
                _ => break,
            }
        }
        let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let host = host.filter(|host| !host.as_str().contains('@'));
        let proxy_says = site.trusts(peer) && list("x-forwarded-proto").next() == Some("https");
        let site_is_https = site.public_origin.as_ref().is_some_and(|at| at.starts_with("https:"));
        // Opened directly, on this machine or its network, such a site is plain HTTP after all.
        let page_is_http = list("origin").any(|origin| origin.starts_with("http:"));
        let https = proxy_says || (site_is_https && !page_is_http);
        Self { address, https, language: super::accepted_language(headers), host, site }
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    /// The port in the site's address, unless that is the usual one.
    pub fn port(&self) -> Option<u16> {
        match &self.site.public_origin {
            Some(origin) => origin.rsplit_once(':')?.1.parse().ok(),
            None => self.host.as_ref()?.port_u16(),
        }
    }

    /// A link to `path` that also opens on other devices, which one to `localhost` would not.
    pub fn link(&self, path: &str) -> String {
        let site = self.site();
        let scheme = if self.https { "https" } else { "http" };
        let typed = |host: &Authority| format!("{scheme}://{host}");
        let origin = site.public_origin.clone().or_else(|| match &self.host {
            Some(host) if !is_this_machine(host.host()) => Some(typed(host)),
            host => site.shared_origin().or_else(|| host.as_ref().map(typed)),
        });
        origin.unwrap_or_else(|| site.local_origin()) + path
    }
}

fn forwarded_address(hop: &str) -> Option<IpAddr> {
    let address =
        hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|with_port| with_port.ip()));
    address.ok().map(|address| address.to_canonical())
}

fn is_this_machine(host: &str) -> bool {
    let name = host.trim_matches(['[', ']']).to_ascii_lowercase();
    let local = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
    name == "localhost" || name.ends_with(".localhost") || name.parse().is_ok_and(local)
}
