import { simplify } from "@turf/simplify";
import { Refusal } from "../../../../schema/core/errors.ts";
import { columnsOf } from "../../../../schema/geo/boundary-plan.ts";
import { type BoundaryPreview, type Cells, FILE_LIMITS } from "../../../../schema/geo/files.ts";
import { packShape, type Polygons, type Position } from "../../../../schema/geo/shape.ts";
import { damaged, positionIn, tooMany } from "./layer.ts";
import { openFile } from "./open-file.ts";

/** `batches` are the JSON of rows to store, written here so that the server's own thread never handles the shapes. */
export type ReadBoundaries = { preview: Omit<BoundaryPreview, "id">; count: number; batches: string[] };

/** Half a meter: what is dropped is finer than what is stored. */
const STORED_DEGREES = 0.000005;
const PREVIEW_DEGREES = 0.001;
const MOST_PREVIEW_POINTS = 50_000;
const AREAS_PER_BATCH = 100;

function polygonsIn(geometry: unknown, depth = 0): unknown[] {
  const { type, coordinates, geometries } = Object(geometry);
  if (type === "Polygon") return [coordinates];
  if (type === "MultiPolygon") return Array.isArray(coordinates) ? coordinates : [coordinates];
  const isCollection = type === "GeometryCollection" && Array.isArray(geometries) && depth < 3;
  return isCollection ? geometries.flatMap((part) => polygonsIn(part, depth + 1)) : [];
}

function thinned(polygons: Polygons, tolerance: number): Polygons {
  return polygons.map((rings) =>
    rings.map((ring) => {
      const { coordinates } = simplify({ type: "LineString" as const, coordinates: ring }, {
        tolerance,
        highQuality: true,
      });
      return coordinates.length >= 4 ? coordinates : ring;
    })
  );
}

export async function readBoundaries(bytes: Uint8Array): Promise<ReadBoundaries> {
  const { projection, shapes } = openFile(bytes, "boundaries");
  const areas: { cells: Cells; polygons: Polygons }[] = [];
  let [points, ignored] = [0, 0];

  function ringOf(given: unknown, row: number): Position[] {
    if (!Array.isArray(given)) throw damaged(`shape ${row} has an outline that is not a list of positions`);
    if ((points += given.length) > FILE_LIMITS.points) throw tooMany(FILE_LIMITS.points, "points");
    const ring = given.map((position) => positionIn(projection, position, row));
    if (String(ring[0]) !== String(ring.at(-1))) ring.push(ring[0]!);
    if (ring.length < 4) throw damaged(`shape ${row} has an outline of fewer than three corners`);
    return ring;
  }

  for await (const { row, cells, geometry } of shapes) {
    const polygons = polygonsIn(geometry).map((rings) => [rings].flat().map((ring) => ringOf(ring, row)))
      .filter((rings) => rings.length > 0);
    if (polygons.length === 0) ignored++;
    else if (areas.push({ cells, polygons: thinned(polygons, STORED_DEGREES) }) > FILE_LIMITS.areas) {
      throw tooMany(FILE_LIMITS.areas, "areas");
    }
  }
  if (areas.length === 0) throw new Refusal("geoNoAreas");
  if (columnsOf(areas.map(({ cells }) => cells)).length === 0) throw new Refusal("geoNoColumns");

  const rows = areas.map(({ cells, polygons }, position) => ({ position, cells, shape: packShape(polygons) }));
  const shown = points <= MOST_PREVIEW_POINTS
    ? rows.map(({ cells, shape }) => ({ cells, shape }))
    : areas.map(({ cells, polygons }) => ({ cells, shape: packShape(thinned(polygons, PREVIEW_DEGREES)) }));
  const batches: string[] = [];
  for (let from = 0; from < rows.length; from += AREAS_PER_BATCH) {
    batches.push(JSON.stringify(rows.slice(from, from + AREAS_PER_BATCH)));
  }
  return { preview: { projection: projection.name, points, ignored, areas: shown }, count: areas.length, batches };
}
