//! A reading as flags, and back.

use anyhow::{Context, Result};
use clap::Args;
use reroot::sheet::{Column, Layout, Reading, Repeats, Scale, parse_columns};

/// Not a `Vec` to clap, which would take it for several values.
type Columns = std::vec::Vec<Option<Column>>;

#[derive(Args)]
pub struct Flags {
    /// The columns of the first, second and third choice, as C,D,E or C:E
    #[arg(long, value_name = "COLUMNS", value_parser = parse_columns, group = "layout", help_heading = "Layout")]
    choices: Option<Columns>,
    /// A column for each candidate, in which 1 is best
    #[arg(long, value_name = "COLUMNS", value_parser = parse_columns, group = "layout", help_heading = "Layout")]
    ranks: Option<Columns>,
    /// A column for each candidate, in which 3 is best
    #[arg(long, value_name = "COLUMNS", value_parser = parse_columns, group = "layout", help_heading = "Layout")]
    points: Option<Columns>,
    /// A column whose cells each hold a whole ranking
    #[arg(long, value_name = "COLUMN", group = "layout", requires = "split_at", help_heading = "Layout")]
    ranking: Option<Column>,
    /// What parts the names of a ranking. One that starts with 1, such as `1.`, counts up
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Layout")]
    split_at: Option<String>,
    /// A row for each choice, with its rank
    #[arg(long, value_name = "BALLOT,RANK,NAME", value_parser = parse_columns, group = "layout", help_heading = "Layout")]
    rank_rows: Option<Columns>,
    /// A row for each choice, with its points
    #[arg(long, value_name = "BALLOT,POINTS,NAME", value_parser = parse_columns, group = "layout", help_heading = "Layout")]
    point_rows: Option<Columns>,

    /// A value that is no vote, such as NA
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true, help_heading = "Values")]
    no_vote: Vec<String>,
    /// Count one name as another, whose spelling stays. Write \= for a = in the first
    #[arg(long, value_name = "FROM=INTO", value_parser = pair, allow_hyphen_values = true, help_heading = "Values")]
    merge: Vec<(String, String)>,
    /// The place, from 1 to 3, that a cell gives. 0 is none
    #[arg(long, value_name = "CELL=PLACE", value_parser = place, allow_hyphen_values = true, help_heading = "Values")]
    place: Vec<(String, u32)>,
    /// A name to list even if it has no vote
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, help_heading = "Values")]
    candidate: Vec<String>,

    /// The column that says how many times each ballot counts
    #[arg(long, value_name = "COLUMN", help_heading = "Ballots")]
    weight: Option<Column>,
    /// The column that says who cast each ballot
    #[arg(long, value_name = "COLUMN", help_heading = "Ballots")]
    voter: Option<Column>,
    /// Which ballots count of someone who voted twice
    #[arg(long, requires = "voter", help_heading = "Ballots")]
    repeats: Option<Repeats>,
    /// Count only the rows that have this value in a column, such as one award of several
    #[arg(long, value_name = "COLUMN=VALUE", value_parser = only, help_heading = "Ballots")]
    only: Option<(Column, String)>,
    /// Rows to leave out, as 5,8
    #[arg(long, value_name = "ROWS", value_delimiter = ',', help_heading = "Ballots")]
    set_aside: Vec<u32>,
    /// Leave out the ballots that cannot be counted
    #[arg(long, help_heading = "Ballots")]
    set_aside_spoilt: bool,

    /// The sheet of a workbook that has several
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, help_heading = "Table")]
    worksheet: Option<String>,
    /// What parts the cells, or `tab` [default: the one that gives most rows the same width]
    #[arg(long, value_name = "CHARACTER", value_parser = separator, help_heading = "Table")]
    separator: Option<char>,
    /// Each voter has a column. Rows and columns change places, and columns may be given by number
    #[arg(long, help_heading = "Table")]
    transpose: bool,
    /// 0 for none [default: the first row that fills the layout's columns]
    #[arg(long, value_name = "ROW", help_heading = "Table")]
    heading_row: Option<u32>,
    /// The first ballot [default: the row after the headings]
    #[arg(long, value_name = "ROW", help_heading = "Table")]
    first_row: Option<u32>,
    /// The last ballot
    #[arg(long, value_name = "ROW", help_heading = "Table")]
    last_row: Option<u32>,
}

impl From<Flags> for Reading {
    fn from(flags: Flags) -> Self {
        let layouts = [
            (flags.choices, Layout::Choices, None),
            (flags.ranks, Layout::Candidates, Some(Scale::Ranks)),
            (flags.points, Layout::Candidates, Some(Scale::Points)),
            (flags.ranking.map(|column| vec![Some(column)]), Layout::Ranking, None),
            (flags.rank_rows, Layout::Rows, Some(Scale::Ranks)),
            (flags.point_rows, Layout::Rows, Some(Scale::Points)),
        ];
        let given =
            layouts.into_iter().find_map(|(columns, layout, scale)| Some((columns?, Some(layout), scale)));
        let (columns, layout, scale) = given.unwrap_or_default();
        let no_votes = flags.no_vote.into_iter().map(|value| (value, None));
        Self {
            worksheet: flags.worksheet,
            separator: flags.separator,
            transposed: flags.transpose,
            heading_row: flags.heading_row,
            first_row: flags.first_row,
            last_row: flags.last_row,
            only: flags.only,
            layout,
            columns,
            split_at: flags.split_at,
            scale,
            places: flags.place,
            values: flags.merge.into_iter().map(|(from, into)| (from, Some(into))).chain(no_votes).collect(),
            candidates: flags.candidate,
            weight: flags.weight,
            unweighted: false,
            voter: flags.voter,
            repeats: flags.repeats,
            set_aside: flags.set_aside,
            set_aside_spoilt: flags.set_aside_spoilt,
        }
    }
}

/// The arguments that give a reading.
pub fn arguments(reading: &Reading) -> Vec<String> {
    let name =
        |Column(index)| if reading.transposed { (index + 1).to_string() } else { Column(index).to_string() };
    let names = Vec::from_iter(reading.columns.iter().map(|column| column.map_or(String::new(), name)));
    let is_run = reading.columns.windows(2).all(|pair| matches!(*pair, [Some(a), Some(b)] if a.0 + 1 == b.0));
    let columns = match &names[..] {
        [first, _, .., last] if is_run && reading.layout != Some(Layout::Rows) => format!("{first}:{last}"),
        _ => names.join(",").trim_end_matches(',').into(),
    };
    let layout = match (reading.layout, reading.scale) {
        (Some(Layout::Candidates), Some(Scale::Points)) => "points",
        (Some(Layout::Candidates), _) => "ranks",
        (Some(Layout::Rows), Some(Scale::Points)) => "point-rows",
        (Some(Layout::Rows), _) => "rank-rows",
        (Some(Layout::Ranking), _) => "ranking",
        _ => "choices",
    };
    let escaped = |text: &str| text.replace('=', r"\=");
    let number = |row: u32| row.to_string();
    let set_aside = Vec::from_iter(reading.set_aside.iter().copied().map(number)).join(",");
    let mut options = vec![
        ("worksheet", reading.worksheet.clone()),
        ("separator", reading.separator.map(|c| if c == '\t' { "tab".into() } else { c.into() })),
        (layout, Some(columns)),
        ("split-at", reading.split_at.clone()),
        ("heading-row", reading.heading_row.map(number)),
        ("first-row", reading.first_row.map(number)),
        ("last-row", reading.last_row.map(number)),
        ("only", reading.only.as_ref().map(|(column, value)| format!("{}={value}", name(*column)))),
        ("weight", reading.weight.map(name)),
        ("voter", reading.voter.map(name)),
        ("repeats", reading.repeats.map(|repeats| format!("{repeats:?}").to_lowercase())),
        ("set-aside", Some(set_aside).filter(|rows| !rows.is_empty())),
    ];
    options.extend(
        reading.places.iter().map(|(cell, place)| ("place", Some(format!("{}={place}", escaped(cell))))),
    );
    options.extend(reading.values.iter().map(|(value, into)| match into {
        Some(into) => ("merge", Some(format!("{}={into}", escaped(value)))),
        None => ("no-vote", Some(value.clone())),
    }));
    options.extend(reading.candidates.iter().map(|name| ("candidate", Some(name.clone()))));

    let switches = [("--transpose", reading.transposed), ("--set-aside-spoilt", reading.set_aside_spoilt)];
    let switches = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(switch, _)| switch.into());
    let options = options.into_iter().filter_map(|(flag, value)| Some([format!("--{flag}"), value?]));
    switches.chain(options.flatten()).collect()
}

/// Splits at the first `=` that has no backslash before it.
fn pair(text: &str) -> Result<(String, String)> {
    let mut signs = text.match_indices('=').map(|(at, _)| at);
    let at = signs.find(|&at| at > 0 && !text[..at].ends_with('\\')).context("it needs a =")?;
    anyhow::ensure!(!text[at + 1..].trim().is_empty(), "nothing follows the =");
    Ok((text[..at].replace(r"\=", "="), text[at + 1..].into()))
}

fn place(text: &str) -> Result<(String, u32)> {
    let (cell, place) = pair(text)?;
    Ok((cell, place.parse().ok().filter(|&place| place <= 3).context("a place is 1, 2, 3 or 0")?))
}

fn only(text: &str) -> Result<(Column, String)> {
    let (column, value) = pair(text)?;
    Ok((column.parse()?, value))
}

fn separator(text: &str) -> Result<char> {
    Ok(if text == "tab" { '\t' } else { text.parse()? })
}
