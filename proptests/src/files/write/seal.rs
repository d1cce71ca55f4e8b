//! Marks that show a file to be as rampcheck wrote it.
//!
//! A seal goes just before a file's fixed ending, and holds the CRC-32 of all that comes before
//! it. An editor that keeps the seal changes some of those bytes, so the two no longer agree.

const NAME: &str = "rampcheck_crc32";

/// How one kind of file is sealed.
pub(super) struct Seal {
    /// How a file ends before it is sealed.
    plain_ending: &'static [u8],
    /// What takes the place of that, given the checksum. Its length is always the same.
    sealed_ending: fn(u32) -> Vec<u8>,
}

/// A text chunk, which every decoder skips.
pub(super) const PNG: Seal = Seal {
    plain_ending: PNG_END,
    sealed_ending: png_ending,
};

/// One more key of an object.
pub(super) const JSON: Seal = Seal {
    plain_ending: b"}",
    sealed_ending: |checksum| format!(",\"{NAME}\":\"{checksum:08x}\"}}\n").into_bytes(),
};

/// The `IEND` chunk: its length, its type and its CRC.
const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";

fn png_ending(checksum: u32) -> Vec<u8> {
    let text = format!("{NAME}\0{checksum:08x}");
    let chunk = format!("tEXt{text}").into_bytes();
    let mut ending = Vec::new();
    ending.extend((text.len() as u32).to_be_bytes());
    ending.extend(&chunk);
    ending.extend(crc32fast::hash(&chunk).to_be_bytes());
    ending.extend(PNG_END);
    ending
}

impl Seal {
    /// The file with its seal.
    pub fn apply(&self, plain: &[u8]) -> Vec<u8> {
        let body = plain
            .strip_suffix(self.plain_ending)
            .expect("the file is of the seal's kind");
        [body, &(self.sealed_ending)(crc32fast::hash(body))].concat()
    }

    /// Whether a file has this seal, and has not changed since it got it.
    pub fn is_intact(&self, bytes: &[u8]) -> bool {
        let ending_length = (self.sealed_ending)(0).len();
        let Some(body_length) = bytes.len().checked_sub(ending_length) else {
            return false;
        };
        let (body, ending) = bytes.split_at(body_length);
        ending == (self.sealed_ending)(crc32fast::hash(body))
    }
}

#[cfg(test)]
mod tests {
    use super::{JSON, PNG};
    use crate::files::encode_png;
    use rampcheck_core::Frame;

    #[test]
    fn a_change_to_any_byte_breaks_a_seal() {
        let picture = encode_png(&Frame::default());
        for (seal, plain) in [(PNG, &picture[..]), (JSON, br#"{"seed":1}"#)] {
            let sealed = seal.apply(plain);
            assert!(seal.is_intact(&sealed));
            assert!(!seal.is_intact(plain));
            for index in 0..sealed.len() {
                let mut edited = sealed.clone();
                edited[index] ^= 1;
                assert!(!seal.is_intact(&edited), "byte {index}");
            }
        }
    }

    #[test]
    fn a_sealed_file_reads_as_it_did() {
        let picture = encode_png(&Frame::default());
        assert_eq!(
            image::load_from_memory(&PNG.apply(&picture)).unwrap(),
            image::load_from_memory(&picture).unwrap()
        );
        let object: serde_json::Value =
            serde_json::from_slice(&JSON.apply(br#"{"seed":1}"#)).unwrap();
        assert_eq!(object["seed"], 1);
    }
}
