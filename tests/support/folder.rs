//! Runs the command in a folder of its own.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// A folder in which the command runs.
pub struct Folder(pub TempDir);

pub struct Ended {
    pub code: i32,
    pub out: String,
    pub errors: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dagsel"));
        command.args(words.split_whitespace()).current_dir(&self.0).env_clear();
        // The solver is found on the `PATH`.
        command.envs(std::env::var_os("PATH").filter(|_| words.starts_with("verify")).map(|path| ("PATH", path)));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run_with_input(&self, words: &str, input: &str) -> Ended {
        let mut child = self.command(words).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ended { code: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
    }

    pub fn run(&self, words: &str) -> Ended {
        self.run_with_input(words, "")
    }

    /// The standard output of a run that succeeds without a word.
    #[track_caller]
    pub fn output(&self, words: &str) -> String {
        let ended = self.run(words);
        assert_eq!((ended.code, &*ended.errors), (0, ""));
        ended.out
    }
}
