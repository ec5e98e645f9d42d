//! Links described in words, without the formatters that are under test.

use on_target_engine::Colour;
use on_target_engine::countdown::{LettersDeal, Programme};
use on_target_engine::numbers::AnswerForm;
use on_target_formats::activity::Activity;
use on_target_formats::games::countdown::{BoardLink, CountdownSettings};
use on_target_formats::games::guess::{GuessSettings, SecretRange};
use on_target_formats::games::race::{RaceMode, RaceSettings};
use on_target_formats::games::{GamePage, Sheet};
use on_target_formats::link::{DisplayOverrides, GameLink};
use on_target_formats::route::Route;

use crate::snapshot::{
    describe_option, describe_range, describe_rules, describe_value, format_list,
};

pub fn describe_route(route: &Route) -> Vec<String> {
    match route {
        Route::Game(link) => describe_link(link),
        Route::Activity(activity) | Route::Teach(activity) => {
            let page = if matches!(route, Route::Teach(_)) { "editor" } else { "activity" };
            let rounds =
                activity.rounds.iter().map(|r| format!("[{}]", describe_link(r).join("; ")));
            let mut facts = vec![page.into(), format!("title “{}”", activity.title)];
            facts.extend(activity.has_stars.then(|| "stars".into()));
            facts.into_iter().chain(describe_overrides(activity.display)).chain(rounds).collect()
        }
        Route::GamePage(GamePage::Solver(typed)) => {
            let given =
                ["tiles", "target", "letters"].map(|name| describe_option(name, typed.get(name)));
            [&["solver".into()][..], &given].concat()
        }
        Route::Worksheet(sheet) => vec![
            "worksheet".into(),
            match sheet.sheet {
                Sheet::Countdown(sheet) => format!("of {}", describe_value(sheet)),
                Sheet::Race => "of race".into(),
            },
            describe_value(sheet.difficulty),
            describe_option("seed", sheet.seed.as_ref()),
        ],
        Route::Results(None) => vec!["results".into()],
        Route::GamePage(GamePage::Board(link)) if *link == BoardLink::default() => {
            vec!["board".into()]
        }
        Route::GamePage(GamePage::Board(link)) => {
            let mut facts = vec![
                "board".into(),
                format!("title “{}”", link.title),
                describe_option("teams", link.teams.as_ref().map(format_list)),
                describe_option("rounds", link.rounds),
            ];
            facts.extend([
                format!("all score {}", link.all_teams_score),
                format!("{} s", link.get_clock_seconds()),
                describe_option("seed", link.seed()),
            ]);
            [facts, describe_link(&link.create_game_link().unwrap())].concat()
        }
        Route::Editor { lesson: id, activity, .. } | Route::Preview { draft: id, activity } => {
            let page = if matches!(route, Route::Editor { .. }) {
                "with the notes of"
            } else {
                "preview of"
            };
            [vec![format!("{page} {id}")], describe_route(&Route::Teach(activity.clone()))].concat()
        }
        Route::Packed { packed, .. } => {
            describe_route(&Route::Activity(Activity::unpack(packed).unwrap()))
        }
        Route::GamePage(page) => vec![describe_value(page)],
        Route::Replay { envelope, from_step } => vec![describe_value(format_args!(
            "Replay {{ work: {envelope:?}, from: {from_step:?} }}"
        ))],
        page => vec![describe_value(page)],
    }
}

fn describe_link(link: &GameLink) -> Vec<String> {
    let mut facts = vec![link.path().to_owned()];
    if let Some(race) = link.settings::<RaceSettings>() {
        facts.extend(describe_rules(&race.rules));
        facts.push(describe_option("first", race.first.map(describe_value)));
        facts.extend(
            Colour::BOTH
                .map(|c| format!("{} {}", describe_value(c), describe_value(race.players[c]))),
        );
        facts.push(if race.show_total { "total shown" } else { "total hidden" }.into());
        facts.extend(race.ask.map(|ask| format!("asks {}", describe_value(ask))));
        facts.extend(
            (race.mode != RaceMode::Play).then(|| format!("task {}", describe_value(race.mode))),
        );
    }
    if let Some(guess) = link.settings::<GuessSettings>() {
        facts.extend([
            match guess.range {
                SecretRange::Level(level) => format!("level {}", describe_value(level)),
                SecretRange::Custom(range) => describe_range(range),
            },
            format!("range {}", describe_value(guess.tracking)),
            format!("{} host", describe_value(guess.host)),
            if guess.computer_guesses { "computer guesses" } else { "human guesses" }.into(),
        ]);
        facts.extend(guess.is_traced.then(|| "traced".into()));
    }
    if let Some(countdown) = link.settings::<CountdownSettings>() {
        facts.extend(describe_programme(&countdown.programme));
        facts.push(format!("opponent {}", describe_value(countdown.opponent)));
        facts.extend((countdown.spelling != Default::default()).then(|| "any spelling".into()));
    }
    facts.push(if link.hints { "hints" } else { "no hints" }.into());
    facts.extend([
        describe_option("clock", link.clock),
        describe_option("seed", link.seed.as_ref()),
    ]);
    facts.extend(link.is_young().then(|| "young".into()));
    facts.extend(describe_overrides(link.display));
    facts
}

fn describe_overrides(display: DisplayOverrides) -> impl Iterator<Item = String> {
    let switches = [
        ("speaks", display.speaks),
        ("large text", display.has_large_text),
        ("face to face", display.is_face_to_face),
        ("creature", display.has_creature),
    ];
    switches.into_iter().filter_map(|(name, is_on)| Some(format!("{name} {}", is_on?)))
}

fn describe_programme(programme: &Programme) -> Vec<String> {
    let only = match programme {
        Programme::Numbers(deal) => {
            let mut facts = vec![
                describe_option("tiles", deal.tiles.as_ref().map(format_list)),
                describe_option("target", deal.target),
                describe_option("large", deal.large),
                describe_option("needs", deal.needs),
                describe_option("junior", deal.junior),
                format!("operations {}", describe_value(deal.operations)),
                if deal.show_rules { "any target" } else { "solvable" }.into(),
            ];
            facts.extend(deal.technique.map(|it| format!("technique {}", describe_value(it))));
            facts.extend(
                (deal.answer != AnswerForm::Any)
                    .then(|| format!("answer {}", describe_value(deal.answer))),
            );
            return facts;
        }
        Programme::Letters(LettersDeal::Picked) => "picked".into(),
        Programme::Letters(LettersDeal::Vowels(count)) => format!("vowels {count}"),
        Programme::Letters(LettersDeal::Given(rack)) => format!("rack {}", rack.letters()),
        Programme::Conundrum(rack) => {
            describe_option("scramble", rack.as_ref().map(|rack| rack.letters()))
        }
        Programme::Match(_) => {
            let initials = programme.rounds().iter().map(|kind| describe_value(kind).remove(0));
            format!("rounds {}", initials.collect::<String>())
        }
    };
    vec![only]
}
