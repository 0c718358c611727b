//! Lines of play that meet the same results, and the rule that drops those that cannot be best.

use crate::formula::{Reading, Writing};
use crate::net::{NodeId, Reach};
use crate::number::Rational;

/// Results that other lines have revealed and this one has yet to reach: each a source and a face.
pub type Queue = Vec<(u32, u32)>;

/// Where a line of play waits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub node: NodeId,
    /// How far its draw has come, if results are revealed one at a time.
    pub stage: u32,
    /// Sorted by source; within a source, in the order of revelation.
    pub queue: Queue,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub place: Place,
    pub gain: Rational,
    /// The gain with the best case and with the sure gain added. Not part of a key.
    pub best: Reach,
    pub sure: Reach,
}

#[derive(Debug, Default)]
pub struct Frontier {
    pub lines: Vec<Line>,
    /// The best gain of a line that has ended.
    pub finished: Option<Rational>,
}

impl Frontier {
    #[inline]
    pub fn finish(&mut self, gain: Rational) {
        if self.finished.as_ref().is_none_or(|best| gain > *best) {
            self.finished = Some(gain);
        }
    }

    /// Drops each line whose best case does not beat what some line is sure of, and each that another line in the
    /// same place is ahead of.
    pub fn prune(&mut self) {
        let finished = self.finished.take().map_or(Reach::Never, Reach::Gain);
        let floor = self.lines.iter().map(|line| &line.sure).fold(&finished, Ord::max).clone();
        self.lines.retain(|line| line.best > floor);
        if self.lines.iter().all(|line| line.sure < floor) {
            self.finished = floor.finite().cloned();
        }
        self.lines.sort_unstable_by(|a, b| a.place.cmp(&b.place).then_with(|| b.gain.cmp(&a.gain)));
        self.lines.dedup_by(|later, first| later.place == first.place);
    }

    /// Writes the key of some lines, with gains counted from the first line's, which is returned.
    pub fn write<'l>(lines: &'l [Line], finished: Option<&Rational>, key: &mut Vec<u8>) -> &'l Rational {
        let offset = &lines[0].gain;
        key.clear();
        key.put_index(2 * lines.len() as u64 + u64::from(finished.is_some()));
        finished.into_iter().for_each(|finished| key.put_number(&(finished - offset)));
        for Line { place, gain, .. } in lines {
            key.put_index(place.node.into());
            key.put_index(2 * u64::from(place.stage) + u64::from(!place.queue.is_empty()));
            key.put_number(&(gain - offset));
            if !place.queue.is_empty() {
                key.put_index(place.queue.len() as u64);
                place
                    .queue
                    .iter()
                    .flat_map(|(source, face)| [*source, *face])
                    .for_each(|index| key.put_index(index.into()));
            }
        }
        offset
    }

    pub fn read(key: &[u8]) -> Frontier {
        let mut key = Reading(key);
        let header = key.index();
        let finished = (header % 2 == 1).then(|| key.number());
        let line = |_| {
            let node = key.index() as NodeId;
            let stage = key.index();
            let gain = key.number();
            let queued = if stage % 2 == 1 { key.index() } else { 0 };
            let queue = (0..queued).map(|_| (key.index() as u32, key.index() as u32)).collect();
            Line {
                place: Place { node, stage: (stage / 2) as u32, queue },
                gain,
                best: Reach::Unlimited,
                sure: Reach::Never,
            }
        };
        Frontier { lines: (0..header / 2).map(line).collect(), finished }
    }
}
