//! `rampcheck hunt`.

use super::interrupt::Interrupt;
use super::loader::{Loader, OnUnfitTile};
use super::options::CheckOptions;
use super::parse::seconds;
use super::progress::ProgressLine;
use super::terminal::{print, warn};
use super::{Result, Status, summary};
use rampcheck_proptests::files::FileError;
use rampcheck_proptests::text::counted;
use rampcheck_proptests::{GivenMap, Hunt, Scenario, Shard};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Another game may be far too slow for the usual number of cases.
const DEFAULT_TIME_FOR_A_GAME: Duration = Duration::from_secs(30);

const EXAMPLES: &str = "\
Examples:
  rampcheck hunt --fault separate-banks
  rampcheck hunt --game 'python3 game.py'
  rampcheck hunt --map island.png --profile roads/profile.toml --seconds 60";

/// Generate cases, check every invariant, shrink the first failure and write it out
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Stop after this many cases, counted over all shards
    /// [default: 2000; with --game, at most 30 s]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// Begin no case after this long
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Gives the same cases and the same failure again [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Threads, up to 1024 [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// This machine's share of the cases, with K from 1
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Hunt on the terrain of this heightmap, scenario or save
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Where a failure's files go
    #[arg(long, value_name = "DIR", default_value = "failures")]
    out: PathBuf,
    #[command(flatten)]
    options: CheckOptions,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let options = &arguments.options;
    let interrupt = Interrupt::listen()?;
    let hunt = arguments.hunt()?;
    // With `--json`, standard output holds one value and nothing else.
    if options.json {
        warn(format_args!("seed {}", hunt.seed));
    } else {
        print(format_args!("seed {}\n\n", hunt.seed))?;
    }
    let mut progress = ProgressLine::new();
    let total = hunt.indices().size_hint().0;
    let mut report = hunt.run(|done| {
        progress.update(|| match hunt.time {
            Some(_) => counted(done, "case"),
            None => format!("{done} of {total} cases"),
        });
        !interrupt.has_come()
    });
    drop(progress);
    if let Some(cause) = &report.error
        && report.tally.cases == 0
    {
        return Err(cause.as_str().into());
    }
    if let Some(failure) = &mut report.failure {
        summary::write_or_warn(failure, &arguments.out, &options.subject.words());
    }
    summary::conclude(&report, options.json, summary::report_json(&report))
}

impl Arguments {
    fn hunt(&self) -> Result<Hunt> {
        let mut hunt = Hunt::new(self.options.subject.start()?);
        hunt.time = self.seconds;
        if let Some(cases) = self.cases {
            hunt.cases = cases;
        } else if self.seconds.is_some() {
            hunt.cases = u64::MAX;
        } else if !hunt.subject.has_internals() {
            hunt.time = Some(DEFAULT_TIME_FOR_A_GAME);
        }
        let jobs = self.jobs.and_then(|jobs| NonZero::new(jobs.into()));
        hunt.jobs = jobs.unwrap_or(hunt.jobs);
        hunt.seed = self.seed.unwrap_or(hunt.seed);
        hunt.shard = self.shard.unwrap_or(hunt.shard);
        hunt.invariants = self.options.invariants.chosen();
        hunt.skip = self.options.invariants.skipped();

        let loader = Loader::new(&self.options.load, OnUnfitTile::Refuse)?;
        match &self.map {
            Some(path) => use_map(&mut hunt, loader.open(path)?, path)?,
            None => hunt.art = loader.art,
        }
        Ok(hunt)
    }
}

/// Makes a hunt play on the map of a file's scenario, and in its art if it has any.
fn use_map(hunt: &mut Hunt, scenario: Scenario, path: &Path) -> Result<()> {
    hunt.map = GivenMap::new(scenario.start.map().clone());
    if hunt.map.is_none() {
        let cause = "no ramp fits on this map: no two neighbouring cells of land are one level \
                     apart. For a heightmap, try other `--levels`";
        return Err(FileError::new(path, cause).into());
    }
    let has_art = !scenario.art.is_empty() && hunt.subject.has_internals();
    hunt.art = has_art.then_some(scenario.art);
    Ok(())
}
