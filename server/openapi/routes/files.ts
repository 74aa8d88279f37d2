import * as z from "zod";
import { importOptions } from "../../../schema/imports/inputs.ts";
import { discardRequest } from "../../features/files/routes.ts";
import * as geo from "../answers/geo.ts";
import { nothing } from "../answers/parts.ts";
import * as rosters from "../answers/rosters.ts";
import type { DescribedRoutes } from "../described-route.ts";
import { jsonSchemaOf } from "../json-schema.ts";

const TUS = { "Tus-Resumable": "1.0.0" };
const GEO_FILE = { query: z.object({ name: z.string().optional() }), content: { "application/octet-stream": {} } };

export const FILE_ROUTES: DescribedRoutes = {
  "POST /api/v1/uploads": {
    who: "user",
    does: "Starts a tus upload",
    headers: {
      ...TUS,
      "Upload-Length": "The size in bytes",
      "Upload-Metadata": "id (a UUID), kind, filename and filetype",
    },
    answer: { status: 201 },
  },
  "GET /api/v1/uploads/:id": {
    who: "user",
    does: "Gives the uploader the `Upload-Offset`. Also as HEAD",
    headers: TUS,
    answer: {},
  },
  "PATCH /api/v1/uploads/:id": {
    who: "user",
    does: "Takes more of the uploader's bytes",
    headers: { ...TUS, "Upload-Offset": "Where these bytes start" },
    content: { "application/offset+octet-stream": {} },
    answer: { status: 204 },
  },
  "GET /api/v1/files/:id": { who: "user", does: "Downloads a file that the user may read", answer: { type: "*/*" } },
  "POST /api/v1/files/:id/discard": {
    who: "user",
    does: "Erases one of the user's own files, unless it has arrived on a record",
    body: discardRequest,
    data: nothing,
  },
  "POST /api/v1/import-files": {
    who: "system.manage",
    does: "Reads roster files, and returns the preview of their import",
    content: {
      "multipart/form-data": {
        type: "object",
        required: ["file"],
        properties: {
          file: { type: "array", items: { contentMediaType: "application/octet-stream" } },
          name: { type: "string" },
          options: jsonSchemaOf(importOptions),
        },
      },
    },
    data: rosters.importPreview,
  },
  "POST /api/v1/geo-files/boundaries": {
    who: "system.manage",
    does: "Reads a boundary file, and returns its preview",
    ...GEO_FILE,
    data: geo.boundaryPreview,
  },
  "POST /api/v1/geo-files/addresses": {
    who: "system.manage",
    does: "Reads an address file, and returns its preview",
    ...GEO_FILE,
    data: geo.addressPreview,
  },
};
