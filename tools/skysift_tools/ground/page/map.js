// The map: base, coverage, boundary, tracks and aircraft.

import { byId, element, setText, shape } from "./dom.js";
import { addMarks, isMapped } from "./marks.js";
import { aged, on, selectedFind, store } from "./store.js";
import { span } from "./words.js";

const BLUE = "#0a3fbf";
const MOST_ZOOM = 22;
const LANES_APART_ZOOM = 15;
const FIT = { padding: [45, 45], maxZoom: 19, animate: false };
const map = L.map("map", { maxZoom: MOST_ZOOM, zoomSnap: 0.25, zoomAnimation: false, fadeAnimation: false, keyboard: false });
map.setView([0, 0], 2).attributionControl.setPrefix(false);
L.control.scale({ maxWidth: 160 }).addTo(map);
for (const [name, zIndex] of Object.entries({ grid: 150, cover: 300, tracks: 350 })) map.createPane(name).style.zIndex = zIndex;
L.gridLayer({ pane: "grid", className: "grid", tileSize: 128, maxZoom: MOST_ZOOM }).addTo(map);
addMarks(map);
map.getPane("marks").style.zIndex = 620; // over the aircraft, which must not hide a person

function mirror(kind, make, update) {
  const layers = new Map();
  on(kind, (keys) => {
    for (const key of keys) {
      const value = store[kind].get(key), layer = layers.get(key);
      if (value && layer && update) {
        update(layer, value);
        continue;
      }
      layer?.remove();
      if (value) layers.set(key, make(value).addTo(map));
      else layers.delete(key);
    }
  });
  return layers;
}

const trackPen = L.canvas({ pane: "tracks" });
// From far off the lanes run together, and would hide the coverage.
map.on("zoomend", () => (map.getPane("tracks").style.opacity = map.getZoom() < LANES_APART_ZOOM ? 0.2 : 1));
const tracks = mirror(
  "tracks",
  (points) => L.polyline(points, { renderer: trackPen, color: BLUE, weight: 2, interactive: false }),
  (line, points) => line.setLatLngs(points),
);
mirror(
  "sheets",
  ({ url, corners }) => L.imageOverlay(url, corners, { pane: "cover", className: "sheet", zIndex: 300 }),
  (sheet, { url }) => sheet.setUrl(url),
);
// Inside the boundary all ground is left to search, until coverage is drawn over it.
const boundaries = mirror("boundary", (areas) =>
  L.featureGroup([
    L.geoJSON(areas, { pane: "cover", interactive: false, style: { stroke: false, fillColor: "url(#hatch)", fillOpacity: 1 } }),
    L.geoJSON(areas, { interactive: false, style: { color: "#000", weight: 3, dashArray: "10 8", fill: false } }),
  ]),
);

const aircraft = new Map();
function addAircraft(key) {
  const arrow = shape("svg", { viewBox: "-20 -20 40 40" }, shape("path", {}));
  const body = element("div", {}, arrow, element("b"));
  const icon = L.divIcon({ html: body, className: "", iconSize: [40, 40] });
  const marker = L.marker([0, 0], { icon, interactive: false, keyboard: false }).addTo(map);
  const footprint = L.polygon([], { color: "#000", weight: 2, fillColor: "#ffe14d", fillOpacity: 0.3, interactive: false }).addTo(map);
  return aircraft.set(key, { body, arrow, marker, footprint }).get(key);
}

function showAircraft() {
  for (const [key, { marker, footprint }] of aircraft) {
    if (store.health.flights[key]?.position) continue;
    for (const layer of [marker, footprint]) layer.remove();
    aircraft.delete(key);
  }
  for (const [key, flight] of Object.entries(store.health.flights)) {
    if (!flight.position) continue;
    const { body, arrow, marker, footprint } = aircraft.get(key) ?? addAircraft(key);
    const isFresh = flight.is_fresh && !store.isOffline;
    body.className = `aircraft ${isFresh ? "" : "old"} ${flight.state} ${Math.abs(flight.heading_deg - 180) < 90 ? "southbound" : ""}`;
    arrow.style.rotate = `${flight.heading_deg ?? 0}deg`;
    arrow.firstChild.setAttribute("d", flight.heading_deg == null ? "M0-14 14 0 0 14-14 0z" : "M0-18 14 16 0 8-14 16z");
    setText(body.lastChild, isFresh ? flight.name : `${flight.name}, ${span(aged(flight.figures_age_s))} ago`);
    marker.setLatLng(flight.position);
    footprint.setLatLngs(isFresh ? flight.footprint : []);
  }
}

// The view follows the search until someone moves it.
let isFollowing = true;
let isFitting = false;
let fitted = null;
function follow(isOn) {
  byId("fit").setAttribute("aria-pressed", (isFollowing = isOn));
  fitted = null;
  fit();
}

function fit() {
  if (!isFollowing) return;
  const all = L.latLngBounds([]);
  for (const find of store.finds.values()) if (isMapped(find)) all.extend(find.place);
  for (const layer of [...tracks.values(), ...boundaries.values()]) all.extend(layer.getBounds());
  for (const { footprint } of aircraft.values()) all.extend(footprint.getBounds());
  const hasPlaces = all.isValid();
  explain(hasPlaces ? baseNote : "Nothing has a position.");
  if (!hasPlaces || (fitted && map.getBounds().pad(-0.04).contains(all))) return;
  isFitting = true;
  map.fitBounds((fitted = all), FIT);
  isFitting = false;
}

let baseNote = "";
let base;
function explain(text) {
  Object.assign(byId("map-note"), { textContent: text, hidden: !text });
}

function showBase() {
  const { file, online } = store.maps, choice = byId("base").value;
  base?.remove();
  explain((baseNote = ""));
  if (choice === "grid") return;
  const credit = choice === "file" ? file.credit : online.includes("openstreetmap") ? "© OpenStreetMap contributors" : "";
  const attribution = element("span", {}, credit.replace(/<[^>]*>/g, "")).innerHTML; // Leaflet takes it as markup
  // Far under a file's least zoom, the view would take thousands of tiles.
  const zooms = choice === "file" ? { minNativeZoom: file.least_zoom, maxNativeZoom: file.most_zoom, minZoom: file.least_zoom - 2 } : { maxNativeZoom: 19 };
  base = L.tileLayer(choice === "file" ? "tiles/{z}/{x}/{y}" : online, { attribution, maxZoom: MOST_ZOOM, ...zooms }).addTo(map);
  let loaded = 0;
  base.on({ loading: () => (loaded = 0), tileload: () => loaded++ });
  base.on("load", () => explain((baseNote = loaded ? "" : choice === "file" ? "The map file does not cover this place." : "The online map cannot be reached.")));
}

map.setMinZoom(2);
map.on("dragstart zoomstart", () => isFitting || follow(false));
byId("fit").onclick = () => follow(true);
byId("base").onchange = ({ target }) => {
  target.blur();
  showBase();
};
new ResizeObserver(() => map.invalidateSize({ pan: false }) && fit()).observe(byId("map"));
on("health", () => {
  showAircraft();
  fit();
});
on("boundary", () => (fitted = null));
on("whole", () => {
  if (!store.maps.file || byId("base").querySelector("[value=file]")) return;
  byId("base").append(element("option", { value: "file", selected: true }, "Map file"));
  fit();
  showBase();
});
on("selected", () => {
  const { place } = selectedFind();
  if (!place || map.getBounds().pad(-0.03).contains(place)) return;
  follow(false);
  map.panTo(place, { animate: false });
});
