//! Terms and records as TableGen text, in the form that `!repr` and the JSON dump promise.

use std::fmt::{self, Display, Formatter, Write};

use super::operator::{Bang, Operator};
use super::records::{RecordId, Records};
use super::term::{DagPart, Operation, Term};
use super::types::Type;

/// A term that can be displayed.
#[derive(Clone, Copy)]
pub(super) struct Printed<'a>(pub &'a Records, pub &'a Term);

/// A string that refuses to grow past a line's worth.
struct Brief(String);

impl Write for Brief {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        const LENGTH: usize = 80;
        let fitting = text.floor_char_boundary(LENGTH - self.0.len());
        self.0.push_str(&text[..fitting]);
        if fitting == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

impl Display for Printed<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Printed(records, term) = *self;
        let symbols = &records.symbols;
        match term {
            Term::Unset => out.write_str("?"),
            Term::Bit(bit) => out.write_str(if *bit { "1" } else { "0" }),
            Term::Int(int) => write!(out, "{int}"),
            Term::String { text, is_code: true, .. } => write!(out, "[{{{}}}]", &symbols[*text]),
            Term::String { text, .. } => write!(out, "\"{}\"", &symbols[*text]),
            Term::Record(record) => out.write_str(&symbols[records.data(*record).name]),
            Term::Bits(bits) => self.separated(out, "{ ", bits.items.iter().rev(), " }"),
            Term::List(list) => self.separated(out, "[", list.items.iter(), "]"),
            Term::Dag(dag) => {
                self.dag_part(out, "(", &dag.operator)?;
                for (index, argument) in dag.arguments.iter().enumerate() {
                    self.dag_part(out, if index == 0 { " " } else { ", " }, argument)?;
                }
                out.write_str(")")
            }
            Term::Variable(variable) => out.write_str(&symbols[variable.name]),
            Term::Field(name) => out.write_str(&symbols[*name]),
            Term::Operation(operation) => self.operation(out, operation),
        }
    }
}

impl<'a> Printed<'a> {
    /// The start of the text, for a message.
    pub fn brief(self) -> String {
        let mut brief = Brief(String::new());
        if write!(brief, "{self}").is_err() {
            brief.0.push_str("...");
        }
        brief.0
    }

    fn separated(
        self,
        out: &mut Formatter<'_>,
        open: &str,
        terms: impl Iterator<Item = &'a Term>,
        close: &str,
    ) -> fmt::Result {
        out.write_str(open)?;
        for (index, term) in terms.enumerate() {
            out.write_str(if index == 0 { "" } else { ", " })?;
            Printed(self.0, term).fmt(out)?;
        }
        out.write_str(close)
    }

    fn dag_part(self, out: &mut Formatter<'_>, before: &str, part: &DagPart) -> fmt::Result {
        out.write_str(before)?;
        Printed(self.0, &part.value).fmt(out)?;
        part.name.map_or(Ok(()), |name| write!(out, ":${}", &self.0.symbols[name]))
    }

    fn operation(self, out: &mut Formatter<'_>, operation: &'a Operation) -> fmt::Result {
        let Records { symbols, types, .. } = self.0;
        let operand = |index: usize| Printed(self.0, &operation.operands[index]);
        let typed = |name: &str, ty: Type| format!("!{name}<{}>(", self.0.type_name(ty));
        let (open, close) = match operation.call.operator {
            Operator::Bit(index) => return write!(out, "{}{{{index}}}", operand(0)),
            Operator::Access(field) => return write!(out, "{}.{}", operand(0), &symbols[field]),
            Operator::Element | Operator::Slice => return write!(out, "{}[{}]", operand(0), operand(1)),
            Operator::Interval => return write!(out, "{}...{}", operand(0), operand(1)),
            Operator::FreshName => return out.write_str("[anonymous]"),
            Operator::Instantiate(class, _) => (format!("{}<", &symbols[types.class(class).name]), ">"),
            Operator::Convert | Operator::Bang(Bang::Cast) => (typed("cast", operation.call.result), ")"),
            Operator::IsA(ty) => (typed("isa", ty), ")"),
            Operator::Exists(ty) => (typed("exists", ty), ")"),
            Operator::Bang(bang) => (format!("!{}(", bang.name()), ")"),
        };
        self.separated(out, &open, operation.operands.iter(), close)
    }
}

/// A record that displays with its superclasses and fields.
pub(super) struct PrintedRecord<'a>(pub &'a Records, pub RecordId);

impl Display for PrintedRecord<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (records, record, data) = (self.0, self.0.record(self.1), self.0.data(self.1));
        write!(out, "{record} {{")?;
        for (index, class) in record.superclasses().enumerate() {
            write!(out, "{} {class}", if index == 0 { "\t//" } else { "" })?;
        }
        writeln!(out)?;
        for (is_loose, keyword) in [(true, "field "), (false, "")] {
            for (field, value) in
                data.shape.fields.iter().zip(&data.values).filter(|(field, _)| field.is_loose == is_loose)
            {
                let ty = match value {
                    Term::String { is_code: true, .. } => "code".to_owned(),
                    _ => records.type_name(field.ty),
                };
                writeln!(out, "  {keyword}{ty} {} = {};", &records.symbols[field.name], Printed(records, value))?;
            }
        }
        writeln!(out, "}}")
    }
}
