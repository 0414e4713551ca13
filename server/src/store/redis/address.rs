//! What `--redis-url` says.

use redis::{ConnectionInfo, IntoConnectionInfo};

use crate::store::{StoreError, StoreResult};

/// Where Redis is. Each server's entry has the URL's user, password and use of TLS.
pub enum Address {
    Single(ConnectionInfo),
    /// Any of a cluster's servers.
    Cluster(Vec<ConnectionInfo>),
    Sentinel {
        sentinels: Vec<ConnectionInfo>,
        /// The name by which they know the primary.
        name: String,
        /// How to talk to the primary, wherever it is.
        primary: ConnectionInfo,
    },
}

impl Address {
    pub fn parse(url: &str) -> StoreResult<Self> {
        let parts = url.split_once("://").and_then(|(scheme, rest)| {
            let (scheme, kind) = scheme.split_once('+')?;
            Some((scheme, kind, rest))
        });
        match parts {
            Some((scheme, "cluster", rest)) => Servers::parse(scheme, rest).cluster(),
            Some((scheme, "sentinel", rest)) => Servers::parse(scheme, rest).sentinel(),
            _ => url.into_connection_info().map(Self::Single).map_err(|error| {
                malformed(&format!(
                    "{error}; the forms are redis://HOST:PORT, redis+cluster://HOST:PORT,HOST:PORT \
                     and redis+sentinel://HOST:PORT,HOST:PORT/NAME"
                ))
            }),
        }
    }
}

/// A URL with several hosts, which no URL parser takes whole.
struct Servers<'a> {
    scheme: &'a str,
    /// With its `@`, or empty.
    credentials: &'a str,
    hosts: &'a str,
    path: &'a str,
    query: &'a str,
}

impl<'a> Servers<'a> {
    fn parse(scheme: &'a str, rest: &'a str) -> Self {
        let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (credentials, rest) = rest.split_at(rest.rfind('@').map_or(0, |at| at + 1));
        let (hosts, path) = rest.split_once('/').unwrap_or((rest, ""));
        Self { scheme, credentials, hosts, path: path.trim_end_matches('/'), query }
    }

    fn cluster(&self) -> StoreResult<Address> {
        if !matches!(self.path, "" | "0") || !self.query.is_empty() {
            return Err(malformed("a cluster's URL is redis+cluster://HOST:PORT,HOST:PORT"));
        }
        Ok(Address::Cluster(self.each(self.credentials, 6379, "")?))
    }

    fn sentinel(&self) -> StoreResult<Address> {
        let (name, database) = self.path.split_once('/').unwrap_or((self.path, ""));
        if name.is_empty() {
            return Err(malformed("Sentinel's URL is redis+sentinel://HOST:PORT,HOST:PORT/NAME"));
        }
        let own_credentials = match self.query.strip_prefix("sentinel_password=") {
            Some(password) => format!(":{password}@"),
            None if self.query.is_empty() => String::new(),
            None => return Err(malformed("the one option of Sentinel's URL is sentinel_password")),
        };
        Ok(Address::Sentinel {
            sentinels: self.each(&own_credentials, 26379, "")?,
            name: name.to_owned(),
            primary: self.each(self.credentials, 6379, database)?.swap_remove(0),
        })
    }

    /// There is at least one.
    fn each(
        &self,
        credentials: &str,
        usual_port: u16,
        database: &str,
    ) -> StoreResult<Vec<ConnectionInfo>> {
        let server = |host: &str| {
            let host = host.trim();
            let has_port = host.contains(':') && !host.ends_with(']');
            let port = if has_port { String::new() } else { format!(":{usual_port}") };
            let url = format!("{}://{credentials}{host}{port}/{database}", self.scheme);
            url.into_connection_info()
                .map_err(|error| malformed(&format!("`{host}` is not a HOST:PORT: {error}")))
        };
        self.hosts.split(',').map(server).collect()
    }
}

fn malformed(advice: &str) -> StoreError {
    StoreError::Failed(advice.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn describe(servers: &[ConnectionInfo]) -> Vec<String> {
        let describe = |server: &ConnectionInfo| {
            let settings = server.redis_settings();
            format!("{} {} {}", server.addr(), settings.password().unwrap_or("-"), settings.db())
        };
        servers.iter().map(describe).collect()
    }

    #[test]
    fn every_server_of_a_cluster_gets_the_password() {
        let Ok(Address::Cluster(servers)) = Address::parse("redis+cluster://:p%40ss@a:1, b,[::1]/")
        else {
            panic!("it is a cluster");
        };
        assert_eq!(describe(&servers), ["a:1 p@ss 0", "b:6379 p@ss 0", "::1:6379 p@ss 0"]);
    }

    #[test]
    fn sentinels_have_a_password_of_their_own() {
        let url = "redis+sentinel://:data@a:1,b/site/2?sentinel_password=watch";
        let Ok(Address::Sentinel { sentinels, name, primary }) = Address::parse(url) else {
            panic!("it names sentinels");
        };
        assert_eq!(describe(&sentinels), ["a:1 watch 0", "b:26379 watch 0"]);
        assert_eq!(name, "site");
        assert!(describe(&[primary])[0].ends_with("data 2"));
    }

    #[test]
    fn a_malformed_url_gets_the_right_form() {
        for (url, advice) in [
            ("redis+cluster://a:1/3", "HOST:PORT,HOST:PORT"),
            ("redis+cluster://a:1,,b:2", "`` is not"),
            ("redis+cluster://a:x", "`a:x` is not"),
            ("redis://a:1,b:2", "redis+cluster://"),
            ("redis+sentinel://a:1", "/NAME"),
            ("redis+sentinel://a:1/site?password=x", "sentinel_password"),
        ] {
            let error = Address::parse(url).err().unwrap().to_string();
            assert!(error.contains(advice), "{url}: {error}");
        }
    }
}
