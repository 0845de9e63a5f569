//! Parses one statement at a time, and says in the user's words what a syntax error is.

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};
use pest::iterators::Pairs;

pub(super) use self::grammar::Rule;

mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "tablegen/grammar.pest"]
    pub struct Grammar;
}

/// A node of the parse tree.
pub(super) type Node<'a> = pest::iterators::Pair<'a, Rule>;

/// The words that cannot be names.
const KEYWORDS: &[&str] = &[
    "assert",
    "bit",
    "bits",
    "class",
    "code",
    "dag",
    "def",
    "defm",
    "defset",
    "deftype",
    "defvar",
    "dump",
    "else",
    "false",
    "field",
    "foreach",
    "if",
    "in",
    "include",
    "int",
    "let",
    "list",
    "multiclass",
    "string",
    "then",
    "true",
];

pub(super) fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(&word)
}

pub(super) fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The word that `text` starts with, which may be empty.
pub(super) fn leading_word(text: &str) -> &str {
    &text[..text.find(|character| !is_word_character(character)).unwrap_or(text.len())]
}

pub(super) struct SyntaxError {
    pub offset: usize,
    pub length: usize,
    pub message: String,
}

/// Parses the statement that `text` starts with.
pub(super) fn parse_statement(text: &str) -> Result<Node<'_>, SyntaxError> {
    let parsed = grammar::Grammar::parse(Rule::top_statement, text);
    parsed.map(|mut nodes| nodes.next().expect("a statement is one node")).map_err(|error| {
        let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
        let rest = &text[offset..];
        let length = leading_word(rest).len().max(rest.ceil_char_boundary(1));
        let found = if rest.is_empty() { "the end of the file".to_owned() } else { format!("`{}`", &rest[..length]) };
        match error.variant {
            ErrorVariant::ParsingError { positives, .. } => {
                SyntaxError { offset, length, message: format!("expected {}, found {found}", expectation(&positives)) }
            }
            ErrorVariant::CustomError { .. } => {
                SyntaxError { offset, length, message: "this statement nests too deeply to parse".to_owned() }
            }
        }
    })
}

/// The first line after `offset` that starts with a statement's keyword: where to go on after a syntax error.
pub(super) fn next_statement(text: &str, offset: usize) -> usize {
    let starts_statement =
        |&start: &usize| grammar::Grammar::parse(Rule::statement_keyword, leading_word(&text[start..])).is_ok();
    text[offset..].match_indices('\n').map(|(end, _)| offset + end + 1).find(starts_statement).unwrap_or(text.len())
}

fn expectation(rules: &[Rule]) -> String {
    let mut names: Vec<_> = rules.iter().filter_map(|&rule| describe(rule)).collect();
    names.extend(rules.contains(&Rule::body).then_some("`{`"));
    names.sort_unstable();
    names.dedup();
    match names.split_last() {
        None => "something else".to_owned(),
        Some((only, [])) => (*only).to_owned(),
        Some((last, others)) => format!("{} or {last}", others.join(", ")),
    }
}

/// What a user would call a rule; `None` for one that could only have made the text before it longer.
fn describe(rule: Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::statement_keyword | Rule::block => "a statement",
        Rule::value | Rule::dag_part | Rule::range | Rule::unset => "a value",
        Rule::identifier | Rule::name | Rule::assignment => "a name",

        Rule::parents => "`:`",
        Rule::type_name => "a type",
        Rule::declaration => "a declaration",
        Rule::decimal => "a number",
        Rule::variable_name => "a `$name`",

        Rule::keyword_in => "`in`",
        Rule::keyword_then => "`then`",
        Rule::semicolon | Rule::body => "`;`",
        Rule::colon => "`:`",
        Rule::comma => "`,`",
        Rule::equals => "`=`",
        Rule::open_parenthesis => "`(`",
        Rule::close_parenthesis => "`)`",
        Rule::close_bracket => "`]`",
        Rule::close_brace => "`}`",
        Rule::close_angle => "`>`",
        _ => return None,
    })
}

/// The children of a node, without its punctuation.
pub(super) struct Children<'a> {
    ahead: Option<Node<'a>>,
    rest: Pairs<'a, Rule>,
}

impl<'a> Children<'a> {
    pub fn of(node: Node<'a>) -> Self {
        let mut children = Children { ahead: None, rest: node.into_inner() };
        children.next();
        children
    }

    /// The rule of the next child.
    pub fn upcoming(&self) -> Option<Rule> {
        self.ahead.as_ref().map(Node::as_rule)
    }

    /// The next child, if it is a `rule`.
    pub fn optional(&mut self, rule: Rule) -> Option<Node<'a>> {
        if self.upcoming() == Some(rule) { self.next() } else { None }
    }

    /// A child that the grammar always gives.
    pub fn required(&mut self) -> Node<'a> {
        self.next().expect("the grammar requires this child")
    }
}

impl<'a> Iterator for Children<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        std::mem::replace(&mut self.ahead, self.rest.find(|node| !is_punctuation(node.as_rule())))
    }
}

fn is_punctuation(rule: Rule) -> bool {
    use Rule::*;
    matches!(rule, semicolon | colon | comma | equals | keyword_in | keyword_then | keyword_else | open_parenthesis)
        || matches!(rule, open_brace | close_parenthesis | close_bracket | close_brace | close_angle)
}
