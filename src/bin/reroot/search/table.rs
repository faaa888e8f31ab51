//! The time and memory of each stage, beside the judge's limits.

use std::time::Duration;

use reroot::search::{Limits, Row, Search, Stage};

pub fn table<T>(search: &Search<T>, limits: &Limits) -> String {
    let rows = search.rows();
    if rows.is_empty() {
        return String::new();
    }
    let line = |inputs: &str, passed: &str, time: &str, memory: &str| {
        format!("{inputs:<42}{passed:>12}{time:>10}{memory:>9}")
    };
    let mut lines = vec![line("Inputs", "Passed", "CPU time", "Memory")];
    for &Row { stage, passed, failed, time, memory, .. } in &rows {
        let passed =
            if failed == 0 { passed.to_string() } else { format!("{passed} of {}", passed + failed) };
        let is_over = time > limits.time || memory > limits.memory;
        let mark = if is_over { "  over the limit" } else { "" };
        lines.push(line(&name(stage), &passed, &seconds(time), &megabytes(memory)) + mark);
    }
    lines.push(line("The limits", "", &seconds(limits.time), &megabytes(limits.memory)));
    lines.push(String::new());

    if rows.iter().any(|row| matches!(row.stage, Stage::JudgeTests { .. })) {
        lines.push("The judge's own tests are not public. These have the same size and shape.".into());
    }
    if rows.iter().any(|row| row.time > limits.time && row.time <= limits.too_slow) {
        lines.push("The program went over the time limit, so a judge may reject it.".into());
        if limits.too_slow < Duration::MAX {
            lines.push(format!(
                "Machines differ, so here a run fails only past {}.",
                seconds(limits.too_slow)
            ));
        }
    }
    if search.false_alarms() > 0 {
        let count = search.false_alarms();
        lines.push(format!(
            "Its time comes and goes. Inputs that were too slow once, but not again: {count}."
        ));
    }
    lines.join("\n").trim_end().to_owned() + "\n"
}

fn name(stage: Stage) -> String {
    match stage {
        Stage::Given => "The given input".into(),
        Stage::AllTrees { most } => format!("Every tree of up to {most} nodes"),
        Stage::RandomTrees { least, most } => format!("Random trees of {least} to {most} nodes"),
        Stage::JudgeTests { first, last } if first == last => format!("Like the judge's test {first}"),
        Stage::JudgeTests { first, last } => format!("Like the judge's tests {first} to {last}"),
        Stage::ArrangedTrees { nodes } => format!("Ids in a hard order, at {nodes} nodes"),
        Stage::AllCases { most } => format!("Every case of up to {most} ballots on 3 logos"),
        Stage::RandomCases { least, most } => format!("Random and close cases of {least} to {most} ballots"),
        Stage::FullCases { ballots, highest_id } => {
            format!("Cases of {ballots} ballots, ids up to {highest_id}")
        }
        Stage::ManyCases { cases } => format!("A file of {cases} such cases"),
    }
}

pub fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}

/// Judges write MB for 2²⁰ bytes.
pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}
