//! Sorts results into the bins of a histogram.

const MOST_BINS: usize = 28;
/// So much probability at each end does not stretch the axis.
const RAREST: f64 = 0.002;

fn past_the_rarest<'w>(weighted: impl Iterator<Item = &'w (f64, f64)>) -> f64 {
    let mut sum = 0.0;
    let mut passed = 0.0;
    for (result, probability) in weighted {
        (sum, passed) = (sum + probability, *result);
        if sum > RAREST {
            break;
        }
    }
    passed
}

fn short(number: f64) -> String {
    format!("{number:.4}").trim_end_matches('0').trim_end_matches('.').to_string()
}

/// From results with their probabilities, the boundaries between the bins and each bin's label.
/// Few results get a bin each; many get bins of a round
/// width, with the rarest gathered at the ends.
pub fn bins(mut weighted: Vec<(f64, f64)>) -> (Vec<f64>, Vec<String>) {
    weighted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (low, high) = (past_the_rarest(weighted.iter()), past_the_rarest(weighted.iter().rev()));
    let mut results: Vec<f64> = weighted.iter().map(|(result, _)| *result).collect();
    results.dedup();
    if results.len() <= MOST_BINS {
        return (results[1..].to_vec(), results.iter().map(|result| short(*result)).collect());
    }
    let (low, high) =
        if high - low < 1e-9 * (1.0 + high.abs()) { (results[0], results[results.len() - 1]) } else { (low, high) };
    let rough = ((high - low) / (MOST_BINS - 2) as f64).max(1e-4).max(1e-9 * high.abs());
    let power = 10_f64.powi(rough.log10().floor() as i32);
    let whole = results.iter().all(|result| result.fract() == 0.0);
    let width =
        [1.0, 2.0, 5.0].map(|step| step * power).into_iter().find(|width| *width >= rough).unwrap_or(10.0 * power);
    let width = if whole { width.max(1.0) } else { width };
    let edges: Vec<f64> = ((low / width).floor() as i64 + 1
        ..=((high / width).floor() as i64).max((low / width).floor() as i64 + 1))
        .map(|step| step as f64 * width)
        .collect();
    let between = |pair: &[f64]| match (whole, width == 1.0) {
        (true, true) => short(pair[0]),
        (true, false) => format!("{} to {}", short(pair[0]), short(pair[1] - 1.0)),
        (false, _) => format!("{} to <{}", short(pair[0]), short(pair[1])),
    };
    let (first, last) = (format!("<{}", short(edges[0])), format!("≥{}", short(edges[edges.len() - 1])));
    let labels = [first].into_iter().chain(edges.windows(2).map(between)).chain([last]).collect();
    (edges, labels)
}
