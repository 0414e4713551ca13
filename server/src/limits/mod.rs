//! Ways to limit what one client may ask of the server. Each feature sets its own figures. A
//! classroom shares one address, so every figure is well above what forty people can use.

mod descriptors;
mod quota;
mod rate;

use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

pub use descriptors::{Descriptors, REFUSALS_AT_ONCE, USUAL_SOCKETS};
pub use quota::{Quota, Slot};
pub use rate::{Bucket, Rate, RateByAddress};

/// For a request's head, for its body, and for a kept-alive connection's next request.
pub const REQUEST_WITHIN: Duration = Duration::from_secs(10);

/// Whether the limits on rates and addresses apply. Limits on sizes and totals always do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum RateLimits {
    On,
    Off,
}

impl RateLimits {
    /// The limit, or `None` if limits are off.
    pub fn apply<Limit>(self, limit: Limit) -> Option<Limit> {
        (self == Self::On).then_some(limit)
    }
}

/// One IPv6 customer has a whole /64, so it counts as one address.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}
