//! QR codes, for a page and for a terminal.

use std::fmt::Write;
use std::io::IsTerminal;

use outflank_shared::protocol::QrCode;
use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, EcLevel};

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: usize = 4;

/// `None` if the text is too long for a QR code.
pub fn for_page(text: &str) -> Option<QrCode> {
    let code = qrcode::QrCode::with_error_correction_level(text, EcLevel::M).ok()?;
    let mut path = String::new();
    for (y, row) in (QUIET_ZONE..).zip(code.to_colors().chunks(code.width())) {
        let mut x = QUIET_ZONE;
        for run in row.chunk_by(PartialEq::eq) {
            if run[0] == Color::Dark {
                let _ = write!(path, "M{x} {y}h{0}v1h-{0}z", run.len());
            }
            x += run.len();
        }
    }
    Some(QrCode { size: (code.width() + 2 * QUIET_ZONE) as u32, path })
}

pub fn for_terminal(text: &str) -> String {
    let Ok(code) = qrcode::QrCode::with_error_correction_level(text, EcLevel::L) else {
        return String::new();
    };
    // Black on white whatever the terminal's theme: some cameras cannot read an inverted code.
    let is_terminal = std::io::stdout().is_terminal();
    let paint = if is_terminal { "\x1b[30;107m" } else { "" };
    let reset = if is_terminal { "\x1b[0m" } else { "" };
    code.render::<Dense1x2>()
        .build()
        .lines()
        .map(|line| format!("  {paint}{line}{reset}\n"))
        .collect()
}
