//! Reads and writes case files: IR modules whose comments say how to launch them and what must come out.
//! `tests/cases/README.md` describes the format.

use std::path::{Path, PathBuf};
use std::{fs, io};

use regex_lite::Regex;

use crate::launch::{Argument, Launch};

/// What a buffer must hold after the launch.
#[derive(Clone, Debug, PartialEq)]
pub struct Expectation {
    /// The buffer's place among the launch's arguments.
    pub buffer: usize,
    /// Its bytes. `None` may hold anything.
    pub bytes: Vec<Option<u8>>,
}

/// A module and its right answer.
#[derive(Clone, Debug)]
pub struct Case {
    /// The whole file, which is valid IR.
    pub source: String,
    /// The value of `-mcpu`.
    pub cpu: String,
    /// Further flags for the compiler.
    pub flags: Vec<String>,
    /// Absent in a case that only checks the compiler's message or text.
    pub launch: Option<Launch>,
    /// The buffers to compare.
    pub expectations: Vec<Expectation>,
    /// Text of the error that the compiler must report.
    pub error: Option<String>,
    /// Patterns that the optimised PTX must match.
    pub has: Vec<Regex>,
    /// Patterns that the optimised PTX must not match.
    pub lacks: Vec<Regex>,
}

impl Case {
    /// Reads the header lines of `source`. Comments that are no header line are prose.
    pub fn parse(source: &str) -> Result<Case, String> {
        let mut case = Case {
            source: source.into(),
            cpu: "sm_90".into(),
            flags: Vec::new(),
            launch: None,
            expectations: Vec::new(),
            error: None,
            has: Vec::new(),
            lacks: Vec::new(),
        };
        for (index, line) in source.trim_start_matches('\u{feff}').lines().enumerate() {
            if let Some((key, rest)) = line.strip_prefix(';').and_then(|comment| comment.split_once(':')) {
                case.read_line(key.trim(), rest.trim()).map_err(|cause| format!("line {}: {cause}", index + 1))?;
            }
        }
        case.validate()?;
        Ok(case)
    }

    /// Reads a case file.
    pub fn read(path: &Path) -> Result<Case, String> {
        let source = fs::read_to_string(path).map_err(|error| error.to_string());
        source.and_then(|source| Case::parse(&source)).map_err(|cause| format!("{}: {cause}", path.display()))
    }

    fn read_line(&mut self, key: &str, rest: &str) -> Result<(), String> {
        let pattern = || Regex::new(rest).map_err(|error| error.to_string());
        match key {
            "launch" => self.launch = Some(self.read_launch(rest)?),
            "flags" => self.flags.extend(rest.split_whitespace().map(String::from)),
            "arg" | "mem" => {
                let launch = self.launch.as_mut().ok_or("an argument comes before `launch:`")?;
                launch.arguments.push(read_argument(key, rest)?);
            }
            "expect error" => self.error = Some(rest.into()),
            "ptx has" => self.has.push(pattern()?),
            "ptx lacks" => self.lacks.push(pattern()?),
            _ => {
                if let Some(buffer) = key.strip_prefix("expect ") {
                    self.expectations.push(Expectation { buffer: number(buffer)?, bytes: read_pattern(rest)? });
                }
            }
        }
        Ok(())
    }

    fn read_launch(&mut self, text: &str) -> Result<Launch, String> {
        let mut words = text.split_whitespace();
        let kernel = words.next().ok_or("the launch names no kernel")?.into();
        let mut launch = Launch { kernel, ..Launch::single(Vec::new()) };
        for word in words {
            match word.split_once('=') {
                Some(("grid", sizes)) => launch.grid = read_sizes(sizes)?,
                Some(("block", sizes)) => launch.block = read_sizes(sizes)?,
                Some(("shared", bytes)) => launch.shared = number(bytes)?,
                Some(("cpu", cpu)) => self.cpu = cpu.into(),
                _ => return Err(format!("unknown launch setting `{word}`")),
            }
        }
        Ok(launch)
    }

    fn validate(&self) -> Result<(), String> {
        if self.expectations.is_empty() && self.error.is_none() && self.has.is_empty() && self.lacks.is_empty() {
            return Err("the case expects nothing".into());
        }
        let arguments = self.launch.as_ref().map_or(&[][..], |launch| &launch.arguments);
        let size = |index: usize| {
            let contents = arguments.get(index).and_then(Argument::contents);
            contents.map(<[u8]>::len).ok_or(format!("argument {index} is not a buffer"))
        };
        for argument in arguments {
            if let Argument::Value { addresses, .. } = argument {
                addresses.iter().try_for_each(|&(_, buffer)| size(buffer).map(drop))?;
            }
        }
        for Expectation { buffer, bytes } in &self.expectations {
            if size(*buffer)? != bytes.len() {
                return Err(format!("buffer {buffer} has {} bytes, but {} are expected", size(*buffer)?, bytes.len()));
            }
        }
        Ok(())
    }
}

/// The `.ll` files in a folder and below it, in order of name. A file stands for itself.
pub fn case_files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        let path = entry?.path();
        if path.is_dir() || path.extension().is_some_and(|extension| extension == "ll") {
            files.extend(case_files(&path)?);
        }
    }
    files.sort();
    Ok(files)
}

/// Bytes in hexadecimal, sixteen to a group.
pub(crate) fn grouped_hex(bytes: &[u8]) -> String {
    bytes.chunks(16).map(hex::encode).collect::<Vec<_>>().join(" ")
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.trim().parse().map_err(|_| format!("`{text}` is not a number"))
}

fn read_sizes(text: &str) -> Result<[u32; 3], String> {
    let sizes: Vec<u32> = text.split(',').map(number).collect::<Result<_, _>>()?;
    sizes.try_into().map_err(|_| format!("`{text}` is not three sizes"))
}

fn read_bytes(text: &str) -> Result<Vec<u8>, String> {
    hex::decode(text.split_whitespace().collect::<String>()).map_err(|error| format!("bad bytes: {error}"))
}

fn read_pattern(text: &str) -> Result<Vec<Option<u8>>, String> {
    let digits: String = text.split_whitespace().collect();
    let bytes = read_bytes(&digits.replace("??", "00"))?;
    Ok(bytes.into_iter().zip(digits.as_bytes().chunks(2)).map(|(byte, pair)| (pair != b"??").then_some(byte)).collect())
}

fn read_argument(key: &str, text: &str) -> Result<Argument, String> {
    let (kind, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let contents = match (key, kind) {
        ("arg", "value") => return read_value(rest),
        (_, "buffer") => read_bytes(rest)?,
        (_, "zeros") => vec![0; number(rest)?],
        _ => return Err(format!("unknown kind of `{key}`: `{kind}`")),
    };
    Ok(if key == "arg" { Argument::Buffer(contents) } else { Argument::Memory(contents) })
}

fn read_value(text: &str) -> Result<Argument, String> {
    let mut pieces = text.split('@');
    let mut bytes = read_bytes(pieces.next().unwrap_or_default())?;
    let mut addresses = Vec::new();
    for piece in pieces {
        let (buffer, rest) = piece.split_once(char::is_whitespace).unwrap_or((piece, ""));
        addresses.push((bytes.len(), number(buffer)?));
        bytes.extend([0; 8]);
        bytes.extend(read_bytes(rest)?);
    }
    Ok(Argument::Value { bytes, addresses })
}
