//! Compiles a program with javac, ports it, and runs each case in both languages.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use wait_timeout::ChildExt;

use super::program::{CASES, generate};
use super::verdict::Verdict;
use crate::support::Run;

const BUILD_LIMIT: Duration = Duration::from_secs(300);
const CASE_LIMIT: Duration = Duration::from_secs(20);

/// The folder with one seed's Java, classes and crate.
pub struct Trial(PathBuf);

impl Trial {
    /// Writes the program of this seed into an empty folder.
    pub fn new(seed: u64) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("port-random/{seed}"));
        if folder.exists() {
            fs::remove_dir_all(&folder).unwrap();
        }
        fs::create_dir_all(&folder).unwrap();
        let trial = Self(folder);
        fs::write(trial.java_file(), generate(seed)).unwrap();
        trial
    }

    /// Where the program is.
    pub fn java_file(&self) -> PathBuf {
        self.0.join("Main.java")
    }

    /// The verdict on each case, or else the complaint of the tool that failed.
    pub fn verdicts(&self) -> Result<Vec<Verdict>, String> {
        let penguin = env::var_os("PORT_FUZZ_PENGUIN").map_or_else(
            || env!("CARGO_BIN_EXE_penguin").into(),
            |path| fs::canonicalize(path).expect("PORT_FUZZ_PENGUIN is the path of a file"),
        );
        // Without `inline`, JDK 17 turns the operands of `+` into text later than the language says.
        let javac = "-J-XX:TieredStopAtLevel=1 -XDstringConcat=inline -encoding UTF-8 -d classes";
        self.build(
            Command::new("javac")
                .args(javac.split(' '))
                .arg("Main.java"),
        )?;
        self.build(Command::new(penguin).args(["port", "Main.java", "-o", "ported"]))?;
        self.build(
            Command::new("cargo")
                .args(["build", "--offline", "--quiet"])
                .args(["--manifest-path", "ported/Cargo.toml"])
                .args(["--target-dir", "target"]),
        )?;
        let verdicts = (0..CASES).map(|case| self.verdict(case)).collect();
        fs::remove_dir_all(self.0.join("target")).unwrap();
        Ok(verdicts)
    }

    /// Deletes the folder.
    pub fn discard(self) {
        fs::remove_dir_all(self.0).unwrap();
    }

    fn verdict(&self, case: usize) -> Verdict {
        let case = case.to_string();
        let mut java = Command::new("java");
        java.args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"])
            .args(["-Dfile.encoding=UTF-8", "-Duser.language=en"])
            .args(["-cp", "classes", "Main", &case]);
        let mut rust = Command::new(self.0.join("target/debug/ported"));
        rust.arg(&case).env("RUST_BACKTRACE", "0");
        let [java, rust] = [java, rust].map(|mut it| self.run(&mut it, CASE_LIMIT));
        Verdict::of(&java, &rust)
    }

    fn build(&self, command: &mut Command) -> Result<(), String> {
        let run = self.run(command, BUILD_LIMIT);
        match run.code {
            Some(0) => Ok(()),
            _ => Err(format!("{command:?} failed:\n{}", run.stderr)),
        }
    }

    /// Runs `command` in the folder. It is killed after `limit`, and then has no exit code.
    fn run(&self, command: &mut Command, limit: Duration) -> Run {
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| self.0.join(name));
        let mut child = command
            .current_dir(&self.0)
            .stdin(Stdio::null())
            .stdout(File::create(&stdout).unwrap())
            .stderr(File::create(&stderr).unwrap())
            .spawn()
            .expect("the program starts");
        if child.wait_timeout(limit).unwrap().is_none() {
            child.kill().unwrap();
        }
        let read = |path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
        Run {
            code: child.wait().unwrap().code(),
            stdout: read(stdout),
            stderr: read(stderr),
        }
    }
}
