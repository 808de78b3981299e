use std::sync::LazyLock;

use store::Resources;

use super::*;

static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Resources::locate_content().unwrap().content().unwrap().into());

fn followed(query: &str) -> Game {
    Link::parse(&format!("?script&{query}")).follow(&CONTENT, &Save::default()).unwrap()
}

#[test]
fn a_link_starts_what_the_same_flags_do() {
    for (query, flags) in [
        ("level=002&seed=7&mode=sign&lang=sv", "--level 002 --seed 7 --mode sign --lang sv"),
        ("from=%E6%96%B0%E5%AE%BF&to=+Ueno&fbclid=1", "--trip 新宿 Ueno"),
        ("today&date=2027-03-01", "--today --date 2027-03-01"),
        ("arcade=zombies", "--arcade zombies"),
        ("week&lang=en", "--week --lang en"),
    ] {
        let Flags { what, setup, lang } = Flags::parse_from(flags.split(' '));
        let options = setup.over(Options { lang, ..Options::default() });
        let native = what.game(Content::clone(&CONTENT), Save::default(), options).unwrap();
        assert_eq!(followed(query).hash(), native.hash(), "{query}");
    }
}

#[test]
fn a_bad_value_is_named_on_the_title_screen_and_good_settings_still_count() {
    let long = "x".repeat(100_000);
    let cut = format!("level={}…", &long[..LONGEST_QUOTE]);
    for (query, named) in [
        ("level=999", "level=999"),
        ("level=001&seed=-1", "seed=-1"),
        ("level=001&arcade=zombies", "level=001 arcade=zombies"),
        ("level=missing.json", "level=missing.json"),
        ("mode=%3Cb%3E{part}%0A!", "mode=<b>{part} !"),
        ("from=Ueno", "from=Ueno to="),
        ("from=--help&to=Ueno", "from=--help to=Ueno"),
        (&format!("level={long}"), &cut),
    ] {
        let game = followed(&format!("lang=sv&{query}"));
        assert_eq!(game.view().screen.name(), "title", "{query}");
        let expected = format!("Spelet kan inte följa den här delen av länken: {named}");
        assert_eq!(game.view().banner, Some(expected.as_str()));
    }
}

#[test]
fn a_script_keeps_away_from_the_save_unless_it_asks() {
    let keeps = ["", "?script", "?script&save"].map(|query| Link::parse(query).keeps_a_save);
    assert_eq!(keeps, [true, false, true]);
}
