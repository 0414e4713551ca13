//! What recent activity shows of a player. The dots are always three, and so hide the length.

use std::net::IpAddr;

/// `qu•••@e•••.org`. A short part shows fewer letters, so that none is ever shown whole.
pub fn email(email: &str) -> String {
    let (mailbox, domain) = email.rsplit_once('@').unwrap_or((email, ""));
    let (host, ending) = domain.rsplit_once('.').unwrap_or((domain, ""));
    let start = |part: &str, most: usize| -> String {
        part.chars().take(most.min(part.chars().count().saturating_sub(1))).collect()
    };
    format!("{}•••@{}•••.{ending}", start(mailbox, 2), start(host, 1))
}

/// `203.0.•.•` or `2001:db8:•:•:•:•:•:•`: about enough to tell the provider.
pub fn address(address: IpAddr) -> String {
    match address.to_canonical() {
        IpAddr::V4(v4) => format!("{}.{}.•.•", v4.octets()[0], v4.octets()[1]),
        IpAddr::V6(v6) => match v6.segments() {
            // 6to4 has an IPv4 address in the two groups after its prefix.
            [0x2002, ..] => "2002:•:•:•:•:•:•:•".to_owned(),
            [first, second, ..] => format!("{first:x}:{second:x}:•:•:•:•:•:•"),
        },
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_email_keeps_its_first_letters_and_its_ending() {
        for (email, masked) in [
            ("quinn@example.org", "qu•••@e•••.org"),
            ("ab@mail.example.co.uk", "a•••@m•••.uk"),
            ("a@b.c", "•••@•••.c"),
            ("山田太郎@例え.jp", "山田•••@例•••.jp"),
        ] {
            assert_eq!(super::email(email), masked);
        }
    }

    #[test]
    fn an_address_keeps_its_first_two_parts() {
        for (address, masked) in [
            ("203.0.113.7", "203.0.•.•"),
            ("::ffff:203.0.113.7", "203.0.•.•"),
            ("2001:db8:85a3::8a2e:370:7334", "2001:db8:•:•:•:•:•:•"),
            ("2002:cb00:7107::1", "2002:•:•:•:•:•:•:•"),
            ("::1", "0:0:•:•:•:•:•:•"),
        ] {
            assert_eq!(super::address(address.parse().unwrap()), masked);
        }
    }
}
