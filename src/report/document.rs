//! What a page is made of, whatever its format. All text in it is plain: renderers escape it.

use crate::file::one_line;

#[derive(Clone, Debug)]
pub enum Piece {
    Plain(String),
    Strong(String),
    /// A name or a formula from the user's file.
    Code(String),
    /// A result that `verify` checks: one `part` of the ledger's entry `id`.
    Fact {
        id: String,
        part: &'static str,
        text: String,
    },
    /// A bar drawn in characters, in the colour of a series.
    Bar {
        series: usize,
        text: String,
    },
}

impl Piece {
    pub fn text(&self) -> &str {
        let (Piece::Plain(text)
        | Piece::Strong(text)
        | Piece::Code(text)
        | Piece::Fact { text, .. }
        | Piece::Bar { text, .. }) = self;
        text
    }
}

#[derive(Clone, Debug, Default)]
pub struct Text(pub Vec<Piece>);

/// Joins strings and texts.
macro_rules! text {
    ($($part:expr),* $(,)?) => {
        $crate::report::document::Text([$($crate::report::document::Text::from($part).0),*].concat())
    };
}
pub(crate) use text;

pub fn code(text: impl AsRef<str>) -> Text {
    Text(vec![Piece::Code(one_line(text.as_ref()))])
}

pub fn strong(text: impl AsRef<str>) -> Text {
    Text(vec![Piece::Strong(one_line(text.as_ref()))])
}

impl<T: AsRef<str>> From<T> for Text {
    fn from(text: T) -> Text {
        Text(vec![Piece::Plain(one_line(text.as_ref()))])
    }
}

impl Text {
    pub fn plain(&self) -> String {
        self.0.iter().map(Piece::text).collect()
    }

    pub fn joined(parts: impl IntoIterator<Item = Text>, between: &str) -> Text {
        let mut pieces = Vec::new();
        for (place, part) in parts.into_iter().enumerate() {
            if place > 0 {
                pieces.push(Piece::Plain(one_line(between)));
            }
            pieces.extend(part.0);
        }
        Text(pieces)
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    /// Each column's heading, and whether it holds numbers.
    pub columns: Vec<(String, bool)>,
    pub rows: Vec<Vec<Text>>,
}

impl Table {
    /// A heading that starts with `#` marks a column of numbers.
    pub fn new<T: AsRef<str>>(headings: &[T], rows: impl IntoIterator<Item = Vec<Text>>) -> Table {
        let column = |heading: &str| (one_line(heading.strip_prefix('#').unwrap_or(heading)), heading.starts_with('#'));
        Table {
            columns: headings.iter().map(|heading| column(heading.as_ref())).collect(),
            rows: rows.into_iter().collect(),
        }
    }
}

/// A value of S, to be drawn against a threshold.
#[derive(Clone, Debug)]
pub struct Mark {
    pub label: String,
    /// The value and the ends of its interval, unless there is no S. Where the bounds are too wide to give a value,
    /// the lower one stands in its place.
    pub place: Option<[f64; 3]>,
    pub shown: Text,
    pub threshold: f64,
}

/// What a curve shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plotted {
    Skill,
    Lead,
}

impl Plotted {
    /// Its name, and that of the line that it is drawn against.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Plotted::Skill => ("S", "threshold"),
            Plotted::Lead => ("Lead", "mark"),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Chart {
    Bars(Vec<Mark>),
    /// The marks lie evenly along the axis that `axis` names.
    Curve {
        plotted: Plotted,
        axis: String,
        marks: Vec<Mark>,
    },
    /// For each named series, the share of games in each bin.
    Histogram {
        axis: String,
        bins: Vec<String>,
        series: Vec<(String, Vec<f64>)>,
    },
}

#[derive(Clone, Debug)]
pub enum Block {
    Title(Text),
    /// A title that starts a new page.
    Part(Text),
    Heading(Text),
    Subheading(Text),
    Paragraph(Text),
    /// A paragraph that stands out.
    Conclusion(Text),
    Quote(Vec<Text>),
    List(Vec<Text>),
    Table(Table),
    /// With its caption.
    Chart(Chart, Text),
    /// Lines that are shown as they are.
    Listing(String),
    PageBreak,
}

pub fn paragraph(text: impl Into<Text>) -> Block {
    Block::Paragraph(text.into())
}

/// Users' text, paragraph by paragraph.
pub fn quote(text: &str) -> Block {
    Block::Quote(text.split("\n\n").filter(|part| !part.trim().is_empty()).map(Text::from).collect())
}

/// The end of the scale on which marks are drawn: the first tenth beyond all values and thresholds.
pub fn scale(marks: &[Mark]) -> f64 {
    let farthest =
        marks.iter().map(|mark| mark.place.map_or(0.0, |place| place[2]).max(mark.threshold)).fold(0.0, f64::max);
    ((farthest * 10.0 + 1.25).floor() / 10.0).min(1.0)
}

impl Chart {
    /// The chart for formats without drawings.
    pub fn as_table(&self) -> Table {
        let bar = |series: usize, text: String| Text(vec![Piece::Bar { series, text }]);
        let heading = |marks: &[Mark]| format!("S from 0 to {:.1}, and the threshold (┃)", scale(marks));
        let rows = |marks: &[Mark]| -> Vec<Vec<Text>> {
            let row =
                |mark: &Mark| vec![text![&mark.label], mark.shown.clone(), bar(0, mark.in_characters(scale(marks)))];
            marks.iter().map(row).collect()
        };
        match self {
            Chart::Bars(marks) => Table::new(&["", "#S", &heading(marks)], rows(marks)),
            Chart::Curve { plotted: Plotted::Skill, axis, marks } => {
                Table::new(&[axis.as_str(), "#S", &heading(marks)], rows(marks))
            }
            Chart::Curve { plotted: Plotted::Lead, axis, marks } => {
                Table::new(&[axis.as_str(), "#Lead", "From 0 to 1, with a mark (┃) at 0.95"], rows(marks))
            }
            Chart::Histogram { axis, bins, series } => {
                let tallest = series.iter().flat_map(|(_, shares)| shares).fold(f64::MIN_POSITIVE, |a, b| a.max(*b));
                let cell = |index: usize, share: f64| {
                    text![
                        bar(index, "█".repeat((12.0 * share / tallest).round() as usize)),
                        format!(" {:.1}%", 100.0 * share)
                    ]
                };
                let row = |(bin, label): (usize, &String)| {
                    [text![label]]
                        .into_iter()
                        .chain(series.iter().enumerate().map(|(index, it)| cell(index, it.1[bin])))
                        .collect()
                };
                let headings: Vec<&String> = [axis].into_iter().chain(series.iter().map(|(name, _)| name)).collect();
                Table::new(&headings, bins.iter().enumerate().map(row))
            }
        }
    }
}

impl Mark {
    /// A bar that passes the threshold's mark only if the value does. Without a value, the interval is shaded.
    pub fn in_characters(&self, scale: f64) -> String {
        const WIDTH: usize = 30;
        let cells = |value: f64| (value / scale * WIDTH as f64).round() as usize;
        let value = self.place.map_or(0.0, |place| place[0]);
        let mark = cells(self.threshold).min(WIDTH - 1);
        let filled = if value > self.threshold { cells(value).max(mark + 1) } else { cells(value).min(mark) };
        let possible = match self.place {
            Some([value, low, high]) if value == low && low < high => cells(high),
            _ => filled,
        };
        let cell = |place: usize| match place {
            _ if place < filled => '█',
            _ if place < possible => '░',
            _ => '·',
        };
        (0..mark).map(cell).chain(['┃']).chain((mark..WIDTH).map(cell)).collect()
    }
}
