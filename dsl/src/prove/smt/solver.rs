//! z3 as a subprocess, kept from one problem to the next.
//!
//! A problem is limited by z3's count of its own steps, so the answers do not depend on the machine or its load. The
//! clock is only for a solver that has stopped counting.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use super::{Problem, Theory, VALUE, name};
use crate::prove::graph::Assignment;

/// What the solver is asked to print after each reply.
const END: &str = "end-of-reply";

/// Why there is no solver to ask.
#[derive(Debug)]
pub enum SolverError {
    /// The program could not be started.
    Missing { program: PathBuf, cause: io::Error },
    /// It did not reply as z3 does.
    Confused { program: PathBuf, reply: String },
}

impl fmt::Display for SolverError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SolverError::Missing { program, cause } => {
                write!(formatter, "cannot run the solver `{}`: {cause}", program.display())
            }
            SolverError::Confused { program, reply } => {
                write!(formatter, "the solver `{}` does not answer as z3 does: {reply:?}", program.display())
            }
        }
    }
}

impl std::error::Error for SolverError {}

pub(in crate::prove) enum Answer {
    Never,
    Sometimes(Assignment),
    Unknown,
}

pub(in crate::prove) struct Solver<'p> {
    program: &'p Path,
    timeout: Duration,
    process: Process,
}

impl<'p> Solver<'p> {
    pub fn start(program: &'p Path, timeout: Duration) -> Result<Self, SolverError> {
        Ok(Solver { program, timeout, process: Process::start(program)? })
    }

    /// Whether a problem's conditions can all hold, if that is found within `steps`.
    pub fn solve(&mut self, problem: &Problem, steps: u32) -> Result<Answer, SolverError> {
        let tactic = match problem.theory {
            Theory::BitVectors if problem.has_floats => {
                "(then simplify fpa2bv simplify propagate-values ackermannize_bv qfbv)"
            }
            Theory::BitVectors => "qfbv",
            Theory::Integers => "(then simplify smt)",
        };
        let question =
            format!("(reset)\n(set-option :rlimit {steps})\n{}\n(check-sat-using {tactic})", problem.script());
        let Some(reply) = self.ask(question)? else { return Ok(Answer::Unknown) };
        match reply.trim() {
            "unsat" => Ok(Answer::Never),
            "sat" => self.model(problem),
            "unknown" => Ok(Answer::Unknown),
            reply if reply.contains("resource limit") || reply.contains("canceled") => Ok(Answer::Unknown),
            _ => Err(self.confused(reply)),
        }
    }

    fn model(&mut self, problem: &Problem) -> Result<Answer, SolverError> {
        let asked: String = problem
            .unknowns
            .iter()
            .map(|&unknown| format!("(eval {} :completion true)\n", name(VALUE, unknown)))
            .collect();
        let Some(reply) = self.ask(format!("(set-option :rlimit 0)\n{asked}"))? else { return Ok(Answer::Unknown) };
        let number = |text: &str| match text.split_at_checked(2) {
            Some(("#x", digits)) => u128::from_str_radix(digits, 16).ok(),
            Some(("#b", digits)) => u128::from_str_radix(digits, 2).ok(),
            _ => text.parse().ok(),
        };
        // A value that is too wide is left out. The evaluator decides whether the rest refute anything.
        let values = problem.unknowns.iter().zip(reply.lines());
        Ok(Answer::Sometimes(values.filter_map(|(&unknown, line)| Some((unknown, number(line.trim())?))).collect()))
    }

    /// The reply to some commands, or `None` if the solver ran out of time and has been replaced.
    fn ask(&mut self, commands: String) -> Result<Option<String>, SolverError> {
        let start = Instant::now();
        let mut reply = String::new();
        // If the solver has gone, the end of its output says so.
        let _ = self.process.commands.send(commands);
        loop {
            match self.process.lines.recv_timeout(self.timeout.saturating_sub(start.elapsed())) {
                Ok(line) if line.trim() == END => return Ok(Some(reply)),
                Ok(line) => reply.extend([&line, "\n"]),
                Err(RecvTimeoutError::Disconnected) => return Err(self.confused(reply)),
                Err(RecvTimeoutError::Timeout) => {
                    self.process = Process::start(self.program)?;
                    return Ok(None);
                }
            }
        }
    }

    fn confused(&self, reply: String) -> SolverError {
        SolverError::Confused { program: self.program.into(), reply }
    }
}

/// A running solver. A thread serves each of its pipes, so that neither can block the caller past its time.
struct Process {
    child: Child,
    commands: Sender<String>,
    lines: Receiver<String>,
}

impl Process {
    fn start(program: &Path) -> Result<Process, SolverError> {
        let mut command = Command::new(program);
        command.args(["-smt2", "-in"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().map_err(|cause| SolverError::Missing { program: program.into(), cause })?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are pipes");
        let ((commands, unsent), (received, lines)) = (mpsc::channel::<String>(), mpsc::channel());
        thread::spawn(move || unsent.iter().try_for_each(|text| writeln!(input, "{text}\n(echo \"{END}\")")));
        thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| received.send(line))
        });
        Ok(Process { child, commands, lines })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already, and there is nothing else to do about a failure.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
