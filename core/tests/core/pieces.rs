//! The art as plain pictures: their stated sizes and anchors.

use itertools::iproduct;
use rampcheck_core::art::{Edge, Piece, Pieces};
use rampcheck_core::{
    Axis, Cell, Ground, Mask, Painter, Phase, Profile, Rgb, Size, Style, Tile, WorldPixel,
};

const JOINED: Mask = Mask::ALL[3];

fn pieces() -> Pieces {
    Painter::new(&Profile::default()).pieces()
}

fn opaque_pixels(piece: &Piece) -> usize {
    piece.texels.pixels().iter().flatten().count()
}

#[test]
fn sheets_have_their_stated_periods() {
    let pieces = pieces();
    for edge in Edge::ALL {
        assert_eq!(pieces.grass(edge).size(), Size::clamped(640, 320));
    }
    for (axis, has_edge) in iproduct!(Axis::ALL, [false, true]) {
        assert_eq!(pieces.water(has_edge).size(), Size::clamped(320, 160));
        assert_eq!(pieces.wall(axis, has_edge).size(), Size::clamped(320, 160));
    }
}

#[test]
fn a_ramp_joined_on_both_sides_covers_3200_pixels_and_its_crest_spans_its_cell() {
    for (axis, crest_left) in [(Axis::X, 20), (Axis::Y, -60)] {
        let ramp = |edge_on| pieces().ramp(Style::BuiltIn, axis, edge_on, JOINED, Phase::at(0));
        assert_eq!(opaque_pixels(&ramp(false)), 3_200);
        let crest = ramp(true);
        assert_eq!(crest.corner.x, crest_left);
        assert_eq!(crest.texels.size().width(), 40);
        assert_eq!(opaque_pixels(&crest), 40 * 3);
    }
}

#[test]
fn only_the_profiles_style_wears_its_tiles() {
    let black = Profile::from_fn(|_| Some(Tile::from_fn(|_, _| Some(Rgb(0)))));
    let own = Painter::new(&black).pieces();
    let ramp = |pieces: &Pieces, style| pieces.ramp(style, Axis::X, false, JOINED, Phase::at(3));
    assert_eq!(
        ramp(&own, Style::Profile).at(20, 30).unwrap().colour,
        Rgb(0)
    );
    assert!(ramp(&own, Style::BuiltIn) == ramp(&pieces(), Style::Profile));
}

#[test]
fn a_courier_stands_on_its_anchor_and_faces_either_way() {
    let right = pieces().courier(true);
    let left = pieces().courier(false);
    assert_eq!(right.corner, WorldPixel { x: -6, y: -22 });
    assert_eq!(right.texels.size(), Size::clamped(12, 22));
    assert!(right != left);
    for (x, y) in iproduct!(-8..8, -24..2) {
        assert_eq!(right.at(x, y), left.at(-1 - x, y));
    }
    assert_eq!(right.at(i32::MIN, i32::MAX), None);
}

#[test]
fn water_has_no_decal_land_has_a_few_and_every_other_cell_has_one() {
    let pieces = pieces();
    for ground in Ground::ALL {
        let cells = iproduct!(-15..15, -15..15).map(|(x, y)| Cell::new(x, y));
        let decorated = cells
            .filter_map(|cell| pieces.decal_variant(ground, cell))
            .count();
        let expected = match ground {
            Ground::Water => 0..=0,
            Ground::Land => 70..=130,
            _ => 900..=900,
        };
        assert!(expected.contains(&decorated), "{ground:?}: {decorated}");
        for variant in 0..Pieces::DECAL_VARIANTS {
            let is_blank = opaque_pixels(&pieces.decal(ground, variant)) == 0;
            assert_eq!(is_blank, ground == Ground::Water);
        }
    }
}
