// Places nodes so that linked ones are near, and no two labels overlap. The same net always gives the same picture.
function arrange(places, links, width, height) {
  const apart = Math.sqrt((width * height) / Math.max(places.length, 12)) * 0.85;
  const settled = places.some((place) => place.x !== undefined);
  places.forEach((place, number) => {
    if (place.x !== undefined) return;
    const reach = place.near ? apart * 0.7 : apart * 0.5 * Math.sqrt(number);
    place.x = (place.near?.x ?? 0) + reach * Math.cos(number * 2.4);
    place.y = (place.near?.y ?? 0) + reach * Math.sin(number * 2.4);
  });
  const steps = places.length > 150 ? 120 : 300;
  for (let step = 0; step < steps; step++) {
    const heat = (settled ? 0.12 : 0.6) * apart * (1 - step / steps) ** 2 + 0.3;
    applyForces(places, links, apart, height / width, heat);
  }
  stretch(places, width, height);
  for (let round = 0; round < 200 && separate(places); round++);
}

function pairs(places, visit) {
  for (let i = 0; i < places.length; i++) for (let j = 0; j < i; j++) visit(places[i], places[j]);
}

function applyForces(places, links, apart, flatness, heat) {
  for (const place of places) {
    place.dx = -place.x * 0.9 * flatness;
    place.dy = (-place.y * 0.9) / flatness;
  }
  const push = (a, b, force) => {
    const x = (a.x - b.x) * force, y = (a.y - b.y) * force;
    a.dx += x, a.dy += y, b.dx -= x, b.dy -= y;
  };
  pairs(places, (a, b) => push(a, b, (0.6 * apart * apart) / ((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + 1)));
  for (const { a, b, strength } of links) push(a, b, (-strength * Math.hypot(a.x - b.x, a.y - b.y)) / apart);
  for (const place of places) {
    const scale = Math.min(1, heat / (Math.hypot(place.dx, place.dy) || 1));
    place.x += place.dx * scale;
    place.y += place.dy * scale;
  }
}

function bounds(places) {
  const side = (pick, value) => pick(...places.map(value));
  return {
    left: side(Math.min, (place) => place.x - place.width / 2), right: side(Math.max, (place) => place.x + place.width / 2),
    top: side(Math.min, (place) => place.y - place.radius), bottom: side(Math.max, (place) => place.y + place.radius + 20),
  };
}

// To fill the canvas, or more than that where the nodes need the room.
function stretch(places, width, height) {
  const box = bounds(places);
  const room = Math.max(Math.sqrt((places.length * 9000) / (width * height)), Math.min(1, Math.sqrt(places.length / 20)));
  const across = (room * width - 40) / (box.right - box.left), down = (room * height - 40) / (box.bottom - box.top);
  for (const place of places) {
    place.x = (place.x - (box.left + box.right) / 2) * Math.min(across, 2 * down);
    place.y = (place.y - (box.top + box.bottom) / 2) * Math.min(down, 2 * across);
  }
}

// One round of pushing overlapping nodes apart, each with its label under it. Tells whether any overlapped.
function separate(places) {
  let overlapped = false;
  pairs(places, (a, b) => {
    const x = (a.width + b.width) / 2 + 10 - Math.abs(a.x - b.x);
    const y = a.radius + b.radius + 26 - Math.abs(a.y - b.y);
    if (x <= 0 || y <= 0) return;
    overlapped = true;
    const [axis, depth] = x < y ? ["x", x] : ["y", y];
    const shift = (depth / 2 + 0.5) * (a[axis] < b[axis] ? -1 : 1);
    a[axis] += shift;
    b[axis] -= shift;
  });
  return overlapped;
}
