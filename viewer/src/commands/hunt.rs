//! `rampcheck hunt`.

use super::options::{Only, Setup, Unfit};
use super::{Result, Status, answer, say, warn};
use indicatif::{ProgressBar, ProgressStyle};
use rampcheck_proptests::files::FileError;
use rampcheck_proptests::{Hunt, Maps, Shard, generators};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Generate cases, check every invariant, shrink the first failure and write it out
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  rampcheck hunt --fault separate-banks\n  \
                        rampcheck hunt --map island.png --profile roads/profile.toml --seconds 60")]
pub struct Arguments {
    /// Stop after this many cases, counted over all shards [default: 2000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// Stop after this long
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
    /// One JSON value instead of the table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    only: Only,
    #[command(flatten)]
    setup: Setup,
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0")
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(arguments: Arguments) -> Result<Status> {
    let Arguments {
        cases,
        seconds,
        seed,
        jobs,
        shard,
        map,
        out,
        json,
        only,
        setup,
    } = arguments;
    let usual = Hunt::new(setup.subject());
    let mut hunt = Hunt {
        seed: seed.unwrap_or(usual.seed),
        cases: cases.unwrap_or(if seconds.is_some() {
            u64::MAX
        } else {
            usual.cases
        }),
        time: seconds,
        jobs: jobs
            .and_then(|jobs| NonZero::new(jobs.into()))
            .unwrap_or(usual.jobs),
        shard: shard.unwrap_or(usual.shard),
        invariants: only.invariants(),
        art: setup.art(Unfit::Refuse)?,
        ..usual
    };
    if let Some(path) = map {
        aim(&mut hunt, &setup, &path)?;
    }
    // A second interrupt doesn't wait for the case in hand.
    ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(Status::Interrupted as i32);
        }
    })?;
    // With `--json`, standard output holds one value and nothing else.
    if json {
        warn(format_args!("seed {}", hunt.seed))
    } else {
        say(format_args!("seed {}\n\n", hunt.seed))?
    }

    let template = if seconds.is_some() {
        "{spinner} {pos} cases, {elapsed}"
    } else {
        "{bar:40} {pos}/{len} cases, {eta} left"
    };
    let progress = ProgressBar::new(hunt.indices().size_hint().0 as u64)
        .with_style(ProgressStyle::with_template(template)?);
    let mut report = hunt.run(|done| {
        progress.set_position(done);
        !INTERRUPTED.load(Ordering::Relaxed)
    });
    progress.finish_and_clear();

    if let Some(Err(error)) = report
        .failure
        .as_mut()
        .map(|failure| failure.write(&out, &setup.fault_options()))
    {
        warn(format_args!(
            "warning: the failure was not written: {error}"
        ));
    }
    answer(json, report.json(), &report)?;
    if report.failure.is_none() && INTERRUPTED.load(Ordering::Relaxed) {
        warn("The hunt was interrupted; that is what it had done.");
        return Ok(Status::Interrupted);
    }
    Ok(Status::of(report.failure.is_none()))
}

/// Points the hunt at a file's map, and at its art if it has any.
fn aim(hunt: &mut Hunt, setup: &Setup, path: &Path) -> Result<()> {
    let scenario = setup.scenario(Some(path), Unfit::Refuse)?;
    let sites = generators::sites(scenario.start.map());
    if sites.is_empty() {
        let cause = "no ramp fits on this map: no two neighbouring cells of land are one level apart. \
                     For a heightmap, try other `--levels`";
        return Err(FileError::new(path, cause).into());
    }
    hunt.maps = Maps::Given(scenario.start.map().clone(), sites.into());
    hunt.art = Some(scenario.art).filter(|art| !art.is_empty());
    Ok(())
}
