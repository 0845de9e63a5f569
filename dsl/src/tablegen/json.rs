//! Records as JSON, in the format of `llvm-tblgen --dump-json`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::operator::Operator;
use super::print::Printed;
use super::records::{Record, Records};
use super::term::{DagTerm, Term};
use crate::source::Sources;

/// Writes every record, and the members of every class, as one JSON object and a newline. The output is buffered.
pub fn write_json(records: &Records, sources: &Sources, out: impl Write) -> io::Result<()> {
    let mut writer = Writer { records, sources, out: BufWriter::with_capacity(1 << 16, out) };
    writer.raw("{\"!tablegen_json_version\":1")?;
    writer.instances()?;
    records.iter().try_for_each(|record| writer.record(record))?;
    writer.raw("}\n")?;
    writer.out.flush()
}

struct Writer<'a, W: Write> {
    records: &'a Records,
    sources: &'a Sources,
    out: BufWriter<W>,
}

impl<W: Write> Writer<'_, W> {
    fn instances(&mut self) -> io::Result<()> {
        let Records { symbols, types, .. } = self.records;
        let mut members = vec![Vec::new(); types.classes.len()];
        for record in self.records.iter() {
            for class in &self.records.data(record.id()).shape.ancestors {
                members[class.0 as usize].push(record.name());
            }
        }
        self.key("!instanceof")?;
        self.sequence("{", types.classes.iter().zip(members), "}", |writer, (class, mut members)| {
            members.sort_unstable();
            writer.string(&symbols[class.name])?;
            writer.sequence(":[", members, "]", Self::string)
        })
    }

    fn record(&mut self, record: Record<'_>) -> io::Result<()> {
        let (symbols, data) = (&self.records.symbols, self.records.data(record.id()));
        self.key(record.name())?;
        self.raw(if record.is_anonymous() { "{\"!anonymous\":true" } else { "{\"!anonymous\":false" })?;
        let loose = data.shape.fields.iter().filter(|field| field.is_loose).map(|field| &symbols[field.name]);
        self.sequence(",\"!fields\":[", loose, "]", Self::string)?;
        self.sequence(
            ",\"!locs\":[",
            [&record.span()].into_iter().chain(record.defm_spans()),
            "]",
            |writer, &span| {
                let location = writer.sources.location(span);
                let file = Path::new(location.file).file_name().unwrap_or_default();
                writer.string(&format!("{}:{}", file.display(), location.line))
            },
        )?;
        self.raw(",\"!name\":")?;
        self.string(record.name())?;
        self.sequence(",\"!superclasses\":[", record.superclasses(), "]", Self::string)?;
        for (field, value) in data.shape.fields.iter().zip(&data.values) {
            self.key(&symbols[field.name])?;
            self.term(value)?;
        }
        self.raw("}")
    }

    fn term(&mut self, term: &Term) -> io::Result<()> {
        let symbols = &self.records.symbols;
        match term {
            Term::Unset => return self.raw("null"),
            Term::Bit(bit) => return self.raw(if *bit { "1" } else { "0" }),
            Term::Int(int) => return Ok(serde_json::to_writer(&mut self.out, int)?),
            Term::String { text, .. } => return self.string(&symbols[*text]),
            Term::Bits(items) | Term::List(items) => return self.sequence("[", &items.items, "]", Self::term),
            Term::Record(record) => {
                let name = self.records.record(*record).name();
                self.raw("{\"kind\":\"def\",\"def\":")?;
                self.string(name)?;
                return self.close(name);
            }
            Term::Dag(dag) => self.dag(dag)?,
            Term::Field(name) => {
                self.raw("{\"kind\":\"var\",\"var\":")?;
                self.string(&symbols[*name])?;
            }
            Term::Operation(operation)
                if let (Operator::Bit(index), [Term::Field(name)]) =
                    (operation.call.operator, &operation.operands[..]) =>
            {
                write!(self.out, "{{\"kind\":\"varbit\",\"index\":{index},\"var\":")?;
                self.string(&symbols[*name])?;
            }
            Term::Variable(_) | Term::Operation(_) => self.raw("{\"kind\":\"complex\"")?,
        }
        self.close(&Printed(self.records, term).to_string())
    }

    fn dag(&mut self, dag: &DagTerm) -> io::Result<()> {
        let symbols = &self.records.symbols;
        self.raw("{\"kind\":\"dag\",\"operator\":")?;
        self.term(&dag.operator.value)?;
        if let Some(name) = dag.operator.name {
            self.key("name")?;
            self.string(&symbols[name])?;
        }
        self.sequence(",\"args\":[", &dag.arguments, "]", |writer, argument| {
            writer.raw("[")?;
            writer.term(&argument.value)?;
            writer.raw(",")?;
            serde_json::to_writer(&mut writer.out, &argument.name.map(|name| &symbols[name]))?;
            writer.raw("]")
        })
    }

    /// Ends the object for a value.
    fn close(&mut self, printable: &str) -> io::Result<()> {
        self.raw(",\"printable\":")?;
        self.string(printable)?;
        self.raw("}")
    }

    fn sequence<T>(
        &mut self,
        open: &str,
        items: impl IntoIterator<Item = T>,
        close: &str,
        mut write: impl FnMut(&mut Self, T) -> io::Result<()>,
    ) -> io::Result<()> {
        self.raw(open)?;
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.raw(",")?;
            }
            write(self, item)?;
        }
        self.raw(close)
    }

    /// Starts a member that is not the first of its object.
    fn key(&mut self, key: &str) -> io::Result<()> {
        self.raw(",")?;
        self.string(key)?;
        self.raw(":")
    }

    fn string(&mut self, text: &str) -> io::Result<()> {
        Ok(serde_json::to_writer(&mut self.out, text)?)
    }

    fn raw(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
    }
}
