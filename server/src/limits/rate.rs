//! Limits on how often.

use std::net::IpAddr;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use dashmap::DashMap;
use outflank_shared::protocol::ErrorCode;

use crate::refusal::Refusal;
use crate::text::Keyed;

/// Full buckets are thrown away once in this many calls.
const TIDY_EVERY: u32 = 4096;

/// `burst` at once, then one each `interval`.
#[derive(Clone, Copy)]
pub struct Rate {
    burst: u32,
    interval: Duration,
}

impl Rate {
    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval }
    }
}

/// A token bucket, kept as the moment at which it will be full again.
pub struct Bucket {
    full_at: Instant,
}

impl Bucket {
    pub fn full() -> Self {
        Self { full_at: Instant::now() }
    }

    /// Takes a token, or says how long it is until there is one.
    pub fn take(&mut self, rate: Rate, now: Instant) -> Result<(), Duration> {
        let full_at = self.full_at.max(now) + rate.interval;
        let wait = (full_at - now).saturating_sub(rate.interval * rate.burst);
        if !wait.is_zero() {
            return Err(wait);
        }
        self.full_at = full_at;
        Ok(())
    }
}

pub struct RateByAddress {
    /// `None` is no limit.
    rate: Option<Rate>,
    /// Given the seconds to wait.
    refusal: fn(u64) -> Keyed,
    buckets: DashMap<IpAddr, Bucket>,
    calls: AtomicU32,
}

impl RateByAddress {
    pub fn new(rate: Option<Rate>, refusal: fn(u64) -> Keyed) -> Self {
        Self { rate, refusal, buckets: DashMap::new(), calls: AtomicU32::new(0) }
    }

    pub fn take(&self, address: IpAddr) -> Result<(), Refusal> {
        let Some(rate) = self.rate else { return Ok(()) };
        if self.calls.fetch_add(1, Ordering::Relaxed).is_multiple_of(TIDY_EVERY) {
            let now = Instant::now();
            self.buckets.retain(|_, bucket| bucket.full_at > now);
        }
        let mut bucket = self.buckets.entry(super::household(address)).or_insert_with(Bucket::full);
        bucket.take(rate, Instant::now()).map_err(|wait| {
            Refusal::new(ErrorCode::RateLimited, (self.refusal)(wait.as_secs() + 1))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_allows_a_burst_and_then_its_rate() {
        let rate = Rate::new(3, Duration::from_secs(2));
        let mut bucket = Bucket::full();
        let start = Instant::now();
        let mut take = |second| bucket.take(rate, start + Duration::from_secs(second));
        assert_eq!([take(0), take(0), take(0)], [Ok(()); 3]);
        assert_eq!(take(1), Err(Duration::from_secs(1)));
        assert_eq!([take(2), take(2)], [Ok(()), Err(Duration::from_secs(2))]);
        assert_eq!(
            [take(100), take(100), take(100), take(100)].map(|t| t.is_ok()),
            [true, true, true, false]
        );
    }

    #[test]
    fn an_ipv6_network_shares_one_bucket() {
        let limit = RateByAddress::new(
            Some(Rate::new(1, Duration::from_secs(3600))),
            crate::text::refusal::too_many_requests,
        );
        let allowed = |address: &str| limit.take(address.parse().unwrap()).is_ok();
        assert!(allowed("2001:db8:0:1::1") && !allowed("2001:db8:0:1:ffff::2"));
        assert!(allowed("2001:db8:0:2::1"));
        assert!(allowed("203.0.113.7") && !allowed("::ffff:203.0.113.7"));
    }
}
