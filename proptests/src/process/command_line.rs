//! A program and its arguments, as typed.

use std::fmt;
use std::process::Command;
use std::str::FromStr;

/// A command that is split into words as a POSIX shell would split it, and run without a shell.
///
/// It prints as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    typed: String,
    program: String,
    arguments: Vec<String>,
}

const EMPTY: &str = "the command is empty";
const UNFINISHED: &str = "the command has an unclosed quote, or ends with a backslash";
const SETS_VARIABLE: &str =
    "the command is run without a shell; to set a variable, start it with `env`";

impl CommandLine {
    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let words = shlex::split(typed).ok_or(UNFINISHED)?;
        let (program, arguments) = words.split_first().ok_or(EMPTY)?;
        if is_assignment(program) {
            return Err(SETS_VARIABLE);
        }
        Ok(Self {
            typed: typed.to_owned(),
            program: program.clone(),
            arguments: arguments.to_vec(),
        })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

/// Whether a word is like `NAME=value`, which only a shell understands.
fn is_assignment(word: &str) -> bool {
    let Some((name, _)) = word.split_once('=') else {
        return false;
    };
    let fits_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    name.chars().all(fits_a_name)
}

#[cfg(test)]
mod tests {
    use super::{CommandLine, EMPTY, SETS_VARIABLE, UNFINISHED};

    #[test]
    fn quotes_group_words_and_nothing_is_expanded() {
        let typed = r#"python 'my game.py' "$HOME" a\ b *"#;
        let command: CommandLine = typed.parse().unwrap();
        assert_eq!(command.program, "python");
        assert_eq!(command.arguments, ["my game.py", "$HOME", "a b", "*"]);
        assert_eq!(command.to_string(), typed);
    }

    #[test]
    fn what_cannot_be_run_is_refused() {
        let error = |typed: &str| typed.parse::<CommandLine>().err();
        assert_eq!(error("  "), Some(EMPTY));
        assert_eq!(error("game 'a"), Some(UNFINISHED));
        assert_eq!(error("A_1=b game"), Some(SETS_VARIABLE));
        assert_eq!(error("./a=b/game"), None);
    }
}
