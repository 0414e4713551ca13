use leptos::prelude::*;

/// Below this, a clock shows tenths.
const TENTHS_BELOW_MS: u64 = 10_000;

/// `1:02:03`, `4:59` or `0:09.4`. It rounds down, so it never promises time that is not there.
pub fn clock_text(ms: u64) -> String {
    let hours = ms / 3_600_000;
    let minutes = ms / 60_000 % 60;
    let seconds = ms / 1000 % 60;
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else if ms < TENTHS_BELOW_MS {
        format!("0:{seconds:02}.{}", ms / 100 % 10)
    } else {
        format!("{minutes}:{seconds:02}")
    }
}

/// Below this a clock warns: an eighth of its time, between ten seconds and a minute.
pub fn low_time_ms(initial_ms: u64) -> u64 {
    (initial_ms / 8).clamp(10_000, 60_000)
}

/// A side's time, for the end of its bar.
#[component]
pub fn ClockFace(
    #[prop(into)] ms: Signal<u64>,
    #[prop(into)] running: Signal<bool>,
    #[prop(into)] low: Signal<bool>,
) -> impl IntoView {
    let class = move || match (running.get(), low.get()) {
        (true, true) => "clock running low",
        (true, false) => "clock running",
        (false, true) => "clock low",
        (false, false) => "clock",
    };
    view! {
        <span class=class role="timer">
            {move || clock_text(ms.get())}
        </span>
    }
}

#[cfg(test)]
mod tests {
    use super::clock_text;

    #[test]
    fn a_clock_rounds_down_and_shows_tenths_under_ten_seconds() {
        let shown = [3_723_000, 299_999, 10_000, 9_999, 0].map(clock_text);
        assert_eq!(shown, ["1:02:03", "4:59", "0:10", "0:09.9", "0:00.0"]);
    }
}
