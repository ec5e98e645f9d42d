/** Seeded chance. Its source is also sent to the page, so it refers to nothing outside itself. */
export function dice(seed) {
  let state = seed >>> 0;
  const next = () => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  };
  const below = (limit) => Math.floor((next() / 2 ** 32) * limit);
  const pick = (items) => items[below(items.length)];
  return {
    next,
    below,
    pick,
    chance: (share) => next() / 2 ** 32 < share,
    shuffled: (items) =>
      items
        .map((item) => [next(), item])
        .sort((a, b) => a[0] - b[0])
        .map(([, item]) => item),
    weighted: (weights) => pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name))),
  };
}
