import * as z from "zod";
import type { AddressPreview, BoundaryPreview, LoadedFiles } from "../../../schema/geo/files.ts";
import { HOUSE_NUMBERS, type PackedGeography, SIDES } from "../../../schema/geo/geography.ts";
import type { Located } from "../../../schema/geo/residency.ts";
import type { MapSettings } from "../../../schema/maps/settings.ts";
import { count, flag, moment, namedRecord, nothing, point, shapeOf, text, texts } from "./parts.ts";

const shape = z.array(z.array(z.array(z.number()))).describe("Polygons, each a list of packed rings.");
const geocoder = z.enum(["addressFile", "census", "google"]);

export const geography = shapeOf<PackedGeography>()(z.object({
  version: text,
  districts: z.array(namedRecord.extend({ number: z.int(), cities: texts, zipCodes: texts })),
  boundaries: z.array(z.object({ districtId: text.nullable(), number: z.int(), name: text, approximate: flag, shape }))
    .optional(),
  wholeZips: texts,
  streetRules: z.array(z.object({
    id: text,
    street: text,
    fromNumber: count,
    toNumber: count,
    side: z.enum(SIDES),
    numbers: z.enum(HOUSE_NUMBERS),
    districtId: text,
    oppositeDistrict: text,
  })),
  zones: z.array(namedRecord.extend({ zipCodes: texts, districtIds: texts, schoolIds: texts })),
  schoolPoints: z.record(text, point),
  geocoders: z.array(geocoder),
}));

export const districtAtPoint = z.object({
  number: z.int(),
  name: text,
  member: flag,
  approximate: flag,
  nearBoundary: flag,
});

export const located = shapeOf<Located>()(z.union([
  z.object({ outcome: z.literal("found"), point, source: geocoder }),
  z.object({ outcome: z.enum(["notFound", "unavailable", "off"]), point: nothing, source: nothing }),
]));

export const mapSettings = shapeOf<MapSettings>()(z.object({
  google: z.object({ key: text, url: text }).optional(),
  tiles: z.object({ url: text, attribution: text, attributionUrl: text.optional() }).optional(),
}));

const loadedFile = z.object({ name: text, count, loadedAt: moment }).optional();

export const loadedFiles = shapeOf<LoadedFiles>()(z.object({ boundaries: loadedFile, addresses: loadedFile }));

export const boundaryPreview = shapeOf<BoundaryPreview>()(z.object({
  id: text,
  projection: text,
  points: count,
  ignored: count,
  areas: z.array(z.object({ cells: z.record(text, text), shape })),
}));

export const addressPreview = shapeOf<AddressPreview>()(z.object({
  id: text,
  count,
  skipped: count,
  faults: texts,
  samples: z.array(z.object({ address: text, point })),
}));
