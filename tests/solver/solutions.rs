//! Solutions to both problems, as a contestant writes them. Each is named for its mistake, and panics where C++ would crash.

use std::collections::BTreeMap;

struct Tree<'a> {
    mistake: &'a str,
    children: Vec<Vec<usize>>,
    first: Vec<usize>,
    out: Vec<usize>,
}

impl Tree<'_> {
    fn orient(&mut self, node: usize, from: usize, depth: usize) {
        assert!(self.mistake != "tree-shallow-stack" || depth < 900_000, "stack overflow");
        let counts = self.children[node].len() < 3 || self.mistake == "tree-counts-degree-three-nodes";
        let mut children = std::mem::take(&mut self.children[node]);
        children.retain(|&child| child != from);
        children.iter().for_each(|&child| self.orient(child, node, depth + 1));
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
    let room = match mistake {
        "tree-short-array" => 1..=30,
        "tree-array-one-short" => 1..=999_999,
        "tree-needs-three-nodes" => 3..=usize::MAX,
        _ => 1..=usize::MAX,
    };
    assert!(room.contains(&nodes), "index out of bounds");
    let mut tree = Tree { mistake, children, first: vec![0; nodes + 1], out: vec![] };
    tree.orient(start, 0, 0);
    tree.climb(start);
    vec![tree.out]
}

fn vote(mistake: &str, mut next: impl FnMut() -> usize) -> Vec<Vec<usize>> {
    let (mut logos, mut answer) = (BTreeMap::<usize, [usize; 4]>::new(), Vec::new());
    while let ballots @ 1.. = next() {
        logos.retain(|&id, _| match mistake {
            "vote-keeps-the-last-case" => true,
            "vote-never-clears-the-highest-id" => id == 1_000_000,
            "vote-never-clears-the-lowest-id" => id == 1,
            _ => false,
        });
        for _ in 0..ballots {
            let choices = next();
            for place in 0..if mistake == "vote-always-reads-three" { 3 } else { choices } {
                let totals = logos.entry(next()).or_default();
                totals[0] += 3 - place;
                totals[1 + place] += 1;
            }
        }
        let key = |&[score, firsts, seconds, _]: &[usize; 4]| match mistake {
            "vote-packs-its-key" => [100 * score + 10 * firsts + seconds, 0, 0],
            "vote-score-in-a-byte" => [score % 256, firsts, seconds],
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
        let fits = match mistake {
            "vote-needs-two-ballots" => ballots >= 2,
            "vote-room-for-99-ballots" => ballots <= 99,
            "vote-room-for-299-logos" => logos.len() <= 299,
            "vote-room-for-99-winners" => winners.len() <= 99,
            "vote-room-for-ids-below-a-million" => !logos.contains_key(&1_000_000),
            "vote-room-for-256-cases" => answer.len() < 256,
            _ => true,
        };
        assert!(fits, "index out of bounds");
        answer.push(winners);
    }
    answer
}

pub fn solve(mistake: &str, input: &str) -> String {
    let mut numbers = input.split_ascii_whitespace().map(|word| word.parse().unwrap());
    let solve = if mistake.starts_with("tree") { tree } else { vote };
    let lines = std::thread::scope(|scope| {
        let with_deep_stack = std::thread::Builder::new().stack_size(1 << 30);
        with_deep_stack
            .spawn_scoped(scope, || solve(mistake, || numbers.next().unwrap()))
            .unwrap()
            .join()
            .unwrap()
    });
    lines.iter().map(|line| line.iter().map(usize::to_string).collect::<Vec<_>>().join(" ") + "\n").collect()
}
