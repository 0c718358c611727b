//! Columns of codes, each a value's number among the few that its term can have. They are run without any value.

/// Among ranks, this stands for a fault.
pub(super) const NO_RANK: u32 = u32::MAX;

/// A column's place in its list. The inputs come first, and each column comes after those that it reads.
pub type ColumnId = usize;

pub struct CodedColumn {
    pub(super) rule: Rule,
    pub(super) operands: Vec<ColumnId>,
    /// The number of its codes. A rule on ranks gives the last for a fault.
    pub(super) size: usize,
    /// One bit for each input that it depends on.
    pub inputs: u64,
}

pub(super) enum Rule {
    /// An input, or a column that nothing reads.
    Given,
    /// A code for each combination of the operands' codes, of which the last counts fastest.
    Table(Vec<u32>),
    /// The second operand's rank where the first is 1, and the third's where it is 0.
    If,
    Min,
    Max,
    /// 0, 1 or 2, as the first rank is less than, equal to or greater than the second.
    Order,
    /// As `Operation::Prefer`.
    Prefer,
}

/// One thread's codes for a batch of lanes.
pub struct Codes<'c> {
    columns: &'c [CodedColumn],
    lanes: Vec<Vec<u32>>,
    /// The inputs that differ from lane to lane.
    varying: u64,
    /// For `Prefer`, the best merit so far and its place.
    best: Vec<u64>,
}

impl CodedColumn {
    /// In passes over the lanes.
    pub fn cost(&self) -> usize {
        if matches!(self.rule, Rule::Given) { 0 } else { self.operands.len() }
    }
}

impl<'c> Codes<'c> {
    pub fn new(columns: &'c [CodedColumn], width: usize, varying: u64) -> Codes<'c> {
        Codes { columns, lanes: vec![vec![0; width]; columns.len()], varying, best: vec![0; width] }
    }

    pub fn column(&self, column: ColumnId) -> &[u32] {
        &self.lanes[column]
    }

    pub fn input(&mut self, input: usize) -> &mut [u32] {
        &mut self.lanes[input]
    }

    /// Works out again the columns whose set of inputs `is_stale`.
    pub fn update(&mut self, is_stale: impl Fn(u64) -> bool) {
        for (id, column) in self.columns.iter().enumerate().filter(|(_, column)| is_stale(column.inputs)) {
            self.work_out(id, column);
        }
    }

    fn work_out(&mut self, id: ColumnId, column: &CodedColumn) {
        let (earlier, later) = self.lanes.split_at_mut(id);
        let own = &mut later[0][..];
        let operand = |place: usize| &earlier[column.operands[place]][..];
        let fault = column.size as u32 - 1;
        match &column.rule {
            Rule::Given => {}
            Rule::Table(codes) => {
                let (mut shared, mut stride, mut varies) = (0, 1, false);
                for &key in column.operands.iter().rev() {
                    if self.columns[key].inputs & self.varying == 0 {
                        shared += earlier[key][0] * stride;
                    } else if std::mem::replace(&mut varies, true) {
                        own.iter_mut().zip(&earlier[key]).for_each(|(own, code)| *own += code * stride);
                    } else {
                        own.iter_mut().zip(&earlier[key]).for_each(|(own, code)| *own = code * stride);
                    }
                    stride *= self.columns[key].size as u32;
                }
                let codes = &codes[shared as usize..];
                if varies { own.iter_mut().for_each(|own| *own = codes[*own as usize]) } else { own.fill(codes[0]) }
            }
            Rule::If => {
                for (own, (holds, (a, b))) in
                    own.iter_mut().zip(operand(0).iter().zip(operand(1).iter().zip(operand(2))))
                {
                    *own = if *holds == NO_RANK { fault } else { fault.min(if *holds == 1 { *a } else { *b }) };
                }
            }
            Rule::Min => pairwise(own, operand(0), operand(1), fault, u32::min),
            Rule::Max => pairwise(own, operand(0), operand(1), fault, u32::max),
            Rule::Order => pairwise(own, operand(0), operand(1), fault, |a, b| u32::from(a >= b) + u32::from(a > b)),
            Rule::Prefer => {
                own.fill(0);
                self.best.fill(0);
                for (number, &[places, merits]) in (1..).zip(column.operands.as_chunks().0) {
                    let options = earlier[places].iter().zip(&earlier[merits]);
                    for ((own, best), (&place, &merit)) in own.iter_mut().zip(&mut self.best).zip(options) {
                        // A fault beats all, then comes the highest merit, and then the first place.
                        let (bid, code) = match place == NO_RANK || merit == NO_RANK {
                            true => (u64::MAX, fault),
                            false => (u64::from(merit) << 32 | u64::from(!place), number),
                        };
                        let wins = (place != 0) & (bid > *best);
                        (*best, *own) = if wins { (bid, code) } else { (*best, *own) };
                    }
                }
            }
        }
    }
}

fn pairwise(own: &mut [u32], a: &[u32], b: &[u32], fault: u32, rule: impl Fn(u32, u32) -> u32) {
    for (own, (&a, &b)) in own.iter_mut().zip(a.iter().zip(b)) {
        *own = if a == NO_RANK || b == NO_RANK { fault } else { rule(a, b) };
    }
}
