//! A game as a list of arcs between named positions.

mod doubts;

use compact_str::CompactString;
use hashbrown::HashTable;
use xxhash_rust::xxh3::xxh3_128;

use super::lines::{cutter, is_quoted, lines, Cell, SEPARATORS};
use super::{refuse, Fault, Read};

const MOST_LINES: usize = 20_000_000;
/// Names are looked up this many at a time, so that their cache misses overlap.
const BATCH: usize = 512;
const TOO_LONG: &str = "is past the limit of 20000000 arcs";
const NO_ARC: &str = "is not one name or two. Delete any third column, put a \
    name that holds a separator in double quotes, and start a title with `# `";

pub type Names = Vec<CompactString>;

#[derive(Default)]
struct Arcs<'a> {
    text: &'a str,
    as_is: bool,
    names: Names,
    ends: Vec<u32>,
    arcs_seen: usize,
    /// The names that stand alone and without quotes, each after its line.
    lone: Vec<(usize, usize)>,
    /// Each name to look up, with its line and whether it is in an arc.
    batch: Vec<(Cell<'a>, usize, bool)>,
    /// 96 bits of each name's hash, and its position. To compare the names
    /// themselves is far slower. docs/files.md gives the odds of a clash.
    known: HashTable<(u64, u32, u32)>,
}

/// Reads a [tidied](super::tidied) text with the first separator that fits it.
/// Gives the names in the order that they appear, and each arc's two ends.
/// `header` skips a line, and `as_is` believes all the others.
pub fn read(text: &str, header: bool, as_is: bool) -> Read<(Names, Vec<u32>)> {
    let mut faults: Vec<(usize, Fault)> = Vec::new();
    let is_used = |&mark: &char| mark == ' ' || text.contains(mark);
    for mark in SEPARATORS.into_iter().filter(is_used) {
        let mut game = Arcs { text, as_is, ..Arcs::default() };
        let verdict = game.read(mark, header);
        // A doubt about a separator's arcs is not settled by making fewer.
        let is_best = faults.iter().all(|f| f.0 < game.arcs_seen.max(1));
        if verdict.is_ok() && is_best {
            return Ok((game.names, game.ends));
        }
        faults.extend(verdict.err().map(|fault| (game.arcs_seen, fault)));
    }
    // The separator that made the most arcs is the one that was meant.
    faults.sort_by_key(|(arcs, fault)| std::cmp::Reverse((*arcs, fault.0)));
    Err(faults.swap_remove(0).1)
}

fn could_be_data(line: &str) -> bool {
    line.split_whitespace().filter(|w| !matches!(*w, "->" | "→")).count() <= 2
        || line.contains(['\t', '|', ';', ',']) && !line.contains(", ")
}

impl Arcs<'_> {
    fn read(&mut self, mark: char, header: bool) -> Read<()> {
        let mut lines = lines(self.text, could_be_data);
        let skipped = header.then(|| lines.next()).flatten().transpose()?;
        let (mut cut, mut cells, mut first_arc) = (cutter(mark), vec![], None);
        for (count, line) in lines.enumerate() {
            let line @ (number, text) = line?;
            cut(line, &mut cells)?;
            if cells.len() == 3 && ["->", "→"].contains(&&*cells[1]) {
                cells.remove(1);
            }
            let is_arc = cells.len() == 2;
            let is_name = cells.len() == 1 && !text.starts_with('\t');
            if count > MOST_LINES {
                return refuse(line, TOO_LONG);
            } else if !is_arc && !is_name || cells[0].is_empty() {
                return refuse(line, NO_ARC);
            }
            self.arcs_seen += usize::from(is_arc);
            first_arc = first_arc.or(is_arc.then_some(line));
            self.batch.extend(cells.drain(..).map(|c| (c, number, is_arc)));
            if self.batch.len() >= BATCH {
                self.look_up()?;
            }
        }
        self.look_up()?;
        if let Some(line) = first_arc.filter(|_| !self.as_is) {
            self.judge_twins()?;
            self.judge_top(line, skipped)?;
        }
        self.judge_lone_names()
    }

    fn look_up(&mut self) -> Read<()> {
        let keys = self.batch.iter().map(|name| xxh3_128(name.0.as_bytes()));
        let positions = Vec::from_iter(keys).into_iter().map(|key| {
            let new = (key as u64, (key >> 64) as u32, self.known.len() as u32);
            let is_same = |old: &(_, _, _)| (old.0, old.1) == (new.0, new.1);
            self.known.entry(new.0, is_same, |old| old.0).or_insert(new).get().2
        });
        let positions = Vec::from_iter(positions);
        for ((name, line, is_arc), at) in self.batch.iter().zip(positions) {
            if at as usize == self.names.len() {
                self.names.push(name[..].into());
                if !self.as_is && !is_quoted(name) && doubts::is_scrap(name) {
                    // Half of `(1,2)` shows that this was not the separator.
                    self.arcs_seen *=
                        usize::from(!name.contains(['(', '[', '{']));
                    return refuse((*line, name), doubts::SCRAP);
                }
            }
            if *is_arc {
                self.ends.push(at);
            } else if !is_quoted(name) {
                self.lone.push((*line, at as usize));
            }
        }
        self.batch.clear();
        Ok(())
    }
}
