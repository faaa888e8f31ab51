//! The time and memory of each stage, beside the judge's limits.

use std::time::Duration;

use reroot::search::{Limits, Row, Search};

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
        lines.push(line(&stage.to_string(), &passed, &seconds(time), &megabytes(memory)) + mark);
    }
    lines.push(line("The limits", "", &seconds(limits.time), &megabytes(limits.memory)));
    lines.push(String::new());

    lines.extend(rows.iter().find_map(|row| row.stage.note()).map(|note| note.to_string()));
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

pub fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}

/// Judges write MB for 2²⁰ bytes.
pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}
