//! Every word that the proposer knows, in the page's four languages. It takes keys, as `names::fold` makes them.

use std::ops::Range;
use std::sync::LazyLock;

use crate::input::digit_value;
use crate::sheet::Scale;
use crate::sheet::names::{fold, whole_number};

pub struct Words(LazyLock<Vec<String>>);

macro_rules! words {
    ($list:literal) => {
        Words(LazyLock::new(|| list($list)))
    };
}

fn list(words: &str) -> Vec<String> {
    fold(words).split('|').map(String::from).collect()
}

/// Which later one it is makes no difference.
static ORDINALS: [Words; 4] = [
    words!("first|gold|第一|首选|첫 번째|첫번째|اول|اولین|نخست"),
    words!("second|silver|第二|次选|두 번째|두번째|دوم|دومین"),
    words!("third|bronze|第三|세 번째|세번째|سوم|سومین"),
    words!("fourth|fifth|sixth|seventh|eighth|ninth|tenth|第四|第五|第六|네 번째|다섯 번째|چهارم|پنجم|ششم"),
];
static AFTER_A_RANK: Words = words!("st|nd|rd|th|순위|위|등|지망|번째|名|志愿|选择");
static POINTS: Words = words!("points|point|pts|pt|votes|vote|分|票|점|표|امتیاز");
pub static CHOICE: Words = words!(
    "choice|pick|preference|place|rank|favourite|favorite|best|选择|志愿|名|선택|지망|순위|انتخاب|اولویت|رتبه|رای|رأی"
);
static FILLER: Words = words!("my|your|and|the|optional|required|第|选填");
pub static RANKING: Words =
    words!("rank|ranking|order|place|position|preference|排名|排序|名次|순위|رتبه|ترتیب");
/// As in "Rank them, with the highest number for the best".
pub static MAY_TURN_RANKS: Words =
    words!("best|worst|highest|higher|bigger|most|least|reverse|from|points|stars|rate|score|越|수록|امتیاز");
pub static LAST: Words = words!("last|one|worst|least|铜|동상");
pub static VOTER: Words = words!(
    "voter|email|e-mail|username|student id|member|respondent|投票人|姓名|学号|邮箱|투표자|학번|이메일|ایمیل"
);
pub static NAME: Words = words!("name|your name|full name|이름|نام");
pub static ABOUT_THE_BALLOT: Words = words!(
    "id|#|no|number|ballot|record|row|time|timestamp|date|age|year|class|grade|phone|judge|序号|编号|时间|번호|시간|타임스탬프|ردیف|شماره|زمان"
);
pub static AWARD: Words = words!("award|category|prize|question|contest|race|奖|类别|부문|جایزه");
pub static REMARK: Words = words!(
    "comment|comments|note|notes|remarks|feedback|why|reason|suggestions|else|other|备注|意见|建议|비고|의견|توضیح|نظر"
);
pub static WEIGHT: Words =
    words!("count|weight|n|voters|votes|ballots|shares|frequency|票数|人数|权重|인원|가중치|표수|تعداد|وزن");
pub static TOTAL: Words = words!(
    "total|totals|sum|tally|overall|average|result|results|score|points|winner|合计|总计|总分|结果|합계|총점|결과|جمع|مجموع|نتیجه"
);
static NO_VOTE: Words = words!(
    "-|--|---|–|—|?|/|na|n/a|#n/a|n.a.|nan|null|none|blank|(blank)|abstain|abstained|absent|skip|skipped|undervote|overvote|\
     no vote|no choice|no preference|did not vote|not ranked|unranked|(空)|(跳过)|无|没有|弃权|없음|기권|ندارم|هیچ|هیچکدام"
);

impl Words {
    /// Whether the whole key is one of them.
    pub fn is(&self, key: &str) -> bool {
        self.0.iter().any(|word| word == key)
    }

    pub fn are_in(&self, key: &str) -> bool {
        self.last_in(key).is_some()
    }

    fn last_in(&self, key: &str) -> Option<Range<usize>> {
        // Chinese and Korean put no space around a word.
        let joins = |c: Option<char>| c.is_some_and(|c| c.is_alphabetic() && c < '\u{1100}');
        let stands_alone = |at: &Range<usize>| {
            let word = &key[at.clone()];
            !(joins(word.chars().next())
                && (joins(key[..at.start].chars().last()) || joins(key[at.end..].chars().next())))
        };
        // Keys are short, so preparing a search would take longer than this.
        let starts = self.0.iter().flat_map(|word| {
            let firsts = (0..key.len()).filter(|&at| key.as_bytes()[at] == word.as_bytes()[0]);
            firsts.filter(|&at| key[at..].starts_with(word.as_str())).map(|at| at..at + word.len())
        });
        starts.filter(stands_alone).max_by_key(|at| (at.end, at.len()))
    }

    fn remove_from(&self, key: &mut String) {
        while let Some(at) = self.last_in(key) {
            key.replace_range(at, " ");
        }
    }

    fn start(&self, text: &str) -> Option<usize> {
        let rest = text.trim_start();
        let ends_there = |after: &str| !after.starts_with(|c: char| c.is_ascii_alphabetic());
        self.0
            .iter()
            .find(|word| rest.strip_prefix(*word).is_some_and(ends_there))
            .map(|word| text.len() - rest.len() + word.len())
    }
}

pub fn means_no_vote(key: &str) -> bool {
    NO_VOTE.is(key)
}

/// A number, and what the words around it make of it.
#[derive(Clone, Copy)]
pub struct PlaceHint {
    pub number: u32,
    pub scale: Option<Scale>,
}

impl PlaceHint {
    /// From 1. A bare number is taken for a rank.
    pub fn place(self) -> Option<u32> {
        if self.scale == Some(Scale::Points) {
            3_u32.checked_sub(self.number).map(|less| less + 1)
        } else {
            Some(self.number)
        }
    }
}

/// The place that a heading mentions last, and the letters that tell it from the headings of another vote.
pub fn place_in_heading(key: &str) -> Option<(PlaceHint, String)> {
    const LONGEST: usize = 1000;
    let outside_brackets =
        key.split('(').enumerate().map(|(at, part)| if at == 0 { part } else { after(part, ')') });
    let mut text = Some(String::from_iter(outside_brackets)).filter(|text| text.len() <= LONGEST)?;
    let ranked = |number| PlaceHint { number, scale: Some(Scale::Ranks) };
    let mut found = Vec::from_iter(
        (1..).zip(&ORDINALS).filter_map(|(number, words)| Some((ranked(number), words.last_in(&text)?))),
    );
    for digits in text.split(|c| digit_value(c).is_none()) {
        let Some(number) = whole_number(digits) else { continue };
        let start = digits.as_ptr() as usize - text.as_ptr() as usize;
        let end = start + digits.len();
        let worded = |words: &Words, scale| Some((Some(scale), words.start(&text[end..])?));
        let (scale, length) =
            worded(&AFTER_A_RANK, Scale::Ranks).or(worded(&POINTS, Scale::Points)).unwrap_or((None, 0));
        found.push((PlaceHint { number, scale }, start..end + length));
    }
    let (hint, at) = found
        .into_iter()
        .max_by_key(|(hint, at)| (hint.scale == Some(Scale::Ranks), hint.scale.is_some(), at.end))?;
    text.replace_range(at, " ");
    [&CHOICE, &POINTS, &FILLER].iter().for_each(|words| words.remove_from(&mut text));
    text.retain(char::is_alphabetic);
    Some((hint, text))
}

/// None for a cell that says more, such as `Second Wind`.
pub fn place_in_cell(key: &str) -> Option<PlaceHint> {
    if let Some(number) = whole_number(key) {
        return Some(PlaceHint { number, scale: None });
    }
    let (hint, rest) = place_in_heading(Some(key).filter(|key| key.len() <= 40 && !key.starts_with('-'))?)?;
    let has_one_number = crate::input::digit_runs(key).count() <= 1;
    let scale = hint.scale.or(CHOICE.are_in(key).then_some(Scale::Ranks));
    (rest.is_empty() && has_one_number).then_some(PlaceHint { scale, ..hint })
}

fn after(text: &str, mark: char) -> &str {
    text.split_once(mark).map_or(text, |(_, rest)| rest)
}
