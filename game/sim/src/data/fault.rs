//! A fault in a file or a request, and the readers that report one with its place.

use std::borrow::Cow;

use serde::de::DeserializeOwned;

/// What is wrong, and where: `levels/city.ron:12:9: 0 is out of range`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Fault {
    pub place: String,
    pub cause: String,
}

impl Fault {
    pub fn new(place: impl ToString, cause: impl ToString) -> Self {
        Self { place: place.to_string(), cause: cause.to_string() }
    }
}

/// UTF-8, or whatever a byte-order mark says, with line feeds for line ends.
pub fn text<'a>(file: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, Fault> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) if text.contains('\r') => Ok(text.replace("\r\n", "\n").replace('\r', "\n").into()),
        (text, _, false) => Ok(text),
        (text, encoding, true) => {
            let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0) + 1;
            Err(Fault::new(file, format!("it is not {} text at line {line}", encoding.name())))
        }
    }
}

pub fn from_ron<T: DeserializeOwned>(file: &str, bytes: &[u8]) -> Result<T, Fault> {
    ron::Options::default()
        .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
        .from_str(&text(file, bytes)?)
        .map_err(|error| Fault::new(format!("{file}:{}", error.span.start), error.code))
}

/// The cause ends with the line and column.
pub fn from_json<T: DeserializeOwned>(file: &str, bytes: &[u8]) -> Result<T, Fault> {
    serde_json::from_str(&text(file, bytes)?).map_err(|error| Fault::new(file, error))
}
