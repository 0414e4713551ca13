use std::net::{Ipv4Addr, TcpListener};

/// A free loopback port. It is below the range that the system gives to outgoing connections, so
/// it stays free while its server restarts.
pub fn free_port() -> u16 {
    let mut candidates = std::iter::repeat_with(|| fastrand::u16(10_000..32_000)).take(100);
    let is_free = |&port: &u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok();
    candidates.find(is_free).expect("one of a hundred loopback ports is free")
}
