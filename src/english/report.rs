//! The words for verdicts, and for what both checks find.

use std::fmt::{Display, Formatter, Result};

use crate::finding::{AnswerFinding, Explanation, Report, Verdict};

impl Report {
    /// What explains the verdict, in English, the most important first.
    pub fn sentences(&self) -> Vec<String> {
        let refusal = self.unreadable.iter().map(ToString::to_string);
        refusal.chain(self.explanation.iter().map(ToString::to_string)).collect()
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "{}: {}", self.verdict, self.sentences().join("\n"))
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Self::Correct => "correct",
            Self::Presentation => "presentation",
            Self::Malformed => "malformed",
            Self::NoSuchHanging => "no such hanging",
            Self::NotMinimal => "not minimal",
            Self::Wrong => "wrong",
        })
    }
}

impl Display for Explanation {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Answer(finding) => finding.fmt(f),
            Self::FormatIssue(issue) => issue.fmt(f),
            Self::Tree(finding) => finding.fmt(f),
            Self::Vote(finding) => finding.fmt(f),
        }
    }
}

impl Display for AnswerFinding {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::NoNumbers => write!(f, "The answer holds no numbers."),
            Self::RightNumbers => {
                write!(f, "The numbers are right, but a judge would reject how they are written.")
            }
            Self::TwoAnswers { line, other_line } => write!(
                f,
                "It is not clear which numbers are the answer: those on line {line}, or those on line {other_line}. Remove the ones that are not."
            ),
            Self::DigitsPassedOver { line } => write!(
                f,
                "Line {line} has digits, but was passed over as text. If it is part of the answer, write it in digits only."
            ),
        }
    }
}
