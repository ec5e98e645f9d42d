//! The index of stored games. It reads only keys and common fields, so it reaches no game.

use on_target_formats::link::{Address, GameLink, GameSettings};
use on_target_formats::save::decode_record;

use crate::device::Device;

/// Games under way do not count towards it.
const MAX_INACTIVE_GAMES: usize = 40;
pub(crate) const GAME_PREFIX: &str = "game/";
/// The field that marks a game as under way.
pub(crate) const UNDER_WAY_FIELD: &str = "playing";

struct StoredGame {
    key: String,
    is_under_way: bool,
    write_time_ms: u64,
}

impl StoredGame {
    fn route(&self) -> &str {
        self.key[GAME_PREFIX.len()..].trim_end_matches('~')
    }
}

/// The route of the most recently played game that is under way and has one of `paths`.
pub fn find_route_under_way(paths: &[&str], device: &dyn Device) -> Option<String> {
    let has_path = |route: &str| paths.contains(&route.split('?').next().unwrap_or_default());
    let games = list_games(device).into_iter();
    let games = games.filter(|game| game.is_under_way && has_path(game.route()));
    games.max_by_key(|game| game.write_time_ms).map(|game| game.route().to_owned())
}

/// The link of the most recently played game of type `S` that is under way and passes `filter`.
pub fn find_link_under_way<S: GameSettings>(
    filter: &dyn Fn(&GameLink) -> bool,
    device: &dyn Device,
) -> Option<GameLink> {
    find_latest_link(device, &|game| {
        let address = game.is_under_way.then(|| Address::parse(game.route()))?.ok()?;
        GameLink::parse_as::<S>(&address.path, &address.query).ok()?.filter(filter)
    })
}

/// The most recently played game with the rules and seed of `link`, whatever its clock.
pub(crate) fn find_link_with_same_puzzle(link: &GameLink, device: &dyn Device) -> Option<GameLink> {
    let seed_setting = format!("seed={}", link.seed.as_ref()?);
    find_latest_link(device, &|game| {
        let address =
            game.key.contains(&seed_setting).then(|| Address::parse(game.route()))?.ok()?;
        let other = (address.path == link.path()).then(|| link.with_query(&address.query))?.ok()?;
        (other.seed == link.seed && other.has_same_rules(link)).then_some(other)
    })
}

/// Frees storage. Results, stars and games under way are retained.
pub fn remove_finished_games(device: &dyn Device) {
    let games = list_games(device);
    games.iter().filter(|game| !game.is_under_way).for_each(|game| device.remove_item(&game.key));
}

pub(crate) fn format_game_key(link: &GameLink) -> String {
    format!("{GAME_PREFIX}{link}")
}

/// The key is not a route, so the home screen never offers it, but it is evicted as any game is.
pub(crate) fn format_shared_game_key(fingerprint: &str) -> String {
    format!("{GAME_PREFIX}borrowed-{fingerprint}")
}

/// Removes the oldest game that is not under way, if their limit has been reached.
pub(crate) fn evict_oldest_game(device: &dyn Device) {
    let mut games = list_games(device);
    games.retain(|game| !game.is_under_way);
    if let Some(oldest) = games.iter().min_by_key(|game| game.write_time_ms)
        && games.len() >= MAX_INACTIVE_GAMES
    {
        device.remove_item(&oldest.key);
    }
}

fn find_latest_link(
    device: &dyn Device,
    parse_link: &dyn Fn(&StoredGame) -> Option<GameLink>,
) -> Option<GameLink> {
    let games = list_games(device);
    let links = games.iter().filter_map(|game| Some((game.write_time_ms, parse_link(game)?)));
    links.max_by_key(|pair| pair.0).map(|pair| pair.1)
}

/// Every game whose record is readable and has not been superseded by a fallback key.
fn list_games(device: &dyn Device) -> Vec<StoredGame> {
    let keys = device.list_keys();
    let read_game = |key: &String| {
        let is_current = key.starts_with(GAME_PREFIX) && !keys.contains(&format!("{key}~"));
        let fields = decode_record(&is_current.then(|| device.get_item(key))??).ok()?;
        Some(StoredGame {
            key: key.clone(),
            is_under_way: fields.get(UNDER_WAY_FIELD).is_some(),
            write_time_ms: fields.get("at")?.parse().ok()?,
        })
    };
    keys.iter().filter_map(read_game).collect()
}
