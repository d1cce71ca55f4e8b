//! Words for people to read.

use std::ffi::OsStr;

/// A number and its noun, as in `1 case` and `2 cases`.
pub fn counted(count: u64, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A user's text with its control characters escaped, so that a terminal shows them and doesn't
/// obey them.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A path as one word of a command that can be pasted into a shell. The word holds no control
/// character, whatever the path does.
///
/// A path that starts with a dash gets `./` before it, so that it is not taken for an option.
pub fn shell_word(path: &OsStr) -> String {
    let mut bytes = path.as_encoded_bytes().to_vec();
    if bytes.starts_with(b"-") {
        bytes.splice(..0, *b"./");
    }
    match str::from_utf8(&bytes) {
        Ok(text) if !text.is_empty() && text.chars().all(needs_no_quotes) => text.into(),
        // Double quotes are all that cmd and PowerShell agree on, and no name there holds one.
        _ if cfg!(windows) => format!("\"{}\"", printable(&String::from_utf8_lossy(&bytes))),
        Ok(text) if !text.contains(char::is_control) => {
            format!("'{}'", text.replace('\'', r"'\''"))
        }
        _ => through_printf(&bytes),
    }
}

fn needs_no_quotes(character: char) -> bool {
    character.is_alphanumeric() || "_-./:".contains(character) || std::path::is_separator(character)
}

/// Spells out any bytes. `$'…'` would be shorter, but dash, the `sh` of Debian, doesn't know it.
fn through_printf(mut bytes: &[u8]) -> String {
    // `$(…)` drops newlines from the end, so for those there is no other way.
    let mut ending = String::new();
    while let Some(rest) = bytes.strip_suffix(b"\n") {
        ending += r"$'\n'";
        bytes = rest;
    }
    let mut format = String::new();
    for &byte in bytes {
        if byte.is_ascii() && needs_no_quotes(byte.into()) {
            format.push(byte.into());
        } else {
            format += &format!("\\{byte:03o}");
        }
    }
    format!("\"$(printf '{format}')\"{ending}")
}

/// How the user starts rampcheck: through cargo, if that is what started this.
pub fn program() -> &'static str {
    let package = std::env::var("CARGO_PKG_NAME").unwrap_or_default();
    if package.starts_with("rampcheck") {
        "cargo run --release --"
    } else {
        "rampcheck"
    }
}

#[cfg(test)]
mod tests {
    use super::{counted, printable, shell_word};

    #[test]
    fn only_one_is_singular() {
        assert_eq!(counted(0, "case"), "0 cases");
        assert_eq!(counted(1, "case"), "1 case");
    }

    #[test]
    fn control_characters_are_escaped_and_letters_are_not() {
        assert_eq!(printable("\x1b[2J\u{9b}\nß"), r"\u{1b}[2J\u{9b}\nß");
    }

    #[test]
    fn a_plain_path_is_not_quoted_and_is_never_an_option() {
        assert_eq!(shell_word("größe/a-1.toml".as_ref()), "größe/a-1.toml");
        assert_eq!(shell_word("-x.toml".as_ref()), "./-x.toml");
    }

    #[cfg(unix)]
    #[test]
    fn a_shell_reads_the_word_as_the_path() {
        use std::ffi::OsStr;
        use std::os::unix::ffi::OsStrExt;
        use std::process::Command;

        let every_byte: Vec<u8> = (1..=u8::MAX).collect();
        let punctuation: Vec<u8> = (b' '..=b'~').collect();
        let cases: [(&str, &[u8]); 6] = [
            ("sh", b""),
            ("sh", b"~"),
            ("sh", &punctuation),
            ("sh", &every_byte),
            ("sh", b"two\nlines"),
            ("bash", b"last\n\n"),
        ];
        for (shell, path) in cases {
            let word = shell_word(OsStr::from_bytes(path));
            assert!(!word.contains(char::is_control), "{word:?}");
            let script = format!("set -- {word}; printf %s \"$#$1\"");
            let output = Command::new(shell).args(["-c", &script]).output().unwrap();
            assert_eq!(output.stdout, [b"1", path].concat(), "{word}");
        }
    }
}
