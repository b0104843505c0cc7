//! Rules and results as people write them, in English and in both Chinese scripts.

use board_core::{OpeningRule, Rule, Side};

use crate::{Reason, Verdict, katagomo, text};

/// No rule or result takes more bytes than this to name.
const LONGEST: usize = 200;

/// The first rule that has one of its words in the text is meant: 无禁手 contains 禁手, and a free opening
/// with forbidden moves is renju. Renju's opening rules stand for renju.
const RULE_WORDS: [(Rule, &[&str]); 6] = [
    (
        Rule::Freestyle,
        &["无禁", "無禁", "不禁", "没有禁", "沒有禁", "no forbidden", "no foul", "without forbidden"],
    ),
    (
        Rule::Renju,
        &[
            "renju",
            "rif",
            "forbidden",
            "yamaguchi",
            "soosyrv",
            "soosorv",
            "soosõrv",
            "taraguchi",
            "tarannikov",
            "sakata",
            "jonsson",
            "连珠",
            "連珠",
            "联珠",
            "聯珠",
            "禁手",
            "有禁",
            "山口",
            "索索夫",
            "塔拉",
            "坂田",
            "五手两打",
            "五手兩打",
        ],
    ),
    (Rule::CaroOverline, &["caro-overline", "caro overline", "caro with overlines", "caro(长连胜)"]),
    (Rule::Caro, &["caro"]),
    (Rule::Freestyle, &["freestyle", "free-style", "free style", "自由规则", "自由規則"]),
    (Rule::Standard, &["standard", "swap2", "exactly five", "标准", "標準", "標准"]),
];

const DRAWS: [&str; 6] = ["0", "1/2", "1/2-1/2", "0.5-0.5", "=", "平"];
const DRAW_WORDS: [&str; 10] =
    ["draw", "drawn", "jigo", "tie", "和棋", "和局", "平局", "平手", "议和", "議和"];
pub const SIDE_WORDS: [(Side, &[&str]); 2] =
    [(Side::X, &["black", "x", "黑", "黒", "先手"]), (Side::O, &["white", "o", "白", "后手", "後手"])];
const WIN_WORDS: [&str; 8] = ["win", "wins", "won", "胜", "勝", "赢", "贏", "victory"];
const LOSS_WORDS: [&str; 9] = ["lose", "loses", "lost", "负", "負", "败", "敗", "输", "輸"];
/// Each is also something that the loser does.
const REASON_WORDS: [(Reason, &[&str]); 3] = [
    (Reason::Time, &["time", "timeout", "超时", "超時", "时间", "時間"]),
    (
        Reason::Resignation,
        &["resign", "resigns", "resigned", "resignation", "认输", "認輸", "投子", "投了", "中盘", "中盤"],
    ),
    (Reason::Forfeit, &["forfeit", "forfeits", "forfeited", "foul", "禁手", "弃权", "棄權", "犯规", "犯規"]),
];
/// These say nothing by themselves.
const FILLERS: [&str; 27] = [
    "result",
    "by",
    "on",
    "the",
    "has",
    "is",
    "agreed",
    "agreement",
    "out",
    "of",
    "ran",
    "结果",
    "結果",
    "棋",
    "方",
    "获",
    "獲",
    "取",
    "利",
    "了",
    "先",
    "判",
    "被",
    "因",
    "执",
    "和",
    "平",
];

/// Where `word` stands in `text`. A Latin word counts only where it is not part of a longer one.
pub fn places(text: &str, word: &str) -> impl Iterator<Item = usize> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let stands_alone = move |&at: &usize| {
        !word.starts_with(is_letter)
            || !(text[..at].ends_with(is_letter) || text[at + word.len()..].starts_with(is_letter))
    };
    text.match_indices(word).map(|(at, _)| at).filter(stands_alone)
}

pub fn first_place(text: &str, words: &[&str]) -> Option<usize> {
    words.iter().filter_map(|word| places(text, word).next()).min()
}

fn folded(text: &str) -> Option<String> {
    (text.len() <= LONGEST).then(|| text::fold(text))
}

/// A rule's own name, or its number in the Gomocup protocol.
pub fn plain_rule(text: &str) -> Option<Rule> {
    match text.trim() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        "8" => Some(Rule::CaroOverline),
        "9" => Some(Rule::Caro),
        name => Rule::ALL.iter().copied().find(|rule| name.eq_ignore_ascii_case(rule.name())),
    }
}

/// What we write for a game with an opening rule, such as `standard, rif`.
fn rule_before_opening(text: &str) -> Option<Rule> {
    let (rule, opening) = text.split_once(',')?;
    opening.parse::<OpeningRule>().ok().and(plain_rule(rule))
}

/// The rule that `text` names or implies.
pub fn rule(text: &str) -> Option<Rule> {
    if let Some(named) = katagomo::named(text) {
        return named.variant.is_empty().then_some(named.rule);
    }
    plain_rule(text).or(rule_before_opening(text)).or_else(|| {
        let text = folded(text)?;
        let named = RULE_WORDS.iter().find(|(_, words)| first_place(&text, words).is_some());
        named.map(|&(rule, _)| rule).or(plain_rule(&text))
    })
}

/// The result that `text` states: in SGF's form, as a score, or in words.
pub fn result(text: &str) -> Option<Verdict> {
    let text = folded(text)?;
    let score: String = text.split_whitespace().collect::<String>().replace(':', "-").replace('⁄', "/");
    let winner = match score.split_once('+') {
        _ if DRAWS.contains(&score.as_str()) || score == "和" => return Some(draw(&text)),
        _ if first_place(&text, &DRAW_WORDS).is_some() => return Some(draw(&text)),
        Some(("b", _)) => Side::X,
        Some(("w", _)) => Side::O,
        Some((side, _)) => last_side(side)?,
        None if score == "1-0" => Side::X,
        None if score == "0-1" => Side::O,
        None => winner_in_words(&text)?,
    };
    let why = match score.split_once('+') {
        Some((_, "r")) => Reason::Resignation,
        Some((_, "t")) => Reason::Time,
        Some((_, "f")) => Reason::Forfeit,
        _ => reason(&text).unwrap_or(Reason::Unstated),
    };
    Some(Verdict::new(Some(winner), why))
}

fn draw(text: &str) -> Verdict {
    let is_agreed = first_place(text, &["agreed", "agreement", "议和", "議和"]).is_some();
    Verdict::new(None, if is_agreed { Reason::Agreement } else { Reason::Unstated })
}

/// Why a side lost, if `text` says so. It must be folded.
pub fn reason(text: &str) -> Option<Reason> {
    reason_in_words(text).map(|(reason, _)| reason)
}

/// Whether a folded `text` speaks of a win.
pub fn names_win(text: &str) -> bool {
    first_place(text, &WIN_WORDS).is_some()
}

/// Whether a folded `word` consists of what results are written with.
pub fn is_of_results(word: &str) -> bool {
    let sides = SIDE_WORDS.iter().flat_map(|(_, words)| words.iter());
    let reasons = REASON_WORDS.iter().flat_map(|(_, words)| words.iter());
    let others = [&DRAW_WORDS[..], &WIN_WORDS, &LOSS_WORDS, &FILLERS].into_iter().flatten();
    let known = sides.chain(reasons).chain(others);
    let mut rest = word.trim_start_matches(|c: char| !c.is_alphanumeric());
    while let Some(part) =
        known.clone().filter(|part| places(rest, part).next() == Some(0)).max_by_key(|part| part.len())
    {
        rest = rest[part.len()..].trim_start_matches(|c: char| !c.is_alphanumeric());
    }
    rest.is_empty()
}

fn reason_in_words(text: &str) -> Option<(Reason, usize)> {
    REASON_WORDS.iter().find_map(|&(reason, words)| Some((reason, first_place(text, words)?)))
}

/// A verb speaks of the side that is named last before it.
fn winner_in_words(text: &str) -> Option<Side> {
    if let Some(verb) = first_place(text, &WIN_WORDS) {
        return last_side(&text[..verb]);
    }
    let verb = first_place(text, &LOSS_WORDS).or(reason_in_words(text).map(|(_, place)| place))?;
    last_side(&text[..verb]).map(Side::opponent)
}

fn last_side(text: &str) -> Option<Side> {
    let last_place = |words: &[&str]| words.iter().filter_map(|word| places(text, word).last()).max();
    let named = SIDE_WORDS.iter().filter_map(|&(side, words)| Some((last_place(words)?, side)));
    named.max_by_key(|&(place, _)| place).map(|(_, side)| side)
}

/// As SGF's `RE` has it, such as `B+R`. [`result`] reads it.
pub fn short_result(verdict: Verdict) -> String {
    let reason = match verdict.reason {
        Reason::Resignation => "R",
        Reason::Time => "T",
        Reason::Forfeit | Reason::Foul => "F",
        _ => "",
    };
    verdict.winner.map_or("0".to_owned(), |side| format!("{}+{reason}", ["B", "W"][side.index()]))
}
