//! Caps on what is open at once.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use outflank_shared::protocol::ErrorCode;

use crate::refusal::Refusal;
use crate::text::Keyed;

/// A cap on things that are open at once, in all and for each address.
pub struct Quota {
    in_all: Cap,
    by_address: Option<Cap>,
    open: Arc<Mutex<Open>>,
}

/// A limit, and the refusal that names it.
struct Cap {
    limit: u32,
    refusal: fn(u32) -> Keyed,
}

impl Cap {
    fn check(&self, open: u32, code: ErrorCode) -> Result<(), Refusal> {
        if open < self.limit { Ok(()) } else { Err(Refusal::new(code, (self.refusal)(self.limit))) }
    }
}

#[derive(Default)]
struct Open {
    in_all: u32,
    by_address: HashMap<IpAddr, u32>,
}

/// Given back when dropped.
pub struct Slot {
    open: Arc<Mutex<Open>>,
    address: Option<IpAddr>,
}

impl Quota {
    pub fn new(limit: u32, refusal: fn(u32) -> Keyed) -> Self {
        Self { in_all: Cap { limit, refusal }, by_address: None, open: Arc::default() }
    }

    /// Adds a cap for each address, if there is a `limit`.
    pub fn by_address(self, limit: Option<u32>, refusal: fn(u32) -> Keyed) -> Self {
        Self { by_address: limit.map(|limit| Cap { limit, refusal }), ..self }
    }

    /// With no address, only the total applies.
    pub fn take(&self, address: Option<IpAddr>) -> Result<Slot, Refusal> {
        let address = address.map(super::household);
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        self.in_all.check(open.in_all, ErrorCode::Unavailable)?;
        if let Some(address) = address {
            let count = open.by_address.entry(address).or_default();
            if let Some(cap) = &self.by_address {
                cap.check(*count, ErrorCode::RateLimited)?;
            }
            *count += 1;
        }
        open.in_all += 1;
        Ok(Slot { open: self.open.clone(), address })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        open.in_all -= 1;
        if let Some(Entry::Occupied(mut count)) = self.address.map(|at| open.by_address.entry(at)) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
