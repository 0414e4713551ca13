//! Glicko-2, by the steps of Mark Glickman's "Example of the Glicko-2 system".

use std::f64::consts::PI;

/// Rating points to one unit of the internal scale.
const SCALE: f64 = 173.7178;
const CENTRE: f64 = 1500.0;
const MAX_DEVIATION: f64 = 350.0;
/// τ: how fast volatility may change.
const TAU: f64 = 0.5;
const TOLERANCE: f64 = 1e-6;
/// Left unbounded, a long run of thrown games makes a rating swing ever wider.
const MAX_VOLATILITY: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glicko {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Glicko {
    pub const UNRATED: Self = Self { rating: CENTRE, deviation: MAX_DEVIATION, volatility: 0.06 };

    /// After this many rating periods without a game.
    pub fn idle(self, periods: f64) -> Self {
        let deviation = self.deviation.hypot(self.volatility * SCALE * periods.sqrt());
        Self { deviation: deviation.min(MAX_DEVIATION), ..self }
    }

    /// How many idle periods it takes to pass a deviation. Negative if it is passed already.
    pub fn periods_until(self, deviation: f64) -> f64 {
        (deviation.powi(2) - self.deviation.powi(2)) / (self.volatility * SCALE).powi(2)
    }

    /// After one rating period with these games: an opponent, and a score of 1, ½ or 0.
    pub fn after(self, games: &[(Self, f64)]) -> Self {
        let (mu, phi) = self.scaled();
        let mut information = 0.0;
        let mut surprise = 0.0;
        for (opponent, score) in games {
            let (their_mu, their_phi) = opponent.scaled();
            let weight = (1.0 + 3.0 * (their_phi / PI).powi(2)).sqrt().recip();
            let expected = (1.0 + (weight * (their_mu - mu)).exp()).recip();
            information += weight.powi(2) * expected * (1.0 - expected);
            surprise += weight * (score - expected);
        }
        // No games, or none whose result was in any doubt.
        if information < 1e-12 {
            return self.idle(1.0);
        }
        let volatility = self.next_volatility(information.recip(), surprise / information);
        let phi = (phi.hypot(volatility).powi(-2) + information).sqrt().recip();
        Self {
            rating: CENTRE + SCALE * (mu + phi.powi(2) * surprise),
            deviation: (SCALE * phi).min(MAX_DEVIATION),
            volatility,
        }
    }

    fn scaled(self) -> (f64, f64) {
        ((self.rating - CENTRE) / SCALE, self.deviation / SCALE)
    }

    /// Step 5: the root of `f`, by the Illinois method.
    fn next_volatility(self, variance: f64, improvement: f64) -> f64 {
        let start = self.volatility.powi(2).ln();
        let (_, phi) = self.scaled();
        let spread = phi.powi(2) + variance;
        let excess = improvement.powi(2) - spread;
        let f = |x: f64| {
            x.exp() * (excess - x.exp()) / (2.0 * (spread + x.exp()).powi(2))
                - (x - start) / TAU.powi(2)
        };
        let mut a = start;
        let mut b = if excess > 0.0 {
            excess.ln()
        } else {
            (1..100).map(|k| start - f64::from(k) * TAU).find(|&x| f(x) >= 0.0).unwrap_or(start)
        };
        let mut f_a = f(a);
        let mut f_b = f(b);
        for _ in 0..100 {
            if (b - a).abs() <= TOLERANCE {
                break;
            }
            let c = a + (a - b) * f_a / (f_b - f_a);
            let f_c = f(c);
            if f_c * f_b <= 0.0 {
                a = b;
                f_a = f_b;
            } else {
                f_a /= 2.0;
            }
            b = c;
            f_b = f_c;
        }
        (a / 2.0).exp().min(MAX_VOLATILITY)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(rating: f64, deviation: f64) -> Glicko {
        Glicko { rating, deviation, volatility: 0.06 }
    }

    #[test]
    fn the_worked_example_of_the_paper() {
        let games = [
            (player(1400.0, 30.0), 1.0),
            (player(1550.0, 100.0), 0.0),
            (player(1700.0, 300.0), 0.0),
        ];
        let after = player(1500.0, 200.0).after(&games);
        // The paper rounds at every step, so its last digit is not exact.
        assert!((after.rating - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn idleness_widens_the_deviation_up_to_a_newcomers() {
        let settled = player(1800.0, 60.0);
        assert!((settled.idle(settled.periods_until(110.0)).deviation - 110.0).abs() < 1e-9);
        assert_eq!(settled.idle(1e6), player(1800.0, 350.0));
        assert_eq!(settled.after(&[]), settled.idle(1.0));
    }

    #[test]
    fn a_win_never_costs_and_a_loss_never_pays() {
        let mut random = fastrand::Rng::with_seed(4);
        let mut own = Glicko::UNRATED;
        for _ in 0..20_000 {
            let opponent = player(random.f64() * 8000.0 - 2500.0, 30.0 + random.f64() * 320.0);
            let won = random.bool();
            let after = own.after(&[(opponent, f64::from(won))]);
            assert!(if won { after.rating >= own.rating } else { after.rating <= own.rating });
            assert!((1.0..=350.0).contains(&after.deviation) && after.volatility > 0.0);
            own = after;
        }
    }
}
