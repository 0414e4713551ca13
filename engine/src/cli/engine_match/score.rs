/// The first engine's margins, game by game. Each two in turn share an opening.
#[derive(Default)]
pub struct Score(Vec<i32>);

/// Standard deviations on either side of a 95% interval.
const Z: f64 = 1.96;

fn points(margins: &[i32]) -> f64 {
    let halves: i32 = margins.iter().map(|margin| margin.signum() + 1).sum();
    f64::from(halves) / 2.0 / margins.len() as f64
}

impl Score {
    pub fn add(&mut self, margin: i32) {
        self.0.push(margin);
    }

    /// Wins, draws and losses.
    pub fn results(&self) -> [usize; 3] {
        [1, 0, -1].map(|sign| self.0.iter().filter(|margin| margin.signum() == sign).count())
    }

    /// The share of the points, with a half for a draw.
    pub fn share(&self) -> f64 {
        points(&self.0)
    }

    pub fn mean_margin(&self) -> f64 {
        self.0.iter().copied().map(f64::from).sum::<f64>() / self.0.len() as f64
    }

    /// A 95% interval for the share. The two games of a pair are not independent, so the pair is
    /// the unit. One won and one lost pair are added, as in Agresti and Coull's interval, so that
    /// a short or one-sided match does not claim certainty.
    pub fn interval(&self) -> [f64; 2] {
        let pairs: Vec<f64> = self.0.chunks(2).map(points).chain([0.0, 1.0]).collect();
        let count = pairs.len() as f64;
        let mean = pairs.iter().sum::<f64>() / count;
        let variance = pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let reach = Z * (variance / count).sqrt();
        [(mean - reach).max(0.0), (mean + reach).min(1.0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_over_pairs() {
        let width = |score: &Score| score.interval()[1] - score.interval()[0];
        let split = Score([2, -2].repeat(100));
        let swept = Score([2, 2, -2, -2].repeat(50));
        assert_eq!((split.share(), swept.share()), (0.5, 0.5));
        assert!((width(&swept) - 2.0 * 1.96 * 0.5 / 101f64.sqrt()).abs() < 1e-9);
        assert!(width(&split) < 0.03);
    }

    #[test]
    fn a_short_clean_sweep_leaves_doubt() {
        let score = Score(vec![64; 4]);
        assert_eq!((score.results(), score.share()), ([4, 0, 0], 1.0));
        assert!(score.interval()[0] < 0.5 && score.interval()[1] == 1.0);
    }
}
