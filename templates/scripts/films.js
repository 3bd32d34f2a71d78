// What assets/films.js says of every film. A trait is a reason, or a class that is praised or faulted.

const loadFilms = dataLoader("films.js", "filmData", (data) => {
  const votesOf = (row) => row && { pro: row[0], con: row[1], neu: row[2], total: row[0] + row[1] + row[2], percent: row[3], verdict: row[4] };
  const reasons = data.reasons.map(([id, label, side, group]) => ({
    id,
    label,
    side,
    group,
    tolerated: data.tolerated,
    count: (film) => film.earned[id] ?? film.others[id] ?? 0,
    base: (film) => film.written,
    path: (film) => `${film.folder}reasons/${encodeURIComponent(id)}.html#reviews`,
  }));
  const classes = data.classes.flatMap(([key, name]) =>
    [["pro", "praised"], ["con", "faulted"]].map(([side, verb], place) => ({
      id: `${key}.${side}`,
      label: `${name} ${verb}`,
      side,
      group: name,
      key,
      tolerated: 1 / 3,
      count: (film) => film.classes[key]?.[place] ?? 0,
      base: (film) => film.votes(key)?.total ?? 0,
      path: (film) => `${film.folder}evidence/${key}.html#${side}`,
    })),
  );
  const films = data.films.map(([slug, title, year, poster, artwork, summary, rating, predicted, scores, written, earned, others, classes]) => ({
    ...{ slug, title, year, poster, artwork, summary, rating, predicted, written, earned, others, classes },
    folder: `movies/${encodeURIComponent(slug)}/`,
    votes: (key) => votesOf(classes[key] ?? scores[key]),
  }));
  const earners = countEarners(films);
  const traits = [...classes, ...reasons].map((trait) => ({ ...trait, earners: earners.get(trait.id) ?? 0 }));
  return { ...data, films: new Map(films.map((film) => [film.slug, film])), traits: new Map(traits.map((trait) => [trait.id, trait])) };
});

/** How many of these films earn each trait. */
function countEarners(films) {
  const earners = new Map();
  for (const film of films) for (const id in film.earned) earners.set(id, (earners.get(id) ?? 0) + 1);
  return earners;
}

/** The low end of Wilson's 95% interval, by which the site's rankings go too. */
function lowerBound(hits, total) {
  const z = 1.96;
  return total && (hits + (z * z) / 2 - z * Math.sqrt((hits * (total - hits)) / total + (z * z) / 4)) / (total + z * z);
}

/** How surely a film has a trait, and how surely it lacks it. */
const surelyHas = (film, trait) => lowerBound(trait.count(film), trait.base(film));
const surelyLacks = (film, trait) => lowerBound(trait.base(film) - trait.count(film), trait.base(film));
const earns = (film, trait) => Object.hasOwn(film.earned, trait.id);
const filmName = ({ title, year }) => (year ? `${title} (${year})` : title);
const slugOf = (path) => decodeURIComponent(path.match(/movies\/([^/]+)/)?.[1] ?? "");
