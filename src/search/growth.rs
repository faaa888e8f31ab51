//! How a slow program's time grows: it runs on trees of the shape that it failed on, each twice the last.

use std::time::Duration;

use crate::finding::SearchFinding;
use crate::tree::Arrangement;

const LEAST_NODES: u32 = 125;
/// Past the program's start, this is long enough to measure.
const ENOUGH: Duration = Duration::from_millis(250);
const NOISE: Duration = Duration::from_millis(10);

pub struct Growth {
    /// A generator's shape or a hard order, by name.
    pub shape: &'static str,
    /// Nodes, and the time that they took.
    pub points: Vec<(u32, Duration)>,
}

impl Growth {
    /// None once there are enough points. The program failed on `most` nodes.
    pub(super) fn next_size(&self, most: usize) -> Option<u32> {
        let Some(&(nodes, time)) = self.points.last() else { return Some(LEAST_NODES) };
        (time < self.points[0].1 + ENOUGH && 2 * nodes as usize <= most).then_some(2 * nodes)
    }

    /// How many times as long twice the nodes take, apart from the program's start. None if it does not show.
    pub fn factor(&self) -> Option<f64> {
        let &[(_, start), .., (_, half), (_, whole)] = &self.points[..] else { return None };
        let [half, whole] = [half, whole].map(|time| time.saturating_sub(start));
        (half > NOISE).then(|| whole.div_duration_f64(half))
    }

    pub(super) fn finding(&self) -> Option<SearchFinding> {
        let factor = (10.0 * self.factor()?).round() / 10.0;
        Some(match Arrangement::ALL.map(Arrangement::name).contains(&self.shape) {
            true => SearchFinding::GrowthInHardOrder { factor },
            false => SearchFinding::Growth { shape: self.shape, factor },
        })
    }
}
