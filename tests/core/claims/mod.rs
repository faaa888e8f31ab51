//! Every sentence of every explanation is read back as a claim, and checked by brute force.
//! A sentence that no checker knows fails the test.

mod hangings;
mod impossible;
mod not_minimal;
mod tree;
mod vote;

/// A sentence with `#` for each number, and those numbers.
fn take_apart(sentence: &str) -> (String, Vec<u32>) {
    let (mut form, mut numbers) = (String::new(), Vec::new());
    for run in sentence.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let run = str::from_utf8(run).unwrap();
        form += run.parse().map(|number| numbers.push(number)).map_or(run, |()| "#");
    }
    // Singular and plural make the same claim.
    for noun in ["id", "node", "line", "case", "point", "first vote"] {
        form = form.replace(&format!("# {noun}s"), &format!("# {noun}"));
    }
    (form, numbers)
}

/// The claims about an answer's text, which both problems make.
fn holds_of_text(sentence: &str, answer: &str) -> bool {
    let line = |number: u32| answer.lines().nth(number as usize - 1).unwrap();
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let (sentence, quoted) = sentence.split_once('“').unwrap_or((sentence, ""));
    let (form, numbers) = take_apart(sentence);
    match (form.as_str(), &numbers[..]) {
        ("The answer holds no numbers.", []) => !has_digit(answer),
        ("Line #, column #: expected a whole number, in digits only, but found ", &[number, column]) => {
            let word = line(number)[column as usize - 1..].split(' ').next().unwrap();
            quoted == format!("{word}”.") && word.parse::<u32>().is_err()
        }
        (
            "Line # has digits, but was skipped as a title. If it is part of the answer, write it in digits only.",
            &[number],
        ) => has_digit(line(number)) && line(number).starts_with(char::is_alphabetic),
        _ => panic!("no checker knows “{sentence}”"),
    }
}

/// The lines of an answer that are numbers and nothing else.
fn lines_of_numbers(answer: &str) -> Vec<Vec<u32>> {
    answer.lines().filter_map(|line| line.split(' ').map(|word| word.parse().ok()).collect()).collect()
}

/// Every list of up to `longest` of the items, with repeats.
fn lists<T: Clone>(items: &[T], longest: usize) -> Vec<Vec<T>> {
    let mut lists = vec![vec![]];
    for index in 0.. {
        let Some(list) = lists.get(index).filter(|list| list.len() < longest).cloned() else { break };
        lists.extend(items.iter().map(|item| [&list[..], std::slice::from_ref(item)].concat()));
    }
    lists
}

/// An answer as it is, and with words above it, in it and in front of it.
fn with_words(answer: &str) -> [String; 5] {
    [
        answer.into(),
        format!("Output\n{answer}"),
        format!("Output 1\n{answer}"),
        format!("{answer}x"),
        format!("Answer: {answer}"),
    ]
}
