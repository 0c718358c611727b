//! Mends picks that would keep play in a loop for ever.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::network::{Net, NodeId};

/// Changes picks wherever play would otherwise never leave `nodes`, and says whether it now can from each of them.
/// `is_allowed` is asked about an edge's place among all edges.
pub fn lead_out(net: &Net, nodes: &[NodeId], is_allowed: impl Fn(usize) -> bool, picks: &mut [u32]) -> bool {
    let outside = nodes.len();
    let places: FxHashMap<NodeId, usize> = nodes.iter().copied().zip(0..).collect();
    let mut entries: Vec<Vec<(usize, u32)>> = vec![Vec::new(); outside + 1];
    for (place, &node) in nodes.iter().enumerate() {
        for (option, (edge, edge_place)) in (0..).zip(net.edges(node).iter().zip(net.edge_range(node))) {
            if is_allowed(edge_place) {
                entries[places.get(&edge.to).copied().unwrap_or(outside)].push((place, option));
            }
        }
    }
    let mut leaves = vec![false; outside + 1];
    let mut as_it_is = vec![(outside, 0)];
    let mut by_a_change = VecDeque::new();
    while let Some((place, option)) = as_it_is.pop().or_else(|| by_a_change.pop_front()) {
        if std::mem::replace(&mut leaves[place], true) {
            continue;
        }
        if let Some(node) = nodes.get(place) {
            picks[*node as usize] = option;
        }
        for &(before, option) in &entries[place] {
            match net.is_choice(nodes[before]) && picks[nodes[before] as usize] != option {
                true => by_a_change.push_back((before, option)),
                false => as_it_is.push((before, option)),
            }
        }
    }
    leaves.into_iter().all(|leaves| leaves)
}
