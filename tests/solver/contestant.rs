//! A contestant's program for either problem. Its argument names its mistake.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::time::Duration;

struct Tree<'a> {
    mistake: &'a str,
    children: Vec<Vec<usize>>,
    first: Vec<usize>,
    out: Vec<usize>,
}

impl Tree<'_> {
    fn orient(&mut self, node: usize, from: usize) {
        let counts = self.children[node].len() < 3 || self.mistake == "tree-counts-degree-three-nodes";
        let mut children = std::mem::take(&mut self.children[node]);
        children.retain(|&child| child != from);
        children.iter().for_each(|&child| self.orient(child, node));
        children.sort_by_key(|&child| self.key(child));
        let firsts = children.iter().map(|&child| self.first[child]);
        self.first[node] = firsts.chain(counts.then_some(node)).min().unwrap();
        self.children[node] = children;
    }

    fn key(&self, child: usize) -> usize {
        if self.mistake == "tree-compares-child-ids" { child } else { self.first[child] }
    }

    fn hang(&mut self, node: usize) {
        let (left, right) = match self.children[node][..] {
            [] => (None, None),
            [only] if self.key(only) < node || self.mistake == "tree-lone-child-always-left" => {
                (Some(only), None)
            }
            [only] => (None, Some(only)),
            [a, b, ..] => (Some(a), Some(b)),
        };
        left.into_iter().for_each(|child| self.hang(child));
        self.out.push(node);
        right.into_iter().for_each(|child| self.hang(child));
    }

    fn climb(&mut self, node: usize) {
        self.out.push(node);
        let stops = |only: usize| match self.mistake {
            "tree-always-climbs" => false,
            "tree-never-climbs" => true,
            "tree-stops-climbing-on-a-tie" => self.first[only] <= only,
            _ => self.first[only] < only,
        };
        match self.children[node][..] {
            [] => {}
            [only] if stops(only) => self.hang(only),
            [only] => self.climb(only),
            [a, b, ..] => {
                self.hang(a);
                self.climb(b);
            }
        }
    }
}

fn tree(mistake: &str, mut next: impl FnMut() -> usize) -> Vec<Vec<usize>> {
    let nodes = next();
    let lines = (0..nodes).map(|_| (0..next()).map(|_| next()).collect());
    let children: Vec<Vec<usize>> = [vec![]].into_iter().chain(lines).collect();
    let most = if mistake == "tree-starts-at-a-leaf" { 1 } else { 2 };
    let start = (1..=nodes).find(|&node| children[node].len() <= most).unwrap();
    assert!(mistake != "tree-short-array" || nodes <= 30, "index out of bounds");
    let mut tree = Tree { mistake, children, first: vec![0; nodes + 1], out: vec![] };
    tree.orient(start, 0);
    tree.climb(start);
    vec![tree.out]
}

fn vote(mistake: &str, mut next: impl FnMut() -> usize) -> Vec<Vec<usize>> {
    let (mut logos, mut answer) = (BTreeMap::<usize, [usize; 4]>::new(), Vec::new());
    while let ballots @ 1.. = next() {
        if mistake != "vote-keeps-the-last-case" {
            logos.clear();
        }
        for _ in 0..ballots {
            for place in 0..next() {
                let totals = logos.entry(next()).or_default();
                totals[0] += 3 - place;
                totals[1 + place] += 1;
            }
        }
        let key = |&[score, firsts, seconds, _]: &[usize; 4]| match mistake {
            "vote-packs-its-key" => [100 * score + 10 * firsts + seconds, 0, 0],
            "vote-score-only" => [score, 0, 0],
            "vote-ignores-second-votes" => [score, firsts, 0],
            "vote-first-votes-before-score" => [firsts, score, seconds],
            _ => [score, firsts, seconds],
        };
        let best = logos.values().map(key).max().unwrap();
        let mut winners: Vec<usize> = logos.keys().copied().filter(|id| key(&logos[id]) == best).collect();
        match mistake {
            "vote-prints-one-winner" => winners.truncate(1),
            "vote-sorts-ids-as-text" => winners.sort_by_key(usize::to_string),
            _ => {}
        }
        answer.push(winners);
    }
    answer
}

fn solve(mistake: &str) {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|word| word.parse().unwrap());
    let solve = if mistake.starts_with("tree") { tree } else { vote };
    if mistake == "tree-prints-a-label" {
        println!("Answer:");
    }
    for line in solve(mistake, || numbers.next().unwrap()) {
        println!("{}", line.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    match args[1].as_str() {
        "never-reads" => {}
        "floods" => while std::io::stdout().write_all(&[b'1'; 4096]).is_ok() {},
        "aborts" => {
            eprintln!("last words \u{1B}[2J");
            std::process::abort()
        }
        "sleeps" => std::thread::sleep(Duration::from_secs(60)),
        "hangs-with-a-child" => {
            let mut child = std::process::Command::new(&args[0]).arg("sleeps").spawn().unwrap();
            std::fs::write(&args[2], format!("{} {}\n", std::process::id(), child.id())).unwrap();
            child.wait().unwrap();
        }
        _ => {
            let with_deep_stack = std::thread::Builder::new().stack_size(1 << 30);
            with_deep_stack.spawn(move || solve(&args[1])).unwrap().join().unwrap();
        }
    }
}
