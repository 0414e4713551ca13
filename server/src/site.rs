//! What the site is called, what it allows, and the addresses at which it can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use ipnet::IpNet;
use url::Url;

/// Interfaces that lead to containers, virtual machines and tunnels, not to the home network.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "veth", "vEthernet", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg"];

/// What a site is called unless its operator says otherwise.
pub const USUAL_NAME: &str = "Outflank";

/// What the operator has chosen for the people who come.
#[derive(Clone, Debug)]
pub struct HouseRules {
    pub name: String,
    pub contact: Option<String>,
    pub rules: Option<String>,
    pub allows_chat: bool,
    pub allows_sign_up: bool,
}

pub struct Site {
    pub house: HouseRules,
    listening: SocketAddr,
    /// `--public-url`, with no slash at the end.
    pub public_origin: Option<String>,
    trusted_proxies: Vec<IpNet>,
}

impl Site {
    pub fn new(
        house: HouseRules,
        listening: SocketAddr,
        public_url: Option<&Url>,
        trusted_proxies: Vec<IpNet>,
    ) -> Self {
        let public_origin = public_url.map(|url| url.origin().ascii_serialization());
        Self { house, listening, public_origin, trusted_proxies }
    }

    pub fn trusts(&self, peer: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.contains(&peer))
    }

    /// A link for a mail or a notice. Its host never comes from a request, whose sender could name
    /// their own.
    pub fn link(&self, path: &str) -> String {
        self.shared_origin().unwrap_or_else(|| self.local_origin()) + path
    }

    /// The address for a browser on this machine.
    pub fn local_origin(&self) -> String {
        if self.listening.ip().is_unspecified() {
            format!("http://localhost:{}", self.listening.port())
        } else {
            format!("http://{}", self.listening)
        }
    }

    /// The address for other devices, if they can reach this server. The interfaces are read
    /// afresh, since a laptop changes networks.
    pub fn shared_origin(&self) -> Option<String> {
        self.public_origin.clone().or_else(|| {
            let ip = match self.listening.ip() {
                ip if ip.is_unspecified() => lan_address()?.into(),
                ip => Some(ip).filter(|ip| !ip.is_loopback())?,
            };
            Some(format!("http://{}", SocketAddr::new(ip, self.listening.port())))
        })
    }
}

fn lan_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    best_for_lan(interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) => Some((interface.name.as_str(), ip, interface.is_oper_up())),
        IpAddr::V6(_) => None,
    }))
}

fn best_for_lan<'a>(
    interfaces: impl Iterator<Item = (&'a str, Ipv4Addr, bool)>,
) -> Option<Ipv4Addr> {
    let usable = interfaces.filter(|(_, ip, _)| !ip.is_loopback() && !ip.is_link_local());
    let best = usable.min_by_key(|&(name, ip, up)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        (is_virtual, !up, !ip.is_private(), ip.octets()[0] != 192)
    });
    best.map(|(_, ip, _)| ip)
}

#[cfg(test)]
mod tests {
    use super::best_for_lan;

    #[test]
    fn the_home_network_is_preferred_to_bridges_and_tunnels() {
        let best = |interfaces: &[(&str, &str, bool)]| {
            let parsed = interfaces.iter().map(|&(name, ip, up)| (name, ip.parse().unwrap(), up));
            best_for_lan(parsed).map(|ip| ip.to_string())
        };
        let laptop = [
            ("lo", "127.0.0.1", true),
            ("docker0", "172.17.0.1", true),
            ("virbr0", "192.168.122.1", true),
            ("tailscale0", "100.64.0.7", true),
            ("eth0", "192.168.0.9", false),
            ("wlan0", "10.0.0.23", true),
        ];
        assert_eq!(best(&laptop).as_deref(), Some("10.0.0.23"));
        assert_eq!(best(&[("lo", "127.0.0.1", true), ("eth0", "169.254.3.4", true)]), None);
    }
}
