// Small charts of the current results. Each function returns a <figure>.

/** `covered` of the `records` have a value for it. */
function chart(title, note, covered, records, content) {
  const caption = make("figcaption", { title: `${title} ${note}` }, title, note ? make("small", {}, ` ${note}`) : null);
  if (!covered) return make("figure", {}, caption, make("p", { className: "empty" }, "None stated"));
  const share = covered < records.length ? `${figure(covered)} of ${figure(records.length)}` : `all ${figure(covered)}`;
  return make("figure", {}, caption, ...content, make("p", { className: "covers" }, `Covers ${share}`));
}

/** Columns of [label, count], with the two ends of their axis. */
function columns(bins, start, end) {
  const [peakLabel, peak] = bins.reduce((best, bin) => (bin[1] > best[1] ? bin : best));
  const bars = bins.map(([label, count]) =>
    make("i", { title: `${label}: ${figure(count)}`, style: `height: ${count && Math.max(2, (100 * count) / peak)}%` }));
  const summary = `Most: ${figure(peak)} (${peakLabel})`;
  return [
    make("p", { className: "peak" }, summary),
    make("div", { className: "columns", role: "img", "aria-label": `From ${start} to ${end}. ${summary}` }, ...bars),
    make("p", { className: "axis" }, make("span", {}, start), make("span", {}, end)),
  ];
}

const dateFormat = (parts) => new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...parts }).format;
const dayFormat = dateFormat({ day: "numeric", month: "short", year: "numeric" });
const SPANS = [
  { name: "day", most: 35, index: (time) => Math.floor(time / DAY), start: (index) => index * DAY, format: dayFormat },
  // Day 4 of the epoch was a Monday.
  { name: "week", most: 30, index: (time) => Math.floor((time / DAY - 4) / 7), start: (index) => (index * 7 + 4) * DAY, format: dayFormat },
  { name: "month", most: 36, index: (time) => new Date(time).getUTCFullYear() * 12 + new Date(time).getUTCMonth(), start: (index) => Date.UTC(Math.floor(index / 12), index % 12), format: dateFormat({ month: "short", year: "numeric" }) },
  { name: "year", most: Infinity, index: (time) => new Date(time).getUTCFullYear(), start: (index) => Date.UTC(index, 0), format: dateFormat({ year: "numeric" }) },
];

function timeChart(title, records) {
  const times = Float64Array.from(records, (record) => record.time).filter((time) => time > 0).sort();
  if (!times.length) return chart(title, "");
  const span = SPANS.find(({ index, most }) => index(times.at(-1)) - index(times[0]) < most);
  const last = span.index(times.at(-1));
  const first = Math.max(last - 59, Math.min(span.index(times[0]), last - 6));
  const bins = Array.from({ length: last - first + 1 }, (_, offset) => [span.format(span.start(first + offset)), 0]);
  for (const time of times) bins[Math.max(0, span.index(time) - first)][1]++;
  return chart(title, `by ${span.name}`, times.length, records, columns(bins, bins[0][0], bins.at(-1)[0]));
}

const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format;

/** A histogram of the middles of the ranges. The top 2% share the last column, so that one outlier flattens nothing. */
function amountChart(facet, records) {
  const unit = facet.mainUnit();
  const amounts = records.map((record) => facet.amountOf(record)).filter((amount) => amount?.unit === unit);
  const middles = Float64Array.from(amounts, (amount) => (amount.low + amount.high) / 2).filter(Number.isFinite).sort();
  if (!middles.length) return chart(facet.label, "");
  const top = middles[Math.floor(0.98 * (middles.length - 1) + 0.5)];
  const rough = (top - middles[0]) / 14 || Math.abs(top) / 14 || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 2.5, 5, 10].find((factor) => factor * power >= rough);
  const first = Math.floor(middles[0] / step);
  const length = Math.max(6, Math.floor(top / step) - first + 1);
  const edge = (offset) => short((first + offset) * step);
  const bins = Array.from({ length }, (_, offset) => [`${edge(offset)}–${edge(offset + 1)}`, 0]);
  for (const middle of middles) bins[Math.min(length - 1, Math.floor(middle / step) - first)][1]++;
  const overflows = middles.at(-1) >= (first + length) * step;
  if (overflows) bins.at(-1)[0] = `${edge(length - 1)}+`;
  return chart(facet.label, unit, middles.length, records, columns(bins, edge(0), overflows ? bins.at(-1)[0] : edge(length)));
}

function rankChart(facet, records) {
  const counts = new Map();
  for (const record of records) for (const value of facet.valuesOf(record)) tally(counts, value);
  const top = commonestFirst(counts).slice(0, 5);
  const row = ([value, count]) =>
    make("button", {
      type: "button", className: "rank", title: value, style: `--share: ${(100 * count) / top[0][1]}%`,
      "aria-pressed": facet.chosen.has(value), onclick: () => (facet.toggle(value), byId("found").focus({ preventScroll: true })),
    }, make("span", {}, value), make("small", {}, figure(count)));
  const covered = records.filter((record) => facet.valuesOf(record).length).length;
  return chart(facet.label, counts.size > top.length ? `top ${top.length} of ${figure(counts.size)}` : "", covered, records, top.map(row));
}

/** The charts that these records can fill, each as a function of the results. The choice then stays, so nothing jumps. */
function chooseCharts(model, records, facets) {
  const filled = facets.filter((facet) => facet.counts.size);
  const preferred = ["owner", "tags", "place"].map((role) => filled.find((facet) => facet.key === model.withRole(role)?.name));
  const lists = new Set([...preferred, ...filled].filter((facet) => facet instanceof ListFacet && !facet.order));
  const charts = [
    ...(records.some((record) => record.time) ? [(found) => timeChart("Over time", found)] : []),
    ...filled.filter((facet) => facet instanceof RangeFacet).slice(0, 1).map((facet) => (found) => amountChart(facet, found)),
    ...[...lists].filter((facet) => facet.counts.size > 1).map((facet) => (found) => rankChart(facet, found)),
  ];
  return records.length > 4 ? charts.slice(0, 4) : [];
}
