//! Records to typed rules.
//!
//! A [`Target`] is all that the rule files say, with names resolved, fragments expanded and types inferred. The table
//! generator, the checker and the prover all read this one form.

mod assembly;
mod declarations;
mod elaborate;
mod infer;
mod instructions;
mod rewrites;
mod spelling;
mod term;

use rustc_hash::FxHashMap;

pub use infer::{Constraint, TypeVariable, Types};
pub(crate) use spelling::Shape;
pub use term::{Term, TermId, TermKind, Terms};

use crate::diagnostic::Diagnostic;
use crate::source::{FileId, Sources, Span};
use crate::table::{Opcode, Properties, RuleKind, SignatureEntry};
use crate::tablegen::{Record, RecordId, Records};
use crate::types::{Flags, Relation, TypeSet};

/// Everything that a set of rule files declares.
#[derive(Default)]
pub struct Target {
    /// In the order of their opcodes.
    pub nodes: Vec<Node>,
    pub settings: Vec<String>,
    pub predicates: Vec<Predicate>,
    pub classes: Vec<RegisterClass>,
    pub operands: Vec<OperandClass>,
    pub instructions: Vec<Instruction>,
    pub rules: Vec<Rule>,
}

/// Where something was defined.
#[derive(Clone, Debug)]
pub struct Origin {
    /// The record's name. One that has none goes by its file and line, or by the intrinsic that it declares.
    pub name: String,
    pub span: Span,
    /// The `defm`s that made it, innermost first.
    pub defms: Vec<Span>,
    /// Whether it was loaded on top of the target's own rules.
    pub is_extra: bool,
}

impl Origin {
    /// Whether both are of one record, or of those without a name that one `def` makes.
    pub fn is_same(&self, other: &Origin) -> bool {
        self.span == other.span && self.name == other.name
    }

    /// Adds the chain of `defm`s to a diagnostic about this record.
    pub fn explain(&self, diagnostic: Diagnostic) -> Diagnostic {
        let note = format!("`{}` comes from this `defm`", self.name);
        self.defms.iter().fold(diagnostic, |diagnostic, &defm| diagnostic.note_at(defm, &note))
    }
}

/// An `SDNode`.
pub struct Node {
    pub origin: Origin,
    pub spelling: String,
    pub properties: Properties,
    pub profile: Profile,
    /// The results and then the parameters, if it is an `Intrinsic`.
    pub signature: Option<Vec<SignatureEntry>>,
    /// What the `Limit`s of an intrinsic's operands say, as one clause. Empty if there are none.
    pub limits: String,
    pub result_bits: u8,
    /// Present if any of its fields of meaning is set.
    pub semantics: Option<Semantics>,
}

/// An `SDTypeProfile`. Positions count the results first, and a count of `None` is any number.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub results: Option<usize>,
    pub operands: Option<usize>,
    pub sets: Vec<(usize, TypeSet)>,
    pub relations: Vec<(Relation, usize, usize)>,
}

/// What a node computes, and when it fails to.
pub struct Semantics {
    pub terms: Terms,
    /// The node itself, on an unknown for each operand. Elsewhere in the terms it stands for the result.
    pub root: TermId,
    /// Each result. Empty for a primitive.
    pub meaning: Vec<TermId>,
    /// What its one result may be, if it has no single meaning.
    pub choices: Vec<TermId>,
    pub poison: Option<TermId>,
    pub undefined: Option<TermId>,
    /// With this flag, the result is poison unless the term holds.
    pub promises: Vec<(Flags, TermId)>,
}

/// One `i1` expression.
pub struct Condition {
    pub terms: Terms,
    /// The constant that `self` names, where there is one.
    pub subject: Option<TermId>,
    pub holds: TermId,
}

/// A `Predicate`.
pub struct Predicate {
    pub origin: Origin,
    pub description: String,
    pub condition: Condition,
}

/// A `RegisterClass`.
pub struct RegisterClass {
    pub origin: Origin,
    pub prefix: String,
    pub types: TypeSet,
    /// The instruction with `isMoveReg`.
    pub copy: Option<usize>,
}

/// What an instruction accepts as one input.
pub struct OperandClass {
    pub record: RecordId,
    pub types: TypeSet,
    pub takes_register: bool,
    pub leaves: Vec<Opcode>,
    pub fits: Option<Condition>,
    pub free: Option<Condition>,
    /// For a `Modifier`.
    pub spellings: Vec<Spelling>,
    /// What each of its constants becomes when the first two inputs swap. Empty if none changes.
    pub mirrored: Vec<usize>,
    /// For a `ComplexPattern`, the instructions that are its forms.
    pub forms: Vec<usize>,
}

/// One choice of a `Modifier`.
pub struct Spelling {
    pub text: Option<String>,
    pub needs: Vec<usize>,
}

/// An `Instruction` or an `OperandForm`. A `Repeated` operand is listed as many times as it repeats.
pub struct Instruction {
    pub origin: Origin,
    pub outputs: Vec<InstructionOperand>,
    /// Those of `ins`, and then the modifiers that the text names.
    pub inputs: Vec<InstructionOperand>,
    /// How many of the inputs are those of `ins`.
    pub written_inputs: usize,
    /// Whether the last input is `variable_ops`.
    pub is_variadic: bool,
    pub text: Vec<Text>,
    pub cost: u32,
    pub predicates: Vec<usize>,
    pub is_commutable: bool,
    pub long_form: Option<usize>,
    pub max_in_place: u8,
    /// The rules that its first `Pattern` made, one for each choice among fragments. They are its meaning.
    pub defining_rules: Vec<usize>,
}

/// An output or an input of an instruction.
#[derive(Clone, Debug)]
pub struct InstructionOperand {
    pub name: String,
    /// An index in [`Target::operands`].
    pub class: usize,
    pub span: Span,
}

/// A piece of assembly text. Operands are numbered with the outputs first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    Literal(String),
    /// `count` is `None` for all the rest.
    Operands {
        first: usize,
        count: Option<usize>,
    },
    /// The next `pieces` are printed only if this constant operand is not 0.
    Unless {
        operand: usize,
        pieces: usize,
    },
}

/// A rule of any kind. A record with alternative fragments makes one for each choice.
pub struct Rule {
    pub origin: Origin,
    pub kind: RuleKind,
    pub terms: Terms,
    /// The root of the pattern.
    pub source: TermId,
    /// The conditions, in the order that they are tested.
    pub guards: Vec<TermId>,
    /// What replaces each result of the root. For a root without results, the one term that is built.
    pub results: Vec<TermId>,
    pub predicates: Vec<usize>,
    /// The instruction whose own `Pattern` this is.
    pub instruction: Option<usize>,
    pub inexact: Option<String>,
    pub rank: Rank,
}

impl Rule {
    /// Whether it makes more than it replaces, and so must not draw its inner nodes from outside the root's loop.
    pub(crate) fn stays_in_loop(&self) -> bool {
        let has_inner =
            self.terms[self.source].operands.iter().any(|&operand| !self.terms[operand].operands.is_empty());
        has_inner && self.rank.cost.0 > 1 && self.kind != RuleKind::Legalize
    }
}

/// Where a rule stands among those that match the same node. The greater wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub size: i64,
    pub cost: std::cmp::Reverse<u32>,
    pub is_extra: bool,
    /// Its predicates and the conditions of its guard.
    pub conditions: usize,
    pub types: std::cmp::Reverse<usize>,
}

impl Rank {
    /// Why a rule of this rank is tried before one of a lower rank, in words that follow its name.
    pub fn advantage_over(self, other: Rank) -> Option<String> {
        Some(match self {
            _ if self.size != other.size => format!("has size {} against {}", self.size, other.size),
            _ if self.cost != other.cost => format!("costs {} against {}", self.cost.0, other.cost.0),
            _ if self.is_extra != other.is_extra => "was added to the built-in rules".to_owned(),
            _ if self.conditions != other.conditions => "has more conditions".to_owned(),
            _ if self.types != other.types => "serves fewer types".to_owned(),
            _ => return None,
        })
    }
}

impl Target {
    /// Reads the records of the prelude and a target, and reports every fault. What is faulty is left out.
    pub fn read(records: &Records, sources: &Sources, is_extra: &dyn Fn(FileId) -> bool) -> (Target, Vec<Diagnostic>) {
        let mut reader =
            Reader { records, sources, is_extra, target: Target::default(), ids: Ids::default(), faults: Vec::new() };
        reader.read_nodes();
        reader.read_settings_and_predicates();
        reader.read_semantics();
        reader.read_instructions();
        reader.read_rules();
        (reader.target, reader.faults)
    }

    /// The numbers of the rules, in the order that they are tried.
    pub(crate) fn rules_best_first(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.rules.len()).collect();
        order.sort_by_key(|&rule| (std::cmp::Reverse(self.rules[rule].rank), &self.rules[rule].origin.name));
        order
    }

    /// What is declared of an opcode.
    pub fn node(&self, opcode: Opcode) -> &Node {
        &self.nodes[usize::from(opcode.0)]
    }
}

type Outcome<T> = Result<T, Box<Diagnostic>>;

fn fault<T>(span: Span, message: impl Into<String>) -> Outcome<T> {
    Err(Box::new(Diagnostic::error(message).at(span)))
}

/// The index in the target of each record that has been read.
#[derive(Default)]
struct Ids {
    opcodes: FxHashMap<RecordId, Opcode>,
    settings: FxHashMap<RecordId, u16>,
    predicates: FxHashMap<RecordId, usize>,
    operands: FxHashMap<RecordId, usize>,
    instructions: FxHashMap<RecordId, usize>,
}

struct Reader<'r> {
    records: &'r Records,
    sources: &'r Sources,
    is_extra: &'r dyn Fn(FileId) -> bool,
    target: Target,
    ids: Ids,
    faults: Vec<Diagnostic>,
}

impl Reader<'_> {
    fn origin(&self, record: Record) -> Origin {
        let outermost = record.defm_spans().last().copied().unwrap_or(record.span());
        let name = match record.string("Spelling") {
            _ if !record.is_anonymous() => record.name().to_owned(),
            Some(spelling) => spelling.to_owned(),
            None => {
                let location = self.sources.location(record.span());
                format!("{}:{}", location.file.rsplit(['/', '\\']).next().unwrap_or_default(), location.line)
            }
        };
        let is_extra = self.sources.file(outermost).is_some_and(self.is_extra);
        Origin { name, span: record.span(), defms: record.defm_spans().to_vec(), is_extra }
    }

    /// Keeps the fault of an outcome, if it has one.
    fn report<T>(&mut self, record: Record, outcome: Outcome<T>) -> Option<T> {
        outcome.map_err(|fault| self.faults.push(self.origin(record).explain(*fault))).ok()
    }

    fn predicates<'v>(&self, records: impl Iterator<Item = Record<'v>>) -> Vec<usize> {
        records.filter_map(|predicate| self.ids.predicates.get(&predicate.id()).copied()).collect()
    }
}

/// The records in a field that holds a list of them.
fn records_in<'r>(record: Record<'r>, field: &str) -> impl Iterator<Item = Record<'r>> + Clone + use<'r> {
    record.list(field).into_iter().flat_map(|list| list.records())
}
