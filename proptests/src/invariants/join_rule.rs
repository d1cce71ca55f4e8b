//! Masks equal a naive all-pairs model, in any order of links, and after any history equal a fresh rebuild.

use super::{Finding, Invariant};
use crate::oracle::geometry::ends;
use crate::oracle::{Expected, expected_masks, expected_ramps};
use crate::{Game, Trial, Violation};
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "join-rule",
    unit: "masks",
    idle: "there are no ramps",
    check,
};

fn check(trial: &Trial) -> Finding {
    let history = super::total(trial.history(), |moment| {
        agrees(&*moment.after, moment.number, "has")
    })?;
    let (last, mut record) = (trial.scenario.steps.len(), trial.game().world().record());
    let rebuilt = agrees(
        &*trial.rig.subject.game(trial.game().world().clone()),
        last,
        "is rebuilt with",
    )?;
    record.ramps.reverse();
    let reversed = World::from_record(record)
        .map_err(|error| trial.violation(format!("The world is invalid: {error}.")))?;
    let reversed = agrees(
        &*trial.rig.subject.game(reversed),
        last,
        "in reverse order has",
    )?;
    Ok(history + rebuilt + reversed + drawn(trial)?)
}

fn mismatch(ramp: &Expected, masks: Masks, step: usize, verb: &str) -> Result<u64, Violation> {
    let (actual, expected) = (
        [masks.committed, masks.effective].map(Mask::bits),
        [ramp.committed, ramp.effective],
    );
    if actual == expected {
        return Ok(1);
    }
    let sentence = format!(
        "The ramp at {} {verb} committed mask {} and effective mask {}, where the join rule gives {} and {}.",
        ramp.link.a, actual[0], actual[1], expected[0], expected[1]
    );
    Err(Violation::new(step, sentence)
        .on_ramps([ramp.id])
        .at_cells(ends(ramp.link)))
}

fn agrees(game: &dyn Game, step: usize, verb: &str) -> Result<u64, Violation> {
    let built = expected_ramps(game)
        .into_iter()
        .filter(|ramp| !ramp.previewed);
    built
        .map(|ramp| mismatch(&ramp, game.masks(ramp.link), step, verb))
        .sum()
}

/// The scene gives each ramp, the preview too, its effective mask.
fn drawn(trial: &Trial) -> Finding {
    super::total(trial.closeups(), |closeup| {
        let ramp = closeup.ramp;
        let mask = trial.rig.with_scene(
            trial.game(),
            &trial.scenario.art,
            &closeup.shot.view,
            |_, scene| {
                scene
                    .sprites
                    .ramps
                    .iter()
                    .find(|drawn| drawn.id == ramp.id)
                    .map(|drawn| drawn.mask.bits())
            },
        );
        let sentence = match mask {
            Some(mask) if mask == ramp.effective => return Ok(1),
            Some(mask) => format!(
                "Ramp {} is drawn with mask {mask}, not {}.",
                ramp.id, ramp.effective
            ),
            None => format!("Ramp {} is in view, but not in the scene.", ramp.id),
        };
        Err(trial
            .violation(sentence)
            .on_ramps([ramp.id])
            .at_cells(ends(ramp.link)))
    })
}

/// Holds [`Topology`] to the rule on any distinct links, even ones that no world could hold.
///
/// It is built in the given order and in reverse, and once more by making every link eligible and then taking
/// some back while the preview shows.
pub fn check_links(links: &[(Link, bool)], preview: Option<Link>) -> Result<u64, Violation> {
    let eligible = links
        .iter()
        .filter(|(_, eligible)| *eligible)
        .map(|&(link, _)| link);
    let mut topologies = [
        Topology::new(eligible.clone()),
        Topology::new(eligible.rev()),
        Topology::default(),
    ];
    topologies
        .iter_mut()
        .for_each(|topology| topology.set_preview(preview));
    for (link, eligible) in links
        .iter()
        .map(|&(link, _)| (link, true))
        .chain(links.iter().copied())
    {
        topologies[2].set_eligible(link, eligible);
    }
    let masks = |topology: &Topology, ramp: &Expected| match topology
        .preview()
        .filter(|_| ramp.previewed)
    {
        Some((_, mask)) => Masks {
            committed: mask,
            effective: mask,
        },
        None => topology.masks(ramp.link),
    };
    let expected = expected_masks(links, preview);
    itertools::iproduct!(&topologies, &expected)
        .map(|(topology, ramp)| mismatch(ramp, masks(topology, ramp), 0, "has"))
        .sum()
}
