//! What fits the grammar of arcs, and could also mean something else.

use hashbrown::HashMap;
use lazy_regex::regex;

use super::Arcs;
use crate::read::lines::Line;
use crate::read::{refuse, Fault, Read};

const HEADERS: &str = "from to, source target, source destination, \
    source dest, src dst, src dest, origin destination, from_node to_node, \
    node1 node2, from_state to_state, from_position to_position, parent child, \
    position move, position next";
/// What people and programs put between the two ends of an arc.
const MARKS: &str = " \t\u{a0}\u{3000},;|:>→，；";
const MISCOUNTED: &str = "is the first of more or fewer arcs than the skipped \
    line counts. Keep only the arcs, or add --as-is";
const COUNTS: &str = "may be a contest's `n m`. If so, pass --header and \
    delete any other line that is no arc. If not, pass --as-is";
const HEADER: &str = "may be a header. If so, start each such line with `# `. \
    If not, pass --as-is";
const LONE: &str = "may be a name, an arc or a title. Write every arc as \
    `a b`, put a name in double quotes, and start a title with `# `";
const TWIN: &str = "may be another name with decimals, or a list of names. \
    Write one arc to a line and each name in one way, or pass --as-is";
pub const SCRAP: &str = "may be no name, but an empty cell or a piece of \
    another format. Write each arc as `a b`. If it is a name, pass --as-is";

/// What programs write for an empty cell, or a piece of a list or of an arc.
pub fn is_scrap(name: &str) -> bool {
    let count = |kind: &[u8]| name.bytes().filter(|b| kind.contains(b)).count();
    let scrap =
        regex!("^(NA|NaN|nan|None|null|NULL|-|[,;].*|.*([,;:]| -> .*))$");
    scrap.is_match(name) || count(b"([{") != count(b")]}")
}

impl Arcs<'_> {
    /// The first arc may be a header, or a contest's counts.
    pub fn judge_top(&mut self, top: Line, skipped: Option<Line>) -> Read<()> {
        let (arc, rest) = self.ends.split_at(2);
        let mut is_used = vec![false; self.names.len()];
        rest.iter().for_each(|&end| is_used[end as usize] = true);
        let [from, to] =
            [0, 1].map(|end| self.names[arc[end] as usize].to_lowercase());
        let above = 1 + arc[0].max(arc[1]) as usize;
        let arcs = rest.len() / 2;
        let is_apart = !is_used[..above].contains(&true);
        let has_cases = self.lone.first().is_some_and(|lone| lone.0 < top.0);
        let words = skipped.iter().flat_map(|line| line.1.split_whitespace());
        let counts: Vec<_> = words.map(str::parse::<usize>).collect();
        let says = |a, b| HEADERS.split(", ").any(|h| h == format!("{a} {b}"));
        let is_named = says(&from, &to) || says(&to, &from);
        let below = self.text.split('\n').nth(top.0).unwrap_or_default();
        let cause = if let [Ok(_), Ok(promised)] = counts[..] {
            (promised != arcs + 1).then_some(MISCOUNTED)
        } else if is_named && rest.chunks(2).any(|other| other == arc)
            || [&from, &to] == ["0", "1"] && arcs > 0 && is_apart
            || !is_named && below.contains('|') && below.contains("--")
        {
            Some(HEADER)
        } else if let (Ok(positions), Ok(promised)) = (from.parse(), to.parse())
        {
            let named = is_used.iter().filter(|&&is_used| is_used).count();
            let fits = has_cases || named <= positions;
            (fits && (1..=arcs).contains(&promised)).then_some(COUNTS)
        } else if !is_apart {
            None
        } else if is_named {
            if says(&to, &from) {
                self.ends.chunks_mut(2).for_each(<[u32]>::reverse);
            }
            self.names.drain(..above);
            self.ends.drain(..2);
            self.ends.iter_mut().for_each(|end| *end -= above as u32);
            self.lone.retain(|lone| lone.1 >= above);
            self.lone.iter_mut().for_each(|lone| lone.1 -= above);
            None
        } else {
            (arcs > 0).then_some(HEADER)
        };
        cause.map_or(Ok(()), |cause| refuse(top, cause))
    }

    /// One name may lie in another: `2` in the `2.0` of a data frame, or in `1,2`.
    pub fn judge_twins(&self) -> Read<()> {
        let mut outer = HashMap::new();
        let names = || self.names.iter().map(|name| name.as_str());
        for name in names().rev().filter(|name| !name.starts_with(['(', '['])) {
            let whole = name.trim_end_matches('0').strip_suffix('.');
            let whole = whole.filter(|whole| whole.parse::<i64>().is_ok());
            let is_figures = name.starts_with(char::is_numeric);
            let is_mark =
                |c| matches!(c, ',' | ';' | '\t') || c == ' ' && is_figures;
            let items = name.split(is_mark).filter(|item| *item != name);
            outer.extend(items.chain(whole).map(|inner| (inner.trim(), name)));
        }
        let twin = names().find_map(|name| outer.get(name));
        let Some(&twin) = twin else { return Ok(()) };
        let line = self.text.split('\n').position(|line| line.contains(twin));
        refuse((line.unwrap_or(0) + 1, twin), TWIN)
    }

    pub fn judge_lone_names(&self) -> Read<()> {
        // A lone name may hold a mark only if the names in arcs do so as often.
        let hidden_arcs = MARKS.chars().filter_map(|mark| {
            let holds = |position: usize| self.names[position].contains(mark);
            let mut lone = self.lone.iter().filter(|lone| holds(lone.1));
            let first = lone.next()?;
            let mut ends = self.ends.iter().filter(|&&end| holds(end as usize));
            ends.nth(lone.count()).is_none().then_some(first)
        });
        if let Some(&(line, position)) = hidden_arcs.min() {
            refuse((line, &self.names[position]), LONE)
        } else if self.names.is_empty() || self.ends.is_empty() && !self.as_is {
            Err(Fault(1, "expected arcs such as `a b`, found none".into()))
        } else {
            Ok(())
        }
    }
}
