//! What the server prints when it starts.

use std::io::Write;

use crate::qr;
use crate::site::Site;

/// Tells the person who started the server where to go.
pub fn print(site: &Site) {
    let mut text =
        format!("\nOutflank is running.\n\n  On this computer:  {}\n", site.local_origin());
    if let Some(shared) = site.shared_origin() {
        text += &format!("  On other devices:  {shared}\n\n{}", qr::for_terminal(&shared));
    }
    // A closed standard output is no reason not to serve.
    let _ =
        writeln!(std::io::stdout(), "{text}\nPress Ctrl+C to stop. Games go on at the next start.");
}
