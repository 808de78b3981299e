//! The painter draws what it is asked to, and notices what a player would.

use super::palette::*;
use super::*;

const PLAIN: Style = Style::new(WHITE);

fn painter() -> Painter {
    Painter::new(Art::load(&store::Resources::locate().unwrap()).unwrap())
}

fn faults_of(draw: impl FnOnce(&mut Painter)) -> Vec<Fault> {
    let mut p = painter();
    draw(&mut p);
    p.faults().to_vec()
}

#[test]
fn text_that_leaves_its_room_is_a_fault() {
    let small = Rect::new(10, 10, 30, 15);
    let cases: [&dyn Fn(&mut Painter); 5] = [
        &|p| _ = p.text("Shinjuku", WIDTH - 10, 0, PLAIN),
        &|p| _ = p.label("Shinjuku", small, PLAIN),
        &|p| _ = p.paragraph("the gate", small, PLAIN),
        &|p| _ = p.clipped(small, |p| p.text("Shinjuku", 10, 10, PLAIN)),
        &|p| {
            ui::panel(p, small);
            p.text("Shinjuku", 12, 12, PLAIN);
        },
    ];
    for case in cases {
        assert!(matches!(faults_of(case)[..], [Fault::Overflow { .. }]));
    }
    assert_eq!(faults_of(|p| _ = p.text("Shinjuku", WIDTH - 10, 0, PLAIN.scenery())), []);
}

#[test]
fn text_overlaps_text_unless_a_panel_lies_between() {
    let twice = |between: fn(&mut Painter)| {
        faults_of(|p| {
            p.text("出口", 20, 20, PLAIN);
            between(p);
            p.text("入口", 25, 22, PLAIN);
        })
    };
    assert_eq!(twice(|p| p.dim(50)), [Fault::Overlap("入口".into(), "出口".into())]);
    assert_eq!(twice(|p| _ = ui::panel(p, Rect::new(22, 10, 60, 40))), []);
}

#[test]
fn missing_glyphs_and_sprites_are_faults() {
    assert_eq!(faults_of(|p| _ = p.text("Åsa ¥ Tōkyō 鬱 ー〜…", 0, 0, PLAIN.bold())), []);
    assert_eq!(faults_of(|p| _ = p.text("駅", 0, 9, PLAIN.tiny())), [Fault::MissingGlyph('駅')]);
    assert_eq!(faults_of(|p| p.sprite("ui/no", 0, 0)), [Fault::UnknownSprite("ui/no".into())]);
}

#[test]
fn lines_break_at_spaces_and_between_kanji_but_not_before_a_full_stop() {
    let p = painter();
    let width = p.width("mind the", PLAIN);
    assert_eq!(p.wrap("mind the gap\nnow", width, PLAIN), ["mind the", "gap", "now"]);
    assert_eq!(p.wrap("次は新宿。", 40, PLAIN), ["次は新", "宿。"]);
    assert_eq!(
        p.wrap("at 1234567 on", p.width("123", PLAIN), PLAIN),
        ["at", "123", "456", "7", "on"]
    );
}

#[test]
fn a_sprite_cut_by_the_edge_is_the_same_picture() {
    for (scale, flip) in [(1, false), (1, true), (3, false), (3, true)] {
        let how = Blit::new().scale(scale).flip(flip);
        let (mut whole, mut cut) = (painter(), painter());
        whole.blit("ui/card", 0, 0, how);
        cut.blit("ui/card", -4, -2, how);
        for (x, y) in (0..40).flat_map(|x| (0..30).map(move |y| (x, y))) {
            assert_eq!(cut.canvas.colour_at(x, y), whole.canvas.colour_at(x + 4, y + 2));
        }
        let chip = if flip { 9 } else { 1 };
        assert_eq!(whole.canvas.colour_at(chip * scale, 2 * scale), Some(GLOW));
    }
}

#[test]
fn a_calm_painter_neither_blinks_nor_shakes() {
    let mut p = painter();
    assert!(!p.blink(10, 10) && p.shake(0) != 0);
    p.calm = true;
    assert!((0..60).all(|age| p.blink(age, 10) && p.shake(age) == 0));
}
