//! The colours that a tread has, as far as a sample of its pixels tells.
//!
//! A sample of simple art shows every colour. One of rich art does not, so there any colour whose
//! channels lie within the sample's range counts as the tread's.

use itertools::Itertools;
use rampcheck_core::Rgb;
use rustc_hash::FxHashMap;

/// Art is rich if more than one pixel in this many has a colour that no other pixel has. That
/// share is the Good–Turing estimate of the chance that one more pixel would have a new colour.
const RICH: usize = 200;

pub struct TreadColours {
    counts: FxHashMap<Rgb, usize>,
    is_rich: bool,
    /// The least of each channel.
    least: [u8; 3],
    /// The greatest of each channel.
    most: [u8; 3],
}

impl TreadColours {
    pub fn of(sample: impl Iterator<Item = Rgb>) -> Self {
        let mut counts = FxHashMap::default();
        for (run, colour) in sample.dedup_with_count() {
            *counts.entry(colour).or_default() += run;
        }
        let pixels: usize = counts.values().sum();
        let seen_once = counts.values().filter(|&&count| count == 1).count();
        let mut least = [u8::MAX; 3];
        let mut most = [u8::MIN; 3];
        for colour in counts.keys() {
            for (channel, value) in colour.channels().into_iter().enumerate() {
                least[channel] = least[channel].min(value);
                most[channel] = most[channel].max(value);
            }
        }
        Self {
            counts,
            is_rich: RICH * seen_once > pixels,
            least,
            most,
        }
    }

    pub fn colour_count(&self) -> usize {
        self.counts.len()
    }

    pub fn has(&self, colour: Rgb) -> bool {
        if !self.is_rich {
            return self.counts.contains_key(&colour);
        }
        let mut channels = colour.channels().into_iter().enumerate();
        channels.all(|(channel, value)| (self.least[channel]..=self.most[channel]).contains(&value))
    }
}
